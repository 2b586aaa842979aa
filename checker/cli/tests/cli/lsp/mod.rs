//! `quod lsp`, over its protocol.

mod diagnostics;
mod fixes;
mod goals;
mod names;
mod random;

use std::process::Command;

use quod_tests::editor::Editor;
use serde_json::{Value, json};

use crate::folder::Folder;

/// A tactic that runs until it is stopped.
const LOOP: &str = "do 2000000000 (do 2000000000 idtac).";

/// An editor on a folder. Places are given as a piece of the text with a `¦` at the cursor.
struct Desk {
    editor: Editor,
    folder: Folder,
}

impl Desk {
    fn with_encoding(files: &[(&str, &str)], encoding: &str) -> Desk {
        let (folder, mut command) = (Folder::with(files), Command::new(env!("CARGO_BIN_EXE_quod")));
        command.args(["lsp", "--jobs", "2", "--timeout", "600"]).env("QUOD_CACHE_DIR", folder.cache());
        let mut editor = Editor::start(&mut command, &folder.root(), encoding).unwrap();
        editor.open(files[0].0, files[0].1).unwrap();
        Desk { editor, folder }
    }

    /// The first file is open.
    fn with(files: &[(&str, &str)]) -> Desk {
        Desk::with_encoding(files, "utf-16")
    }

    fn script(text: &str) -> Desk {
        Desk::with(&[("A.v", text)])
    }

    fn text(&self, name: &str) -> String {
        let on_disk = || std::fs::read_to_string(self.folder.root().join(name)).unwrap();
        self.editor.documents.get(name).map_or_else(on_disk, |document| document.text.clone())
    }

    fn find(&self, name: &str, piece: &str) -> usize {
        self.text(name).find(piece).unwrap_or_else(|| panic!("{name} lacks {piece}"))
    }

    fn replace(&mut self, name: &str, old: &str, new: &str) {
        let start = self.find(name, old);
        self.editor.edit(name, start..start + old.len(), new).unwrap();
    }

    fn cursor(&self, place: &str) -> Value {
        self.editor.cursor("A.v", self.find("A.v", &place.replace('¦', "")) + place.find('¦').unwrap())
    }

    fn ask_at(&mut self, method: &str, place: &str) -> Value {
        self.editor.request(method, self.cursor(place)).unwrap()
    }

    fn ask_about_file(&mut self, method: &str) -> Vec<Value> {
        let params = json!({"textDocument": {"uri": self.editor.uri("A.v")}});
        self.editor.request(method, params).unwrap().as_array().unwrap().clone()
    }

    fn excerpt(&self, name: &str, range: &Value) -> String {
        let text = self.text(name);
        text[self.editor.offsets(&text, range)].to_owned()
    }

    /// As `code: the text that is marked`.
    fn diagnostics(&mut self, name: &str) -> Vec<String> {
        let diagnostics = self.editor.diagnostics(name).unwrap();
        let describe = |it: &Value| format!("{}: {}", it["code"].as_str().unwrap(), self.excerpt(name, &it["range"]));
        diagnostics.iter().map(describe).collect()
    }

    /// Applies a workspace edit, to open documents and to files on disk.
    fn apply(&mut self, edit: &Value) {
        for (uri, edits) in edit["changes"].as_object().unwrap() {
            let name = uri.strip_prefix(&self.editor.uri("")).unwrap();
            let mut text = self.text(name);
            let mut edits: Vec<_> = edits
                .as_array()
                .unwrap()
                .iter()
                .map(|it| (self.editor.offsets(&text, &it["range"]), &it["newText"]))
                .collect();
            edits.sort_by_key(|(range, _)| usize::MAX - range.start);
            for (range, new_text) in edits {
                text.replace_range(range.clone(), new_text.as_str().unwrap());
                match self.editor.documents.contains_key(name) {
                    true => self.editor.edit(name, range, new_text.as_str().unwrap()).unwrap(),
                    false => self.folder.write(name, &text),
                }
            }
        }
    }
}
