//! `Load`: a pass over another script from the present state. All that comes of it is placed at the `Load` sentence.

use std::sync::Arc;

use quod_elab::commands::Outcome;
use quod_elab::state::Declared;
use quod_elab::{Error, Result, fail};
use quod_kernel::with_stack;
use quod_syntax::Span;

use super::{Input, Interface, Pass};

impl Pass<'_> {
    pub(super) fn load(&mut self, name: &str, span: Span) -> Result<Outcome> {
        // The inner pass is not offered the script itself, so a cycle ends.
        let (wanted, others): (Vec<_>, Vec<_>) = self.input.loads.iter().cloned().partition(|(known, _)| known == name);
        let Some((_, text)) = wanted.first() else {
            fail!(Project, "Cannot load {}: it is not on the load path, or it loads itself.", name.to_owned())
        };
        // The `End` of a section reports its declarations again, at positions that would be those of another text.
        if self.file.state.in_section() {
            return Err(Error::unsupported("`Load` inside a section"));
        }
        let input = Input { text, loads: &others, queue: None, ..*self.input };
        let loaded = with_stack(|| Interface::run(&input, self.file.state.clone(), Arc::clone(&self.file.gaps)).file);
        let Interface { state, declarations, parameters, jobs, proof_count, mut findings, gaps, .. } = loaded;
        if state.qualifier() != self.file.state.qualifier() {
            return Err(Error::unsupported("`Load` of a script that leaves a section or a module open, or ends one"));
        }
        for job in jobs {
            self.promised.insert(job.theorem, self.file.jobs.len());
            self.file.jobs.push(Arc::new(job.moved_to(span, input.context)));
        }
        let messages = findings.messages.drain(..).map(|(_, message)| message).collect();
        self.file.findings.add_loaded(findings, (name, text), span);
        self.file.parameters.extend(parameters);
        self.file.proof_count += proof_count;
        self.file.gaps = gaps;
        let declared = declarations.into_iter().map(|declared| Declared { span, ..declared }).collect();
        Ok(Outcome { declared, messages, ..Outcome::new(state) })
    }
}
