import { inflateSync, strFromU8, strToU8 } from 'fflate';
import { Emitter } from 'vscode-jsonrpc';
import { matchLanguage } from '../../app/common/languages';
import { LANGUAGES_ELEMENT } from '../../app/common/publication';
import { currentDirection, ENGLISH, type Translation, useTranslation } from '../../engine/common/translation';
import { BrowserStore } from './browser-store';

/** What the build packs for a player. `english` and `texts` are two lists, of sentences and of lessons' texts. */
interface LanguagePack {
  readonly english: string;
  readonly languages: readonly { readonly language: string; readonly name: string; readonly texts: string }[];
}

const unpack = (packed: string): string[][] =>
  JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true)))) as string[][];

const KEPT_AS = 'language';

/** The languages that a page carries, and the one that it is in. Only that one is unpacked. */
export class PageLanguage {
  private readonly pack = JSON.parse(
    document.getElementById(LANGUAGES_ELEMENT)?.textContent ?? '{"languages":[]}',
  ) as LanguagePack;
  /** The choice holds for every course on the site. */
  private readonly store = new BrowserStore([]);
  private readonly changes = new Emitter<void>();
  readonly onChange = this.changes.event;
  readonly choices = [{ language: ENGLISH.language, name: 'English' }, ...this.pack.languages];

  /** The reader's own choice comes first, then the teacher's, then the browser's. */
  constructor(teachers?: string) {
    const wanted = [this.store.get(KEPT_AS)?.text ?? [], teachers ?? [], navigator.languages].flat();
    const offered = this.pack.languages.map(({ language }) => language);
    this.turnTo(matchLanguage(wanted, offered));
  }

  /** The page is not loaded again, since work may be only in memory, and a learning platform would end its session. */
  choose(language: string): void {
    this.turnTo(language);
    this.changes.fire();
    try {
      this.store.put(KEPT_AS, { text: language, at: Date.now() });
    } catch {
      // Then it lasts until the page closes.
    }
  }

  private turnTo(language?: string): void {
    const translation = this.translationOf(language);
    useTranslation(translation);
    Object.assign(document.documentElement, { lang: translation.language, dir: currentDirection() });
  }

  private translationOf(code?: string): Translation {
    const packed = this.pack.languages.find(({ language }) => language === code);
    if (!packed) return ENGLISH;
    const texts = unpack(packed.texts);
    const [sentences, lessons] = unpack(this.pack.english).map((list, part) =>
      Object.fromEntries(
        list.map((english, index) => [english, texts[part][index]] as const).filter(([, text]) => text),
      ),
    );
    return { language: packed.language, sentences, lessons };
  }
}
