//! Workers that have nothing else to do elaborate the declarations that a pass is about to reach.
//!
//! Each is tried on the state that the pass has at that moment. The pass keeps the result if all that it has read still
//! stands, and otherwise runs the sentence itself. So a result never depends on who was first.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use quod_elab::commands::{ANTICIPATED_WORDS, Anticipation, LOCALITY_WORDS, Outcome};
use quod_elab::{Result, State};
use quod_syntax::{RawSentence, SentenceClass, Span, next_sentence, parse_sentence};

use super::gaps::words;
use super::services::Services;
use crate::containment::contain;
use crate::context::{Context, lock};
use crate::profile::{Depth, Phase, sentence_label};
use crate::schedule::{Errand, Queue};

/// How many sentences may await the pass, for each worker. The further off one is, the likelier it needs another.
const SLOTS_PER_JOB: usize = 8;

/// After this many tries in a row have been of no use, only one sentence in so many is a reason for another.
const PATIENCE: usize = 32;

/// Commands that seldom change how a declaration is read, so that what follows them is still worth a try.
const HARMLESS_WORDS: &[&str] = &["Arguments", "Hint", "Ltac"];

/// Whoever tries the sentence holds the lock meanwhile.
type Slot = Arc<Mutex<Option<(Anticipation, Depth)>>>;

#[derive(Default)]
struct Window {
    /// The state of the pass and its depth, while workers are wanted.
    base: Option<(State, Depth)>,
    /// Where the next sentence is looked for.
    frontier: usize,
    /// The end of a sentence past which nothing is tried until the pass has run it.
    barrier: Option<usize>,
    /// By the start of the sentence.
    slots: BTreeMap<u32, Slot>,
    helpers: usize,
    misses: usize,
}

pub(super) struct Lookahead {
    text: Arc<str>,
    window: Mutex<Window>,
}

/// Whether the word that says what `sentence` does is one of `commands`.
fn is_among(sentence: &str, commands: &[&str]) -> bool {
    words(sentence).find(|word| !LOCALITY_WORDS.contains(word)).is_some_and(|word| commands.contains(&word))
}

fn capacity(context: &Context) -> usize {
    SLOTS_PER_JOB * context.settings.jobs
}

impl Window {
    fn has_room(&self, capacity: usize) -> bool {
        self.barrier.is_none() && self.slots.len() < capacity
    }

    /// Moves the frontier past the next sentence that is worth a try.
    fn next_candidate(&mut self, text: &str) -> Option<Span> {
        loop {
            let Ok(Some(RawSentence { span, class })) = next_sentence(text, self.frontier) else {
                self.barrier = Some(usize::MAX);
                return None;
            };
            self.frontier = span.range().end;
            match class {
                SentenceClass::Command | SentenceClass::Query if is_among(&text[span.range()], ANTICIPATED_WORDS) => {
                    return Some(span);
                }
                SentenceClass::Command if !is_among(&text[span.range()], HARMLESS_WORDS) => {
                    self.barrier = Some(self.frontier);
                    return None;
                }
                _ => {}
            }
        }
    }
}

impl Lookahead {
    pub fn new(text: &Arc<str>) -> Arc<Lookahead> {
        Arc::new(Lookahead { text: Arc::clone(text), window: Mutex::default() })
    }

    /// The pass has reached the sentence at `span`, in `state`. This gives its result, if a worker has found it.
    pub fn reach(
        self: &Arc<Self>,
        span: Span,
        state: &State,
        context: &Context,
        queue: &Queue,
    ) -> Option<Result<Outcome>> {
        let slot = self.advance(span, state, context, queue)?;
        // Rather than wait for the worker, the pass does as it does.
        while slot.try_lock().is_err() && self.try_next(context) {}
        let anticipation = lock(&slot).take();
        let result = anticipation.and_then(|(anticipation, end)| {
            let result = anticipation.result_in(state)?;
            context.profiler.join(end);
            context.profiler.note(|profile| profile.kept_ahead += 1);
            Some(result)
        });
        let mut window = lock(&self.window);
        window.misses = if result.is_some() { 0 } else { window.misses + 1 };
        result
    }

    /// Shows the workers how far the pass is, calls for one if it would be of use, and takes the slot of the sentence.
    fn advance(self: &Arc<Self>, span: Span, state: &State, context: &Context, queue: &Queue) -> Option<Slot> {
        let mut window = lock(&self.window);
        window.frontier = window.frontier.max(span.range().end);
        window.barrier.take_if(|end| *end <= span.range().start);
        let later = window.slots.split_off(&span.end);
        let slot = std::mem::replace(&mut window.slots, later).remove(&span.start);
        let is_discouraged = window.misses >= PATIENCE && !window.misses.is_multiple_of(PATIENCE);
        window.misses += usize::from(is_discouraged && slot.is_none());
        let is_useful = !is_discouraged && is_among(&self.text[span.range()], ANTICIPATED_WORDS);
        // Waking a worker costs as much as a small declaration, so it is done for many at once.
        let calls = is_useful && window.has_room(capacity(context) / 2) && queue.has_idle_worker();
        let base = (calls || is_useful && window.helpers > 0).then(|| (state.clone(), context.profiler.depth()));
        let stale = std::mem::replace(&mut window.base, base);
        window.helpers += usize::from(calls);
        drop(window);
        drop(stale);
        if calls {
            let lookahead = Arc::clone(self);
            queue.add_errand(Errand::Lookahead, move |context, queue| {
                while !queue.has_waiting_work() && lookahead.try_next(context) {}
                lock(&lookahead.window).helpers -= 1;
            });
        }
        slot
    }

    /// Tries the first sentence that nobody has. Tells whether there was one.
    fn try_next(&self, context: &Context) -> bool {
        let slot = Slot::default();
        let mut result = lock(&slot);
        let claim = || {
            let mut window = lock(&self.window);
            let base = window.base.as_ref().filter(|_| window.has_room(capacity(context)))?.clone();
            let span = window.next_candidate(&self.text)?;
            window.slots.insert(span.start, Arc::clone(&slot));
            Some((base, span))
        };
        let Some(((state, depth), span)) = claim() else { return false };
        let anticipate = || {
            let sentence = parse_sentence(&self.text, span, state.grammar(), false).ok();
            Ok(sentence.and_then(|sentence| Anticipation::new(&state, &sentence, &Services::detached(context))))
        };
        let label = || sentence_label(state.unit(), &self.text[span.range()]);
        let (anticipation, end) =
            context.profiler.branch(depth, || context.profiler.time(Phase::Ahead, label, || contain(anticipate)));
        *result = anticipation.ok().flatten().map(|anticipation| (anticipation, end));
        true
    }

    /// The pass is over.
    pub fn close(&self) {
        lock(&self.window).base = None;
    }
}
