import { parseCollection } from '../../engine/sokoban';
import { type Draft, idOf } from '../common/publishing';
import { fileNameOf } from '../common/uri';

export function draftCollection(uri: string, text: string): Draft {
  const collection = parseCollection(text);
  const name = fileNameOf(uri);
  const title = collection.title || name.replace(/(?<=.)\.[^.]*$/, '');
  return {
    publication: { kind: 'sokoban', id: idOf(name, title), title, files: { [name]: text } },
    count: collection.levels.length,
    found: [{ uri, text, problems: collection.problems }],
  };
}
