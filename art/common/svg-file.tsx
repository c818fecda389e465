import type { ComponentChildren, JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Size } from '../../engine/common/grid';
import { printable } from '../../engine/common/words';

interface DrawingProps extends Size {
  readonly title: string;
  readonly description: string;
  readonly children: ComponentChildren;
}

/** A picture on white, with words for those who can't see it. */
export const Drawing = ({ title, description, width, height, children }: DrawingProps): JSX.Element => (
  <svg
    xmlns="http://www.w3.org/2000/svg"
    width={width}
    height={height}
    viewBox={`0 0 ${width} ${height}`}
    role="img"
    font-family="system-ui, sans-serif"
    fill="#222222"
  >
    <title>{printable(title)}</title>
    <desc>{printable(description)}</desc>
    <rect width="100%" height="100%" fill="#fff" />
    {children}
  </svg>
);

export function svgFile(drawing: JSX.Element): string {
  // HTML allows what XML does not: an empty attribute as a bare name, and `]]>` in text.
  const markup = renderToString(drawing).replaceAll('<path d ', '<path ').replaceAll(']]>', ']]&gt;');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${markup}\n`;
}
