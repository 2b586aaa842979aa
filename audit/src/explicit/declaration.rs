//! Records as commands.

use quod_kernel::{InductiveEntry, Name, Path, Term};

use super::Style;
use super::names::{Global, Globals, Locals};
use super::sharing::shared_nodes;
use super::term::{Printer, Result};
use crate::bundle::{Content, Record};

/// The files of the built-in library that interpret a reified goal. They unfold before all else, so that coqc finds
/// each atom of the goal as it stands, and does not evaluate it.
const REFLECTION_UNITS: &str = "Coq.micromega.";
const REFLECTION_HEAD_START: u32 = 1_000_000;

/// The definition of doubling on a type that has numerals.
pub(super) fn doubling(globals: &Globals, inductive: Path) -> String {
    let [ty, twice] = [Global::Declared(inductive), Global::Doubling(inductive)].map(|global| globals.name(global));
    let [zero, successor] = [0, 1].map(|index| globals.name(Global::Constructor(inductive, index)));
    let mut locals = Locals::default();
    let [whole, less] = ["n", "m"].map(|hint| locals.fresh(globals, hint.into()));
    format!(
        "\n(* For the large numerals of {ty}. *)\n\
         Fixpoint {twice} ({whole} : {ty}) {{struct {whole}}} : {ty} :=\n  \
         match {whole} as _ in {ty} return {ty} with\n  \
         | {zero} => {zero}\n  \
         | {successor} {less} => {successor} ({successor} ({twice} {less}))\n  \
         end.\n"
    )
}

impl Printer<'_> {
    /// Writes a record under its full name, with the checks that it fails turned off around it.
    pub fn record(&mut self, record: &Record) -> Result {
        let (path, (content, checks)) = (record.first().path, record.content()?);
        self.shared = shared_nodes(&content.terms());
        let flags = [(checks.guard, "Guard"), (checks.positivity, "Positivity"), (checks.universes, "Universe")];
        let bypassed = flags.iter().filter(|(is_on, _)| !is_on).map(|(_, flag)| flag);
        // The name of a file could otherwise end the comment, or open a string in it.
        self.write(&["(* ", &path.to_string().replace(['*', '"'], "?"), " *)\n"]);
        bypassed.clone().for_each(|flag| self.write(&["Unset ", flag, " Checking.\n"]));
        match &content {
            Content::Axiom { ty } => self.heading("Axiom ", path, ty)?,
            Content::Definition { ty, body } => {
                self.heading("Definition ", path, ty)?;
                self.text.push_str(" :=");
                self.new_line();
                self.body(body)?;
                self.strategy(path);
            }
            Content::Theorem { ty, proof } => {
                self.heading("Theorem ", path, ty)?;
                self.text.push_str(".\nProof (");
                proof.iter().try_for_each(|proof| self.body(proof))?;
                self.text.push(')');
            }
            Content::Block(entry) => self.block(entry)?,
        }
        self.text.push_str(".\n");
        bypassed.for_each(|flag| self.write(&["Set ", flag, " Checking.\n"]));
        Ok(())
    }

    /// Has coqc unfold the higher of two definitions first, as the kernel does. Its own choice can take exponential
    /// time where ours took none. The order cannot change what is convertible.
    fn strategy(&mut self, path: Path) {
        if let (Style::Script, Some(constant)) = (self.globals.style, self.env.constant(path)) {
            let name = self.globals.name(Global::Declared(path));
            let head_start = if path.unit.starts_with(REFLECTION_UNITS) { REFLECTION_HEAD_START } else { 0 };
            self.text += &format!(".\nStrategy -{} [{name}]", constant.height() + head_start);
        }
    }

    fn heading(&mut self, keyword: &str, path: Path, ty: &Term) -> Result {
        self.write(&[keyword, &self.globals.name(Global::Declared(path)), " : "]);
        self.body(ty)
    }

    fn block(&mut self, entry: &InductiveEntry) -> Result {
        let (mut parameters, mut rest): (Vec<Name>, _) = (Vec::new(), entry.types[0].arity.clone());
        for _ in 0..entry.parameter_count {
            let (hint, _, codomain) = self.product(&rest)?;
            parameters.push(self.fresh(hint));
            rest = codomain;
        }
        for (position, ty) in entry.types.iter().enumerate() {
            let keyword = if entry.is_coinductive { "CoInductive " } else { "Inductive " };
            self.text.push_str(if position == 0 { keyword } else { "\nwith " });
            self.global(Global::Declared(ty.path));
            self.scoped(|printer| {
                // coqc wants the parameters of a block spelt alike, not just convertible.
                printer.scoped(|printer| printer.telescope(&entry.types[0].arity, &parameters).map(drop))?;
                printer.scope.extend(&parameters);
                printer.text.push_str(" : ");
                printer.after_parameters(&ty.arity, &parameters)?;
                printer.text.push_str(" :=");
                for (index, (_, constructor)) in (0..).zip(&ty.constructors) {
                    printer.write(&["\n| ", &printer.globals.name(Global::Constructor(ty.path, index)), " : "]);
                    printer.after_parameters(constructor, &parameters)?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn after_parameters(&mut self, ty: &Term, parameters: &[Name]) -> Result {
        self.body(&self.without_products(ty, parameters.len())?)
    }
}
