//! What a client has: its states and its workspace.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use percent_encoding::percent_decode_str;
use quod_driver::interactive::{Script, Snapshot};
use rustc_hash::FxHashMap;

use super::failure::{Failure, Kind};
use super::{Service, lock};

pub(super) struct Client<'s> {
    pub service: &'s Service,
    states: Mutex<FxHashMap<u64, Arc<Snapshot>>>,
    workspace: Mutex<PathBuf>,
}

/// A `file:` URI, or a path from the served folder.
fn path_of(folder: &Path, uri: &str) -> PathBuf {
    match uri.strip_prefix("file://") {
        Some(path) => folder.join(&*percent_decode_str(path.trim_start_matches("localhost")).decode_utf8_lossy()),
        None => folder.join(uri),
    }
}

impl<'s> Client<'s> {
    pub fn new(service: &'s Service) -> Client<'s> {
        service.clients.fetch_add(1, Ordering::Relaxed);
        Client { service, states: Mutex::default(), workspace: Mutex::new(service.folder.to_owned()) }
    }

    /// Gives the state its number.
    pub fn keep(&self, snapshot: Snapshot) -> u64 {
        let number = self.service.last_state.fetch_add(1, Ordering::Relaxed) + 1;
        self.service.states.fetch_add(1, Ordering::Relaxed);
        lock(&self.states).insert(number, Arc::new(snapshot));
        number
    }

    pub fn state(&self, number: u64) -> Result<Arc<Snapshot>, Failure> {
        let unknown = || Failure::new(Kind::InvalidParams, format!("This connection has no state {number}."));
        lock(&self.states).get(&number).cloned().ok_or_else(unknown)
    }

    /// Hands over those of the states that it has.
    pub fn forget(&self, numbers: &[u64]) -> Vec<Arc<Snapshot>> {
        let mut states = lock(&self.states);
        let forgotten: Vec<_> = numbers.iter().filter_map(|number| states.remove(number)).collect();
        self.service.states.fetch_sub(forgotten.len(), Ordering::Relaxed);
        forgotten
    }

    pub fn set_workspace(&self, uri: &str) -> Result<(), Failure> {
        let folder = quod_driver::readable_path(&path_of(self.service.folder, uri))?;
        if !folder.is_dir() {
            return Err(Failure::new(Kind::System, format!("{} is not a folder", folder.display())));
        }
        *lock(&self.workspace) = folder;
        Ok(())
    }

    pub fn open(&self, uri: &str) -> Result<Script, Failure> {
        let workspace = lock(&self.workspace).clone();
        Ok(self.service.workbench.open(&workspace, &path_of(self.service.folder, uri))?)
    }
}

impl Drop for Client<'_> {
    fn drop(&mut self) {
        let count = lock(&self.states).drain().count();
        self.service.states.fetch_sub(count, Ordering::Relaxed);
        self.service.clients.fetch_sub(1, Ordering::Relaxed);
    }
}
