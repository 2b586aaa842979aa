//! Requests while they run: each on its own thread, until it is answered, cancelled or outdated.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use lsp_server::{ErrorCode, Request, RequestId, Response};
use quod_driver::{Cancelled, Canceller, STACK_SIZE};
use serde_json::Value;

use super::checker::Checker;
use super::client::Client;
use super::question::{Answer, Question, Refusal};
use super::{Shared, features, lock, uri};

/// A request that has run this long gives way to a newer one of its kind about the same document. Otherwise a cursor
/// that moves beneath a looping tactic would leave a thread behind at each step.
const PATIENCE: Duration = Duration::from_secs(2);

struct Running {
    method: String,
    /// What it is about, with the checker on which it may be waiting.
    document: Option<(PathBuf, Arc<Checker>)>,
    started: Instant,
    canceller: Canceller,
    client: Client,
}

impl Running {
    fn is_about(&self, path: &Path) -> bool {
        self.document.as_ref().is_some_and(|(own, _)| own == path)
    }

    fn respond(&self, id: RequestId, answer: Answer<Value>) {
        self.client.send(match answer {
            Ok(result) => Response::new_ok(id, result),
            Err(Refusal(code, message)) => Response::new_err(id, code as i32, message),
        });
    }
}

/// Whoever removes a request answers it.
#[derive(Clone, Default)]
pub struct Requests(Arc<Mutex<BTreeMap<RequestId, Running>>>);

impl Requests {
    /// `open` has the checker of each open document.
    pub fn start(&self, shared: &Arc<Shared>, open: BTreeMap<PathBuf, Arc<Checker>>, request: Request) {
        let Request { id, method, params } = request;
        let path = params["textDocument"]["uri"].as_str().and_then(|uri| Some(uri::to_path(&uri.parse().ok()?)));
        if let Some(path) = &path {
            let is_stale =
                |old: &Running| old.method == method && old.is_about(path) && old.started.elapsed() > PATIENCE;
            self.stop(|_, old| is_stale(old), || Cancelled.into());
        }
        let (canceller, client) = (Canceller::default(), shared.client.clone());
        let document = path.and_then(|path| Some((path.clone(), Arc::clone(open.get(&path)?))));
        let running =
            Running { method: method.clone(), document, started: Instant::now(), canceller: canceller.clone(), client };
        lock(&self.0).insert(id.clone(), running);

        let open =
            open.into_iter().filter_map(|(path, checker)| Some((path.clone(), (checker.document(&path)?, checker))));
        let question = Question { shared: Arc::clone(shared), open: open.collect(), canceller };
        let (requests, own_id) = (self.clone(), id.clone());
        let spawned = thread::Builder::new().stack_size(STACK_SIZE).spawn(move || {
            let answer = panic::catch_unwind(AssertUnwindSafe(|| features::answer(&question, &method, params)));
            let bug = || Refusal(ErrorCode::InternalError, "This is a bug in quod.".into());
            requests.finish(own_id, answer.unwrap_or_else(|_| Err(bug())));
        });
        if let Err(error) = spawned {
            self.finish(id, Err(Refusal::failed(format!("Cannot start a thread: {error}"))));
        }
    }

    fn finish(&self, id: RequestId, answer: Answer<Value>) {
        if let Some(running) = lock(&self.0).remove(&id) {
            running.respond(id, answer);
        }
    }

    fn stop(&self, is_chosen: impl Fn(&RequestId, &Running) -> bool, refusal: impl Fn() -> Refusal) {
        for (id, running) in lock(&self.0).extract_if(.., |id, running| is_chosen(id, running)) {
            running.canceller.cancel();
            running.document.iter().for_each(|(_, checker)| checker.wake());
            running.respond(id, Err(refusal()));
        }
    }

    pub fn cancel(&self, id: &RequestId) {
        self.stop(|own, _| own == id, || Refusal(ErrorCode::RequestCanceled, "The request was cancelled.".into()));
    }

    /// Stops the requests about a document that has changed.
    pub fn outdate(&self, path: &Path) {
        self.stop(|_, running| running.is_about(path), || Cancelled.into());
    }
}
