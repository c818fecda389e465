import { type ComponentType, type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TRANSLATION_ELEMENT } from '../../app/common/languages';
import { toPanel } from '../../app/common/messages';
import { type Translation, useTranslation } from '../../engine/common/translation';
import { openPort, type Port, useMessage } from './host';

export type StartPanel = (port: Port) => void;

/** Each game's main.tsx exports this as `start`. It fills the element `#app`. */
export const panelOf =
  (Page: ComponentType): StartPanel =>
  (port) => {
    const translation = document.getElementById(TRANSLATION_ELEMENT)?.textContent;
    if (translation) useTranslation(JSON.parse(translation) as Translation);
    openPort(port);
    render([<Page />, <Notice />], document.getElementById('app') ?? document.body);
  };

const SHOWN_MS = 8000;

/** The host's news, over the panel's title. An editor's own notifications would cover the buttons at its foot. */
function Notice(): JSX.Element {
  const [news, setNews] = useState<{ message: string } | null>(null);
  useMessage(toPanel.notice, (message) => setNews({ message }));
  useEffect(() => {
    const timer = setTimeout(() => setNews(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div class="notice" aria-live="polite" onClick={() => setNews(null)}>
      {news?.message}
    </div>
  );
}
