//! What the paths and module names of a generic module stand for in one use of it.

use std::sync::Arc;

use quod_kernel::{InductiveEntry, Kind, Match, Name, Path, Term, with_stack};
use rustc_hash::FxHashMap;

use super::renaming::rename_paths;
use super::{Declaration, Generic, Home, Parameter};
use crate::Global;
use crate::state::frozen::Frozen;
use crate::state::hints::{Hint, HintAction, HintChange, HintLemma};
use crate::state::module::{Module, Part};
use crate::state::names::Member;
use crate::state::{Body, Lazy, Object, Referent, Target};

/// All its replacements are simultaneous.
#[derive(Clone, Default)]
pub(in crate::state) struct Substitution {
    /// The declarations that existing ones stand for.
    pub(super) paths: FxHashMap<Path, Path>,
    /// The constants whose values take their place in terms.
    pub(super) inlined: FxHashMap<Path, Term>,
    /// The modules that existing ones stand for, by their full names.
    pub(super) modules: Vec<(Name, Name)>,
    /// The nested modules that `with Module` has replaced, by their full names.
    pub(super) replaced: Vec<(Name, Arc<Module>)>,
    /// Whatever else is in the first home moves to the second.
    pub(super) moved: Option<(Home, Home)>,
}

impl Substitution {
    pub(super) fn path(&self, path: Path) -> Path {
        let moved = || self.moved.and_then(|(from, to)| Some(to.path(from.relative(path)?)));
        self.paths.get(&path).copied().or_else(moved).unwrap_or(path)
    }

    fn module_name(&self, full: Name) -> Name {
        let moved = self.moved.map(|(from, to)| (from.full_name(), to.full_name()));
        let image = self.modules.iter().copied().chain(moved).find_map(|(from, to)| {
            let rest = full.strip_prefix(from.as_str()).filter(|rest| rest.is_empty() || rest.starts_with('.'))?;
            Some(Name::from(&format!("{to}{rest}")))
        });
        image.unwrap_or(full)
    }

    pub(super) fn term(&self, term: &Term) -> Term {
        self.rewrite(term, &mut Memo::default())
    }

    fn rewrite(&self, term: &Term, memo: &mut Memo) -> Term {
        let is_shared = term.is_large_and_shared();
        if is_shared && let Some(image) = memo.terms.get(&term.address()) {
            return image.clone();
        }
        let node = with_stack(|| term.map_children(|child, _| self.rewrite(child, memo)));
        let mut changed = |path: &Path| {
            Some(*memo.paths.entry(*path).or_insert_with(|| self.path(*path))).filter(|image| image != path)
        };
        let image = match term.kind() {
            Kind::Const(path) => self.inlined.get(path).cloned().or_else(|| changed(path).map(Term::constant)),
            Kind::Ind(path) => changed(path).map(Term::ind),
            Kind::Construct(path, index) => changed(path).map(|path| Term::construct(path, *index)),
            Kind::Numeral(numeral) => {
                changed(&numeral.inductive).map(|path| Term::numeral(path, numeral.value.clone()))
            }
            _ => match node.kind() {
                Kind::Match(case) => {
                    changed(&case.inductive).map(|inductive| Term::case(Match { inductive, ..Match::clone(case) }))
                }
                _ => None,
            },
        };
        let image = image.unwrap_or(node);
        if is_shared {
            memo.terms.insert(term.address(), image.clone());
        }
        image
    }

    pub(super) fn entry(&self, entry: &InductiveEntry) -> InductiveEntry {
        let mut entry = entry.clone();
        for ty in &mut entry.types {
            (ty.path, ty.arity) = (self.path(ty.path), self.term(&ty.arity));
            ty.constructors.iter_mut().for_each(|(_, ty)| *ty = self.term(ty));
        }
        entry
    }

    pub(super) fn declaration(&self, declaration: &Declaration) -> Declaration {
        match *declaration {
            Declaration::Constant { path, kind, ref ty, ref body, checks } => {
                let mut body = body.clone();
                if let Body::Transparent(term) | Body::Opaque(term) = &mut body {
                    *term = self.term(term);
                }
                Declaration::Constant { path: self.path(path), kind, ty: self.term(ty), body, checks }
            }
            Declaration::Inductive { ref entry, kind, checks } => {
                Declaration::Inductive { entry: self.entry(entry), kind, checks }
            }
            Declaration::Inline(path) => Declaration::Inline(self.path(path)),
        }
    }

