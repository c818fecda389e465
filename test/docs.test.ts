import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './support/cases';

const read = (file: string) => readFileSync(file, 'utf8');
const anchorsIn = (file: string) =>
  [...read(file).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe('The manual', () => {
  const docs = join(ROOT, 'docs');
  const pages = [
    join(ROOT, 'README.md'),
    join(ROOT, 'CHANGELOG.md'),
    ...readdirSync(docs)
      .filter((name) => name.endsWith('.md'))
      .map((name) => join(docs, name)),
  ];

  it('has no dead link', () => {
    const dead = pages.flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor)) ? [] : [`${page}: ${link}`];
      }),
    );
    assert.deepEqual(dead, []);
  });

  it('has commands in the README that paste into any shell', () => {
    const blocks = [...read(pages[0]).matchAll(/```sh\n([^]*?)```/g)].map(([, block]) => block);
    assert.ok(blocks.length > 0);
    for (const block of blocks) assert.match(block, /^[\w -]+\n$/);
  });

  it("names a Mac's key on each page that gives a chord, since Ctrl+K there deletes the line", () => {
    assert.deepEqual(
      pages.filter((page) => read(page).includes('Ctrl+K') && !read(page).includes('Cmd')),
      [],
    );
  });

  it('lists every setting', () => {
    const settings = Object.keys(JSON.parse(read(join(ROOT, 'package.json'))).contributes.configuration.properties);
    const page = read(join(docs, 'settings.md'));
    assert.deepEqual(
      settings.filter((name) => !page.includes(`\`${name}\``)),
      [],
    );
  });
});
