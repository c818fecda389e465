import { useWorkbench } from '../support/workbench';

describe('Lenses in an editor that loses the focus', () => {
  const LEVEL = '#####\n#@$.#\n#####\n';
  const vscode = useWorkbench({ files: { 'lens.sok': LEVEL, 'notes.txt': '' }, open: 'lens.sok', mode: 'restricted' });
  // A lens from VS Code's cache is plain text, not a link.
  const links = () => vscode.editor('lens.sok').locator('.codelens-decoration a', { hasText: 'Play' });

  it('can be clicked, though the focus left as soon as the file was shown', async () => {
    const tab = (name) => vscode.page.locator('.tab', { hasText: name });
    await links().waitFor();
    await vscode.openFile('notes.txt');
    // In the page, because a click from here could come later than VS Code's request.
    const leaving = await vscode.page.evaluateHandle(() => {
      const listening = new AbortController();
      const explorer = document.querySelector<HTMLElement>('.explorer-folders-view .monaco-list');
      addEventListener(
        'focusin',
        ({ target }) => (target as Element).closest('[data-uri$="lens.sok"]') && setTimeout(() => explorer.focus()),
        { signal: listening.signal },
      );
      return listening;
    });
    // A server that has only just started renews the lenses for reasons of its own, which can save the first round.
    for (let round = 0; round < 3; round++) {
      await tab('lens.sok').click();
      await vscode.page.locator('.explorer-folders-view .monaco-list:focus').waitFor();
      await links().waitFor({ timeout: 20_000 });
      await tab('notes.txt').click();
      await vscode.editor('notes.txt').waitFor();
    }
    await leaving.evaluate((listening) => listening.abort());
  });
});
