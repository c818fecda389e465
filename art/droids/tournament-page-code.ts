import { PAPER_STYLE } from '../common/html-page';

export const STYLE = `${PAPER_STYLE}
main { max-inline-size: 90rem; margin-inline: auto; padding: 0 1.5rem 2rem; }
h1 { margin-block-end: 0; overflow-wrap: anywhere; }
h2 { margin-block: 1.2em .4em; }
p { margin-block: .5em; }
p span { padding: .1em .5em; border-radius: 4px; white-space: nowrap; }
.sides { display: flex; flex-wrap: wrap; column-gap: 2.5rem; }
.sides > :first-child { flex: 1 1 20rem; min-inline-size: 0; max-inline-size: max-content; }
.sides p { min-inline-size: min(20rem, 80vw); contain: inline-size; }
.scrolls { inline-size: fit-content; max-inline-size: 100%; max-block-size: 75vh; overflow: auto; border: 1px solid #c5cbd8; border-radius: 8px; }
table { border-spacing: 0; font-variant-numeric: tabular-nums; }
thead { position: sticky; inset-block-start: 0; z-index: 1; }
thead :is(th, td), #pairs th { background: #eef1f6; }
.ranking { max-block-size: 26rem; }
.ranking :is(th, td) { padding: .3em .9em; border-block-end: 1px solid #e3e7ee; text-align: end; }
.ranking :is(th:nth-child(2), th:last-child, .share) { text-align: start; }
.share { inline-size: 14rem; background: linear-gradient(#a5dfce 0 0) 0 / var(--share) 70% no-repeat; }
#pairs { font-size: 13px; cursor: pointer; }
#pairs td { min-inline-size: 32px; block-size: 28px; box-shadow: inset -1px -1px #fff; text-align: center; }
#pairs tr > :first-child { position: sticky; inset-inline-start: 0; padding-inline: .6em; text-align: end; }
#pairs span { display: inline-block; padding-block: 0; padding-inline: .6em; writing-mode: vertical-rl; rotate: 180deg; text-align: start; }
#pairs thead td { z-index: 1; }
#pairs thead th { vertical-align: bottom; }
#pairs span, #pairs tbody th { max-inline-size: 10rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.a { background: #f5b06b; } .b { background: #fce3c8; } .c { background: #f1f1f1; }
.d { background: #d3f0e6; } .e { background: #7fd1b9; }
.chosen { outline: 3px solid #1c2333; outline-offset: -3px; font-weight: bold; }
#replay { flex: 0 1 24rem; min-inline-size: 0; }
#replay > label { display: grid; grid-template-columns: 5em minmax(0, 1fr); align-items: center; margin-block: .4em; }
select { padding: .3em; font: inherit; }
fieldset { display: grid; grid-template-columns: 1fr 1fr; gap: 3px; max-block-size: 45vh; margin: .8em 0; padding: 0; overflow: auto; border: 0; font-size: 14px; }
fieldset label { padding: .25em .4em; border-radius: 4px; cursor: pointer; }
output { display: block; padding: .7em; border-radius: 8px; color: #fff; background: #1c2333; font: 14px/1.45 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }
output span { display: inline-block; }
@media print { .scrolls { max-block-size: none; overflow: visible; } }
`;

/** Lists a pair's matches when it is chosen: with 300 entries, all their commands would take 100 MB. */
export const SCRIPT = `
const [pairs, replay, matches, command] = ['#pairs', '#replay', '#matches', 'output'].map((name) => document.querySelector(name));
const sides = [...replay.querySelectorAll('select')];
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const rowOf = (side) => pairs.rows[side.selectedIndex + 1];
const seriesOf = (red, blue) => rowOf(red).dataset.series.split(' ')[blue.selectedIndex];
let chosen;

function choice(team, [red, blue], game, winner) {
  const seed = (Number(replay.dataset.seed) + game) >>> 0;
  const [result, className] = winner === 'd' ? ['drew', 'c'] : winner === team[0] ? ['won', 'e'] : ['lost', 'a'];
  const words = ['kodable droids fight', red.value, blue.value, '--seed ' + seed, ...replay.dataset.flags.split(/ (?=-)/)];
  const label = make('label', { className });
  const onchange = () => command.replaceChildren(...words.flatMap((word) => [' ', make('span', { textContent: word })]).slice(1));
  label.append(make('input', { type: 'radio', name: 'match', onchange }), ' Seed ' + seed + ': ' + result + ' as ' + team);
  return label;
}

function show() {
  const [own, other] = sides;
  const [asRed, asBlue] = [seriesOf(own, other), seriesOf(other, own)];
  chosen?.classList.remove('chosen');
  chosen = rowOf(own).cells[other.selectedIndex + 1];
  chosen.classList.add('chosen');
  matches.replaceChildren(make('legend', { textContent: asRed ? 'Choose a match:' : 'Choose two different programs.' }));
  command.textContent = '';
  for (let game = 0; game < asRed.length; game++)
    matches.append(choice('red', [own, other], game, asRed[game]), choice('blue', [other, own], game, asBlue[game]));
  matches.querySelector('input')?.click();
}

replay.onchange = ({ target }) => {
  if (!sides.includes(target)) return;
  show();
  const box = pairs.parentElement;
  box.scrollTo(chosen.offsetLeft - box.clientWidth / 2, chosen.offsetTop - box.clientHeight / 2);
};
pairs.tBodies[0].onclick = ({ target }) => {
  if (!(target.cellIndex > 0)) return;
  sides[0].selectedIndex = target.parentElement.sectionRowIndex;
  sides[1].selectedIndex = target.cellIndex - 1;
  show();
};
show();
`;
