//! The connection to the editor. Reading and writing have threads of their own, so a slow editor blocks nothing.

use std::io::{self, BufWriter, ErrorKind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use lsp_server::{Message, Notification};
use lsp_types::notification::LogMessage;
use lsp_types::{LogMessageParams, MessageType};

/// `None` ends the output.
#[derive(Clone)]
pub struct Client(Sender<Option<Message>>);

impl Client {
    pub fn send(&self, message: impl Into<Message>) {
        // If the editor has gone, the end of its input stops the server.
        let _ = self.0.send(Some(message.into()));
    }

    pub fn notify<N: lsp_types::notification::Notification>(&self, params: N::Params) {
        self.send(Notification::new(N::METHOD.into(), params));
    }

    pub fn log(&self, message: String) {
        self.notify::<LogMessage>(LogMessageParams { typ: MessageType::ERROR, message });
    }

    pub fn close(&self) {
        let _ = self.0.send(None);
    }
}

/// The client, its messages, and the thread that writes to it.
pub fn connect() -> io::Result<(Client, Receiver<Message>, JoinHandle<io::Result<()>>)> {
    let ((to_writer, outgoing), (to_server, incoming)) = (channel::<Option<Message>>(), channel());
    let client = Client(to_writer);
    let writer = thread::Builder::new().spawn(move || {
        let mut output = BufWriter::new(io::stdout().lock());
        outgoing.into_iter().map_while(|message| message).try_for_each(|message| message.write(&mut output))
    })?;
    let log = client.clone();
    thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            match Message::read(&mut input) {
                Ok(Some(message)) => drop(to_server.send(message)),
                Err(error) if error.kind() == ErrorKind::InvalidData => log.log(format!("Ignored a message: {error}")),
                Ok(None) | Err(_) => return,
            }
        }
    })?;
    Ok((client, incoming, writer))
}
