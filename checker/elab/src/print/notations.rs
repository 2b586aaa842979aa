//! Chooses the notation, abbreviation or numeral that shows a term, and the delimiter that it needs.

use quod_kernel::{Name, Term};
use quod_syntax::{NotationItem, NotationKey, NotationRule, VariableKind};

use super::format::arrange;
use super::instance::{Found, Shown, instance_of};
use super::layout::{Doc, fill};
use super::term::{APPLICATION, ARGUMENT, Phrase, Place, TOP, Writer};
use crate::glob::GlobKind;
use crate::notation::literal::{self, Literal};
use crate::notation::{Printer, Scopes, Spelling, Template, numeral, text, visible_scopes};
use crate::state::Referent;
use crate::{Glob, Global};

/// The level of a negative number, and of `term%key`.
const NEGATIVE: u32 = 35;
const DELIMITED: u32 = 1;

/// How many notations may be stacked to put a term in another custom entry.
const LONGEST_EMBEDDING: usize = 3;

/// A scope that has to be opened, with its key.
type Delimiter = Option<(Name, Name)>;

/// A notation that fits a term.
pub(super) struct Choice<'w> {
    printer: &'w Printer,
    values: Vec<Vec<Found>>,
    /// How many of the term's arguments it covers.
    covered: usize,
    delimiter: Delimiter,
}

fn size(glob: &Glob) -> usize {
    let mut size = 0;
    glob.any(&mut |_| {
        size += 1;
        false
    });
    size
}

fn kinds(rule: &NotationRule) -> impl Iterator<Item = VariableKind> {
    rule.items.iter().filter_map(|item| match *item {
        NotationItem::Terminal(_) => None,
        NotationItem::Variable { kind, .. } | NotationItem::List { kind, .. } => Some(kind),
    })
}

impl<'w> Writer<'w> {
    /// Whether `key` is read in `scope` here: as it is, with a delimiter, or not at all.
    /// `claims` tells the further scopes that would take it first.
    fn delimiter(
        &self,
        key: NotationKey,
        scope: Option<Name>,
        place: Place,
        claims: impl Fn(Name) -> bool,
    ) -> Option<Delimiter> {
        let (meanings, opened) = self.world.meanings(key);
        let first = visible_scopes(place.hint.scope(self.world), &self.delimited, opened).find(|&other| {
            other == scope || meanings.iter().any(|meaning| meaning.scope == other) || other.is_some_and(&claims)
        });
        if first == Some(scope) { Some(None) } else { Some(Some((scope?, self.world.key_of_scope(scope?)?))) }
    }

    fn delimit(&self, phrase: Phrase, delimiter: Delimiter) -> Phrase {
        let Some((_, key)) = delimiter else { return phrase };
        Phrase::new(fill![0; self.fit(phrase, Place::at(0)), "%", key.as_str()], DELIMITED)
    }

    /// A number or a string, with the delimiter that its scope needs here.
    pub fn literal(&self, term: &Term, place: Place) -> Option<Phrase> {
        let number = || numeral::decode(term).map(|(numerals, number)| (numerals.scope, Literal::Number(number)));
        let string = || text::decode(term).map(|(texts, content)| (texts.scope, Literal::Text(content)));
        let (scope, literal) = literal::write(self.world, term).or_else(number).or_else(string)?;
        let (text, is_text) = match literal {
            Literal::Number(number) => (number.to_string(), false),
            Literal::Text(content) => (text::quoted(&content), true),
        };
        let claims = |scope| {
            literal::of_scope(self.world, scope, is_text).is_some()
                || if is_text {
                    text::of_scope(self.world, scope).is_some()
                } else {
                    numeral::of_scope(self.world, scope).is_some()
                }
        };
        let delimiter =
            self.delimiter(NotationKey { entry: None, text: Name::from(&text) }, Some(scope), place, claims)?;
        let level = if text.starts_with('-') { NEGATIVE } else { 0 };
        Some(self.delimit(Phrase::new(text.into(), level), delimiter))
    }

