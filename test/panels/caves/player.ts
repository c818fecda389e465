import type { Frame } from 'playwright-core';
import { DIRECTIONS, STEPS } from '../../../engine/common/grid';

/** The Caves panel, as a player uses it. */
export class Player {
  constructor(readonly frame: Frame) {}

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
    return this.frame.page().keyboard.press(key);
  }

  async place() {
    return (await this.frame.evaluate(() => document.querySelector('canvas').ariaLabel)).match(/\d+/g).map(Number);
  }

  isAt([row, column]) {
    const label = `You are at row ${row}, column ${column}.`;
    return this.frame.waitForFunction((wanted) => document.querySelector('canvas')?.ariaLabel === wanted, label);
  }

  /** Taps the arrow for each of U, D, L and R, and waits for its step. */
  async walk(letters, arriveAt = (place: number[]): Promise<unknown> => this.isAt(place)) {
    const { keyboard } = this.frame.page();
    let [row, column] = await this.place();
    for (const letter of letters) {
      const direction = DIRECTIONS.find(([initial]) => initial === letter);
      // `press` waits between the two, and on a busy machine that is long enough for a second step.
      await Promise.all([keyboard.down(`Arrow${direction}`), keyboard.up(`Arrow${direction}`)]);
      [row, column] = [row + STEPS[direction].y, column + STEPS[direction].x];
      await arriveAt([row, column]);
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
}
