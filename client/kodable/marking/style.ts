export const STYLE = `
body { padding: 8px 28px 40px; --line: var(--vscode-contrastBorder, var(--vscode-widget-border, #8884)); }
main { max-width: 1200px; }
header { display: flex; align-items: center; justify-content: space-between; gap: 16px; margin-top: 18px; }
h1 { font-size: 1.7em; font-weight: 600; margin: 0; overflow-wrap: anywhere; }
h2 { font-size: 1.2em; font-weight: 600; margin: 10px 0; }
p { color: var(--vscode-descriptionForeground); margin: 8px 0; }
strong { color: var(--vscode-foreground); }
a { text-decoration: none; }
.list a:hover { text-decoration: underline; }

.button, .button:hover {
  padding: 5px 14px; border-radius: 3px; white-space: nowrap;
  border: 1px solid var(--vscode-contrastBorder, var(--vscode-button-border, transparent));
  color: var(--vscode-button-foreground); background: var(--vscode-button-background);
}
.button:hover { background: var(--vscode-button-hoverBackground); }
.button.secondary { color: var(--vscode-button-secondaryForeground); background: var(--vscode-button-secondaryBackground); }
a:focus-visible { outline: 1px solid var(--vscode-focusBorder); outline-offset: 2px; }

.scroller { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 10px; text-align: left; white-space: nowrap; }
thead th { vertical-align: bottom; font-weight: 600; background: var(--vscode-editor-background); }
tbody th, tfoot th { font-weight: normal; }
tbody tr, tfoot tr { border-top: 1px solid var(--line); }
tbody tr:hover { background: var(--vscode-list-hoverBackground); }
tfoot, .message { color: var(--vscode-descriptionForeground); }
.list { width: 100%; }
.list thead th { position: sticky; top: 0; }
.message { white-space: normal; width: 100%; min-width: 16em; }
.grid td, .lesson { text-align: center; }
.grid .number, .number { text-align: right; }
.crowded td:not(.number), .crowded .lesson { padding: 4px 3px; }
.crowded .lesson span {
  display: inline-block; writing-mode: vertical-rl; transform: rotate(180deg);
  max-height: 12em; overflow: hidden; text-overflow: ellipsis; font-weight: normal;
}
.notes { margin-top: 18px; }
.notes ul { margin: 0; padding-left: 20px; line-height: 1.6; overflow-wrap: anywhere; }
.legend { display: flex; flex-wrap: wrap; gap: 6px 18px; }

.sign {
  display: inline-block; box-sizing: border-box; width: 22px; line-height: 20px; border-radius: 5px;
  text-align: center; font-weight: bold; border: 1px solid var(--vscode-contrastBorder, transparent);
}
.at-par { color: #fff; background: #1a7f37; }
.won { color: #0b3d1a; background: #a6e9b5; }
.too-many-boxes { color: #4a3500; background: #ffdd75; }
.not-won { color: #7d1016; background: #ffc4c0; }
.invalid { color: #fff; background: #b4232c; }
.none { color: var(--vscode-descriptionForeground); border-color: transparent; }
`;
