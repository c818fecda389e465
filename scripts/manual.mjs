// Builds out/manual.pdf, a short report put together from sections of the docs.
import { marked } from 'marked';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { launchChromium } from './lib/chromium.mjs';
import { root } from './lib/paths.mjs';

/** Each chapter lists pages, each with the headings to take from it. */
const CHAPTERS = {
  'How to build': [['README.md', 'Start']],
  'How to play': [
    ['docs/language.md', 'Maps', 'Programs', 'Running'],
    ['docs/preview.md', 'Watching'],
    ['docs/command-line.md', 'The text game'],
  ],
  'The data structures, and why': [['docs/architecture.md', 'Data structures']],
  'Errors and endings': [['docs/architecture.md', 'Errors and endings']],
  'Extra features': [['README.md', 'What it does', 'Four more games']],
};

const STYLE = `
  body { font: 10pt/1.45 system-ui, sans-serif; color: #1f2430; }
  h1 { margin: 1.6em 0 .3em; padding-bottom: .15em; border-bottom: 3px solid #69bf54; font-size: 17pt; }
  h1, h2, h3 { break-after: avoid; }
  h2 { margin: 1.1em 0 .3em; font-size: 12pt; }
  header { break-after: page; text-align: center; }
  header h1 { margin-top: .4em; border: 0; font-size: 30pt; }
  header ol { display: inline-block; font-size: 13pt; line-height: 1.9; text-align: left; }
  img { display: block; max-width: 100%; max-height: 120mm; margin: 1em auto; }
  code { font-size: 8.5pt; }
  pre { padding: .6em .8em; border-radius: 6px; background: #f2f4f7; white-space: pre-wrap; }
  pre, tr { break-inside: avoid; }
  table { width: 100%; margin: .6em 0; border-collapse: collapse; font-size: 9pt; }
  th, td { padding: .3em .5em; border-bottom: 1px solid #d5d9e0; text-align: left; vertical-align: top; }`;

const imageUrl = (file) =>
  `data:image/${extname(file) === '.svg' ? 'svg+xml' : extname(file).slice(1)};base64,${readFileSync(file, 'base64')}`;

/** A second-level section of a page as HTML. Its links become plain text, since the PDF stands alone. */
function section(page, heading, showsHeading) {
  const file = join(root, page);
  const tokens = marked.lexer(readFileSync(file, 'utf8'));
  const isBoundary = (token) => token.type === 'heading' && token.depth <= 2;
  const start = tokens.findIndex((token) => isBoundary(token) && token.text === heading);
  if (start < 0) throw new Error(`${page} has no section "${heading}". Update CHAPTERS in scripts/manual.mjs.`);
  const end = tokens.findIndex((token, index) => index > start && isBoundary(token));
  return marked
    .parser(tokens.slice(showsHeading ? start : start + 1, end < 0 ? undefined : end))
    .replace(/<\/?a\b[^>]*>/g, '')
    .replace(/<img src="([^"]+)"/g, (_, path) => `<img src="${imageUrl(join(dirname(file), path))}"`);
}

function html() {
  const { displayName, description, version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const chapters = Object.entries(CHAPTERS).map(([title, pages], index) => {
    const parts = pages.flatMap(([page, ...headings]) => headings.map((heading) => [page, heading]));
    return `<h1>${index + 1}. ${title}</h1>${parts.map(([page, heading]) => section(page, heading, parts.length > 1)).join('')}`;
  });
  return `<title>${displayName}</title><style>${STYLE}</style>
    <header>
      <img src="${imageUrl(join(root, 'media', 'icon.svg'))}" width="130" alt="">
      <h1>${displayName}</h1><p>${description}<br>Version ${version}</p>
      <img src="${imageUrl(join(root, 'docs', 'images', 'kodable.png'))}" alt="A program beside its preview">
      <ol>${Object.keys(CHAPTERS)
        .map((title) => `<li>${title}</li>`)
        .join('')}</ol>
    </header>${chapters.join('')}`;
}

const path = join(root, 'out', 'manual.pdf');
let browser;
try {
  const content = html();
  browser = await launchChromium();
  const page = await browser.newPage();
  await page.setContent(content);
  mkdirSync(dirname(path), { recursive: true });
  await page.pdf({
    path,
    format: 'A4',
    margin: { top: '18mm', bottom: '20mm', left: '20mm', right: '20mm' },
    printBackground: true,
    displayHeaderFooter: true,
    headerTemplate: '<span></span>',
    footerTemplate:
      '<div style="width: 100%; font-size: 8pt; text-align: center"><span class="pageNumber"></span></div>',
  });
  console.log(`Wrote ${path}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await browser?.close();
}
