import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { currentDirection, currentTranslation } from '../../engine/common/translation';
import { printable } from '../../engine/common/words';

/** For a white page, on a screen or on paper. */
export const PAPER_STYLE = `
html { color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { margin: 0; color: #1c2333; background: #fff; font: 16px/1.45 system-ui, sans-serif; }
*, ::before, ::after { box-sizing: border-box; }
`;

interface PageHead {
  /** Such as `report`. By it, `isPageOfKind` knows a file that may be replaced. */
  readonly kind: string;
  readonly title: string;
  /** Our own CSS, and never a user's text. */
  readonly style: string;
  /** Our own too. Without it, no script can run. */
  readonly script?: string;
}

const generatorOf = (kind: string): string => `kodable-${kind}`;

/** A whole page in the reader's language, which loads nothing. Preact keeps users' text as text. */
export function htmlPage({ kind, title, style, script }: PageHead, body: ComponentChildren): string {
  const { language } = currentTranslation();
  const policy = `default-src 'none'; style-src 'unsafe-inline';${script ? " script-src 'unsafe-inline';" : ''}`;
  const page = (
    <html lang={language} dir={currentDirection()}>
      <head>
        <meta charset="utf-8" />
        <meta name="generator" content={generatorOf(kind)} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>{printable(title)}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        {body}
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  return `<!DOCTYPE html>\n${renderToString(page)}\n`;
}

export const isPageOfKind = (text: string, kind: string): boolean =>
  text.includes(`<meta name="generator" content="${generatorOf(kind)}"`);

const HEAD_BYTES = 4096;

/** True if a file with these bytes is empty, or an earlier page of this kind. */
export const mayGiveWayTo = (kind: string, bytes: Uint8Array): boolean =>
  bytes.length === 0 || isPageOfKind(String.fromCharCode(...bytes.subarray(0, HEAD_BYTES)), kind);