    pub(super) fn object(&self, object: &Object) -> Object {
        match object {
            Object::Hints(database, HintChange::Add(hints)) if !self.inlined.is_empty() => {
                Object::Hints(*database, HintChange::Add(hints.iter().map(|hint| self.hint(hint)).collect()))
            }
            _ => rename_paths(object, &|path| self.path(path)),
        }
    }

    /// Inlining changes what a lemma concludes, and so the symbol under which it is filed.
    fn hint(&self, hint: &Hint) -> Hint {
        let mut image = rename_paths(hint, &|path| self.path(path));
        let mut lemma = |lemma: &HintLemma| {
            let mut lemma = lemma.clone();
            let products = lemma.products.iter_mut().map(|product| &mut product.ty);
            products
                .chain([&mut lemma.term, &mut lemma.conclusion])
                .chain(&mut lemma.pattern)
                .for_each(|term| *term = self.term(term));
            image.head = lemma.head().or(image.head);
            lemma
        };
        image.action = match &*hint.action {
            HintAction::Apply(applied) => Lazy::new(HintAction::Apply(lemma(applied))),
            HintAction::Immediate(applied) => Lazy::new(HintAction::Immediate(lemma(applied))),
            _ => return image,
        };
        image
    }

    fn target(&self, target: Target) -> Target {
        match target {
            Target::Term(Referent::Global(global)) => self.global(global).into(),
            Target::Term(Referent::Abbreviation(path)) => Target::Term(Referent::Abbreviation(self.path(path))),
            Target::Ltac(path) => Target::Ltac(self.path(path)),
            Target::Module(_) | Target::ModuleType(_) => target,
        }
    }

    pub(super) fn global(&self, global: Global) -> Global {
        match global {
            Global::Const(path) => Global::Const(self.path(path)),
            Global::Ind(path) => Global::Ind(self.path(path)),
            Global::Construct(path, index) => Global::Construct(self.path(path), index),
            Global::Var(_) => global,
        }
    }

    /// `full` is the name of `module` before the substitution.
    pub(super) fn module(&self, full: Name, module: &Module) -> Arc<Module> {
        if let Some((_, replacement)) = self.replaced.iter().find(|(name, _)| *name == full) {
            return Arc::clone(replacement);
        }
        let part = |part: &Part| match part {
            Part::Members(members) => {
                let image =
                    |&(name, member): &(Name, Member)| (name, Member { target: self.target(member.target), ..member });
                Part::Members(Arc::new(Frozen::new(members.iter().map(image).collect())))
            }
            Part::Module(name, nested) => {
                Part::Module(*name, with_stack(|| self.module(crate::state::frame::join(full, *name), nested)))
            }
            Part::Export(exported) => Part::Export(self.module_name(*exported)),
            Part::Object(object) => Part::Object(self.object(object)),
        };
        let generic = module.generic.as_ref().map(|generic| Lazy::new(self.generic(generic)));
        Arc::new(Module { parts: module.parts.iter().map(part).collect(), generic, is_type: module.is_type })
    }

    fn generic(&self, generic: &Generic) -> Generic {
        let parameter =
            |parameter: &Parameter| Parameter { signature: Arc::new(self.generic(&parameter.signature)), ..*parameter };
        Generic {
            is_type: generic.is_type,
            home: Home(self.path(generic.home.0)),
            parameters: generic.parameters.iter().map(parameter).collect(),
            declarations: generic.declarations.iter().map(|declaration| self.declaration(declaration)).collect(),
            objects: generic.objects.iter().map(|object| self.object(object)).collect(),
            module: self.module(generic.home.full_name(), &generic.module),
        }
    }
}

#[derive(Default)]
struct Memo {
    /// By address.
    terms: FxHashMap<usize, Term>,
    paths: FxHashMap<Path, Path>,
}
