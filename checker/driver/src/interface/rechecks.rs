//! The proofs that one command takes through the kernel again, at the `End` of a section or in the copy of a functor.
//! Other workers check them while the command goes on, and the pass joins in once it is over.

use std::sync::{Arc, Mutex, OnceLock};

use quod_elab::state::{Delegate, Recheck};
use quod_kernel::Certificate;

use crate::containment::contain;
use crate::context::{Context, lock};
use crate::profile::{Depth, Phase};
use crate::schedule::{Errand, Queue};

struct Pending {
    recheck: Recheck,
    ready: Depth,
    certificate: OnceLock<(Option<Certificate>, Depth)>,
}

impl Pending {
    /// Runs the check, or waits for the thread that is running it.
    fn certificate(&self, context: &Context) -> &(Option<Certificate>, Depth) {
        let label = || self.recheck.theorem().to_string();
        let check = || context.profiler.time(Phase::Recheck, label, || contain(|| self.recheck.run()).ok());
        self.certificate.get_or_init(|| context.profiler.branch(self.ready, check))
    }
}

#[derive(Default)]
pub(super) struct Rechecks(Arc<Mutex<Vec<Arc<Pending>>>>);

impl Rechecks {
    /// What takes the checks from the command.
    pub fn delegate(&self, context: &Arc<Context>, queue: Option<&Arc<Queue>>) -> Delegate {
        let (all, context) = (Arc::clone(&self.0), Arc::clone(context));
        let queue = queue.filter(|_| context.settings.jobs > 1).cloned();
        Box::new(move |recheck| {
            let pending = Arc::new(Pending { recheck, ready: context.profiler.depth(), certificate: OnceLock::new() });
            let errand = Arc::downgrade(&pending);
            lock(&all).push(pending);
            if let Some(queue) = &queue {
                queue.add_errand(Errand::Recheck, move |context, _| {
                    if let Some(pending) = errand.upgrade() {
                        pending.certificate(context);
                    }
                });
            }
        })
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    /// All the certificates in order, unless the kernel refuses a proof.
    pub fn finish(&self, context: &Context) -> Option<Vec<Certificate>> {
        let all = std::mem::take(&mut *lock(&self.0));
        // The workers start from the other end, so the pass waits for one check at most.
        let join = |pending: &Arc<Pending>| {
            let (certificate, end) = pending.certificate(context);
            context.profiler.join(*end);
            certificate.clone()
        };
        let mut certificates: Vec<Certificate> = all.iter().rev().map(join).collect::<Option<_>>()?;
        certificates.reverse();
        Some(certificates)
    }
}
