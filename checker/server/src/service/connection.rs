//! One connection, from its messages to its responses.

use std::collections::BTreeMap;
use std::io::{BufRead, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};

use super::budget::Budget;
use super::client::Client;
use super::failure::{Failure, Kind};
use super::methods::{self, Work};
use super::workers::Workers;
use super::{Service, lock};
use crate::framing::{Frame, Framing};

const LONGEST_MESSAGE: u64 = 16 << 20;

/// A client that has closed its end may still be listening, so its requests get this long before they are cancelled.
const GRACE: Duration = Duration::from_secs(2);

/// The bytes that the unanswered requests of a connection may hold, each counting as its text and `OVERHEAD`.
const LONGEST_BACKLOG: usize = 256 << 20;
const OVERHEAD: usize = 1 << 10;

struct Request {
    /// `None` for a notification, which gets no response.
    id: Option<Value>,
    method: String,
    params: Value,
}

/// The failure comes with the id to answer under.
fn decode(frame: Frame) -> Result<Request, (Value, Failure)> {
    let mut message: Value = match frame {
        Frame::Message(bytes) => serde_json::from_slice(&bytes)
            .map_err(|cause| Failure::new(Kind::Unparsable, format!("The message is not JSON: {cause}."))),
        Frame::WithoutLength => Err(Failure::new(Kind::Unparsable, "The message has no valid Content-Length.")),
        Frame::TooLong => {
            Err(Failure::limit(Kind::InvalidRequest, format!("The message is longer than {LONGEST_MESSAGE} bytes.")))
        }
    }
    .map_err(|failure| (Value::Null, failure))?;
    let mut take = |field| message.get_mut(field).map(Value::take);
    let invalid = |reason| Failure::new(Kind::InvalidRequest, reason);
    match (take("id"), take("method"), take("params")) {
        (Some(Value::Array(_) | Value::Object(_) | Value::Bool(_)), ..) => {
            Err((Value::Null, invalid("An id is a number or a string.")))
        }
        (id, Some(Value::String(method)), params) => Ok(Request { id, method, params: params.unwrap_or_default() }),
        (id, ..) => Err((id.unwrap_or_default(), invalid("A request is an object with a method."))),
    }
}

struct Task {
    /// Its position among the messages of the connection. Unlike its id, this is unique.
    serial: u64,
    id: Option<Value>,
    weight: usize,
    is_cancelled: Arc<AtomicBool>,
    work: Result<Work, Failure>,
}

/// The id of a request that has not ended, and what cancels it.
type Pending = (Option<Value>, Arc<AtomicBool>);

struct Connection<'c> {
    client: Client<'c>,
    framing: Framing,
    output: Mutex<&'c mut (dyn Write + Send)>,
    /// By serial.
    pending: Mutex<BTreeMap<u64, Pending>>,
    backlog: AtomicUsize,
}

/// Returns once the input has ended, no request runs any more and the client's states are freed.
pub(super) fn serve(service: &Service, framing: Framing, input: &mut dyn BufRead, output: &mut (dyn Write + Send)) {
    let (client, (pending, backlog)) = (Client::new(service), Default::default());
    let connection = Connection { client, framing, output: Mutex::new(output), pending, backlog };
    let (workers, perform) = (Workers::new(), |task| connection.perform(task));
    std::thread::scope(|scope| {
        for (frame, serial) in std::iter::from_fn(|| framing.read(input, LONGEST_MESSAGE).ok()).zip(0..) {
            if let Some(task) = connection.admit(frame, serial) {
                workers.add(scope, task, &perform);
            }
        }
        workers.close(GRACE);
        connection.cancel(|_| true);
    });
}

impl Connection<'_> {
    /// Does what must happen in the order of arrival, and gives the rest as a task.
    fn admit(&self, frame: Frame, serial: u64) -> Option<Task> {
        let weight = OVERHEAD + if let Frame::Message(bytes) = &frame { bytes.len() } else { 0 };
        let is_overloaded = self.backlog.load(Ordering::Relaxed) + weight > LONGEST_BACKLOG;
        let (id, work) = match decode(frame) {
            Ok(Request { id, method, params }) if method == "$/cancelRequest" => {
                self.cancel(|pending| pending.is_some() && pending == params.get("id"));
                (Some(id?), Ok(methods::answered(Value::Null)))
            }
            Ok(Request { id, .. }) if is_overloaded => {
                (id, Err(Failure::limit(Kind::Interrupted, "Too many requests are waiting.")))
            }
            Ok(Request { id, method, params }) => (id, methods::prepare(&self.client, &method, params)),
            Err((id, failure)) => (Some(id), Err(failure)),
        };
        let task = Task { serial, id, weight, is_cancelled: Arc::default(), work };
        lock(&self.pending).insert(serial, (task.id.clone(), Arc::clone(&task.is_cancelled)));
        self.backlog.fetch_add(weight, Ordering::Relaxed);
        self.client.service.requests.fetch_add(1, Ordering::Relaxed);
        if is_overloaded {
            // Answering here stops the reading of a client that does not read.
            self.perform(task);
            return None;
        }
        Some(task)
    }

    fn cancel(&self, is_meant: impl Fn(Option<&Value>) -> bool) {
        for (_, is_cancelled) in lock(&self.pending).values().filter(|(id, _)| is_meant(id.as_ref())) {
            is_cancelled.store(true, Ordering::Relaxed);
        }
    }

    fn perform(&self, Task { serial, id, weight, is_cancelled, work }: Task) {
        let service = self.client.service;
        let budget = Budget::new(service.limits, is_cancelled);
        let result = work.and_then(|work| budget.spend(|| work(&self.client, &budget)));
        lock(&self.pending).remove(&serial);
        service.requests.fetch_sub(1, Ordering::Relaxed);
        if let Some(id) = id {
            let mut response = json!({"jsonrpc": "2.0", "id": id});
            match result {
                Ok(result) => response["result"] = result,
                Err(failure) => response["error"] = failure.to_json(),
            }
            self.send(&response);
        }
        self.backlog.fetch_sub(weight, Ordering::Relaxed);
    }

    fn send(&self, response: &Value) {
        let framed = self.framing.frame(response.to_string());
        let mut output = lock(&self.output);
        if output.write_all(framed.as_bytes()).and_then(|()| output.flush()).is_err() {
            self.cancel(|_| true);
        }
    }
}
