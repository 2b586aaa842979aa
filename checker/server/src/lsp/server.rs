//! The main loop: the life of the connection, documents, and which project each belongs to.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{self, Request as _};
use lsp_types::{DidChangeTextDocumentParams, FileEvent, TextDocumentItem, Uri, WorkspaceFoldersChangeEvent};
use quod_driver::Project;
use serde_json::{Value, from_value, json};

use super::checker::{Checker, Document};
use super::client::Client;
use super::requests::Requests;
use super::{Options, Shared, lock, uri};
use crate::text::{Encoding, Text};

/// How often a slow check reports.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

const WATCHED_FILES: &str = "**/{*.v,_CoqProject,_RocqProject,dune,dune-project,quod.toml}";

fn capabilities(encoding: Encoding) -> Value {
    json!({
        "positionEncoding": if encoding == Encoding::Utf8 { "utf-8" } else { "utf-16" },
        "textDocumentSync": {"openClose": true, "change": lsp_types::TextDocumentSyncKind::INCREMENTAL, "save": true},
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": {"prepareProvider": true},
        "completionProvider": {},
        "documentSymbolProvider": true,
        "workspaceSymbolProvider": true,
        "foldingRangeProvider": true,
        "codeLensProvider": {},
        "codeActionProvider": {"codeActionKinds": ["quickfix"]},
        "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
    })
}

struct Server {
    shared: Arc<Shared>,
    /// By the root of the project.
    checkers: BTreeMap<PathBuf, Arc<Checker>>,
    /// The root of the project of each open document.
    roots: BTreeMap<PathBuf, PathBuf>,
    requests: Requests,
    can_watch: bool,
    is_shut_down: bool,
}

/// Tells whether a `shutdown` came before the end.
pub fn serve(options: Options, client: &Client, incoming: &Receiver<Message>) -> bool {
    let initialize = loop {
        match incoming.recv() {
            Ok(Message::Request(request)) if request.method == request::Initialize::METHOD => break request,
            Ok(Message::Request(Request { id, .. })) => {
                let message = "The first request must be `initialize`.".into();
                client.send(Response::new_err(id, ErrorCode::ServerNotInitialized as i32, message));
            }
            Ok(Message::Notification(notification)) if notification.method == notification::Exit::METHOD => {
                return false;
            }
            Ok(_) => {}
            Err(_) => return false,
        }
    };
    Server::new(options, client, initialize).run(incoming)
}

