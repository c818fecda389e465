import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pageOf, type Publication } from '../../app/common/publication';
import { ROOT } from './cases';
import { folderWith, writeFiles } from './folder';

export function builtInCourse(): Publication {
  const folder = join(ROOT, 'examples', 'lessons');
  const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  return { kind: 'kodable', id: 'built-in', title: 'Kodable lessons', files };
}

/** Writes a publication's page with the built player, and gives its `file:` address. */
export function published(publication: Publication, folder = folderWith(), languages?: string) {
  const [script, style] = ['js', 'css'].map((suffix) =>
    readFileSync(join(ROOT, 'dist', 'player', `${publication.kind}.${suffix}`), 'utf8'),
  );
  writeFiles(folder, { 'page.html': pageOf({ script, style, languages }, publication) });
  return pathToFileURL(join(folder, 'page.html')).href;
}
