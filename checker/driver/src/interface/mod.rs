//! The interface pass: one file, in order, without the bodies of its `Qed` proofs.

mod ahead;
mod gaps;
mod load;
mod proofs;
mod rechecks;
mod services;

use std::cell::Cell;
use std::sync::Arc;

use quod_elab::commands::{self, Statement, execute};
use quod_elab::state::{Declared, Library, Message, Monitor, Standing};
use quod_elab::{Engine, Error, Piece, Result, State, World, error};
use quod_kernel::Path;
use quod_syntax::{Command, RawSentence, Sentence, Span, next_sentence, parse_sentence};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use gaps::{Findings, Gaps};
pub(crate) use proofs::{Site, is_outside_proofs, is_proof_step};
pub(crate) use services::Imported;

use ahead::Lookahead;
use rechecks::Rechecks;
use services::Services;

use crate::containment::contain;
use crate::context::Context;
use crate::diagnostic::syntax_error;
use crate::profile::{Depth, Phase, sentence_label};
use crate::proof::Job;
use crate::schedule::Queue;
use crate::{Diagnostic, Retention, Scrutiny, Severity};

/// All of a file that its proofs and its importers need.
pub(crate) struct Interface {
    /// `None` if a section or module is left open. A file with other errors offers what it did declare.
    pub library: Option<Arc<Library>>,
    /// At the end of the file, as far as it is retained.
    pub state: State,
    /// The state after each sentence that the pass has run. Unless states are kept, only after `Print Assumptions`.
    pub snapshots: Vec<(Span, State)>,
    pub declarations: Vec<Declared>,
    /// The fields of its module types and of its functors' parameters, which are not among its declarations.
    pub parameters: FxHashSet<Path>,
    /// The proofs of the opaque theorems, in order.
    pub jobs: Vec<Arc<Job>>,
    /// All proofs, whichever way they end, in order, if states are kept.
    pub proofs: Vec<Site>,
    pub proof_count: usize,
    pub findings: Findings,
    pub gaps: Arc<Gaps>,
    /// Where the pass ends, for a profile.
    pub depth: Depth,
}

impl Interface {
    /// Runs a file from `start`, which has the prelude.
    pub fn new(input: &Input, start: State) -> Interface {
        let gaps = Arc::new(Gaps::inherited(input.imports.iter().filter_map(Imported::gaps)));
        let mut pass = Interface::run(input, start, gaps);
        match contain(|| pass.file.state.finish()) {
            Ok(library) => pass.file.library = Some(library),
            Err(_) if pass.is_cut_short() => {}
            Err(error) => pass.report(&error, error.span.unwrap_or_default()),
        }
        // Every section has ended, and a functor holds the proofs that it needs.
        if !input.keeps_states() && !input.context.settings.keeps_proofs {
            for job in &mut pass.file.jobs {
                *job = job.without_body().map_or_else(|| Arc::clone(job), Arc::new);
            }
        }
        if input.retention == Retention::Declarations {
            pass.file.state = pass.file.state.without_tables();
        }
        pass.file
    }

    /// Runs every sentence, and leaves the file open.
    fn run<'a>(input: &'a Input<'a>, start: State, gaps: Arc<Gaps>) -> Pass<'a> {
        let (unit, snapshots) = (start.unit(), vec![(Span::default(), start.clone())]);
        let (declarations, parameters, jobs, proofs, findings, declared, promised) = Default::default();
        let file = Interface {
            library: None,
            state: start,
            snapshots,
            declarations,
            parameters,
            jobs,
            proofs,
            proof_count: 0,
            findings,
            gaps,
            depth: Depth::default(),
        };
        let mut pass = Pass { input, offset: 0, file, declared, promised, helped: Cell::new(0) };
        let lookahead = (input.context.settings.jobs > 1).then(|| Lookahead::new(input.text));
        while let Some(RawSentence { span, .. }) = pass.next() {
            let label = || sentence_label(unit, &input.text[span.range()]);
            match input.context.profiler.time(Phase::Command, label, || pass.reach(span, lookahead.as_ref())) {
                Ok(None) => {}
                Ok(Some(statement)) => pass.prove(statement, span),
                Err(Failed) => pass.skip_proof(),
            }
        }
        lookahead.iter().for_each(|lookahead| lookahead.close());
        pass
    }

