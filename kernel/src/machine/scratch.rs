//! Computing in a machine of its own, whose memory is freed at once.
//!
//! A proof may need hundreds of short computations, as one that calls `lia` in every case does. The arena of the task
//! would keep every stage of them all.

use super::{Arenas, Halting, Machine, Relation, Thunk};

/// With more thunks, a few megabytes, memory counts for more than the sharing of values between comparisons.
const CROWDED: usize = 1 << 15;

impl<'a> Machine<'a> {
    /// Compares by evaluation. The parts of one computation stay in one machine, since they share their values.
    pub(super) fn compare_evaluated(&self, a: Thunk<'a>, b: Thunk<'a>, relation: Relation) -> Halting<bool> {
        let here = || self.race([a, b], |[a, b]| self.compare_values(self.force(a)?, self.force(b)?, relation));
        if self.is_computing.get() || !(self.computes(a)? || self.computes(b)?) {
            return here();
        }
        if self.next_ordinal() > CROWDED {
            // The variables of the task become loose `Rel`s, which are as neutral.
            let ([a, b], _) = self.reify_open([a, b], 0);
            let arenas = Arenas::default();
            let scratch = Machine::new(self.host, &arenas);
            let verdict = scratch.compare(scratch.load(&a), scratch.load(&b), relation);
            self.steps.update(|steps| steps + scratch.steps.get());
            return verdict;
        }
        self.is_computing.set(true);
        let verdict = here();
        self.is_computing.set(false);
        verdict
    }
}
