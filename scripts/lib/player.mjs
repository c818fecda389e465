import { build } from 'esbuild';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { languagePack } from './languages/build.mjs';
import { noticesOf } from './notices.mjs';
import { root } from './paths.mjs';

/** Builds dist/player/GAME.js and GAME.css, which `pageOf` puts into a page, for each player/GAME/main.ts. */
export async function buildPlayers(options, translations) {
  const games = readdirSync(join(root, 'player')).filter((game) => existsSync(join(root, 'player', game, 'main.ts')));
  const result = await build({
    ...options,
    // The oldest iPads that we serve.
    target: ['es2023', 'safari16.4'],
    outdir: 'dist/player',
    entryPoints: games.map((game) => ({ in: `player/${game}/main.ts`, out: game })),
    loader: { '.ttf': 'dataurl' },
    write: false,
  });
  const textOf = (name) => result.outputFiles.find(({ path }) => path.endsWith(name)).text;
  const folder = join(root, 'dist', 'player');
  mkdirSync(folder, { recursive: true });
  for (const game of games) {
    const script = textOf(`${game}.js`);
    writeFileSync(join(folder, `${game}.js`), script + licenceComment(result.metafile, game));
    writeFileSync(join(folder, `${game}.css`), await withIconsUsed(textOf(`${game}.css`), script));
  }
  writeFileSync(join(folder, 'kodable.json'), languagePack(translations, textOf('kodable.js')));
  return result;
}

/** A page travels alone, so it carries its libraries' notices. The icons' long licence asks only for credit. */
function licenceComment({ outputs }, game) {
  const files = ['js', 'css'].flatMap((suffix) => Object.keys(outputs[`dist/player/${game}.${suffix}`].inputs));
  const credit = 'Some of the icons by Microsoft Corporation, under creativecommons.org/licenses/by/4.0';
  const notices = noticesOf(files).map((notice) => notice.replace(/(?<=\(CC-BY-4\.0\)\n\n).*/s, credit));
  return `/*\n${withTermsOnce(notices).join('\n\n').replaceAll('*/', '* /').replaceAll('\r', '')}\n*/\n`;
}

/** Libraries whose terms are the same word for word stand together, each with its copyright, above one copy of them. */
function withTermsOnce(notices) {
  const holders = new Map();
  for (const notice of notices) {
    const [holder, ...rest] = notice.split(/(?=Permission is hereby granted)/);
    const terms = rest.join('').replace(/\s+/g, ' ');
    holders.set(terms, [...(holders.get(terms) ?? []), holder.trim()]);
  }
  return [...holders].map(([terms, those]) => [...those, terms].join('\n\n'));
}

/** The whole icon font would be a third of the page. This keeps each icon whose name is a string in the script. */
async function withIconsUsed(style, script) {
  const isUsed = (name) => script.includes(`"${name}"`) || /^arrow-(up|down|left|right)$/.test(name);
  let glyphs = '';
  const rules = style.replace(/(?<=})((?:\.codicon-[\w-]+:before,?)+)\{content:"\\(\w+)"}/g, (rule, names, code) => {
    if (![...names.matchAll(/codicon-([\w-]+)/g)].some(([, name]) => isUsed(name))) return '';
    glyphs += String.fromCodePoint(parseInt(code, 16));
    return rule;
  });
  const [source, whole] = /url\("?data:font\/ttf;base64,([\w+/=]+)[^)]*\) ?format\("truetype"\)/.exec(rules);
  const font = await subsetFont(Buffer.from(whole, 'base64'), glyphs, { targetFormat: 'woff' });
  return rules.replace(source, `url(data:font/woff;base64,${font.toString('base64')})`);
}
