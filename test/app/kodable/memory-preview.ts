import { solveJob } from '../../../app/kodable/jobs';
import { controlPreview } from '../../../app/kodable/panel';
import { Predictions } from '../../../app/kodable/predictions';
import { MemoryHost } from '../../support/memory-host';
import { MemoryPanel } from '../../support/memory-panel';

export const MEADOW = `// title: <b>Meadow</b> & "co"
// boxes: 9
***********
*@--***b--*
***-***-*-*
***-b-*-*-*
*****p--*t*
*****-*****
*****b*****
***********
`;

/** The preview's controller on the first of these files. `asked` notes what it leaves to its host. */
export function memoryPreview(files: Record<string, string>, settings = {}, hostsOwn = {}) {
  const host = new MemoryHost({ 'a.map': MEADOW, ...files }, settings);
  const asked: string[][] = [];
  const actions = {
    // A solve blocks the test's own thread, and no test needs the par of a large map.
    par: (mapText, signal) =>
      host.jobs.run(solveJob, { mapText, seconds: mapText.length > 10_000 ? 0.1 : 60 }, { signal }),
    predictions: new Predictions(),
    command: async (name, uri) => void asked.push([name, uri]),
    ...hostsOwn,
  };
  const panel = new MemoryPanel(host, (page) => controlPreview(page, actions), Object.keys(files)[0]);
  return { host, panel, asked, predictions: actions.predictions };
}