    /// The newest notation that fits, unless an older one says more about the same arguments.
    pub fn choose(&self, glob: &Glob, place: Place) -> Option<Choice<'w>> {
        if !self.uses_notations {
            return None;
        }
        let head = match &*glob.spine().0.kind {
            GlobKind::Term(numeral) => Global::of(numeral.head()),
            GlobKind::Var(name) => Some(Global::Var(*name)),
            _ => glob.spine().0.as_global(),
        };
        head.map(Some).into_iter().chain([None]).find_map(|head| {
            let fitting =
                self.world.printers(head).iter().rev().filter_map(|printer| self.try_printer(printer, glob, place));
            fitting.reduce(|best, older| {
                let is_finer = older.covered == best.covered
                    && size(&older.printer.template.body) > size(&best.printer.template.body);
                if is_finer { older } else { best }
            })
        })
    }

    fn try_printer(&self, printer: &'w Printer, glob: &Glob, place: Place) -> Option<Choice<'w>> {
        let template = &*printer.template;
        if template.body.as_var().is_some() || template.body.is_hole() {
            return None;
        }
        let (function, args) = glob.spine();
        let covered = match template.body.spine() {
            (head, own) if head.as_global().is_some() => own.len().min(args.len()),
            _ => args.len(),
        };
        let prefix = if covered == args.len() {
            glob.clone()
        } else {
            function.clone().apply(args[..covered].to_vec(), glob.span)
        };
        // A notation that drops one of its variables cannot be recovered from the term.
        let values = instance_of(template, &prefix)
            .filter(|values| printer.only_printing || !values.iter().any(Vec::is_empty))?;
        // A notation made of variables alone can match a term as its own part, which would never end.
        let is_whole = |value: &Found| matches!(value, Found::Term(part) if size(part) >= size(glob));
        if template.head().is_none() && values.iter().flatten().any(is_whole) {
            return None;
        }
        let Spelling::Notation(key, scope) = printer.spelling else {
            return Some(Choice { printer, values, covered, delimiter: None });
        };
        let is_current = printer.only_printing
            || self.world.meanings(key).0.iter().any(|meaning| meaning.template.same(&printer.template));
        let rule = self.world.grammar().rule(key).filter(|_| is_current)?;
        let accepts = |(kind, values): (VariableKind, &Vec<Found>)| match (kind, values.first()) {
            (VariableKind::Ident | VariableKind::Name, Some(Found::Binder(Shown::Pattern(_)))) => false,
            (VariableKind::Pattern { is_strict: true, .. }, Some(Found::Binder(Shown::Name(..)))) => false,
            (VariableKind::Global, Some(Found::Term(term))) => term.as_var().is_some() || term.as_global().is_some(),
            _ => true,
        };
        if !kinds(rule).zip(&values).all(accepts) || self.embedding(key.entry, rule.level, place).is_none() {
            return None;
        }
        Some(Choice { printer, values, covered, delimiter: self.delimiter(key, scope, place, |_| false)? })
    }

    pub fn write_choice(&mut self, choice: Choice<'w>, glob: &Glob) -> Phrase {
        let Choice { printer, values, covered, delimiter } = choice;
        let template = &*printer.template;
        let (head, parameters) = match printer.spelling {
            Spelling::Notation(key, _) => (self.write_notation(key, template, &values, delimiter), Vec::new()),
            Spelling::Abbreviation(path) => {
                let kinds = std::iter::repeat(VariableKind::Term { entry: None, level: ARGUMENT });
                let name = self.world.shortest_name(Referent::Abbreviation(path));
                (Phrase::new(name.into(), 0), self.write_values(template, kinds, &values).concat())
            }
        };
        self.write_call(head, parameters, glob, covered, !template.explicit)
    }

    fn write_notation(
        &mut self,
        key: NotationKey,
        template: &Template,
        values: &[Vec<Found>],
        delimiter: Delimiter,
    ) -> Phrase {
        let Some(rule) = self.world.grammar().rule(key) else { return Phrase::new(key.text.as_str().into(), TOP) };
        let outer = self.delimited.len();
        self.delimited.extend(delimiter.map(|(scope, _)| scope));
        let mut docs = self.write_values(template, kinds(rule), values);
        self.delimited.truncate(outer);
        // `- 1` would be read as a number.
        if key.text == "- _"
            && let Some([Doc::Text(digits)]) = docs.first_mut().map(Vec::as_mut_slice)
            && digits.bytes().all(|byte| byte.is_ascii_digit())
        {
            *digits = format!("({digits})");
        }
        self.delimit(Phrase { doc: arrange(rule, docs), level: rule.level, entry: key.entry }, delimiter)
    }

    fn write_values(
        &mut self,
        template: &Template,
        kinds: impl Iterator<Item = VariableKind>,
        values: &[Vec<Found>],
    ) -> Vec<Vec<Doc>> {
        let mut docs = Vec::new();
        for ((variable, kind), values) in template.variables.iter().zip(kinds).zip(values) {
            let Scopes { position, delimited } = variable.scopes.clone().unwrap_or_default();
            let (entry, level) = match kind {
                VariableKind::Term { entry, level } => (entry, level),
                VariableKind::Pattern { level, .. } => (None, level),
                _ => (None, APPLICATION),
            };
            let place = Place { entry, level, hint: position.into() };
            let outer = self.delimited.len();
            self.delimited.extend(delimited);
            let binders = values
                .iter()
                .filter_map(|value| if let Found::Binder(shown) = value { Some(shown.clone()) } else { None });
            docs.push(match (kind, values.as_slice()) {
                (_, []) => vec!["_".into()],
                (VariableKind::Binder | VariableKind::ClosedBinder, [Found::Binder(_), ..]) => {
                    vec![self.write_binders(&binders.collect::<Vec<_>>(), kind == VariableKind::Binder)]
                }
                _ => (values.iter())
                    .map(|value| match value {
                        Found::Term(term) => self.write(term, place),
                        Found::Binder(Shown::Name(name, _)) => name.as_str().into(),
                        Found::Binder(Shown::Pattern(pattern)) => self.write_pattern(pattern, place),
                    })
                    .collect(),
            });
            self.delimited.truncate(outer);
        }
        docs
    }

    /// The shortest chain of wrappers, innermost first, after which a phrase of this entry and level may stand at
    /// `place`. A wrapper is a notation whose body is its variable, or `None` for the parentheses of terms.
    fn embedding(&self, entry: Option<Name>, level: u32, place: Place) -> Option<Vec<Option<&'w NotationRule>>> {
        let mut chains = vec![(entry, level, Vec::new())];
        for _ in 0..=LONGEST_EMBEDDING {
            if let Some(found) =
                chains.iter().position(|&(entry, level, _)| entry == place.entry && level <= place.level)
            {
                return Some(chains.swap_remove(found).2);
            }
            let mut longer = Vec::new();
            for (entry, level, chain) in chains {
                let extended = |wrapper| chain.iter().copied().chain([wrapper]).collect();
                if entry.is_none() {
                    longer.push((None, 0, extended(None)));
                }
                for printer in
                    self.world.printers(None).iter().rev().filter(|printer| printer.template.body.as_var().is_some())
                {
                    let Spelling::Notation(key, _) = printer.spelling else { continue };
                    let takes = |kind| match kind {
                        VariableKind::Term { entry: inner, level: highest } => inner == entry && level <= highest,
                        _ => entry.is_none() && level == 0,
                    };
                    let rule = self.world.grammar().rule(key).filter(|rule| kinds(rule).all(takes));
                    longer.extend(rule.map(|rule| (key.entry, rule.level, extended(Some(rule)))));
                }
            }
            chains = longer;
        }
        None
    }

    /// `phrase` with the parentheses, or the notations of custom entries, that it needs at `place`.
    pub fn fit(&self, phrase: Phrase, place: Place) -> Doc {
        if phrase.entry == place.entry && phrase.level <= place.level {
            return phrase.doc;
        }
        let chain = self.embedding(phrase.entry, phrase.level, place).unwrap_or_else(|| vec![None]);
        chain.into_iter().fold(phrase.doc, |doc, wrapper| match wrapper {
            Some(rule) => arrange(rule, vec![vec![doc]]),
            None => doc.parenthesized(),
        })
    }

    /// Whether `Implicit Types` gives `ty` to a binder called `name`.
    pub fn has_implicit_type(&self, name: Name, ty: &Glob) -> bool {
        self.uses_notations
            && self.world.implicit_type(name).is_some_and(|template| instance_of(template, ty).is_some())
    }
}
