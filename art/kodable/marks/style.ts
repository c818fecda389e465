import { PAPER_STYLE } from '../../common/html-page';
import { PALETTES } from '../palette';

const { colours, letter } = PALETTES.light;

/** For every page of marks. The page sets --line, --quiet, --accent, --alarm and --edge. */
export const MARKS_STYLE = `
h1 { font-size: 1.75em; font-weight: 650; margin: 0; }
h2 { font-size: 1.25em; font-weight: 650; margin: 1.4em 0 0.5em; break-after: avoid; }
h3 { font-size: 1.1em; font-weight: 650; margin: 0; }
h4 { font-size: 1em; font-weight: 600; margin: 0; display: flex; align-items: baseline; gap: 8px; }
h1, h3, .card, .notes, .who { overflow-wrap: anywhere; }
p { margin: 0.5em 0; }
.quiet, tfoot { color: var(--quiet); }
a:not([href]) { color: inherit; }
.notes ul { margin: 0; padding-inline-start: 20px; line-height: 1.6; }
.tag {
  margin-inline-start: 8px; padding: 0 7px; border: 1px solid; border-radius: 9px;
  color: var(--quiet); font-size: 0.85em; font-weight: normal; white-space: nowrap;
}

.scroller { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 2px 10px; text-align: start; white-space: nowrap; }
thead th { vertical-align: bottom; font-weight: 600; }
tbody th, tfoot th { font-weight: normal; }
tbody tr, tfoot tr { border-top: 1px solid var(--line); }
.grid td, .lesson { text-align: center; }
.grid .number, .number { text-align: end; white-space: normal; }
.grid a { display: block; text-decoration: none; }
.crowded td:not(.number), .crowded .lesson { padding: 2px 1px; }
.crowded .number { padding-inline: 8px 2px; inline-size: 0; }
.crowded .lesson span {
  display: inline-block; writing-mode: vertical-rl; transform: rotate(180deg);
  max-height: 12em; overflow: hidden; text-overflow: ellipsis; font-weight: normal;
}
.legend { display: flex; flex-wrap: wrap; gap: 6px 18px; }
.sign {
  position: relative; display: inline-block; box-sizing: border-box; width: 24px; height: 24px; vertical-align: middle;
  border: 1px solid var(--edge); border-radius: 5px; font: bold 14px/22px system-ui, sans-serif; text-align: center;
}
.at-par { color: #fff; background: #1a7f37; }
.won { color: #0b3d1a; background: #a6e9b5; }
.too-many-boxes { color: #4a3500; background: #ffdd75; }
.not-won { color: #7d1016; background: #ffc4c0; }
.invalid { color: #fff; background: #b4232c; }
.none, .not-attempted { color: var(--quiet); border-color: transparent; }
.not-attempted, .unplaced, .legend .late .sign { border-color: var(--line); }
.late .sign::after { content: ''; position: absolute; inset: 0 0 auto auto; border: 4px solid; border-color: currentColor currentColor transparent transparent; }

.headlines { display: grid; grid-template-columns: auto min(160px, 12vw) auto minmax(18vw, 1fr); gap: 6px 14px; align-items: center; margin: 0; padding: 0; }
.headlines li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: center; }
.headlines b { text-align: end; white-space: nowrap; }
.headlines a { justify-self: start; min-block-size: 24px; line-height: 24px; }
.bar { block-size: 12px; border: 1px solid var(--line); border-radius: 6px; overflow: hidden; }
.bar span { display: block; block-size: 100%; background: var(--accent); }

.lesson-mistakes { margin-block: 12px 26px; break-inside: avoid; }
.lesson-mistakes header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 12px; margin-block-end: 8px; }
.lesson-mistakes .tag { margin: 0; white-space: normal; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr)); gap: 12px; }
.card { display: flex; flex-direction: column; gap: 8px; padding: 12px; border: 1px solid var(--line); border-radius: 10px; break-inside: avoid; }
.card p { margin: 0; font-size: 0.92em; }
.others { gap: 4px; border-color: transparent; }
.others .who { margin-block-end: 8px; }
.count { flex: none; min-inline-size: 1.7em; border: 2px solid var(--accent); border-radius: 1em; text-align: center; }
.who { display: flex; flex-wrap: wrap; gap: 4px; margin: 0; padding: 0; list-style: none; font-size: 0.92em; }
.who li { padding: 0 8px; border: 1px solid var(--edge); border-radius: 12px; background: #8882; line-height: 24px; }
.who a { display: block; }

.work { display: flex; flex-direction: column; align-items: start; gap: 8px; min-inline-size: 0; }
.run { max-inline-size: 100%; color: var(--quiet); }
.work pre { margin: 0; padding: 6px 8px; border-radius: 6px; background: #8882; white-space: pre-wrap; }
.boxes, .group { display: flex; flex-wrap: wrap; align-items: center; gap: 5px 4px; font-weight: 600; }
.group { padding: 3px 5px 3px 3px; border: 1px solid var(--quiet); border-radius: 8px; }
.box { position: relative; width: 26px; height: 26px; border-radius: 6px; line-height: 26px; text-align: center; }
.faulty { margin: 4px; outline: 3px solid var(--alarm); outline-offset: 2px; }
.face { display: grid; place-items: center; height: 100%; border-radius: inherit; color: #fff; background: #2b6fe0; }
.face.loop { background: #8b46d6; }
.face.call { background: #0b8577; }
${Object.entries(colours)
  .map(([colour, fill]) => `.face.colour-${colour} { color: ${letter}; background: ${fill}; }`)
  .join('\n')}
.face svg { width: 64%; fill: none; stroke: currentColor; stroke-width: 2.8; stroke-linecap: round; stroke-linejoin: round; }
.face .solid { fill: currentColor; stroke-width: 1.5; }
.face b { position: absolute; top: -1px; left: 2px; font-size: 10px; line-height: 1; }
.face:has(b) svg { margin: 4px 0 0 5px; }
`;

/** For the report and the feedback. */
export const PRINTED_MARKS_STYLE = `${PAPER_STYLE}${MARKS_STYLE}
main {
  max-inline-size: 1240px; margin: auto; padding: 28px 24px; font-size: 15px;
  --line: #cfd5df; --quiet: #525c6e; --accent: #2b6fe0; --alarm: #dc1f2e; --edge: transparent;
}
a { color: #1c4fb0; }
.feedback { max-inline-size: 900px; font-size: 17px; }
.lost { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); gap: 10px 20px; margin-block-end: 14px; padding: 16px; }
.lost .run { inline-size: 100%; max-block-size: 340px; }
.lost h3 { grid-column: 1 / -1; }
dl, dd { margin: 0; }
dl div { margin-block-end: 8px; padding: 8px 12px; border-radius: 8px; }
dt { font-size: 0.85em; font-weight: 700; }
.ending { background: #f1f3f7; }
.hint { background: #fff4cc; }
.idea { background: #e4efff; }
@page { margin: 12mm; }
@media print {
  main { padding: 0; font-size: 11px; }
  .feedback { font-size: 13px; }
  .legend, .lost dl { zoom: 0.85; }
  .headlines a { min-block-size: 0; line-height: 1.2; }
  a { color: inherit; text-decoration: none; }
  .scroller { overflow: visible; }
  .crowded { zoom: calc(min(1, 34 / (var(--lessons) + 14)) * 0.8); }
  .cards { grid-template-columns: repeat(3, 1fr); gap: 8px; }
  .card { padding: 8px; }
  .lost .run { max-block-size: 200px; }
  .who li { line-height: 1.5; }
  .cards .boxes { zoom: 0.75; }
}
`;
