//! What failed sentences have left undeclared, so that one mistake gives one error.

use std::collections::BTreeSet;

use quod_elab::Code;
use quod_elab::state::Message;
use quod_kernel::Name;
use quod_syntax::{
    Command, ImportKind, InductiveBody, InductiveDefinition, NotationDeclaration, Sentence, Span, TacticNotationItem,
    is_identifier,
};

use crate::proof::Outcome;
use crate::{Diagnostic, Severity};

/// The identifiers of a piece of text, the components of qualified names apart.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && !"_'".contains(character))
        .filter(|word| is_identifier(word))
}

/// How far the names that a failed `Require` would have brought are missed.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum LostImport {
    #[default]
    None,
    Here,
    Exported,
}

#[derive(Clone, Default)]
pub(crate) struct Gaps {
    /// Last components only.
    names: BTreeSet<Name>,
    /// The name that stands for the whole of a failed sentence.
    first_name: Option<Name>,
    /// The fixed tokens of each notation.
    notations: BTreeSet<Vec<String>>,
    import: LostImport,
    /// Whether a `Program` has failed, whose obligations are then missed.
    has_lost_program: bool,
}

impl Gaps {
    /// What a file lacks because those that it requires do.
    pub fn inherited<'g>(imports: impl Iterator<Item = &'g Gaps>) -> Gaps {
        let mut gaps = Gaps::default();
        for imported in imports {
            let import = if imported.import == LostImport::Exported { imported.import } else { LostImport::None };
            gaps.extend(Gaps { import, has_lost_program: false, ..imported.clone() });
        }
        gaps
    }

    pub fn of_name(name: Name) -> Gaps {
        let mut gaps = Gaps::default();
        gaps.add_names([name]);
        gaps
    }

    /// What a sentence was to declare. If it has no tree, its text tells roughly.
    pub fn of_sentence(text: &str, sentence: Option<&Sentence>) -> Gaps {
        let has_lost_program = words(text).take(4).any(|word| word.eq_ignore_ascii_case("program"));
        let mut gaps = Gaps { has_lost_program, ..Gaps::default() };
        match sentence.map(|sentence| &sentence.command) {
            None | Some(Command::Unsupported(_)) => gaps.add_guessed(text),
            Some(command) => gaps.add_command(command),
        }
        gaps
    }

    /// The first word after the capitalised ones that lead the sentence, and any constructors after bars.
    fn add_guessed(&mut self, text: &str) {
        const PREFIXES: &[&str] = &["Local", "Global", "Program", "Polymorphic", "local", "global", "export"];
        let mut leading = words(text).skip_while(|word| PREFIXES.contains(word));
        let Some(keyword) = leading.next().filter(|word| word.starts_with(char::is_uppercase)) else { return };
        match keyword {
            "Require" | "From" | "Import" | "Export" | "Load" => self.import = LostImport::Exported,
            "Notation" | "Infix" | "Reserved" if text.contains('"') => {
                self.add_notation(text.split('"').nth(1).unwrap_or_default())
            }
            "Inductive" | "CoInductive" | "Variant" => {
                leading.next().into_iter().for_each(|name| self.add_type(name.into()));
                let arms = text.split_once(":=").into_iter().flat_map(|(_, arms)| arms.split('|'));
                self.add_names(arms.filter_map(|arm| words(arm).next()).map(Name::from));
            }
            "Record" | "Structure" | "Class" => {
                self.add_names(leading.next().map(Name::from));
                let fields = text.split_once('{').into_iter().flat_map(|(_, fields)| fields.split(';'));
                self.add_names(fields.filter_map(|field| words(field).next()).map(Name::from));
            }
            "Check" | "Print" | "Compute" | "Eval" | "Hint" | "Set" | "Unset" | "Arguments" | "Goal" => {}
            _ => self.add_names(leading.next().map(Name::from)),
        }
    }

    fn add_command(&mut self, command: &Command) {
        match command {
            Command::Definition(definition) => self.add_names([definition.name.name]),
            Command::Theorem { statements, .. } => self.add_names(statements.iter().map(|it| it.name.name)),
            Command::Fixpoint { functions, .. } => {
                self.add_names(functions.iter().map(|function| function.name.name));
                functions.iter().for_each(|function| self.add_notations(&function.notations));
            }
            Command::Inductive { types, .. } => types.iter().for_each(|definition| self.add_inductive(definition)),
            Command::Instance(instance) => self.add_names(instance.name.map(|name| name.name)),
            Command::Assumption { groups, .. } => {
                self.add_names(groups.iter().flat_map(|group| &group.names).map(|name| name.name));
            }
            Command::Scheme(schemes) => self.add_names(schemes.iter().filter_map(|scheme| Some(scheme.name?.name))),
            Command::CombinedScheme { name, .. }
            | Command::DeriveInversion { name, .. }
            | Command::Abbreviation { name, .. } => self.add_names([name.name]),
            Command::Module(module) => self.add_names([module.name.name]),
            Command::Ltac(definitions) => self.add_names(definitions.iter().map(|it| it.name.base)),
            Command::Notation(declaration) => self.add_notation(&declaration.notation),
            Command::ReservedNotation { notation, .. } => self.add_notation(notation),
            Command::TacticNotation(notation) => {
                let terminal = |item: &TacticNotationItem| match item {
                    TacticNotationItem::Terminal(text) => Some(text.clone()),
                    TacticNotationItem::Argument { .. } => None,
                };
                self.notations.insert(notation.items.iter().filter_map(terminal).collect());
            }
            Command::Require(quod_syntax::Require { import: Some(ImportKind::Export), .. })
            | Command::Import { kind: ImportKind::Export, .. }
            | Command::Include(_) => self.import = LostImport::Exported,
            Command::Require(_) | Command::Import { .. } | Command::Context(_) => self.import = LostImport::Here,
            _ => {}
        }
    }

    fn add_inductive(&mut self, definition: &InductiveDefinition) {
        self.add_type(definition.name.name);
        self.add_notations(&definition.notations);
        match &definition.body {
            InductiveBody::Constructors(constructors) => self.add_names(constructors.iter().map(|it| it.name.name)),
            InductiveBody::Record { constructor, fields } => {
                let built = Name::from(&format!("Build_{}", definition.name.name));
                self.add_names([constructor.map_or(built, |constructor| constructor.name)]);
                self.add_names(fields.iter().filter_map(|field| field.name.name));
            }
        }
    }

    /// With its induction principles.
    fn add_type(&mut self, name: Name) {
        self.add_names(["", "_ind", "_rec", "_rect"].map(|suffix| Name::from(&format!("{name}{suffix}"))));
    }

    fn add_names(&mut self, names: impl IntoIterator<Item = Name>) {
        for name in names {
            self.first_name.get_or_insert(name);
            self.names.insert(name);
        }
    }

    fn add_notations(&mut self, declarations: &[NotationDeclaration]) {
        declarations.iter().for_each(|declaration| self.add_notation(&declaration.notation));
    }

    fn add_notation(&mut self, notation: &str) {
        let fixed = notation.split_whitespace().filter(|token| !is_identifier(token) && *token != "..");
        self.notations.insert(fixed.map(|token| token.trim_matches('\'').to_owned()).collect());
    }

    pub fn first_name(&self) -> Option<Name> {
        self.first_name
    }

    pub fn extend(&mut self, other: Gaps) {
        self.names.extend(other.names);
        self.notations.extend(other.notations);
        self.import = self.import.max(other.import);
        self.has_lost_program |= other.has_lost_program;
    }

    pub fn lacks(&self, name: Name) -> bool {
        self.names.contains(&name)
    }

    /// A later sentence has declared the name after all.
    pub fn fill(&mut self, name: Name) {
        self.names.remove(&name);
    }

    /// Whether `error`, which arose in `sentence`, is only the echo of an earlier one.
    fn explains(&self, text: &str, sentence: Span, error: &Diagnostic) -> bool {
        let mentions_lost_name =
            |span: Span| words(text.get(span.range()).unwrap_or_default()).any(|word| self.lacks(word.into()));
        let sentence_text = &text[sentence.range()];
        let is_written =
            |tokens: &Vec<String>| !tokens.is_empty() && tokens.iter().all(|token| sentence_text.contains(token));
        let may_be_unread = self.import != LostImport::None || self.notations.iter().any(is_written);
        match error.code {
            Code::NotChecked => true,
            Code::UnknownName => may_be_unread || mentions_lost_name(error.span),
            Code::Syntax => may_be_unread,
            Code::BadCommand if sentence_text.contains("Obligation") => self.has_lost_program,
            Code::BadCommand => sentence_text.starts_with("End") && mentions_lost_name(sentence),
            _ => false,
        }
    }
}

