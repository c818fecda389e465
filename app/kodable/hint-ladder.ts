import { editsBetween, isSameText } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import { brokenMapProblem, parseMap, parseProgram } from '../../engine/kodable';
import type { Host } from '../common/host';
import type { NamedText } from '../common/messages';
import { settingsOf } from '../common/settings';
import { hintJob } from './jobs';
import { settingsFor } from './lessons/rules';
import { readLevelFiles } from './level-files';
import type { HintRung } from './messages';

export interface Rung extends Omit<HintRung, 'actionLabel'> {
  /** One undoable edit. It rejects, in words for the user, if the program or its map has changed since. */
  readonly action?: { readonly label: string; run(): Promise<void> };
}

export const outOfDate = (): string =>
  t('The puzzle has changed since that hint, so nothing was done. Ask for a new hint.');

/** Where it goes wrong, then what to change, then the whole answer. Where there is no step, one rung says why. */
export async function hintLadder(host: Host, programUri: string, signal?: AbortSignal): Promise<Rung[]> {
  const { program, map, failure } = await readLevelFiles(host, programUri);
  const { hints, hideAnswers, timeLimit } = await settingsFor(host.files, settingsOf(host), [programUri, map?.uri]);
  if (hints === 'none')
    return [{ message: t('Hints are turned off here. Press Play, and watch where the ball goes.') }];
  if (!program || !map)
    return [{ message: failure ?? t('Hints are for programs. Open a .kdbl program for this map, and ask again.') }];
  const parsedMap = parseMap(map.text);
  if (!parsedMap.map) {
    const { message, span } = brokenMapProblem(parseProgram(program.text), map.name, map.text, parsedMap);
    return [{ message, span }];
  }

  const input = { mapText: map.text, programText: program.text, seconds: timeLimit };
  const { kind, message, text, place, answer } = await host.jobs.run(hintJob, input, { signal });
  if (!place)
    return [
      {
        message:
          kind === 'no-answer' ? t('No hint was found in time. Raise the setting kodable.solver.timeLimit.') : message,
      },
    ];
  if (hints === 'where') return [place];

  const writing = (label: string, newText: string): Rung['action'] => ({
    label,
    run: () => rewrite(host, program, map, newText),
  });
  const where: Rung = { ...place, moreLabel: t('Show the next step') };
  const step: Rung = { ...place, message, action: writing(t('Do it for me'), text) };
  if (!answer || hideAnswers) return [where, step];
  const whole: Rung = { message: answer.message, action: writing(t('Write it for me'), answer.text) };
  return [where, { ...step, moreLabel: t('Show the whole answer') }, whole];
}

async function rewrite(host: Host, program: NamedText, map: NamedText, newText: string): Promise<void> {
  const { uri } = program;
  if ((await readLevelFiles(host, uri)).map?.text !== map.text) throw new Error(outOfDate());
  await host.edits.apply(uri, (current) => {
    if (!isSameText(current, program.text)) throw new Error(outOfDate());
    return editsBetween(current, newText);
  });
}
