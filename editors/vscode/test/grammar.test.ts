/** The grammar, run by the tokeniser that VS Code uses. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { loadWASM, OnigScanner, OnigString } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";

const file = path.join(__dirname, "../syntaxes/rocq.tmLanguage.json");
const registry = new Registry({
  onigLib: readFile(require.resolve("vscode-oniguruma/release/onig.wasm"))
    .then(loadWASM)
    .then(() => ({
      createOnigScanner: (patterns) => new OnigScanner(patterns),
      createOnigString: (text) => new OnigString(text),
    })),
  loadGrammar: async () => parseRawGrammar(await readFile(file, "utf8"), file),
});

/** A line, a part of it, and the innermost scope of that part's last occurrence. */
const cases: [line: string, part: string, scope: string][] = [
  ["Lemma plus_0' : True.", "plus_0'", "entity.name.function.theorem"],
  ["Inductive τ : Set := .", "τ", "entity.name.type"],
  ["Module Type Order.", "Order", "entity.name.namespace"],
  ["(* a (* b *) Qed *)", "Qed", "comment.block"],
  ["(* a (* b *) c *) Qed.", "Qed", "keyword.control.proof"],
  ['(* "*)" Qed *)', "Qed", "comment.block"],
  ['Check "a""(*" Qed.', "Qed", "keyword.control.proof"],
  ['Check "a\\" Qed.', "Qed", "keyword.control.proof"],
  ["exact auto'.", "auto", "source"],
  ["exact List.split.", "split", "source"],
  ["Require Example.Double.", "Example", "source"],
  ["exact H1.", "1", "source"],
  ["exists 12.", "12", "constant.numeric"],
  ["  - eapply H.", "-", "keyword.control.bullet"],
  ["  - eapply H.", "eapply", "support.function.tactic"],
  ["Set Implicit Arguments.", "Set", "keyword.other.command"],
  ["Check nat : Set.", "Set", "support.type.sort"],
  ["#[local] Hint Resolve le_n : core.", "local", "storage.modifier.attribute"],
  ["Admitted.", "Admitted", "invalid.illegal.admitted"],
];

for (const [line, part, scope] of cases) {
  void test(`${part} in ${line}`, async () => {
    const grammar = await registry.loadGrammar("source.rocq");
    const token = grammar?.tokenizeLine(line, INITIAL).tokens.find(({ endIndex }) => endIndex > line.lastIndexOf(part));
    assert.equal(token?.scopes.at(-1), `${scope}.rocq`);
  });
}
