// The CSV packages' own types would bring all of Node's into app/. Its tsconfig.json takes these in their place.
export function parse(text: string, options: object): string[][];
export function stringify(rows: unknown[], options: object): string;
