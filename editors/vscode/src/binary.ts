/** Finds the program that the `quod.path` setting names. */

import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** A bare name is never looked for in the workspace, whose files need not be trusted. */
function candidates(setting: string, workspace: string | undefined): string[] {
  if (path.basename(setting) === setting) {
    const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
    return folders.map((folder) => path.join(folder, setting));
  }
  if (/^~[/\\]/.test(setting)) {
    return [path.join(homedir(), setting.slice(2))];
  }
  return [path.resolve(workspace ?? homedir(), setting)];
}

export function findBinary(setting: string, workspace: string | undefined): string | undefined {
  return candidates(setting, workspace)
    .flatMap((file) => (process.platform === "win32" ? [`${file}.exe`, file] : [file]))
    .find(isProgram);
}
