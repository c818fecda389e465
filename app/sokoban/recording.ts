import { describeScore, type Level, replay, scoreOf } from '../../engine/sokoban';

export interface Note {
  readonly tone: 'plain' | 'good' | 'warning' | 'bad';
  readonly message: string;
}

/** Moves to watch, from the level's start. */
export interface Recording {
  readonly source: 'solver' | 'file' | 'pasted' | 'own';
  readonly moves: string;
  readonly note: Note;
}

export function recordingOfWin(source: Recording['source'], moves: string, whose: string): Recording {
  return { source, moves, note: { tone: 'plain', message: `${whose} wins in ${describeScore(scoreOf(moves))}.` } };
}

/** The moves that can be made, and what to say of them. */
export function readPasted(level: Level, text: string): Recording {
  const { outcome, game, problems } = replay(level, text.replace(/^\s*(best )?solution[^:\n]*:/i, ''));
  const said = (tone: Note['tone'], message: string): Recording => ({
    source: 'pasted',
    moves: game.moves,
    note: { tone, message },
  });
  const problem = problems.at(-1)?.message ?? '';
  if (outcome === 'invalid') return said('bad', `That can't be pasted. ${problem}`);
  if (outcome === 'blocked') return said('bad', `${problem} Are these moves for another level?`);
  if (game.moves === '') return said('plain', 'There is nothing to paste. Copy some moves first, such as rrUUld.');
  const score = describeScore(scoreOf(game.moves));
  return outcome === 'won'
    ? said('good', `The pasted moves win in ${score}.`)
    : said('plain', `The pasted moves end after ${score}, before every box is on storage.`);
}
