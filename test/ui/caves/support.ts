import { DIRECTIONS, STEPS } from '../../../engine/common/grid';
import wins from '../../engine/caves/wins.json';

/** The Caves panel, as a player uses it. */
export class CavePanel {
  constructor(
    readonly vscode,
    readonly frame,
  ) {}

  static async of(vscode, selector = '.menu, .play') {
    return new CavePanel(vscode, await vscode.panel(selector));
  }

  static async open(vscode) {
    // The side bar's icon shows that the window has read the extension's manifest.
    await vscode.page.locator('.activitybar [aria-label^="Kodable"]').first().waitFor();
    await vscode.palette('Caves: Play Glimmer Caves');
    return CavePanel.of(vscode);
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: typeof name === 'string' }).last();
  }

  shows(text) {
    return this.frame.getByText(text).first().waitFor();
  }

  reaches(phase) {
    return this.frame.locator(`[data-phase="${phase}"]`).waitFor();
  }

  chip(name) {
    return this.frame.locator(`[data-chip="${name}"]`).textContent();
  }

  press(key) {
    return this.vscode.page.keyboard.press(key);
  }

  async place() {
    return (await this.frame.locator('canvas').getAttribute('aria-label')).match(/\d+/g).map(Number);
  }

  isAt([row, column]) {
    const label = `You are at row ${row}, column ${column}.`;
    return this.frame.waitForFunction((wanted) => document.querySelector('canvas')?.ariaLabel === wanted, label);
  }

  /** Taps the arrow for each of U, D, L and R, and waits for its step. */
  async walk(letters) {
    let [row, column] = await this.place();
    for (const letter of letters) {
      const direction = DIRECTIONS.find(([initial]) => initial === letter);
      await this.press(`Arrow${direction}`);
      [row, column] = [row + STEPS[direction].y, column + STEPS[direction].x];
      await this.isAt([row, column]);
    }
  }

  async addPlayer(name) {
    await this.frame.getByRole('textbox').fill(name);
    await this.press('Enter');
  }

  async scores() {
    await this.button('High scores').click();
    return this.frame.locator('.scores td:nth-child(2)').allTextContents();
  }

  /** Answers the file dialog that is opening. */
  async chooseFile(name) {
    const input = this.vscode.page.locator('.quick-input-box input');
    await this.vscode.page.locator('.quick-input-list .monaco-list-row').first().waitFor();
    await input.fill(`${this.vscode.folder}/${name}`);
    await input.press('Enter');
  }
}

/** The steps of a level's recorded win, without its waits. */
export const routeOf = (level) => Object.values(wins)[level - 1].keys.replaceAll('.', '');
