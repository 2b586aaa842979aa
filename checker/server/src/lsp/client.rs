//! The connection to the editor. Reading and writing have threads of their own, so a slow editor blocks nothing.

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use lsp_server::{Message, Notification};
use lsp_types::notification::LogMessage;
use lsp_types::{LogMessageParams, MessageType};

use crate::framing::{Frame, Framing};

/// A message may hold a whole script.
const LONGEST_MESSAGE: u64 = 256 << 20;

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

fn decode(frame: Frame) -> Result<Message, String> {
    match frame {
        Frame::Message(bytes) => serde_json::from_slice(&bytes).map_err(|error| error.to_string()),
        Frame::TooLong => Err(format!("it is longer than {LONGEST_MESSAGE} bytes")),
        Frame::WithoutLength => Err("it has no valid Content-Length".into()),
    }
}

/// The client, its messages, and the thread that writes to it.
pub fn connect(
    input: impl Read + Send + 'static,
    output: impl Write + Send + 'static,
) -> io::Result<(Client, Receiver<Message>, JoinHandle<io::Result<()>>)> {
    let ((to_writer, outgoing), (to_server, incoming)) = (channel::<Option<Message>>(), channel());
    let client = Client(to_writer);
    let writer = thread::Builder::new().spawn(move || {
        let mut output = BufWriter::new(output);
        outgoing.into_iter().map_while(|message| message).try_for_each(|message| message.write(&mut output))
    })?;
    let log = client.clone();
    thread::Builder::new().spawn(move || {
        let mut input = BufReader::new(input);
        while let Ok(frame) = Framing::Headers.read(&mut input, LONGEST_MESSAGE) {
            match decode(frame) {
                Ok(message) => drop(to_server.send(message)),
                Err(fault) => log.log(format!("Ignored a message: {fault}")),
            }
        }
    })?;
    Ok((client, incoming, writer))
}
