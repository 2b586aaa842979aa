//! Terms, goals and errors as text, with the notations in scope.
//!
//! A term is first given names (`detype`, `arms`), then written with the notations that it is an instance of (`term`,
//! `notations`, `instance`, `format`), and at last broken into lines (`layout`). Up to white space, the text is coqtop's.

mod arms;
mod detype;
mod format;
mod instance;
pub(crate) mod layout;
mod notations;
mod term;

use quod_kernel::{Kind, Term};

use crate::notation::Template;
use crate::{Context, Engine, Error, Glob, Local, Piece};
use detype::Detyper;
use instance::Shown;
use layout::{Doc, SPACE, fill};
use term::{ARGUMENT, Place, TOP, Writer};

impl Engine<'_> {
    fn doc_at(&self, context: &Context, term: &Term, place: Place, is_conclusion: bool) -> Doc {
        let glob = Detyper::new(self, context, is_conclusion).term(&self.instantiate(term));
        Writer::new(self.world, context).write(&glob, place)
    }

    pub(crate) fn term_doc(&self, context: &Context, term: &Term) -> Doc {
        self.doc_at(context, term, Place::at(TOP), false)
    }

    pub(crate) fn type_doc(&self, context: &Context, ty: &Term) -> Doc {
        self.doc_at(context, ty, Place::TYPE, false)
    }

    pub(crate) fn template_doc(&self, context: &Context, template: &Template) -> Doc {
        Writer::new(self.world, context).without_notations().write(&template.as_written(), Place::at(ARGUMENT))
    }

    /// A term that has not been typed, such as a pattern.
    pub(crate) fn glob_doc(&self, context: &Context, glob: &Glob) -> Doc {
        Writer::new(self.world, context).write(glob, Place::at(TOP))
    }

    /// The first `count` products of `ty` as the binders of a declaration, and their variables.
    pub(crate) fn parameters_doc(&self, context: &Context, ty: &Term, count: usize) -> (Doc, Vec<Local>) {
        let (mut locals, mut binders, mut rest) = (Vec::new(), Vec::new(), ty.clone());
        while let Kind::Pi(name, domain, codomain) = rest.kind()
            && locals.len() < count
        {
            let local = Local::assume(*name, domain.clone());
            binders.push(Shown::Name(*name, Detyper::new(self, context, false).term(domain)));
            rest = codomain.instantiate_one(&local.var());
            locals.push(local);
        }
        (Writer::new(self.world, context).write_binders(&binders, false), locals)
    }

    pub fn print_term(&self, context: &Context, term: &Term) -> String {
        self.term_doc(context, term).render()
    }

    /// The same in `type_scope`, as the type of a hypothesis is shown.
    pub fn print_type(&self, context: &Context, ty: &Term) -> String {
        self.type_doc(context, ty).render()
    }

    /// The conclusion of a goal: a type whose binders have the names that `intros` would give them.
    pub fn print_conclusion(&self, context: &Context, conclusion: &Term) -> String {
        fill![0; "  ", self.doc_at(context, conclusion, Place::TYPE, true)].render()
    }

    /// Each run of hypotheses with the same type and value, as `x, y : nat`.
    pub(crate) fn hypothesis_docs(&self, context: &Context) -> Vec<Doc> {
        let locals: Vec<Local> =
            context.to_vec().iter().map(|local| local.map(|part| self.instantiate(part))).collect();
        let doc = |group: &[Local]| {
            let mut parts = Doc::separated(group.iter().map(|local| local.name.as_str().into()), &[",".into(), SPACE]);
            if let Some(value) = &group[0].value {
                parts.extend([" := ".into(), self.term_doc(context, value)]);
            }
            parts.extend([SPACE, ": ".into(), self.type_doc(context, &group[0].ty)]);
            Doc::fill(2, parts)
        };
        locals.chunk_by(|left, right| left.ty == right.ty && left.value == right.value).map(doc).collect()
    }

    /// The hypotheses, a rule and the conclusion, as coqtop lays them out.
    pub fn print_goal(&self, context: &Context, conclusion: &Term) -> String {
        let mut lines: Vec<String> =
            self.hypothesis_docs(context).into_iter().map(|doc| fill![0; "  ", doc].render()).collect();
        lines.extend(["  ============================".to_owned(), self.print_conclusion(context, conclusion)]);
        lines.join("\n")
    }

    /// The error's message with its pieces filled in, without notes or goal.
    pub fn print_error(&self, error: &Error) -> String {
        let context = error.goal.as_ref().map_or(self.world.section_context(), |(context, _)| context);
        let (mut text, mut pieces) = (String::new(), error.pieces.iter());
        for literal in error.template.split("{}") {
            text.push_str(literal);
            text.extend(pieces.next().map(|piece| match piece {
                Piece::Text(text) => text.to_string(),
                Piece::Name(name) => name.to_string(),
                Piece::Number(number) => number.to_string(),
                Piece::Global(global) => Writer::new(self.world, context).global_name(*global),
                Piece::Term(term) => self.print_term(context, term),
            }));
        }
        text
    }
}
