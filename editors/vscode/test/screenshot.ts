/** Takes the picture in `docs/editor.png`. `QUOD` names the binary. */

import { readFileSync } from "node:fs";
import path from "node:path";

import { quodBinary, withWorkbench } from "./workbench";

const root = path.join(__dirname, "../../..");
const folder = path.join(root, "theories/metatheory");
const file = "Types/Stlc.v";
const settings = {
  "quod.path": quodBinary(),
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.activityBar.location": "hidden",
  "editor.fontSize": 13,
  "editor.wordWrap": "on",
  "editor.stickyScroll.enabled": false,
  "breadcrumbs.enabled": false,
};

const step = "apply step_beta, a_value.";
const lines = readFileSync(path.join(folder, file), "utf8").split("\n");
const line = lines.findIndex((text) => text.endsWith(step));

void withWorkbench({ folder, file, settings }, async (editor) => {
  await editor.goals.locator("h1").waitFor();
  await editor.pick(">View: Close Primary Side Bar", "Close Primary Side Bar");
  await editor.replace(line + 1, (lines[line] ?? "").indexOf(step) + 1, "apply step_beta, f_value.");
  await editor.goals.locator(".error").waitFor();
  await editor.page.locator(".squiggly-error").first().waitFor();
  await editor.page.mouse.move(0, 0);
  await editor.page.locator(".monaco-sash.hover").waitFor({ state: "detached" });
  await editor.page.screenshot({ path: path.join(root, "docs/editor.png") });
});
