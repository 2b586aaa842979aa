/** A user's session with the packaged extension. `QUOD` names the binary. */

import assert from "node:assert/strict";
import { symlink } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { quodBinary, withWorkbench } from "./workbench";

const session = {
  folder: path.join(__dirname, "../../example"),
  file: "Proofs.v",
  settings: { "quod.path": "./quod" },
};

void test("opening, breaking and repairing a proof", (context) =>
  withWorkbench(session, async (editor) => {
    const { page, goals } = editor;
    const shows = (selector: string, hasText: string) => goals.locator(selector, { hasText }).waitFor();
    const squiggle = page.locator(".squiggly-error").first();
    const bar = page.locator(".glyph-margin-widgets [class*=TextEditorDecorationType]").first();
    const step = (name: string) => context.diagnostic(name);

    step("a missing binary is explained, and a restart finds it once it is there");
    await page.locator(".notification-toast", { hasText: 'Cannot find the program "./quod"' }).waitFor();
    await shows(".notice", "The server is not running");
    await symlink(quodBinary(), path.join(editor.project, "quod"));
    await editor.pick(">quod: Restart Server", "Restart Server");
    await shows("h1", "Not in a proof");

    step("the goals follow the cursor");
    await editor.goTo(6, 27);
    await shows("h1", "2 goals");
    await editor.goTo(8, 11);
    await shows(".current .conclusion", "S (S (double (k + m))) = S (S (double k + double m))");
    assert.deepEqual(await goals.locator(".current .names").allTextContents(), ["k, m", "IH"]);
    await editor.goTo(7, 17);
    await shows("h1", "No focused goals");
    await shows(".group > summary", "Unfocused (1)");

    step("a broken step is marked, and the last good goal stays");
    await editor.replace(9, 5, "rewrite missing.");
    await squiggle.waitFor();
    await shows(".error", "missing was not found");
    await shows(".current .conclusion", "S (S (double (k + m)))");

    step("a step that runs on shows in the gutter");
    await editor.replace(9, 5, "do 100000 do 100000 do 100000 idtac.");
    await bar.waitFor();

    step("the repair stops it and clears the error");
    await editor.replace(9, 5, "rewrite IH.");
    await shows(".current .conclusion", "S (S (double k + double m)) = S (S (double k + double m))");
    await bar.waitFor({ state: "detached" });
    await squiggle.waitFor({ state: "detached" });
    assert.equal(await goals.locator(".error").count(), 0);
    await editor.goTo(10, 17);
    await shows("h1", "No more goals");

    step("markup in a script stays text");
    await editor.replace(10, 5, 'idtac "<b>bold</b> &amp;"; reflexivity.');
    await shows(".message", "<b>bold</b> &amp;");
    assert.equal(await goals.locator("b").count(), 0);

    step("a theorem that is not closed is marked");
    await editor.replace(16, 1, "Admitted.");
    await page.locator(".codelens-decoration", { hasText: "not closed: assumed" }).waitFor();

    step("the panel comes back after a restart");
    await editor.pick(">quod: Restart Server", "Restart Server");
    await editor.goTo(5, 14);
    await shows(".current .conclusion", "double (n + m) = double n + double m");
  }));
