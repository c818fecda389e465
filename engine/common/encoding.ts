type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface DecodedText {
  /** Without the byte-order mark, so that columns match the editor's. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasMark: boolean;
}

// Every JavaScript host has this class, but only the DOM's and Node's types declare it.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

/** Reads a file's bytes as editors, Notepad and spreadsheets write them. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const [first, second, third, fourth] = bytes;
  const as = (encoding: Encoding, hasMark: boolean): DecodedText => ({
    text: new TextDecoder(encoding).decode(bytes),
    encoding,
    hasMark,
  });
  if (first === 0xff && second === 0xfe) return as('utf-16le', true);
  if (first === 0xfe && second === 0xff) return as('utf-16be', true);
  if (first === 0xef && second === 0xbb && third === 0xbf) return as('utf-8', true);
  if (first > 0 && second === 0 && third > 0 && fourth === 0) return as('utf-16le', false);
  if (first === 0 && second > 0 && third === 0 && fourth > 0) return as('utf-16be', false);
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes), encoding: 'utf-8', hasMark: false };
  } catch {
    // Without `stream`, Node 20 decodes this as Latin-1 and loses dashes and curly quotes.
    const text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    return { text, encoding: 'windows-1252', hasMark: false };
  }
}

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The reverse of `decodeText`. In Windows-1252, a character that it lacks becomes a question mark. */
export function encodeText({ text, encoding, hasMark }: DecodedText): Uint8Array {
  const marked = hasMark ? `\ufeff${text}` : text;
  if (encoding === 'utf-8') return new TextEncoder().encode(marked);
  if (encoding === 'windows-1252') {
    const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    const characters = new TextDecoder(encoding).decode(everyByte, { stream: true });
    return Uint8Array.from(text, (character) => characters.indexOf(characters.includes(character) ? character : '?'));
  }
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++) {
    view.setUint16(index * 2, marked.charCodeAt(index), encoding === 'utf-16le');
  }
  return new Uint8Array(view.buffer);
}
