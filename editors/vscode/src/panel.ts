/** The goals panel: asks for the goals at the cursor and hands them to the page in `webview/`. */

import path from "node:path";
import * as vscode from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";

import { LANGUAGE } from "./protocol";
import type { Server } from "./server";
import type { Update } from "./webview/update";

/** One key raises several events, which share a request. */
const DELAY_MS = 15;

/** The pause before asking again when a change in another file has overtaken the request. */
const RETRY_MS = 200;

/** The page loads the extension's own script and style sheet and nothing else, and cannot parse strings as markup. */
function page(webview: vscode.Webview, extension: vscode.Uri): string {
  const address = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(extension, file)).toString();
  const policy = [
    "default-src 'none'",
    `style-src ${webview.cspSource}`,
    `script-src ${webview.cspSource}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <title>Goals</title>
    <link rel="stylesheet" href="${address("media/goals.css")}">
    <script defer src="${address("dist/goals.js")}"></script>
  </head>
  <body></body>
</html>`;
}

export class GoalsPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  /** The last Rocq editor to be active. It is still followed while the focus is elsewhere, as in the panel. */
  private editor: vscode.TextEditor | undefined;
  private timer: NodeJS.Timeout | undefined;
  private request: vscode.CancellationTokenSource | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly extension: vscode.Uri,
  ) {
    const refreshIfFollowed = (document: vscode.TextDocument) => {
      if (document === this.editor?.document) {
        this.schedule();
      }
    };
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => refreshIfFollowed(textEditor.document)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => refreshIfFollowed(document)),
      vscode.workspace.onDidCloseTextDocument(refreshIfFollowed),
      // A file changes its language by closing and opening again.
      vscode.workspace.onDidOpenTextDocument(() => this.follow(vscode.window.activeTextEditor)),
      server.onStateChange(() => this.schedule()),
      // The goals also change when a required file does.
      server.onProgress(({ processing }) => {
        if (processing.length === 0) {
          this.schedule();
        }
      }),
    );
    this.follow(vscode.window.activeTextEditor);
  }

  show(): void {
    if (this.panel !== undefined) {
      this.panel.reveal(undefined, true);
      return;
    }
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.panel = vscode.window.createWebviewPanel("quod.goals", "Goals", place, {
      enableScripts: true,
      enableForms: false,
      localResourceRoots: ["dist", "media"].map((folder) => vscode.Uri.joinPath(this.extension, folder)),
    });
    this.panel.onDidDispose(() => (this.panel = undefined));
    // The page's only message says that it has loaded, which it does anew whenever it comes back into view.
    this.panel.webview.onDidReceiveMessage(() => this.schedule());
    this.panel.webview.html = page(this.panel.webview, this.extension);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.request?.cancel();
    this.listeners.dispose();
    this.panel?.dispose();
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    if (editor?.document.languageId !== LANGUAGE) {
      return;
    }
    if (
      this.editor === undefined &&
      vscode.workspace.getConfiguration("quod").get<boolean>("goals.openAutomatically", true)
    ) {
      this.show();
    }
    this.editor = editor;
    this.schedule();
  }

  private schedule(delay = DELAY_MS): void {
    this.request?.cancel();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.refresh(), delay);
  }

  private async refresh(): Promise<void> {
    if (this.panel?.visible !== true) {
      return;
    }
    this.request = new vscode.CancellationTokenSource();
    const token = this.request.token;
    this.post({ kind: "waiting" });
    const update = await this.ask(token);
    if (!token.isCancellationRequested) {
      this.post(update);
    }
  }

  private post(update: Update): void {
    void this.panel?.webview.postMessage(update);
  }

  private async ask(token: vscode.CancellationToken): Promise<Update> {
    if (this.editor === undefined || this.editor.document.isClosed) {
      return { kind: "notice", text: "Open a Rocq file to see its goals." };
    }
    const { document, selection } = this.editor;
    if (document.uri.scheme !== "file") {
      return { kind: "notice", text: "Only files on disk are checked." };
    }
    try {
      const answer = await this.server.goals(document, selection.active, token);
      if (answer === undefined) {
        return {
          kind: "notice",
          text: 'The server is not running. Check "quod.path", then run "quod: Restart Server".',
        };
      }
      const place = `${path.basename(document.fileName)}:${selection.active.line + 1}:${selection.active.character + 1}`;
      return { kind: "answer", place, answer };
    } catch (error) {
      if (error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified) {
        if (!token.isCancellationRequested) {
          this.schedule(RETRY_MS);
        }
        return { kind: "waiting" };
      }
      return { kind: "notice", text: `No goals: ${error instanceof Error ? error.message : String(error)}` };
    }
  }
}
