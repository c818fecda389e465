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
const pastEntry = { regex: `/engine/(${games.join('|')})/`, message: "Import a game's engine through its index.ts." };
const serverCode = {
  regex: '/server/(?!([a-z]+/)?messages$)',
  message: 'The client knows the server by its messages.',
};
const playerCode = { ...folders('player'), regex: '^(\\.\\./)+player/(common|kodable|sokoban|scorm)' };
const hostless = [editor, lsp, node, folders('server', 'client', 'cli'), playerCode];

/** What each layer must not import. A later, narrower entry replaces an earlier one. */
const layers = {
  'engine/**': [...hostless, folders('art', 'app', 'panels')],
  'art/**': [...hostless, pastEntry, folders('app', 'panels')],
  'app/**': [...hostless, pastEntry, folders('panels')],
  'panels/**': [...hostless, pastEntry],
  'server/**': [editor, node, pastEntry, folders('panels', 'client', 'cli')],
  'server/node/**': [editor, pastEntry, folders('panels', 'client', 'cli')],
  'client/**': [lsp, node, pastEntry, serverCode, folders('cli')],
  'client/node/**': [lsp, pastEntry, serverCode, folders('cli')],
  'player/**': [editor, lsp, node, pastEntry, folders('server', 'client', 'cli')],
  'cli/**': [editor, lsp, pastEntry, folders('panels', 'client')],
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
    files: ['{engine,art,app,panels,server,client,cli,player,bench}/**/*.{ts,tsx}'],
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
    files: ['{engine,art,app,panels,server,client,cli,player}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "CallExpression[callee.name='t']:not([arguments.0.type='Literal'], [arguments.0.quasis.length=1])",
          message: 'Give t one whole sentence as a literal, so that it can be found for translating.',
        },
        {
          selector:
            'CallExpression[callee.name=/^t(List|Lesson)?$/]:not(:function *, PropertyDefinition[static=false] *)',
          message: 'The language is not known yet when a module loads. Translate where the text is needed.',
        },
        {
          selector: "ImportSpecifier[imported.name='t'][local.name!='t']",
          message: 'Sentences are found by the name t.',
        },
      ],
    },
  },
  {
    files: ['client/**'],
    ignores: ['client/common/{ask,notify}.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['Information', 'Warning', 'Error'].map((kind) => ({
          object: 'window',
          property: `show${kind}Message`,
          message: "Use notify.ts, which keeps users' text from becoming a link.",
        })),
        ...['showQuickPick', 'createQuickPick', 'showInputBox', 'createInputBox'].map((property) => ({
          object: 'window',
          property,
          message: 'Use ask.ts, whose questions stay open when a panel takes the focus.',
        })),
      ],
    },
  },
  {
    files: ['{app,panels,player}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'AbortSignal', property: 'any', message: 'Older iPads lack it. Use anySignal.' },
        { object: 'crypto', property: 'randomUUID', message: 'A page on plain http lacks it. Use newRecordId.' },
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