impl Server {
    /// The parameters are read loosely, since editors differ in what they send.
    fn new(options: Options, client: &Client, Request { id, params, .. }: Request) -> Server {
        let offered = params["capabilities"]["general"]["positionEncodings"].as_array().into_iter().flatten();
        let mut known = offered.filter_map(Value::as_str).filter(|name| matches!(*name, "utf-8" | "utf-16"));
        let encoding = if known.next() == Some("utf-8") { Encoding::Utf8 } else { Encoding::Utf16 };
        let listed = params["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        let uris = listed.chain([&params["rootUri"]]).filter_map(|uri| uri.as_str()?.parse().ok());
        let mut folders: Vec<PathBuf> = uris.map(|uri| uri::to_path(&uri)).collect();
        folders.sort();
        folders.dedup();
        let info = json!({"name": "quod", "version": env!("CARGO_PKG_VERSION")});
        client.send(Response::new_ok(id, json!({"capabilities": capabilities(encoding), "serverInfo": info})));
        Server {
            shared: Arc::new(Shared { options, client: client.clone(), encoding, folders: Mutex::new(folders) }),
            checkers: BTreeMap::new(),
            roots: BTreeMap::new(),
            requests: Requests::default(),
            can_watch: params["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true,
            is_shut_down: false,
        }
    }

    fn run(mut self, incoming: &Receiver<Message>) -> bool {
        let mut reported = Instant::now();
        loop {
            let is_busy = self.checkers.values().any(|checker| checker.is_busy());
            match incoming.recv_timeout(if is_busy { PROGRESS_INTERVAL } else { Duration::MAX }) {
                Ok(Message::Request(request)) => self.request(request),
                Ok(Message::Notification(Notification { method, .. })) if method == notification::Exit::METHOD => break,
                Ok(Message::Notification(Notification { method, params })) => {
                    if let Err(error) = self.notification(&method, params) {
                        self.shared.client.log(format!("Ignored a malformed {method}: {error}"));
                    }
                }
                Ok(Message::Response(_)) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if reported.elapsed() >= PROGRESS_INTERVAL {
                self.checkers.values().for_each(|checker| checker.report_progress());
                reported = Instant::now();
            }
        }
        // The thread of a project ends with its last document.
        self.roots.clone().keys().for_each(|path| self.close(path));
        self.is_shut_down
    }

    fn request(&mut self, request: Request) {
        let client = &self.shared.client;
        if self.is_shut_down {
            let message = "The server has been shut down.".into();
            client.send(Response::new_err(request.id, ErrorCode::InvalidRequest as i32, message));
        } else if request.method == request::Shutdown::METHOD {
            self.is_shut_down = true;
            client.send(Response::new_ok(request.id, ()));
        } else {
            let open = self.roots.iter().map(|(path, root)| (path.clone(), Arc::clone(&self.checkers[root])));
            self.requests.start(&self.shared, open.collect(), request);
        }
    }

    fn notification(&mut self, method: &str, mut params: Value) -> serde_json::Result<()> {
        let mut field = |pointer: &str| params.pointer_mut(pointer).map(Value::take).unwrap_or_default();
        match method {
            notification::Initialized::METHOD if self.can_watch => self.watch_files(),
            notification::Cancel::METHOD => self.requests.cancel(&from_value(field("/id"))?),
            notification::DidOpenTextDocument::METHOD => {
                let TextDocumentItem { uri, version, text, .. } = from_value(field("/textDocument"))?;
                let text = Arc::new(Text::new(text.into(), self.shared.encoding));
                self.open(uri::to_path(&uri), Document { uri, version, text });
            }
            notification::DidChangeTextDocument::METHOD => self.edit(from_value(params)?),
            notification::DidCloseTextDocument::METHOD => {
                self.close(&uri::to_path(&from_value::<Uri>(field("/textDocument/uri"))?));
            }
            // Without a watcher, this is the best sign that files have changed.
            notification::DidSaveTextDocument::METHOD if !self.can_watch => self.reload(),
            notification::DidChangeWatchedFiles::METHOD => {
                let events: Vec<FileEvent> = from_value(field("/changes"))?;
                let is_hidden = |event: &FileEvent| {
                    event.typ == lsp_types::FileChangeType::CHANGED
                        && self.roots.contains_key(&uri::to_path(&event.uri))
                };
                if !events.iter().all(is_hidden) {
                    self.reload();
                }
            }
            notification::DidChangeWorkspaceFolders::METHOD => {
                let WorkspaceFoldersChangeEvent { added, removed } = from_value(field("/event"))?;
                let mut folders = lock(&self.shared.folders);
                folders.retain(|folder| !removed.iter().any(|it| uri::to_path(&it.uri) == *folder));
                folders.extend(added.iter().map(|folder| uri::to_path(&folder.uri)));
                drop(folders);
                self.reload();
            }
            _ => {}
        }
        Ok(())
    }

    fn watch_files(&self) {
        let registration = json!({
            "id": "files",
            "method": notification::DidChangeWatchedFiles::METHOD,
            "registerOptions": {"watchers": [{"globPattern": WATCHED_FILES}]},
        });
        let (id, method) = (RequestId::from("watch".to_owned()), request::RegisterCapability::METHOD.into());
        self.shared.client.send(Request::new(id, method, json!({"registrations": [registration]})));
    }

    /// A script that no project file describes belongs to the theory of its workspace folder, or else of its own.
    fn root_of(&self, script: &Path) -> PathBuf {
        if let Some(library) = self.shared.options.library.root().filter(|root| script.starts_with(root)) {
            return library;
        }
        let (folder, folders) = (script.parent().unwrap_or(script), lock(&self.shared.folders));
        let bare_root = folder.ancestors().find(|above| folders.iter().any(|it| it == above)).unwrap_or(folder);
        // The checker meets the same error, and reports it.
        let project = Project::around(folder, bare_root, &self.shared.options.flags);
        project.map_or_else(|_| folder.to_owned(), |project| project.root().to_owned())
    }

    fn checker_of(&self, path: &Path) -> Option<&Arc<Checker>> {
        self.checkers.get(self.roots.get(path)?)
    }

    fn open(&mut self, path: PathBuf, document: Document) {
        self.close(&path);
        let root = self.root_of(&path);
        match self.checkers.get(&root) {
            Some(checker) => checker.open(path.clone(), document),
            None => match Checker::start(&self.shared, root.clone(), path.clone(), document) {
                Ok(checker) => drop(self.checkers.insert(root.clone(), checker)),
                Err(error) => return self.shared.client.log(format!("Cannot check {}: {error}", path.display())),
            },
        }
        self.roots.insert(path, root);
    }

    fn edit(&self, DidChangeTextDocumentParams { text_document, content_changes }: DidChangeTextDocumentParams) {
        let path = uri::to_path(&text_document.uri);
        let Some(checker) = self.checker_of(&path) else { return };
        let Some(Document { uri, mut text, .. }) = checker.document(&path) else { return };
        let mut edited = text.whole();
        for change in &content_changes {
            let (changed, span) = text.changed(change);
            (text, edited) = (Arc::new(changed), span);
        }
        self.requests.outdate(&path);
        checker.edit(&path, Document { uri, version: text_document.version, text }, edited);
    }

    fn close(&mut self, path: &Path) {
        let Some(root) = self.roots.remove(path) else { return };
        self.requests.outdate(path);
        if !self.checkers[&root].close(path) {
            self.checkers.remove(&root);
        }
    }

    /// After a change on disk, which may also move a document to another project.
    fn reload(&mut self) {
        for (path, root) in self.roots.clone() {
            if let Some(document) = self.checkers[&root].document(&path).filter(|_| self.root_of(&path) != root) {
                self.open(path, document);
            }
        }
        self.checkers.values().for_each(|checker| checker.reload());
    }
}
