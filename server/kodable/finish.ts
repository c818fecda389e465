import { JobCancelled } from '../../app/common/jobs';
import { finishJob } from '../../app/kodable/jobs';
import { counted } from '../../engine/common/words';
import { boxesText, Splicer } from '../../engine/kodable';
import type { ServerHost } from '../common/game';
import { ANSWERS_HIDDEN } from './insert-shortest';
import { programOf } from './level';
import { targetOf, writeEdits } from './program-target';

/** Keeps the longest beginning that can still win, as it is written, and adds the rest. */
export async function finish(host: ServerHost, uri: string, requestSignal: AbortSignal): Promise<void> {
  const { editor, jobs } = host;
  const { hideAnswers, timeLimit: seconds } = host.settings();
  if (hideAnswers) return editor.inform(ANSWERS_HIDDEN);
  const target = await targetOf(host.workspace, uri);
  if (typeof target === 'string') return editor.warn(target);
  const { text } = target.source;
  const program = programOf(target.source);
  if (!program.isValid) return editor.warn("Fix the program's errors first. Then it can be finished.");

  const input = { mapText: target.mapFile.source.text, programText: text, seconds };
  const hint = await editor
    .withProgress('Finishing the program', requestSignal, ({ signal }) => jobs.run(finishJob, input, { signal }))
    .catch((error: unknown) => {
      if (error instanceof JobCancelled) return null;
      throw error;
    });
  if (!hint) return;
  if (hint.kind !== 'step') return editor.inform(hint.message);

  const { kept, completion } = hint;
  const edits = new Splicer(text, program).ending(kept, completion.program);
  if (!(await writeEdits(host, target, 'Finish from here', edits))) return;
  const keptText = `Kept ${kept} of your ${counted(program.instructions.length, 'instruction')}`;
  editor.inform(`${keptText}, and finished in ${boxesText(completion.boxes)}.`);
}