    /// The state in which the sentence that ends at `end` has left the file.
    pub fn state_after(&self, end: u32) -> &State {
        let count = self.snapshots.partition_point(|(span, _)| span.end <= end);
        self.snapshots[..count].last().map_or(&self.state, |(_, state)| state)
    }
}

/// What a pass is given.
pub(crate) struct Input<'a> {
    pub context: &'a Arc<Context>,
    pub text: &'a Arc<str>,
    pub scrutiny: Scrutiny,
    pub imports: &'a [Imported<'a>],
    /// The texts that `Load` may ask for, by name.
    pub loads: &'a [(String, Arc<str>)],
    pub retention: Retention,
    /// Where other workers take its proofs from.
    pub queue: Option<&'a Arc<Queue>>,
}

impl Input<'_> {
    fn keeps_states(&self) -> bool {
        self.retention == Retention::EveryState
    }
}

struct Pass<'a> {
    input: &'a Input<'a>,
    /// Where the next sentence is looked for.
    offset: usize,
    file: Interface,
    /// The position of each path in `file.declarations`.
    declared: FxHashMap<Path, usize>,
    /// The position of each theorem in `file.jobs`.
    promised: FxHashMap<Path, usize>,
    /// The pass has no more to do for the jobs before this position while it waits for one.
    helped: Cell<usize>,
}

/// A sentence has failed, and that has been reported.
struct Failed;

/// The statement of the proof that a sentence has opened, if any.
type Opened = std::result::Result<Option<Statement>, Failed>;

