// Where words stand in the files that VS Code reads for itself. `change` gives a text's replacement, if it has one.

const TEXT_KEY = /^(title|name|label|contents|altText|(markdown)?(enum)?descriptions?)$/i;
const PRODUCT = 'Kodable';

/** In a manifest or a JSON schema. With `isFile`, also the paths of files that hold words. */
export function mapTexts(value, change, isFile = () => false, key = '') {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, isFile, key));
  if (value && typeof value === 'object') {
    const entries = Object.entries(value).map(([name, item]) => [name, mapTexts(item, change, isFile, name)]);
    return Object.fromEntries(entries);
  }
  const isText =
    typeof value === 'string' && value !== '' && value !== PRODUCT && (TEXT_KEY.test(key) || isFile(value));
  return isText ? (change(value) ?? value) : value;
}

const MARGIN = 12;
const emsOf = (text) => [...text].reduce((sum, letter) => sum + (/[\u2e80-\uffef]/.test(letter) ? 1 : 0.55), 0);

/** In an SVG picture. Programs, in monospace, stay. A text shrinks to fit its `data-room`, or else the picture. */
export function mapPictureTexts(svg, change) {
  const width = Number(/viewBox="\S+ \S+ (\S+)/.exec(svg)[1]);
  return svg.replace(/(<text [^>]*>)(\d+\. )?([^<]+)/g, (whole, tag, number = '', english) => {
    const text = tag.includes('monospace') ? undefined : change(english);
    if (text === undefined) return whole;
    const room = /data-room="(\d+)/.exec(tag)?.[1] ?? width - MARGIN - / x="(\d+)/.exec(tag)[1];
    const fitted = tag.replace(/(?<=font-size=")\d+/, (size) =>
      Math.min(size, Math.floor(room / emsOf(number + text))),
    );
    // The isolate lets a sentence take the direction of its own letters.
    return `${fitted}${number}\u2068${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}\u2069`;
  });
}
