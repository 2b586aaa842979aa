//! Names, applications with their implicit arguments, projections and record literals.

use std::rc::Rc;

use quod_kernel::{Kind, Name, Path, anonymous};
use quod_syntax::{Argument, Expr, ExprKind, Ident, Qualid, Span};
use smallvec::SmallVec;

use super::{Hint, Interner, hole};
use crate::glob::GlobKind;
use crate::notation::{Template, is_recursion};
use crate::state::Referent;
use crate::{EvarRole, Glob, Global, Implicit, Info, Result, World, error, fail};

/// An argument as written, with the `x` of `(x := value)`.
type Written<'e> = (Option<Ident>, &'e Expr);

/// A function, perhaps with the arguments that a notation gave it.
struct Head {
    glob: Glob,
    /// Whether every argument is written, as after `@`.
    explicit: bool,
}

/// What says how the arguments of a function are read.
enum Signature {
    Unknown,
    Global(Global),
    Bound(Rc<Info>),
}

impl Signature {
    fn hint(&self, position: usize) -> Hint {
        match self {
            Signature::Unknown => Hint::None,
            Signature::Global(global) => Hint::Argument(*global, position),
            Signature::Bound(info) => info.scopes.get(position).copied().flatten().into(),
        }
    }
}

/// Of several lists of implicit arguments, the longest that leaves room for `written` arguments after `given` ones.
fn choose_implicits(lists: &[Vec<Option<Implicit>>], given: usize, written: usize) -> &[Option<Implicit>] {
    if let [only] = lists {
        return only;
    }
    let arity = lists.iter().map(Vec::len).max().unwrap_or(0);
    let implicit_count = |list: &&Vec<Option<Implicit>>| list.iter().skip(given).flatten().count();
    let fitting = lists.iter().rev().filter(|list| given + implicit_count(list) + written <= arity);
    fitting.max_by_key(implicit_count).or_else(|| lists.iter().min_by_key(implicit_count)).map_or(&[], Vec::as_slice)
}

/// For each field of a constructor, whether it is defined by a `let`.
pub(crate) fn defined_fields(world: &World, inductive: Path, index: u32) -> SmallVec<[bool; 8]> {
    let mut fields = SmallVec::new();
    let Some(inductive) = world.inductive(inductive) else { return fields };
    let (mut ty, mut parameters) = (&inductive.constructors()[index as usize].ty, inductive.parameter_count());
    while let Kind::Pi(_, _, rest) | Kind::Let(_, _, _, rest) = ty.kind() {
        let is_defined = matches!(ty.kind(), Kind::Let(..));
        match parameters {
            0 => fields.push(is_defined),
            _ => parameters -= u32::from(!is_defined),
        }
        ty = rest;
    }
    fields
}

