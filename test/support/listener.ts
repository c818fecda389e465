import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';

declare const said: string[];

/** Once a frame, as a browser tells a screen reader, it notes the text that has come into a live region. */
const NOTE_WHAT_IS_SAID = `{
  window.said = [];
  const known = new WeakMap();
  const listen = () => {
    for (const region of document.querySelectorAll('[aria-live], [role=status], [role=alert], output')) {
      const texts = document.createTreeWalker(region, NodeFilter.SHOW_TEXT);
      for (let text; (text = texts.nextNode()); ) {
        const heard = text.parentElement.closest('[aria-hidden=true], [hidden], [inert]') ? '' : text.data;
        if (heard && heard !== known.get(text)) said.push(heard);
        known.set(text, heard);
      }
    }
    requestAnimationFrame(listen);
  };
  listen();
}`;

/** Someone with a keyboard, who knows only the browser's accessibility tree and what its live regions say. */
export async function listenerAt(page: Page) {
  const browser = await page.context().newCDPSession(page);
  await page.evaluate(NOTE_WHAT_IS_SAID);

  async function tree() {
    const { nodes } = await browser.send('Accessibility.getFullAXTree');
    return nodes
      .filter(({ ignored }) => !ignored)
      .map(({ role, name, properties = [] }) => ({
        role: String(role?.value),
        name: String(name?.value ?? ''),
        states: Object.fromEntries(properties.map((each) => [each.name, each.value.value])),
      }));
  }
  /** The page itself, if nothing in it has the focus. */
  const focused = async () => (await tree()).findLast(({ states }) => states.focused);

  let heard = 0;
  /** All that is said next, up to the first sentence that matches. */
  const hears = async (words: RegExp): Promise<string[]> => {
    const until = await page.waitForFunction(
      ({ from, words }) => {
        const count = said.slice(from).findIndex((each) => words.test(each)) + 1;
        return count > 0 && said.slice(from, from + count);
      },
      { from: heard, words },
    );
    const sentences = (await until.jsonValue()) as string[];
    heard += sentences.length;
    return sentences;
  };
  return {
    tree,
    focused,
    hears,
    transcript: () => page.evaluate<string[]>('said'),
    press: (key: string) => page.keyboard.press(key),
    /** Presses a key, and gives the answer. */
    async asks(key: string, words: RegExp) {
      await page.keyboard.press(key);
      return (await hears(words)).at(-1);
    },
    async tabsTo(name: RegExp) {
      for (let stops = 0; stops < 40; stops++) {
        await page.keyboard.press('Tab');
        const node = await focused();
        if (node && name.test(node.name)) return node;
      }
      assert.fail(`Tab does not reach ${name}.`);
    },
  };
}

export type Listener = Awaited<ReturnType<typeof listenerAt>>;
