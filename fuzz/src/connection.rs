//! A client of a server that runs on a thread of this process, at the other end of two pipes.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use quod_server::Framing;
use serde_json::{Value, json};

pub struct Connection {
    framing: Framing,
    to_server: PipeWriter,
    from_server: Receiver<Value>,
    last_id: u32,
}

fn has_internal_error(message: &Value) -> bool {
    match message {
        Value::Object(fields) => message["code"] == "internal" || fields.values().any(has_internal_error),
        Value::Array(items) => items.iter().any(has_internal_error),
        _ => false,
    }
}

fn read(framing: Framing, input: &mut impl BufRead) -> Option<Value> {
    let mut body = input.lines().next()?.ok()?.into_bytes();
    if let Framing::Headers = framing {
        let length = str::from_utf8(&body).ok().and_then(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
        body.resize(length.expect("the server sends a length"), 0);
        input.skip_until(b'\n').and_then(|_| input.read_exact(&mut body)).expect("the server sends a body");
    }
    let message = serde_json::from_slice(&body).expect("the server sends JSON");
    assert!(!has_internal_error(&message), "{message}");
    Some(message)
}

impl Connection {
    /// Lends a connection to `client`, hangs up, and waits for `server` to end.
    pub fn with(
        framing: Framing,
        server: impl FnOnce(PipeReader, PipeWriter) + Send,
        client: impl FnOnce(&mut Connection),
    ) {
        let [(input, to_server), (answers, output)] = [(); 2].map(|()| io::pipe().expect("a pipe can be made"));
        let (to_client, from_server) = channel();
        thread::scope(|scope| {
            scope.spawn(move || server(input, output));
            scope.spawn(move || {
                let mut answers = BufReader::new(answers);
                std::iter::from_fn(|| read(framing, &mut answers)).for_each(|message| _ = to_client.send(message));
            });
            client(&mut Connection { framing, to_server, from_server, last_id: 0 });
        });
    }

    /// The bytes may be an `exit`, after which the server reads no more.
    pub fn send_raw(&mut self, bytes: &[u8]) {
        _ = self.to_server.write_all(bytes);
    }

    fn send(&mut self, message: &Value) {
        let body = message.to_string();
        let framed = match self.framing {
            Framing::Headers => format!("Content-Length: {}\r\n\r\n{body}", body.len()),
            Framing::Lines => body + "\n",
        };
        self.send_raw(framed.as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({"jsonrpc": "2.0", "method": method, "params": params}));
    }

    /// Gives the id of the request.
    pub fn request(&mut self, method: &str, params: Value) -> u32 {
        self.last_id += 1;
        self.send(&json!({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params}));
        self.last_id
    }

    pub fn cancel_last_request(&mut self) {
        self.notify("$/cancelRequest", json!({"id": self.last_id}));
    }

    pub fn receive(&self) -> Value {
        self.from_server.recv().expect("the server answers before it leaves")
    }
}
