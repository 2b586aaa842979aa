//! The library's classes of relations and morphisms, and relations with a direction.

use quod_elab::reduce::Flags;
use quod_elab::{Context, Engine, Result, fail};
use quod_kernel::{Kind, Path, Term};

use crate::logic;
use crate::search::instances::find_instance_of;

pub const BASICS: &str = "Coq.Program.Basics";
pub const RELATION_CLASSES: &str = "Coq.Classes.RelationClasses";
pub const MORPHISMS: &str = "Coq.Classes.Morphisms";
pub const CONNECTIVES: &str = "Coq.Classes.Morphisms_Prop";

pub fn constant(unit: &str, name: &str, arguments: impl IntoIterator<Item = Term>) -> Term {
    Term::app(Term::constant(Path::new(unit, name)), arguments)
}

/// The arguments, if `term` applies that constant to exactly `N`.
pub fn arguments_of<'t, const N: usize>(term: &'t Term, unit: &str, name: &str) -> Option<&'t [Term; N]> {
    let is_named = matches!(term.head().kind(), Kind::Const(path) if path.local == name && path.unit == unit);
    term.args().try_into().ok().filter(|_| is_named)
}

/// The converse of a relation on `ty`.
pub fn flipped(ty: &Term, relation: &Term) -> Term {
    constant(BASICS, "flip", [ty.clone(), ty.clone(), Term::prop(), relation.clone()])
}

pub fn is_loaded(engine: &Engine) -> bool {
    engine.world.constant(Path::new(MORPHISMS, "Proper")).is_some()
}

pub fn is_iff(relation: &Term) -> bool {
    matches!(relation.kind(), Kind::Const(path) if *path == logic::path("iff"))
}

pub fn is_equality(relation: &Term) -> bool {
    matches!(relation.spine(), (head, [_]) if *head == Term::ind(logic::equality_path()))
}

/// The type of the terms that `relation` relates.
pub fn carrier(engine: &mut Engine, context: &Context, relation: &Term) -> Result<Term> {
    let ty = engine.whnf_through_opaque(context, &engine.type_of(context, relation)?)?;
    match ty.kind() {
        Kind::Pi(_, carrier, _) => Ok(engine.refresh_sort(&engine.instantiate(carrier))),
        _ => fail!(TacticFailed, "\"{}\" is not a relation.", relation),
    }
}

#[derive(Clone, Copy)]
pub enum Property {
    Reflexive,
    Symmetric,
    Transitive,
}

impl Property {
    /// The declared proof that `relation` has it. It takes the related terms, then the premises.
    pub fn proof(self, engine: &mut Engine, context: &Context, relation: &Term) -> Result<Option<Term>> {
        let (class, of_iff, of_equality) = match self {
            Property::Reflexive => ("Reflexive", "iff_refl", Term::construct(logic::equality_path(), 0)),
            Property::Symmetric => ("Symmetric", "iff_sym", logic::lemma("eq_sym", [])),
            Property::Transitive => ("Transitive", "iff_trans", logic::lemma("eq_trans", [])),
        };
        if is_iff(relation) {
            return Ok(Some(logic::lemma(of_iff, [])));
        }
        if is_equality(relation) {
            return Ok(Some(Term::app(of_equality, relation.args().iter().cloned())));
        }
        let is_unknown = matches!(relation.head().kind(), Kind::Evar(..));
        if is_unknown || engine.world.constant(Path::new(RELATION_CLASSES, class)).is_none() {
            return Ok(None);
        }
        let statement = constant(RELATION_CLASSES, class, [carrier(engine, context, relation)?, relation.clone()]);
        find_instance_of(engine, context, statement)
    }
}

/// A relation, or its converse.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Directed {
    pub relation: Term,
    pub is_converse: bool,
}

impl Directed {
    pub fn forward(relation: Term) -> Directed {
        Directed { relation, is_converse: false }
    }

    pub fn equality(ty: Term) -> Directed {
        Directed::forward(Term::app(Term::ind(logic::equality_path()), [ty]))
    }

    /// Another relation in the same direction.
    pub fn with(&self, relation: &Term) -> Directed {
        Directed { relation: relation.clone(), is_converse: self.is_converse }
    }

    /// The same, instantiated and without `flip` at its head.
    pub fn normal(&self, engine: &Engine, context: &Context) -> Result<Directed> {
        let relation = engine.whnf_with(context, &engine.instantiate(&self.relation), Flags::BETA)?;
        match arguments_of(&relation, BASICS, "flip") {
            Some([_, _, _, inner]) => {
                Directed { relation: inner.clone(), is_converse: !self.is_converse }.normal(engine, context)
            }
            None => Ok(self.with(&relation)),
        }
    }

    /// The arguments of the relation that say that `from` is related to `to`.
    pub fn order(&self, from: &Term, to: &Term) -> [Term; 2] {
        if self.is_converse { [to.clone(), from.clone()] } else { [from.clone(), to.clone()] }
    }

    pub fn is_implication(&self) -> bool {
        arguments_of::<0>(&self.relation, BASICS, "impl").is_some()
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.relation.head().kind(), Kind::Evar(..))
    }
}

/// What a relation between functions asks of one argument.
pub enum Slot {
    Related(Directed),
    /// The two functions get the same one.
    Shared,
}

/// The type and the slot of the first argument, and the relation between the results.
pub fn split_signature(
    engine: &Engine,
    context: &Context,
    signature: &Directed,
) -> Result<Option<(Term, Slot, Directed)>> {
    let mut signature = signature.normal(engine, context)?;
    loop {
        if let Some([domain, _, argument, result]) = arguments_of(&signature.relation, MORPHISMS, "respectful") {
            return Ok(Some((domain.clone(), Slot::Related(signature.with(argument)), signature.with(result))));
        }
        if let Some([domain, _, result]) = arguments_of(&signature.relation, MORPHISMS, "pointwise_relation") {
            return Ok(Some((domain.clone(), Slot::Shared, signature.with(result))));
        }
        let Some(unfolded) = engine.unfold_head(context, &signature.relation) else { return Ok(None) };
        signature = signature.with(&unfolded).normal(engine, context)?;
    }
}
