//! Reasoning by cases and by induction.
//!
//! `destruct` and `induction` work in four steps. [`subject`] turns the argument and its indices into variables;
//! [`layout`] moves what depends on them into the conclusion; a `match` or a [`principle`] splits the goal; and
//! [`branch`] names what each case provides and puts the hypotheses back.

mod branch;
mod indices;
mod induction;
mod inversion;
mod layout;
mod plain;
mod principle;
pub mod subject;

use self::indices::Variables;
use self::induction::Method;
pub use self::induction::inductive_type;
use self::inversion::Strength;
pub use self::inversion::invert;
use super::forward::with_evar_form;
use crate::Primitive;

pub const TACTICS: &[Primitive] = with_evar_form! {
    "destruct <induction_clauses>" => |engine, goal, call, evars| induction::run(engine, goal, call, Method::Cases, evars),
    "induction <induction_clauses>" => |engine, goal, call, evars| induction::run(engine, goal, call, Method::Induction, evars),
    "case <induction_clauses>" => plain::case,
    "elim <destruction_arg> [using <constr_with_bindings>]" => plain::elim;
    Primitive::new("simple destruct <quantified_hyp>", |engine, goal, call| plain::on_quantified(engine, goal, call, Method::Cases)),
    Primitive::new("simple induction <quantified_hyp>", |engine, goal, call| plain::on_quantified(engine, goal, call, Method::Induction)),
    Primitive::new("casetype <constr>", |engine, goal, call| plain::on_type(engine, goal, call, Method::Cases)),
    Primitive::new("elimtype <constr>", |engine, goal, call| plain::on_type(engine, goal, call, Method::Induction)),
    Primitive::new("decompose '[' <constr+> ']' <constr>", plain::decompose_listed),
    Primitive::new("generalize_eqs <hyp>", |engine, goal, call| indices::run(engine, goal, call, Variables::Stay)),
    Primitive::new("generalize_eqs_vars <hyp>", |engine, goal, call| indices::run(engine, goal, call, Variables::Quantified)),
    Primitive::new("decompose record <constr>", plain::decompose_record),
    Primitive::new("decompose sum <constr>", plain::decompose_sum),
    Primitive::new("inversion <quantified_hyp> <as_pattern> [in <hyp+>]", |engine, goal, call| inversion::run(engine, goal, call, Strength::Full)),
    Primitive::new("inversion_clear <quantified_hyp> <as_pattern> [in <hyp+>]", |engine, goal, call| inversion::run(engine, goal, call, Strength::Clearing)),
    Primitive::new("simple inversion <quantified_hyp> <as_pattern> [in <hyp+>]", |engine, goal, call| inversion::run(engine, goal, call, Strength::Simple)),
    Primitive::new("inversion <quantified_hyp> using <constr> [in <hyp+>]", inversion::run_by_lemma),
    Primitive::new("dependent inversion <quantified_hyp> <as_pattern> [with <constr>]", |engine, goal, call| inversion::run_dependent(engine, goal, call, Strength::Full)),
    Primitive::new("dependent inversion_clear <quantified_hyp> <as_pattern> [with <constr>]", |engine, goal, call| inversion::run_dependent(engine, goal, call, Strength::Clearing)),
    Primitive::new("dependent simple inversion <quantified_hyp> <as_pattern> [with <constr>]", |engine, goal, call| inversion::run_dependent(engine, goal, call, Strength::Simple)),
};
