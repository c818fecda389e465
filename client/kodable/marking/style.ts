import { MARKS_STYLE } from '../../../art/kodable/marks/style';

export const STYLE = `${MARKS_STYLE}
body {
  padding: 24px 28px 40px;
  --line: var(--vscode-contrastBorder, #8885); --edge: var(--vscode-contrastBorder, transparent);
  --quiet: color-mix(in srgb, var(--vscode-foreground) 88%, transparent);
  --accent: var(--vscode-textLink-foreground); --alarm: var(--vscode-editorError-foreground);
}
main { max-width: 1240px; }
nav { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 12px; }
main > header { display: flex; align-items: baseline; gap: 16px; }
strong { color: var(--vscode-foreground); }
a { text-decoration: none; }
:is(.list, .who, .headlines) a:hover { text-decoration: underline; }
a:focus-visible { outline: 1px solid var(--vscode-focusBorder); outline-offset: 2px; }

.button, .button:hover {
  padding: 5px 14px; border-radius: 3px; white-space: nowrap;
  border: 1px solid var(--vscode-contrastBorder, var(--vscode-button-border, transparent));
  color: var(--vscode-button-foreground); background: var(--vscode-button-background);
}
.button:hover { background: var(--vscode-button-hoverBackground); }
.button.secondary { color: var(--vscode-button-secondaryForeground); background: var(--vscode-button-secondaryBackground); }

tbody tr:hover { background: var(--vscode-list-hoverBackground); }
.list { width: 100%; }
.list thead th { position: sticky; top: 0; z-index: 1; background: var(--vscode-editor-background); }
.message { white-space: normal; width: 100%; min-width: 16em; }
.message strong { display: block; }
`;
