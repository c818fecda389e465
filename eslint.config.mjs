import js from '@eslint/js';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('engine', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'common')
  .map((entry) => entry.name);

const folders = (...names) => ({
  regex: `^\\.\\.?/(.*/)?(${names.join('|')})/`,
  message: 'This import goes against the directions in docs/architecture.md.',
});
const editor = { regex: '^(vscode|vscode-languageclient.*|@vscode/debug.*)$', message: 'Only client/ knows VS Code.' };
const lsp = { regex: '^vscode-languageserver', message: 'Only server/ speaks LSP.' };
const node = { regex: '^node:', message: 'This code also runs in a browser. Node belongs in a node/ folder.' };

/** What each layer must not import. A later, narrower entry replaces an earlier one. */
const layers = {
  'engine/**': [editor, lsp, node, folders('art', 'protocol', 'server', 'client', 'cli')],
  'art/**': [editor, lsp, node, folders('protocol', 'server', 'client', 'cli')],
  'protocol/**': [editor, lsp, node, folders('art', 'server', 'client', 'cli')],
  'server/**': [editor, node, folders('client', 'cli')],
  'server/node/**': [editor, folders('client', 'cli')],
  'client/**': [node, folders('server', 'cli')],
  'client/node/**': [folders('server', 'cli')],
  'client/webview/**': [editor, lsp, node, folders('server', 'cli')],
  'cli/**': [editor, folders('client')],
};

const restrict = (files, patterns) => ({ files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } });
const importRules = Object.entries(layers).flatMap(([layer, patterns]) => [
  restrict(layer, patterns),
  ...['common', ...games].map((own) => {
    const others = games.filter((game) => game !== own);
    return restrict(`${layer}/${own}/**`, others.length > 0 ? [...patterns, folders(...others)] : patterns);
  }),
]);

export default typescript.config(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['{engine,art,protocol,server,client,cli,bench}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      eqeqeq: 'error',
    },
  },
  importRules,
  {
    files: ['client/**'],
    ignores: ['client/common/notify.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['Information', 'Warning', 'Error'].map((kind) => ({
          object: 'window',
          property: `show${kind}Message`,
          message: "Use notify.ts, which keeps users' text from becoming a link.",
        })),
      ],
    },
  },
  {
    files: ['engine/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Time is passed in to the engine.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded Random.' }],
    },
  },
);
