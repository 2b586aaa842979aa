/** The life of the `quod lsp` process, and the requests made of it. */

import * as vscode from "vscode";
import { LanguageClient, RevealOutputChannelOn, State } from "vscode-languageclient/node";

import { findBinary } from "./binary";
import { goalsRequest, LANGUAGE, progressNotification, type FileProgress, type GoalsAnswer } from "./protocol";

async function reportMissing(setting: string): Promise<void> {
  const choice = await vscode.window.showErrorMessage(
    `Cannot find the program "${setting}". Install quod, or set "quod.path" to its binary.`,
    "Open Settings",
  );
  if (choice !== undefined) {
    // The setting belongs to a machine, so a remote window does not list it among the user's.
    const settings = vscode.env.remoteName === undefined ? "openSettings" : "openRemoteSettings";
    await vscode.commands.executeCommand(`workbench.action.${settings}`, { query: "quod.path" });
  }
}

export class Server {
  private readonly output = vscode.window.createOutputChannel("quod");
  private readonly progress = new vscode.EventEmitter<FileProgress>();
  private readonly stateChange = new vscode.EventEmitter<void>();
  private client: LanguageClient | undefined;
  /** Starts and stops wait for each other, so that at most one process runs. */
  private transition = Promise.resolve();

  readonly onProgress = this.progress.event;
  readonly onStateChange = this.stateChange.event;

  restart(): Promise<void> {
    this.transition = this.stop()
      .then(() => this.start())
      .catch((error: unknown) => this.output.appendLine(`The server did not start: ${String(error)}`));
    return this.transition;
  }

  stop(): Promise<void> {
    this.transition = this.transition
      .then(async () => {
        const client = this.client;
        this.client = undefined;
        await client?.dispose();
      })
      .catch((error: unknown) => this.output.appendLine(`The server did not stop cleanly: ${String(error)}`));
    return this.transition;
  }

  /** `undefined` while no server runs. */
  async goals(
    document: vscode.TextDocument,
    position: vscode.Position,
    token: vscode.CancellationToken,
  ): Promise<GoalsAnswer | undefined> {
    if (this.client === undefined || this.client.state === State.Stopped) {
      return undefined;
    }
    const converter = this.client.code2ProtocolConverter;
    const parameters = {
      textDocument: converter.asVersionedTextDocumentIdentifier(document),
      position: converter.asPosition(position),
      pp_format: "Str",
      mode: "Prev",
    } as const;
    return this.client.sendRequest(goalsRequest, parameters, token);
  }

  private async start(): Promise<void> {
    const setting = vscode.workspace.getConfiguration("quod").get("path", "").trim() || "quod";
    const command = findBinary(setting, vscode.workspace.workspaceFolders?.[0]?.uri.fsPath);
    if (command === undefined) {
      void reportMissing(setting);
      return;
    }
    this.client = new LanguageClient(
      "quod",
      { command, args: ["lsp"] },
      {
        documentSelector: [{ language: LANGUAGE, scheme: "file" }],
        outputChannel: this.output,
        // Requests that the editor makes unasked fail into the log. A crash is still announced.
        revealOutputChannelOn: RevealOutputChannelOn.Never,
      },
    );
    this.client.onNotification(progressNotification, (progress) => this.progress.fire(progress));
    this.client.onDidChangeState(() => this.stateChange.fire());
    await this.client.start();
  }
}