/// What checking has had to say about a file.
#[derive(Clone, Default)]
pub(crate) struct Findings {
    pub diagnostics: Vec<Diagnostic>,
    /// Each with the sentence that printed it.
    pub messages: Vec<(Span, Message)>,
    /// The errors that only follow from others: where each is, and the declaration that it has stopped.
    echoes: Vec<(Span, Option<Name>)>,
}

/// How many unchecked declarations are named.
const NAMES_SHOWN: usize = 12;

impl Findings {
    /// Takes the errors and warnings of the script `name`, which the sentence at `span` has loaded.
    pub(super) fn add_loaded(&mut self, loaded: Findings, (name, text): (&str, &str), span: Span) {
        for mut diagnostic in loaded.diagnostics {
            let line = text.bytes().take(diagnostic.span.range().start).filter(|&byte| byte == b'\n').count() + 1;
            diagnostic.notes.push(format!("This is at line {line} of {name}."));
            self.diagnostics.push(Diagnostic { span, ..diagnostic });
        }
        self.echoes.extend(loaded.echoes.into_iter().map(|(_, stopped)| (span, stopped)));
    }

    pub(super) fn add_error(&mut self, text: &str, gaps: &Gaps, sentence: Span, error: Diagnostic, name: Option<Name>) {
        if gaps.explains(text, sentence, &error) {
            self.echoes.push((error.span, name));
        } else {
            self.diagnostics.push(error);
        }
    }

