//! Statements whose proofs may call each other: `Theorem … with …`, and a `Fixpoint` or `CoFixpoint` without a body.

use std::sync::Arc;

use quod_kernel::{FixBlock, FixFunction, Kind, Term};

use super::Run;
use super::statement::introduce;
use crate::state::Header;
use crate::{Context, Engine, Error, Local, Result, World, fail};

/// One of the functions of a recursive statement.
#[derive(Clone, Debug)]
pub struct Function {
    pub header: Header,
    pub ty: Term,
    /// The binders before the colon, which its proof starts with as hypotheses.
    pub binders: Vec<Local>,
    /// What remains of `ty` under `binders`.
    pub goal: Term,
    /// The positions at which it may decrease. Never empty.
    pub candidates: Vec<u32>,
}

/// A function as it is written.
pub(super) struct Stated {
    pub header: Header,
    pub ty: Term,
    pub binder_count: usize,
    /// If `{struct x}` or `CoFixpoint` has said so.
    pub decreasing: Option<u32>,
}

/// The functions as hypotheses, which each of their proofs has.
pub fn callees(functions: &[Function]) -> Vec<Local> {
    functions.iter().map(|function| Local::assume(function.header.name.name, function.ty.clone())).collect()
}

/// The positions of the inductive arguments of `ty`, and whether it ends in a coinductive type.
fn recursion_sites(engine: &Engine, context: &Context, ty: &Term) -> Result<(Vec<u32>, bool)> {
    let inductive = |ty: &Term| -> Result<_> {
        let reduced = engine.whnf(context, ty)?;
        Ok(if let Kind::Ind(path) = reduced.head().kind() { engine.world.inductive(*path) } else { None })
    };
    let (mut rest, mut positions) = (engine.whnf(context, ty)?, Vec::new());
    for position in 0.. {
        let Kind::Pi(_, domain, codomain) = rest.kind() else { break };
        positions.extend(inductive(domain)?.filter(|it| !it.is_coinductive()).map(|_| position));
        rest = engine.whnf(context, codomain)?;
    }
    Ok((positions, inductive(&rest)?.is_some_and(|it| it.is_coinductive())))
}

/// The block of `fix`, with the first decreasing arguments among `candidates` that are guarded.
pub(super) fn guarded_block(
    world: &World,
    fix: &Term,
    candidates: &[Vec<u32>],
    enforces: bool,
) -> Result<Arc<FixBlock>> {
    let Kind::Fix(block, _) = fix.kind() else { fail!(BadCommand, "A recursive statement needs a proof by tactics.") };
    let (engine, context) = (Engine::new(world), world.section_context());
    let functions = engine.choose_decreasing(context, block.functions.to_vec(), candidates, enforces)?;
    Ok(Arc::new(FixBlock { functions: functions.into() }))
}

/// The finished `fix` of each function.
pub(super) fn choose_decreasing(world: &World, functions: &[Function], proof: &Term) -> Result<Vec<Term>> {
    let candidates: Vec<Vec<u32>> = functions.iter().map(|function| function.candidates.clone()).collect();
    let enforces = functions.iter().all(|function| function.header.checks.guard);
    let block = guarded_block(world, proof, &candidates, enforces)?;
    Ok((0..functions.len() as u32).map(|index| Term::fix(block.clone(), index)).collect())
}

impl Run<'_> {
    /// Theorems that all conclude with coinductive types are corecursive; any others are recursive.
    pub(super) fn open_recursive_proof(&mut self, stated: Vec<Stated>, may_corecurse: bool) -> Result<()> {
        if self.sentence.has_attribute("let") {
            return Err(Error::unsupported("a `Let Fixpoint` that tactics define"));
        }
        let world = self.world();
        let (engine, section) = (Engine::new(&world), world.section_context());
        let sites = stated.iter().map(|it| recursion_sites(&engine, section, &it.ty)).collect::<Result<Vec<_>>>()?;
        let corecurses = may_corecurse && sites.iter().all(|(_, is_coinductive)| *is_coinductive);
        let mut context = section.clone();
        for Stated { header, ty, .. } in &stated {
            self.state.check_unused(crate::state::Namespace::Term, header.name)?;
            if context.contains(header.name.name) {
                fail!(DuplicateName, "{} already exists.", header.name.name);
            }
            context = context.push(Local::assume(header.name.name, ty.clone()));
        }
        let mut functions = Vec::new();
        for (Stated { header, ty, binder_count, decreasing }, (positions, _)) in stated.into_iter().zip(sites) {
            let candidates =
                decreasing.or(corecurses.then_some(FixFunction::CORECURSIVE)).map_or(positions, |it| vec![it]);
            if candidates.is_empty() {
                fail!(Guard, "{} has no inductive premise to decrease on.", header.name.name);
            }
            let (binders, goal) = introduce(&world, &context, &ty, binder_count);
            functions.push(Function { header, ty, binders, goal, candidates });
        }
        let Some(first) = functions.first() else { return Ok(()) };
        self.open_proof(first.header.clone(), first.ty.clone(), 0)?;
        self.statement.iter_mut().for_each(|statement| statement.recurse(std::mem::take(&mut functions)));
        Ok(())
    }
}
