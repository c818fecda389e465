import { THEMES } from './browser';

/** What VS Code 1.114 gives a webview in its default theme of each kind, in the order of `THEMES`. */
const COLOURS = {
  'editor-background': ['#fff', '#121314', '#000', '#fff'],
  foreground: ['#202020', '#bfbfbf', '#fff', '#292929'],
  descriptionForeground: ['#606060', '#8c8c8c', '#ffffffb3', '#292929b3'],
  focusBorder: ['#0069cc', '#3994bcb3', '#f38518', '#006bbd'],
  contrastBorder: [null, null, '#6fc3df', '#0f4a85'],
  contrastActiveBorder: [null, null, '#f38518', '#006bbd'],
  'textLink-foreground': ['#0069cc', '#48a0c7', '#21a6ff', '#0f4a85'],
  'testing-iconPassed': ['#73c991', '#73c991', '#73c991', '#007100'],
  'editorWarning-foreground': ['#bf8803', '#cca700', '#ffd370', '#895503'],
  'editorError-foreground': ['#e51400', '#f14c4c', '#f48771', '#b5200d'],
  'button-background': ['#0069cc', '#297aa0', '#000', '#0f4a85'],
  'button-hoverBackground': ['#0063c1', '#2b7da3', '#000', '#0f4a85'],
  'button-foreground': ['#fff', '#fff', '#fff', '#fff'],
  'button-border': ['#eeeef1', '#333536', '#6fc3df', '#0f4a85'],
  'button-secondaryBackground': ['#eaeaea', '#00000000', null, '#fff'],
  'button-secondaryForeground': ['#202020', '#ccc', '#fff', '#292929'],
  'kodable-runningBackground': ['#ffd43b80', '#ffd43b40', '#0000', '#0000'],
  'kodable-runningBorder': ['#b07d00', '#ffd43b', '#f38518', '#006bbd'],
};

/** Stands in for the editor's own style sheet, which lies under the page's. */
export const EDITOR_COLOURS = [
  '@layer editor {',
  'html { --vscode-font-family: system-ui, sans-serif; background: var(--vscode-editor-background) }',
  'body { color: var(--vscode-foreground) }',
  'a { color: var(--vscode-textLink-foreground) }',
  ...THEMES.flatMap((theme, index) =>
    Object.entries(COLOURS)
      .filter(([, values]) => values[index])
      .map(([name, values]) => `[data-theme='${theme}'] { --vscode-${name}: ${values[index]} }`),
  ),
  '}',
].join('\n');
