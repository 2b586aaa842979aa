//! A client of `quod lsp`, which keeps its documents as an editor does.

use std::collections::BTreeMap;
use std::io::BufReader;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use lsp_server::{Message, Notification, Request, RequestId, ResponseError};
use serde_json::{Value, json};

/// A server that is silent for this long has hung.
const SILENCE: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Document {
    pub text: String,
    pub version: i64,
    /// The last that were published, with the version that they were for.
    pub diagnostics: Vec<Value>,
    pub diagnosed: i64,
    /// The ranges that the server has last said it is checking, with the version that they were for.
    pub processing: Vec<Value>,
    pub processed: i64,
}

impl Document {
    pub fn is_checked(&self) -> bool {
        self.diagnosed == self.version && self.processed == self.version && self.processing.is_empty()
    }
}

/// Documents are named by their paths from the root.
pub struct Editor {
    server: Child,
    input: ChildStdin,
    messages: Receiver<Message>,
    root: PathBuf,
    is_utf8: bool,
    pub documents: BTreeMap<String, Document>,
    requests: i32,
    responses: BTreeMap<RequestId, Result<Value, ResponseError>>,
}

impl Editor {
    /// `command` starts the server, and `encoding` is `utf-8` or `utf-16`.
    pub fn start(command: &mut Command, root: &Path, encoding: &str) -> Result<Editor> {
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = server.stdin.take().zip(server.stdout.take()).context("the server has no streams")?;
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            while Message::read(&mut output).ok().flatten().is_some_and(|message| sender.send(message).is_ok()) {}
        });
        let (root, is_utf8, (documents, requests, responses)) =
            (root.canonicalize()?, encoding == "utf-8", Default::default());
        let mut editor = Editor { server, input, messages, root, is_utf8, documents, requests, responses };
        let capabilities = json!({"general": {"positionEncodings": [encoding]}});
        let answer = editor.request("initialize", json!({"rootUri": editor.uri(""), "capabilities": capabilities}))?;
        anyhow::ensure!(answer["capabilities"]["positionEncoding"] == encoding, "the server refuses {encoding}");
        editor.notify("initialized", json!({}))?;
        Ok(editor)
    }

    pub fn process_id(&self) -> u32 {
        self.server.id()
    }

    pub fn uri(&self, name: &str) -> String {
        format!("file://{}", self.root.join(name).display()).replace(' ', "%20")
    }

    pub fn notify(&mut self, method: &str, params: Value) -> Result<()> {
        Ok(Message::from(Notification::new(method.into(), params)).write(&mut self.input)?)
    }

    /// Sends a request without waiting for its answer.
    pub fn ask(&mut self, method: &str, params: Value) -> Result<i32> {
        self.requests += 1;
        Message::from(Request::new(self.requests.into(), method.into(), params)).write(&mut self.input)?;
        Ok(self.requests)
    }

    pub fn answer(&mut self, request: i32) -> Result<Result<Value, ResponseError>> {
        loop {
            match self.responses.remove(&request.into()) {
                Some(answer) => return Ok(answer),
                None => self.receive()?,
            }
        }
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value> {
        let request = self.ask(method, params)?;
        self.answer(request)?.map_err(|error| anyhow!(error.message))
    }

    fn receive(&mut self) -> Result<()> {
        match self.messages.recv_timeout(SILENCE).context("the server is silent")? {
            Message::Response(response) => drop(self.responses.insert(response.id, response.response_result)),
            Message::Notification(Notification { method, params }) => {
                let about = if method == "$/coq/fileProgress" { &params["textDocument"] } else { &params };
                let name = self.documents.keys().find(|name| about["uri"] == self.uri(name)).cloned();
                let Some(document) = name.and_then(|name| self.documents.get_mut(&name)) else { return Ok(()) };
                let version = about["version"].as_i64().context("no version")?;
                match (params["diagnostics"].as_array(), params["processing"].as_array()) {
                    (Some(diagnostics), _) => {
                        (document.diagnostics, document.diagnosed) = (diagnostics.clone(), version)
                    }
                    (_, Some(processing)) => (document.processing, document.processed) = (processing.clone(), version),
                    (None, None) => {}
                }
            }
            Message::Request(_) => {}
        }
        Ok(())
    }

    pub fn wait_for(&mut self, name: &str, holds: impl Fn(&Document) -> bool) -> Result<&Document> {
        while !holds(&self.documents[name]) {
            self.receive()?;
        }
        Ok(&self.documents[name])
    }

    /// The complete diagnostics of the present version.
    pub fn diagnostics(&mut self, name: &str) -> Result<Vec<Value>> {
        Ok(self.wait_for(name, Document::is_checked)?.diagnostics.clone())
    }

    pub fn open(&mut self, name: &str, text: &str) -> Result<()> {
        self.documents.insert(name.into(), Document { text: text.into(), version: 1, ..Document::default() });
        let document = json!({"uri": self.uri(name), "languageId": "coq", "version": 1, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}))
    }

    fn width(&self, character: char) -> usize {
        if self.is_utf8 { character.len_utf8() } else { character.len_utf16() }
    }

    pub fn position(&self, name: &str, offset: usize) -> Value {
        let before = &self.documents[name].text[..offset];
        let line = before.rsplit('\n').next().unwrap_or_default();
        json!({"line": before.matches('\n').count(), "character": line.chars().map(|it| self.width(it)).sum::<usize>()})
    }

    /// The byte offsets of a range of the protocol in `text`.
    pub fn offsets(&self, text: &str, range: &Value) -> Range<usize> {
        let offset = |position: &Value| {
            let [line, column] =
                ["line", "character"].map(|field| position[field].as_u64().unwrap_or_default() as usize);
            let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
            let mut width = 0;
            let is_reached = |character| {
                width += self.width(character);
                width > column
            };
            text[start..].find(is_reached).map_or(text.len(), |length| start + length)
        };
        offset(&range["start"])..offset(&range["end"])
    }

    /// The parameters of a request about one place.
    pub fn cursor(&self, name: &str, offset: usize) -> Value {
        json!({"textDocument": {"uri": self.uri(name)}, "position": self.position(name, offset)})
    }

    /// Changes the editor's own text, and gives the parameters of the notification that tells the server.
    pub fn change(&mut self, name: &str, range: Range<usize>, text: &str) -> Result<Value> {
        let (uri, start, end) = (self.uri(name), self.position(name, range.start), self.position(name, range.end));
        let document = self.documents.get_mut(name).context("the document is not open")?;
        document.text.replace_range(range, text);
        document.version += 1;
        Ok(json!({
            "textDocument": {"uri": uri, "version": document.version},
            "contentChanges": [{"range": {"start": start, "end": end}, "text": text}],
        }))
    }

    pub fn edit(&mut self, name: &str, range: Range<usize>, text: &str) -> Result<()> {
        let change = self.change(name, range, text)?;
        self.notify("textDocument/didChange", change)
    }

    /// Ends the server in good order, and gives its exit status.
    pub fn shut_down(mut self) -> Result<Option<i32>> {
        self.request("shutdown", Value::Null)?;
        self.notify("exit", Value::Null)?;
        Ok(self.server.wait()?.code())
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