    pub fn add_proof(&mut self, text: &str, gaps: &Gaps, name: Name, outcome: &Outcome) {
        self.diagnostics.extend(outcome.warnings.iter().cloned());
        self.messages.extend(outcome.messages.iter().cloned());
        if let Some((sentence, error)) = &outcome.failure {
            self.add_error(text, gaps, *sentence, error.clone(), Some(name));
        }
    }

    /// What an editor shows of finished findings, ready to be changed and finished again.
    pub fn reopened(&self) -> Findings {
        let is_summary = |it: &&Diagnostic| it.code == Code::NotChecked && !it.is_error();
        let diagnostics = self.diagnostics.iter().filter(|it| !is_summary(it)).cloned().collect();
        Findings { diagnostics, messages: Vec::new(), echoes: self.echoes.clone() }
    }

    /// Removes the errors and warnings that start in `region`, and counts them.
    pub fn remove(&mut self, region: Span) -> usize {
        let (before, is_outside) = (self.count(), |span: Span| !(region.start..region.end).contains(&span.start));
        self.diagnostics.retain(|diagnostic| is_outside(diagnostic.span));
        self.echoes.retain(|(span, _)| is_outside(*span));
        before - self.count()
    }

    /// How many errors and warnings there are, echoes included.
    pub fn count(&self) -> usize {
        self.diagnostics.len() + self.echoes.len()
    }

    /// Moves the errors and warnings that start at `from` or later.
    pub fn shift(&mut self, from: u32, distance: i32) {
        let spans =
            self.diagnostics.iter_mut().map(|it| &mut it.span).chain(self.echoes.iter_mut().map(|it| &mut it.0));
        spans.filter(|span| span.start >= from).for_each(|span| *span = span.shifted(distance));
    }

    /// Adds the errors and warnings of `other`.
    pub fn append(&mut self, other: Findings) {
        self.diagnostics.extend(other.diagnostics);
        self.echoes.extend(other.echoes);
    }

    /// Puts everything in source order, with one warning for all that has not been checked.
    pub fn finish(&mut self) {
        self.echoes.sort_by_key(|(span, _)| *span);
        if let Some(&(span, _)) = self.echoes.first() {
            let names: Vec<&str> = self.echoes.iter().filter_map(|(_, name)| Some(name.as_ref()?.as_str())).collect();
            let mut listed = Vec::from_iter(names.iter().take(NAMES_SHOWN).map(|name| name.to_string()));
            match self.echoes.len() - listed.len() {
                0 => {}
                1 => listed.push("one sentence".into()),
                count => listed.push(format!("{count} sentences")),
            }
            let message = format!("Not checked, for want of what an earlier error left out: {}.", listed.join(", "));
            self.diagnostics.push(Diagnostic::new(Severity::Warning, Code::NotChecked, span, message));
        }
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        self.messages.sort_by_key(|(span, _)| span.start);
    }
}
