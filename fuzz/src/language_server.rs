//! The language server. The script of an input is opened, and its plan is a list of edits and requests.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use arbitrary::Arbitrary;
use quod_driver::Flags;
use quod_server::Framing;
use quod_server::lsp::{self, LibrarySources, Options};
use serde_json::{Value, json};

use crate::connection::Connection;
use crate::material::{self, Damage, File, Place, Snippet};
use crate::{folder, settings};

/// The requests all take the same params, since each ignores what it has no use for.
const REQUESTS: [&str; 13] = [
    "proof/goals",
    "textDocument/hover",
    "textDocument/definition",
    "textDocument/references",
    "textDocument/prepareRename",
    "textDocument/rename",
    "textDocument/completion",
    "textDocument/documentSymbol",
    "textDocument/foldingRange",
    "textDocument/codeLens",
    "textDocument/codeAction",
    "workspace/symbol",
    "unknown",
];

#[derive(Arbitrary)]
enum Action<'i> {
    Ask { method: u8, place: Place, length: u8, name: Snippet<'i> },
    Insert(Place, Snippet<'i>),
    Delete(Place, u8),
    Replace(Place, Place, Snippet<'i>),
    Other(Rare),
}

#[derive(Arbitrary)]
enum Rare {
    Open,
    Close,
    Restore,
    Save,
    ChangeOnDisk,
    RemoveFolder,
}

#[derive(Arbitrary)]
struct Step<'i> {
    file: File,
    action: Action<'i>,
    damage: Damage,
    /// Mostly the editor waits for the server.
    haste: u8,
}

struct Editor<'c> {
    connection: &'c mut Connection,
    /// As it was opened. Places are taken from it, so they grow stale with the edits.
    script: String,
    version: u32,
}

impl Editor<'_> {
    fn change(&self, uri: &str, range: Option<(Place, Place)>, text: &str) -> (&'static str, Value) {
        let range = range.map(|(start, end)| self.range(start, end));
        let document = json!({"uri": uri, "version": self.version});
        (
            "textDocument/didChange",
            json!({"textDocument": document, "contentChanges": [{"range": range, "text": text}]}),
        )
    }

    fn range(&self, start: Place, end: Place) -> Value {
        json!({"start": start.position(&self.script), "end": end.position(&self.script)})
    }

    fn message(&self, file: File, action: &Action) -> (&'static str, Value) {
        let (uri, script) = (&file.uri(), &self.script);
        let document = json!({"uri": uri});
        match *action {
            Action::Ask { method, place, length, ref name } => {
                let (range, name) = (self.range(place, place.after(length)), name.text(script));
                let params = json!({
                    "textDocument": document, "position": place.position(script), "range": range,
                    "mode": if length % 2 == 0 { "Prev" } else { "After" }, "newName": name, "query": name,
                    "context": {"includeDeclaration": true, "diagnostics": []},
                });
                (REQUESTS[usize::from(method) % REQUESTS.len()], params)
            }
            Action::Insert(place, ref snippet) => self.change(uri, Some((place, place)), &snippet.text(script)),
            Action::Delete(place, length) => self.change(uri, Some((place, place.after(length % 16))), ""),
            Action::Replace(start, end, ref snippet) => self.change(uri, Some((start, end)), &snippet.text(script)),
            Action::Other(Rare::Restore) => self.change(uri, None, script),
            Action::Other(Rare::Open) => {
                let text = if uri.ends_with("Importer.v") { material::IMPORTER } else { script };
                let document = json!({"uri": uri, "languageId": "coq", "version": self.version, "text": text});
                ("textDocument/didOpen", json!({"textDocument": document}))
            }
            Action::Other(Rare::Close) => ("textDocument/didClose", json!({"textDocument": document})),
            Action::Other(Rare::Save) => ("textDocument/didSave", json!({"textDocument": document})),
            Action::Other(Rare::ChangeOnDisk) => {
                ("workspace/didChangeWatchedFiles", json!({"changes": [{"uri": uri, "type": 1}]}))
            }
            Action::Other(Rare::RemoveFolder) => {
                let removed = json!({"uri": format!("file://{}", folder().display()), "name": ""});
                ("workspace/didChangeWorkspaceFolders", json!({"event": {"added": [], "removed": [removed]}}))
            }
        }
    }

    fn wait_for(&self, id: u32) {
        while self.connection.receive()["id"] != id {}
    }

    /// Code lenses wait for the proofs, after which an edit inside one takes the short way.
    fn settle(&mut self, file: File) {
        let id = self.connection.request("textDocument/codeLens", json!({"textDocument": {"uri": file.uri()}}));
        self.wait_for(id);
    }

    fn take(&mut self, Step { file, action, damage, haste }: &Step) {
        self.version += 1;
        let (method, params) = self.message(*file, action);
        if let Action::Ask { .. } = action {
            let id = self.connection.request(method, damage.apply(params));
            match haste {
                0..224 => self.wait_for(id),
                224..240 => {}
                240.. => self.connection.cancel_last_request(),
            }
        } else {
            self.connection.notify(method, damage.apply(params));
            if *haste < 128 {
                self.settle(*file);
            }
        }
    }

    fn follow(&mut self, plan: &[Step]) {
        let encoding = if plan.len().is_multiple_of(2) { "utf-16" } else { "utf-8" };
        let (root, general) = (format!("file://{}", folder().display()), json!({"positionEncodings": [encoding]}));
        let id = self.connection.request("initialize", json!({"rootUri": root, "capabilities": {"general": general}}));
        self.wait_for(id);
        let (method, params) = self.message(File::MAIN, &Action::Other(Rare::Open));
        self.connection.notify(method, params);
        self.settle(File::MAIN);
        plan.iter().for_each(|step| self.take(step));
        // A script is no message, unless the fuzzer has made it one.
        self.connection.send_raw(self.script.as_bytes());
    }
}

pub fn run(input: &[u8]) {
    let (script, plan) = material::unpack(input);
    let built_in = quod_stdlib::built_in();
    let holders = Arc::strong_count(&built_in);
    let library = LibrarySources { files: quod_stdlib::SOURCES, folder: folder().join(".library") };
    let options = Options { built_in: Arc::clone(&built_in), library, flags: Flags::default(), settings: settings() };
    Connection::with(
        Framing::Headers,
        |input, output| _ = lsp::run(options, input, output).expect("the editor reads all that is sent"),
        |connection| Editor { connection, script, version: 0 }.follow(&plan),
    );
    // Each thread of the server holds the library. If one outlived this input, its crash would be blamed on the next.
    while Arc::strong_count(&built_in) > holders {
        thread::sleep(Duration::from_micros(200));
    }
}