impl Pass<'_> {
    /// After a comment or a string that never closes, no further sentence can be found.
    fn next(&mut self) -> Option<RawSentence> {
        if self.is_cut_short() {
            return None;
        }
        match next_sentence(self.input.text, self.offset) {
            Ok(raw) => raw.inspect(|raw| self.offset = raw.span.range().end),
            Err(error) => {
                let span = error.span;
                self.report(&syntax_error(error), span);
                self.offset = usize::MAX;
                None
            }
        }
    }

    fn is_cut_short(&self) -> bool {
        self.offset == usize::MAX
    }

    fn render(&self, severity: Severity, error: &Error, sentence: Span) -> Diagnostic {
        let monitor = Monitor::new(self.input.context.interrupt());
        Diagnostic::render(severity, error, sentence, &Engine::new(&World::new(&self.file.state, &monitor)))
    }

    fn report(&mut self, error: &Error, sentence: Span) {
        let error = self.render(Severity::Error, error, sentence);
        self.file.findings.diagnostics.push(error);
    }

    /// Takes the result of a sentence between proofs from the worker that has it, or else runs the sentence.
    fn reach(&mut self, span: Span, lookahead: Option<&Arc<Lookahead>>) -> Opened {
        let Input { context, queue, .. } = *self.input;
        match lookahead.zip(queue).and_then(|(it, queue)| it.reach(span, &self.file.state, context, queue)) {
            Some(Ok(outcome)) => Ok(self.accept(outcome, span)),
            Some(Err(error)) => Err(self.recover(&error, span, self.parse(span).ok().as_ref())),
            None => self.command(span),
        }
    }

    fn parse(&self, span: Span) -> Result<Sentence> {
        contain(|| parse_sentence(self.input.text, span, self.file.state.grammar(), false).map_err(syntax_error))
    }

    /// Runs a sentence that is not a step of a proof.
    fn command(&mut self, span: Span) -> Opened {
        match self.parse(span) {
            Ok(sentence) => self.execute(&sentence),
            Err(error) => Err(self.recover(&error, span, None)),
        }
    }

    fn execute(&mut self, sentence: &Sentence) -> Opened {
        let outcome = match &sentence.command {
            Command::Load(name) if sentence.controls.is_empty() => self.load(name, sentence.span),
            // The files that it leads to have been found before the pass.
            Command::AddLoadPath(_) if sentence.controls.is_empty() => {
                Ok(commands::Outcome::new(self.file.state.clone()))
            }
            Command::Unsupported(words) if *words == "Cd" && sentence.controls.is_empty() => Ok(commands::Outcome {
                warnings: vec![error!(NotChecked, "quod writes no files: `Cd` has no effect.")],
                ..commands::Outcome::new(self.file.state.clone())
            }),
            _ => self.try_execute(sentence),
        };
        match outcome {
            Ok(outcome) => Ok(self.accept(outcome, sentence.span)),
            Err(error) => Err(self.recover(&error, sentence.span, Some(sentence))),
        }
    }

    /// If a check that the command has delegated fails, it runs again by itself, and so reports the cause in its place.
    fn try_execute(&self, sentence: &Sentence) -> Result<commands::Outcome> {
        let run = |rechecks| contain(|| execute(&self.file.state, sentence, &Services::new(self, rechecks)));
        let rechecks = Rechecks::default();
        let result = run(Some(&rechecks));
        if rechecks.is_empty() {
            return result;
        }
        let certified = result.ok().and_then(|outcome| outcome.certified(rechecks.finish(self.input.context)?).ok());
        certified.map_or_else(|| run(None), Ok)
    }

    /// Reports the error of a sentence, and remembers what it has failed to declare.
    fn recover(&mut self, error: &Error, span: Span, sentence: Option<&Sentence>) -> Failed {
        let (text, error) = (self.input.text, self.render(Severity::Error, error, span));
        let lost = Gaps::of_sentence(&text[span.range()], sentence);
        self.file.findings.add_error(text, &self.file.gaps, span, error, lost.first_name());
        Arc::make_mut(&mut self.file.gaps).extend(lost);
        Failed
    }

    fn accept(&mut self, outcome: commands::Outcome, span: Span) -> Option<Statement> {
        let commands::Outcome { state, declared, statement, messages, warnings, errors } = outcome;
        if self.input.keeps_states() || messages.iter().any(|message| matches!(message, Message::Assumptions(_))) {
            self.file.snapshots.push((span, state.clone()));
        }
        self.file.state = state;
        for mut declaration in declared {
            declaration.proof.take_if(|_| !self.input.context.settings.keeps_proofs);
            if self.file.gaps.lacks(declaration.path.base()) {
                Arc::make_mut(&mut self.file.gaps).fill(declaration.path.base());
            }
            if declaration.standing == Standing::Parameter {
                self.file.parameters.insert(declaration.path);
                continue;
            }
            let position = *self.declared.entry(declaration.path).or_insert(self.file.declarations.len());
            match self.file.declarations.get_mut(position) {
                Some(earlier) => *earlier = declaration,
                None => self.file.declarations.push(declaration),
            }
        }
        self.file.findings.messages.extend(messages.into_iter().map(|message: Message| (span, message)));
        // These may point at the name of an earlier declaration.
        let so_far = Span { start: 0, end: span.end };
        // A module may lack a field only because the field has failed.
        let is_lost = |piece: &Piece| matches!(piece, Piece::Name(name) if self.file.gaps.lacks(*name));
        let errors: Vec<Error> = errors.into_iter().filter(|error| !error.pieces.iter().any(is_lost)).collect();
        let warnings = warnings.into_iter().map(|warning| (Severity::Warning, warning));
        for (severity, error) in warnings.chain(errors.into_iter().map(|error| (Severity::Error, error))) {
            let diagnostic = self.render(severity, &error.at(span), so_far);
            self.file.findings.diagnostics.push(diagnostic);
        }
        statement
    }
}
