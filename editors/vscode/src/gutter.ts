/** A bar in the gutter beside the lines that the server has yet to check. */

import * as vscode from "vscode";

import type { FileProgress } from "./protocol";
import type { Server } from "./server";

/** Work that ends sooner is not shown, or the bar would flicker at each key. */
const DELAY_MS = 150;

export function showProgress(server: Server, extension: vscode.Uri): vscode.Disposable {
  const bar = vscode.window.createTextEditorDecorationType({
    gutterIconPath: vscode.Uri.joinPath(extension, "media", "progress.svg"),
    gutterIconSize: "100% 100%",
    overviewRulerColor: new vscode.ThemeColor("progressBar.background"),
    overviewRulerLane: vscode.OverviewRulerLane.Left,
  });
  const unchecked = new Map<string, vscode.Range[]>();
  let timer: NodeJS.Timeout | undefined;

  function draw(): void {
    clearTimeout(timer);
    timer = undefined;
    for (const editor of vscode.window.visibleTextEditors) {
      editor.setDecorations(bar, unchecked.get(editor.document.uri.toString()) ?? []);
    }
  }

  function record({ textDocument, processing }: FileProgress): void {
    const file = vscode.Uri.parse(textDocument.uri).toString();
    if (processing.length === 0) {
      unchecked.delete(file);
      draw();
    } else {
      unchecked.set(
        file,
        processing.map(
          ({ range: { start, end } }) => new vscode.Range(start.line, start.character, end.line, end.character),
        ),
      );
      timer ??= setTimeout(draw, DELAY_MS);
    }
  }

  return vscode.Disposable.from(
    bar,
    { dispose: () => clearTimeout(timer) },
    server.onProgress(record),
    server.onStateChange(() => {
      unchecked.clear();
      draw();
    }),
    vscode.window.onDidChangeVisibleTextEditors(draw),
    vscode.workspace.onDidCloseTextDocument((document) => unchecked.delete(document.uri.toString())),
  );
}
