import { Uri, type Webview } from 'vscode';

/** The page holds no user text, and may load nothing but its own script, style sheet and font. */
export function pageHtml(webview: Webview, folder: Uri, bundle: string): string {
  const address = (suffix: string): string => webview.asWebviewUri(Uri.joinPath(folder, bundle + suffix)).toString();
  const own = webview.cspSource;
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${own}; style-src ${own}; font-src ${own};">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${address('.css')}">
  </head>
  <body>
    <div id="app"></div>
    <script src="${address('.js')}"></script>
  </body>
</html>`;
}
