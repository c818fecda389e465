/** Long enough for a browser that first asks where to save. */
const KEPT_MS = 60_000;

/** Has the browser save a file. */
export function download(name: string, content: string | Uint8Array, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
