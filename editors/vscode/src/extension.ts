/** The entry points that VS Code calls. */

import * as vscode from "vscode";

import { showProgress } from "./gutter";
import { GoalsPanel } from "./panel";
import { Server } from "./server";

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = (running = new Server());
  const panel = new GoalsPanel(server, context.extensionUri);
  context.subscriptions.push(
    panel,
    showProgress(server, context.extensionUri),
    vscode.commands.registerCommand("quod.showGoals", () => panel.show()),
    vscode.commands.registerCommand("quod.restart", () => server.restart()),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("quod.path")) {
        await server.restart();
      }
    }),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
