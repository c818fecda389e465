import type { Command } from 'commander';
import { hasErrors } from '../../engine/common/problem';
import { visible } from '../../engine/common/words';
import { Exit, type Report, reporting } from '../common/report';
import { locate } from '../common/source';
import { tableLines } from '../common/table';
import { type CollectionFile, fileArgument, readCollection } from './collection';

export function addList(parent: Command): void {
  reporting(parent.command('list').description("list a collection's levels").addArgument(fileArgument()), {}, list);
}

export function headingOf({ file, title, author }: CollectionFile): string {
  return visible(`${title ?? file}${author === null ? '' : `, by ${author}`}`);
}

function list(file: string): Report {
  const collection = readCollection(file);
  const { levels } = collection;
  const problems = locate(collection, collection.problems);
  const located = new Map(collection.problems.map((problem, index) => [problem, problems[index]]));
  const hasGuests = levels.some(({ author }) => author !== collection.author);
  const rows = levels.map(({ number, title, width, height, boxes, author }) => [
    ...[number, title, width, height, boxes],
    ...(hasGuests ? [author] : []),
  ]);
  return {
    status: hasErrors(problems) ? Exit.badInput : Exit.yes,
    json: levels.map(({ title, width, height, boxes, author, level, problems: own }) => ({
      ...{ title, width, height, boxes, author },
      playable: level !== null,
      problems: own.flatMap((problem) => located.get(problem) ?? []),
    })),
    lines: [
      headingOf(collection),
      ...tableLines([['level', 'title', 'width', 'height', 'boxes', ...(hasGuests ? ['author'] : [])], ...rows]),
    ],
    problems,
  };
}
