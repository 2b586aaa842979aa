//! The thread that checks a project after each change.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, PoisonError};

use quod_driver::{Cancelled, LiveSession, ProjectError, Snapshot};

use super::{Board, Checker, Unavailable};
use crate::lsp::lock;

type Texts = BTreeMap<PathBuf, Arc<str>>;

impl From<Cancelled> for Unavailable {
    fn from(_: Cancelled) -> Unavailable {
        Unavailable::Cancelled
    }
}

impl From<ProjectError> for Unavailable {
    fn from(error: ProjectError) -> Unavailable {
        Unavailable::Failed(format!("The project cannot be checked: {error}."))
    }
}

/// One generation of the board.
struct Round<'c> {
    checker: &'c Checker,
    generation: u64,
    texts: Texts,
    cursor: Option<(PathBuf, u32)>,
}

impl Round<'_> {
    /// Does nothing if the board has changed since.
    fn post(&self, update: impl FnOnce(&mut Board)) {
        let mut board = lock(&self.checker.board);
        if board.generation == self.generation {
            update(&mut board);
            self.checker.changed.notify_all();
        }
    }

    /// `checked` has the texts of the last round that has ended, unless the disk has changed since.
    fn check(&self, session: &mut Option<LiveSession>, checked: &Texts) -> Result<(), Unavailable> {
        let show = |snapshot: &Snapshot| self.post(|board| board.snapshot = Some(snapshot.clone()));
        let edited: Vec<_> = self.texts.iter().filter(|(path, text)| checked.get(*path) != Some(text)).collect();
        if let Some(session) = session.as_mut().filter(|_| checked.keys().eq(self.texts.keys()))
            && let Some((path, text)) = edited.first().copied().or(self.texts.first_key_value())
            && edited.len() <= 1
            && session.revise(path, text, &show)?
        {
            return Ok(());
        }
        self.post(|board| board.snapshot = None);
        let project = self.checker.project(self.texts.clone())?;
        let session = session.get_or_insert_with(|| self.checker.session(&project, &self.checker.canceller));
        session.load(&project)?;
        self.post(|board| board.publish_remarks(&self.checker.shared, session.remarks()));
        session.check(self.cursor.as_ref().map(|(path, offset)| (path.as_path(), *offset)), &show)?;
        Ok(())
    }
}

pub fn run(checker: &Checker) {
    let (mut session, mut checked) = (None, Texts::new());
    loop {
        let round = {
            let board = checker.changed.wait_while(lock(&checker.board), |board| board.busy_since.is_none());
            let mut board = board.unwrap_or_else(PoisonError::into_inner);
            if board.documents.is_empty() {
                return;
            }
            if std::mem::take(&mut board.must_reload) {
                checked.clear();
            }
            // Under the lock, so that the next change cannot be missed.
            checker.canceller.reset();
            Round { checker, generation: board.generation, texts: board.texts(), cursor: board.cursor.clone() }
        };
        let result =
            panic::catch_unwind(AssertUnwindSafe(|| round.check(&mut session, &checked))).unwrap_or_else(|_| {
                session = None;
                Err(Unavailable::Failed("The check has stopped at a bug in quod.".into()))
            });
        let failure = match result {
            Ok(()) => None,
            Err(Unavailable::Failed(failure)) => Some(failure),
            Err(Unavailable::Cancelled) => continue,
        };
        checked = if failure.is_none() { round.texts.clone() } else { Texts::new() };
        round.post(|board| {
            (board.busy_since, board.failure) = (None, failure);
            board.publish_final(&checker.shared.client);
        });
    }
}
