//! `--watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::Value;

use crate::folder::{Document, Folder};

struct Watcher {
    process: Child,
    documents: Receiver<Value>,
}

impl Watcher {
    fn start(folder: &Folder) -> Watcher {
        let arguments = ["--watch", "--no-cache", "--timeout", "1000", "--format", "json"];
        let mut process = folder.command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, documents) = mpsc::channel();
        std::thread::spawn(move || {
            lines.map(|line| serde_json::from_str(&line).unwrap()).try_for_each(|it| sender.send(it))
        });
        Watcher { process, documents }
    }

    /// A check may catch a file half written, so other reports may come first.
    fn report_with(&self, name: &str) -> Document {
        let next = || Some(Document(self.documents.recv_timeout(Duration::from_secs(60)).unwrap()));
        std::iter::from_fn(next).find(|document| document.names().contains(&name)).unwrap()
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn saves_and_new_files_are_checked_and_stop_a_check_that_is_running() {
    let folder = Folder::script("Lemma first : True. Proof. exact I. Qed.");
    let watcher = Watcher::start(&folder);
    watcher.report_with("A.first").assert_clean();

    folder.write("B.v", "Require A. Lemma second : True. Proof. exact A.first. Qed.");
    let stats = &watcher.report_with("B.second").0["stats"];
    assert_eq!((&stats["proofs_run"], &stats["proofs_reused"]), (&1.into(), &1.into()));

    folder.write("B.v", "Lemma slow : True. Proof. do 1000000 (do 1000000 idtac). Qed.");
    std::thread::sleep(Duration::from_millis(300));
    folder.write("B.v", "Lemma third : False. Proof. Qed.");
    assert_eq!(watcher.report_with("B.third").diagnostics(), ["B.v:1 error incomplete-proof"]);
}