impl Interner<'_> {
    /// `head` applied to `args`, of which there may be none.
    pub(super) fn application(&mut self, head: &Expr, args: &[Argument], hint: Hint, span: Span) -> Result<Glob> {
        let mut written: SmallVec<[Written; 8]> = args.iter().map(|arg| (arg.name, &arg.value)).collect();
        let mut rest = written.as_slice();
        let head = match &head.kind {
            ExprKind::Ref { universes: Some(_), .. } => return Err(crate::Error::unsupported("universe instances")),
            ExprKind::Ref { name, explicit, .. } => self.named_head(name, *explicit, &mut rest)?,
            ExprKind::Projection { record, field, explicit, args } => {
                written.insert(0, (self.implicit_record(field).filter(|_| !explicit), record));
                written.insert_many(0, args.iter().map(|arg| (arg.name, &arg.value)));
                rest = written.as_slice();
                self.named_head(field, *explicit, &mut rest)?
            }
            ExprKind::Notation(notation) => {
                let template = self.find_notation(notation.key, hint).map_err(|error| error.at(head.span))?;
                Head { glob: self.expand_notation(&template, notation, head.span)?, explicit: template.explicit }
            }
            _ => Head { glob: self.read(head, Hint::None)?, explicit: true },
        };
        self.apply(head, rest, span)
    }

    /// The name under which `record.(field)` passes the record, if that argument of the projection is implicit.
    fn implicit_record(&self, field: &Qualid) -> Option<Ident> {
        let Referent::Global(projection) = self.world.resolve(field)? else { return None };
        let info = self.world.info(projection);
        let implicit = info.implicits.first()?.get(self.parameter_count(info.projects?))?.as_ref()?;
        Some(Ident { name: implicit.name, span: field.span })
    }

    /// What `name` stands for. An abbreviation takes its parameters from the front of `args`.
    fn named_head(&mut self, name: &Qualid, explicit: bool, args: &mut &[Written]) -> Result<Head> {
        let variable = Head { glob: Glob::var(name.base, name.span), explicit };
        let is_simple = name.qualifier.is_none();
        if is_simple && if self.in_pattern { self.is_notation_variable(name.base) } else { self.is_visible(name.base) }
        {
            return Ok(variable);
        }
        let referent = self.world.resolve(name);
        if self.in_pattern && !referent.is_some_and(|referent| self.heads_pattern(referent, !args.is_empty())) {
            if is_simple && !explicit && args.is_empty() {
                return Ok(variable);
            }
            return Err(error!(BadMatch, "Unknown constructor: {}.", name.to_string()).at(name.span));
        }
        match referent {
            Some(Referent::Global(global)) => Ok(Head { glob: self.global(global, name.span), explicit }),
            Some(Referent::Abbreviation(path)) if let Some(template) = self.world.abbreviation(path) => {
                let Some((parameters, rest)) = args.split_at_checked(template.variables.len()) else {
                    return Err(error!(BadCommand, "Abbreviation is not applied enough.").at(name.span));
                };
                *args = rest;
                let glob = self.expand_abbreviation(template, parameters.iter().map(|(_, value)| *value), name.span)?;
                Ok(Head { glob, explicit: explicit || template.explicit })
            }
            _ if self.generalizes(name) => Ok(variable),
            _ => {
                let locals: Vec<Name> = self.bound.iter().map(|bound| bound.name).collect();
                Err(self.world.unknown_name(name, &locals).at(name.span))
            }
        }
    }

    /// Whether a name in a pattern is not a variable. Only after `in` is an inductive type applied in a pattern.
    fn heads_pattern(&self, referent: Referent, is_applied: bool) -> bool {
        let head = match referent {
            Referent::Global(global) => Some(global),
            Referent::Abbreviation(path) => self.world.abbreviation(path).and_then(Template::head),
        };
        matches!((head, is_applied), (Some(Global::Construct(..)), _) | (Some(Global::Ind(_)), true))
    }

    /// A reference to `global`. A section variable that a binder hides is out of the binder's reach.
    pub(super) fn global(&self, global: Global, span: Span) -> Glob {
        match global {
            Global::Var(name) if self.template.is_none() => match self.lookup(name) {
                Some(_) => Glob::new(GlobKind::Term(global.term()), span),
                None => Glob::var(name, span),
            },
            _ => Glob::new(GlobKind::Global(global), span),
        }
    }

    fn signature(&self, function: &Glob) -> Signature {
        match *function.kind {
            GlobKind::Global(global) => Signature::Global(global),
            GlobKind::Var(name) => match self.lookup(name) {
                Some(bound) => bound.info.clone().map_or(Signature::Unknown, Signature::Bound),
                None if self.world.section_context().contains(name) => Signature::Global(Global::Var(name)),
                None => Signature::Unknown,
            },
            _ => Signature::Unknown,
        }
    }

    /// Reads `written` in the scopes of `head`, and puts a hole for each implicit argument that is due.
    fn apply(&mut self, head: Head, written: &[Written], span: Span) -> Result<Glob> {
        let (function, given) = head.glob.spine();
        if self.template.is_some() && is_recursion(function) && !written.is_empty() {
            // The arguments of `.. term ..` stay apart from `term`.
            let args = written.iter().map(|(_, value)| self.read(value, Hint::None)).collect::<Result<_>>()?;
            return Ok(Glob::new(GlobKind::App(head.glob, args), span));
        }
        let signature = self.signature(function);
        let mut positional = written.iter().filter(|(name, _)| name.is_none()).map(|(_, value)| *value).peekable();
        let mut named: Vec<(Ident, &Expr)> = written.iter().filter_map(|&(name, value)| Some((name?, value))).collect();
        let lists: &[Vec<Option<Implicit>>] = match &signature {
            Signature::Global(global) if !head.explicit && !self.omits_parameters(*global) => {
                &self.world.info(*global).implicits
            }
            Signature::Bound(info) if !head.explicit => &info.implicits,
            _ => &[],
        };
        let implicits = choose_implicits(lists, given.len(), written.len() - named.len());
        let mut args = Vec::with_capacity(written.len() + implicits.len().saturating_sub(given.len()));
        if let Signature::Global(global @ Global::Construct(path, _)) = signature
            && !head.explicit
            && self.omits_parameters(global)
        {
            args.resize_with(self.parameter_count(path).saturating_sub(given.len()), || hole(EvarRole::Hole, span));
        }
        loop {
            let position = given.len() + args.len();
            let value = match implicits.get(position) {
                Some(Some(implicit)) => match named.iter().position(|(name, _)| name.name == implicit.name) {
                    Some(index) => named.remove(index).1,
                    None if implicit.maximal || positional.peek().is_some() || !named.is_empty() => {
                        args.push(hole(EvarRole::Implicit(function.as_global(), implicit.name), span));
                        continue;
                    }
                    None => break,
                },
                _ => match positional.next() {
                    Some(value) => value,
                    None => break,
                },
            };
            args.push(self.read(value, signature.hint(position))?);
        }
        match named.first() {
            None => Ok(head.glob.apply(args, span)),
            Some((name, _)) => Err(misplaced_name(name.name, implicits, given.len() + args.len()).at(name.span)),
        }
    }

    /// Under `Asymmetric Patterns` a constructor in a pattern has all its fields, and nothing else.
    fn omits_parameters(&self, global: Global) -> bool {
        self.in_pattern && matches!(global, Global::Construct(..)) && self.world.flag("Asymmetric Patterns")
    }

    pub(super) fn parameter_count(&self, inductive: Path) -> usize {
        self.world.inductive(inductive).map_or(0, |inductive| inductive.parameter_count() as usize)
    }

    /// `{| field := value |}`: the constructor, with a hole for each parameter and each field that is left out.
    pub(super) fn record(&mut self, entries: &[(Qualid, Expr)], span: Span) -> Result<Glob> {
        let mut values: Vec<(Path, &Expr)> = Vec::new();
        let mut record = None;
        for (field, value) in entries {
            let projection = match super::reference(self.world, &Expr::reference(*field), &|_| false)? {
                global @ Global::Const(path) => self.world.info(global).projects.map(|owner| (path, owner)),
                _ => None,
            };
            let Some((path, owner)) = projection else {
                return Err(error!(TypeMismatch, "{}: Not a projection.", field.to_string()).at(field.span));
            };
            if *record.get_or_insert(owner) != owner {
                return Err(error!(TypeMismatch, "This record contains fields of different records.").at(field.span));
            }
            if values.iter().any(|(earlier, _)| *earlier == path) {
                let error = error!(DuplicateName, "This record defines several times the field {}.", field.base);
                return Err(error.at(field.span));
            }
            values.push((path, value));
        }
        let Some(record) = record else { fail!(TypeMismatch, "No constructor inference.") };
        let constructor = Global::Construct(record, 0);
        let mut args = vec![hole(EvarRole::Internal, span); self.parameter_count(record)];
        let fields = self.world.info(Global::Ind(record)).fields.iter().flatten();
        for (&(name, projection), is_defined) in fields.zip(defined_fields(self.world, record, 0)) {
            match (values.iter().find(|(path, _)| Some(*path) == projection), is_defined) {
                (Some(_), true) => fail!(TypeMismatch, "The field {} is defined by the record itself.", name),
                (None, true) => {}
                (Some((_, value)), false) => args.push(self.read(value, Hint::Argument(constructor, args.len()))?),
                (None, false) => args.push(hole(EvarRole::Implicit(Some(constructor), name), span)),
            }
        }
        Ok(self.global(constructor, span).apply(args, span))
    }
}

/// Why `(name := …)` found no place among the first `reached` arguments.
fn misplaced_name(name: Name, implicits: &[Option<Implicit>], reached: usize) -> crate::Error {
    let names = implicits.iter().flatten().map(|implicit| implicit.name).filter(|&name| name != anonymous());
    match implicits.iter().position(|implicit| implicit.is_some_and(|implicit| implicit.name == name)) {
        Some(position) if position < reached => error!(DuplicateName, "Argument name {} occurs more than once.", name),
        Some(_) => error!(TypeMismatch, "Not enough non implicit arguments to accept the argument bound to {}.", name),
        None if name.starts_with(|character: char| character.is_ascii_digit()) => {
            crate::Error::unsupported("implicit arguments given by position")
        }
        None => match names.map(|name| name.as_str()).collect::<Vec<_>>().as_slice() {
            [] => error!(UnknownName, "Wrong argument name {}.", name),
            names => error!(UnknownName, "Wrong argument name {} (possible names: {}).", name, names.join(" ")),
        },
    }
}
