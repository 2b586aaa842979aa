//! Tactics about equality. Each step is one `match` on an equation, built by [`Equation::transport`].

mod autorewrite;
mod congruence;
mod dependent;
mod equation;
mod f_equal;
mod injection;
mod likeness;
mod motive;
mod projection;
mod relation;
mod replace;
pub(super) mod replacement;
mod rewrite;
mod subst;

pub use congruence::congruence;
pub use equation::Equation;
pub use injection::{Clash, absurdity, decompose, discriminate, injection_pattern, projections};
pub use motive::is_well_typed;
pub use projection::{Constructed, dependent_pair, from_absurdity};
pub use relation::reflexivity;
pub use subst::{rewrite_by_proof, rewrite_pattern, subst_all, subst_variable, substitute};

use self::injection::{run_discriminate, run_injection, run_simplify};
use self::rewrite::EvarPolicy;
use crate::Primitive;

pub const TACTICS: &[Primitive] = &[
    Primitive::new("reflexivity", relation::run_reflexivity),
    Primitive::new("symmetry <clause>", relation::run_symmetry),
    Primitive::new("transitivity <constr>", |engine, goal, call| {
        relation::transitivity(engine, goal, Some(call.get(0)?))
    }),
    Primitive::new("etransitivity", |engine, goal, _| relation::transitivity(engine, goal, None)),
    Primitive::new("rewrite <rewrite,+> <clause> <by_tactic>", |engine, goal, call| {
        rewrite::run(engine, goal, call, EvarPolicy::Assign)
    }),
    Primitive::new("erewrite <rewrite,+> <clause> <by_tactic>", |engine, goal, call| {
        rewrite::run(engine, goal, call, EvarPolicy::Create)
    }),
    Primitive::new("replace <orientation> <constr> <clause>", replace::run_by_assumption),
    Primitive::new("replace <constr> with <constr> <clause> <by_tactic>", replace::run),
    Primitive::new("autorewrite with <ident+> <clause> [using <tactic>]", autorewrite::run),
    Primitive::new("dependent rewrite <orientation> <constr> [in <hyp>]", dependent::dependent_rewrite),
    Primitive::new("cutrewrite <orientation> <constr> [in <hyp>]", dependent::cut_rewrite),
    Primitive::new("subst <hyp*>", subst::run),
    Primitive::new("discriminate <destruction_arg?>", |engine, goal, call| run_discriminate(engine, goal, call, false)),
    Primitive::new("ediscriminate <destruction_arg?>", |engine, goal, call| run_discriminate(engine, goal, call, true)),
    Primitive::new("injection <destruction_arg?> [as <simple_intro_pattern*>]", |engine, goal, call| {
        run_injection(engine, goal, call, false)
    }),
    Primitive::new("einjection <destruction_arg?> [as <simple_intro_pattern*>]", |engine, goal, call| {
        run_injection(engine, goal, call, true)
    }),
    Primitive::new("simplify_eq <destruction_arg?>", |engine, goal, call| run_simplify(engine, goal, call, false)),
    Primitive::new("esimplify_eq <destruction_arg?>", |engine, goal, call| run_simplify(engine, goal, call, true)),
    Primitive::new("f_equal", |engine, goal, _| f_equal::f_equal(engine, goal)),
    Primitive::new("congruence <natural?> [with <constr+>]", congruence::run),
];
