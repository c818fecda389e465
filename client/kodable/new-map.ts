import { type QuickPickItem, QuickPickItemKind } from 'vscode';
import type { Host } from '../../app/common/host';
import { makeMap } from '../../app/kodable/new-map';
import { withPlainDigits } from '../../engine/common/text';
import { t } from '../../engine/common/translation';
import {
  DEFAULT_SIZE,
  DEFAULT_STARS,
  type Idea,
  IDEAS,
  type MapRequest,
  SHORT_SEEDS,
  whyRefused,
} from '../../engine/kodable';
import { askToPick, askToType } from '../common/ask';
import { showWithPreview } from './show-level';

type Request = Required<MapRequest>;

const formTitle = (): string => t('New map');

const wordsFor = (idea: Idea): QuickPickItem =>
  ({
    sequence: { label: t('Sequence'), detail: t('Left, Right, Up and Down are all that you need.') },
    conditional: { label: t('Conditional'), detail: t('You must turn on a colour with Cond.') },
    loop: { label: 'Loop', detail: t('You need a Loop to stay within the boxes.') },
    function: { label: 'Function', detail: t('You need the Function to stay within the boxes.') },
  })[idea];

/** The next form starts from the last one's choices. */
let lastChoices: Omit<Request, 'seed'> = { ...DEFAULT_SIZE, stars: DEFAULT_STARS, teach: 'sequence' };

interface Row extends QuickPickItem {
  readonly change?: (request: Request) => Promise<Request | undefined>;
}

export async function newMap(host: Host): Promise<void> {
  const request = await askForRequest();
  if (request) await showWithPreview(await makeMap(host, request));
}

/** Shows every choice at once, so that Enter alone makes a map. Undefined if the user gives up. */
async function askForRequest(): Promise<Request | undefined> {
  let request: Request = { ...lastChoices, seed: Math.floor(Math.random() * SHORT_SEEDS) };
  for (;;) {
    const placeHolder = t('Press Enter to make the map, or pick something to change');
    const row = await askToPick(rowsFor(request), { title: formTitle(), placeHolder });
    if (!row) return undefined;
    if (row.change) request = (await row.change(request)) ?? request;
    else if (!whyRefused(request)) return (lastChoices = request);
  }
}

function rowsFor(request: Request): Row[] {
  const { teach, width, height, stars, seed } = request;
  const refusal = whyRefused(request);
  return [
    refusal
      ? { label: `$(warning) ${t("That map can't be made")}`, detail: refusal }
      : { label: `$(sparkle) ${t('Make the map')}` },
    { label: t('change'), kind: QuickPickItemKind.Separator },
    { label: `$(mortar-board) ${t('Idea to practise')}`, description: wordsFor(teach).label, change: changeIdea },
    { label: `$(screen-full) ${t('Size')}`, description: `${width} × ${height}`, change: changeSize },
    { label: `$(star-empty) ${t('Stars')}`, description: `${stars}`, change: changeStars },
    { label: `$(symbol-number) ${t('Seed')}`, description: `${seed}`, change: changeSeed },
  ];
}

async function changeIdea(request: Request): Promise<Request | undefined> {
  const rows = IDEAS.map((teach) => ({ ...wordsFor(teach), teach }));
  const row = await askToPick(rows, { title: formTitle(), placeHolder: t('What should the map teach?') });
  return row && { ...request, teach: row.teach };
}

/** `read` gives the changed request, or what is wrong with the text. */
async function askFor(
  prompt: string,
  value: string,
  read: (text: string) => Request | string,
): Promise<Request | undefined> {
  const validateInput = (text: string): string | null => {
    const result = read(withPlainDigits(text));
    return typeof result === 'string' ? result : null;
  };
  const text = await askToType({ title: formTitle(), prompt, value, validateInput });
  const result = text === undefined ? undefined : read(withPlainDigits(text));
  return typeof result === 'string' ? undefined : result;
}

const numberIn = (text: string): number => (/^\s*\d+\s*$/.test(text) ? Number(text) : NaN);

const changeSize = (request: Request): Promise<Request | undefined> =>
  askFor(t('How many tiles wide, and how many high?'), `${request.width} x ${request.height}`, (text) => {
    const sides = /^\s*(\d+)(?:\s*(?:[x×*,]|by)\s*|\s+)(\d+)\s*$/i.exec(text);
    if (!sides) return t('Type two numbers, such as 17 x 11.');
    const size = { width: Number(sides[1]), height: Number(sides[2]) };
    return whyRefused({ seed: 0, ...size }) ?? { ...request, ...size };
  });

const changeStars = (request: Request): Promise<Request | undefined> =>
  askFor(t('How many stars?'), `${request.stars}`, (text) => {
    const changed = { ...request, stars: numberIn(text) };
    return whyRefused({ ...changed, teach: undefined }) ?? changed;
  });

const changeSeed = (request: Request): Promise<Request | undefined> =>
  askFor(t('The same seed and choices always make the same map.'), `${request.seed}`, (text) => {
    const seed = numberIn(text);
    return whyRefused({ seed }) ?? { ...request, seed };
  });
