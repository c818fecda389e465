import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { eventually } from '../../support/eventually';

const ARROWS = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' };

/** The panel as a player uses it. */
export class Player {
  constructor(readonly panel: Frame) {}

  button = (name: string) => this.panel.getByRole('button', { name, exact: true });
  card = (title: string) => this.panel.locator('.level-card', { hasText: title });
  says = (text: string | RegExp) => this.panel.locator('.banner p', { hasText: text }).waitFor();
  standsAt = (row: number, column: number) =>
    this.panel.locator(`.player[transform="translate(${column - 0.5} ${row - 0.5})"]`).waitFor();

  /** Keys go wherever the focus is, as a user's do. */
  async press(...keys: string[]) {
    await this.panel.waitForFunction(() => document.hasFocus());
    for (const key of keys) await this.panel.page().keyboard.press(ARROWS[key] ?? key);
  }

  counts(expected: string) {
    return eventually(async () => {
      const chips = await this.panel.locator('[data-chip=moves], [data-chip=pushes]').allTextContents();
      assert.equal(chips.join(', '), expected);
    });
  }

  /** Taps the tile that is so many columns and rows from the player. */
  async tapBeside(columns: number, rows: number) {
    const position = await this.panel.locator('.board .player').evaluate(
      (player: SVGGElement, [x, y]) => {
        const point = new DOMPoint(x, y).matrixTransform(player.getScreenCTM());
        const { left, top } = player.closest('.board-view').getBoundingClientRect();
        return { x: point.x - left, y: point.y - top };
      },
      [columns, rows],
    );
    await this.panel.locator('.board-view').tap({ position });
  }
}
