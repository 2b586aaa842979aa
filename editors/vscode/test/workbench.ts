/** The packaged extension in a private code-server on 127.0.0.1, seen through headless Chromium. */

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { chromium, type FrameLocator, type Page } from "playwright-core";

import { findBinary } from "../src/binary";

/** Every wait is for a condition. The limit only ends a run that has failed. */
const PATIENCE_MS = 180_000;

const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.enableExperiments": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "git.enabled": false,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "editor.quickSuggestions": { other: "off" },
  "editor.suggestOnTriggerCharacters": false,
};

function program(name: string): string {
  const found = findBinary(name, process.cwd());
  assert(found, `${name} is not installed`);
  return found;
}

export const quodBinary = (): string => program(process.env.QUOD ?? "quod");

export class Workbench {
  /** The page of the goals panel. */
  readonly goals: FrameLocator;

  constructor(
    readonly page: Page,
    readonly project: string,
  ) {
    this.goals = page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  /** Picks the entry of the quick-open box that reads `label` once `query` is typed. */
  async pick(query: string, label: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(query);
    await this.page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first().click();
    await this.page.locator(".quick-input-widget").waitFor({ state: "hidden" });
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.pick(`:${line}:${column}`, `line ${line}`);
    await this.page.locator(".statusbar").getByText(`Ln ${line}, Col ${column}`).waitFor();
  }

  /** Replaces the rest of a line. */
  async replace(line: number, column: number, text: string): Promise<void> {
    await this.goTo(line, column);
    await this.page.keyboard.press("Shift+End");
    await this.page.keyboard.insertText(text);
  }
}

async function listeningAddress(log: Readable): Promise<string> {
  for await (const line of createInterface({ input: log, signal: AbortSignal.timeout(PATIENCE_MS) })) {
    const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
    if (address !== undefined) {
      return address;
    }
  }
  throw new Error("code-server did not start");
}

type Action<Subject> = (subject: Subject) => Promise<void>;

/** Keeps all of code-server's state under `home`, and gives it no marketplace to call. */
async function withCodeServer(home: string, password: string, action: Action<string>): Promise<void> {
  const codeServer = program("code-server");
  const env = {
    ...process.env,
    // Some builds of code-server need the Node.js that is installed beside them.
    PATH: [path.dirname(codeServer), process.env.PATH].join(path.delimiter),
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    QUOD_CACHE_DIR: path.join(home, "cache"),
    EXTENSIONS_GALLERY: "{}",
    PASSWORD: password,
    // Set in a VS Code terminal, where it would send the commands below to that window.
    VSCODE_IPC_HOOK_CLI: undefined,
  };
  const extensions = ["--extensions-dir", path.join(home, "extensions")];
  await promisify(execFile)(codeServer, [...extensions, "--install-extension", path.join(__dirname, "../quod.vsix")], {
    env,
  });
  const disabled = ["telemetry", "update-check", "workspace-trust", "proxy"].map((feature) => `--disable-${feature}`);
  const server = spawn(codeServer, ["--bind-addr", "127.0.0.1:0", ...extensions, ...disabled], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const address = await listeningAddress(server.stdout);
    server.stdout.resume();
    await action(address);
  } finally {
    if (server.pid !== undefined && server.exitCode === null) {
      // The whole group, which holds the extension host and quod.
      process.kill(-server.pid, "SIGKILL");
    }
    await exited;
  }
}

async function withPage(action: Action<Page>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: program("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    timeout: PATIENCE_MS,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 640 } });
    page.setDefaultTimeout(PATIENCE_MS);
    await action(page);
  } finally {
    await browser.close();
  }
}

interface Session {
  /** The project, of which the editor gets a copy. */
  folder: string;
  /** The file to open, within the project. */
  file: string;
  settings: object;
}

export async function withWorkbench({ folder, file, settings }: Session, action: Action<Workbench>): Promise<void> {
  const home = await mkdtemp(path.join(tmpdir(), "quod-"));
  const project = path.join(home, path.basename(folder));
  const password = randomUUID();
  try {
    await cp(folder, project, { recursive: true });
    const profile = path.join(home, "code-server/User");
    await mkdir(profile, { recursive: true });
    await writeFile(path.join(profile, "settings.json"), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
    await withCodeServer(home, password, (address) =>
      withPage(async (page) => {
        await page.request.post(`${address}/login`, { form: { password }, maxRedirects: 0 });
        const payload = JSON.stringify([["openFile", `vscode-remote://${new URL(address).host}${project}/${file}`]]);
        await page.goto(`${address}/?${new URLSearchParams({ folder: project, payload }).toString()}`);
        try {
          await action(new Workbench(page, project));
        } catch (error) {
          const picture = path.join(__dirname, "../dist/failure.png");
          await page.screenshot({ path: picture });
          console.error(`The editor is pictured in ${picture}`);
          throw error;
        }
      }),
    );
  } finally {
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
