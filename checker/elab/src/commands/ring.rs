//! `Add Ring`: declares an instance of the class in which the tactic `ring` looks for its rings.

use quod_kernel::{Kind, Path};
use quod_syntax::{AddRing, Expr, ExprKind, Instance};

use super::Run;
use super::morphism::{explicit, suffixed};
use crate::pretype::Expected;
use crate::{Result, fail};

const THEORY: &str = "Coq.setoid_ring.Ring_theory";
const STRUCTURES: &str = "Coq.setoid_ring.Structures";

impl Run<'_> {
    pub(super) fn add_ring(&mut self, AddRing { name, theory, setoid }: &AddRing) -> Result<()> {
        let statement = self.on_workbench(|bench| {
            let ty = bench.pretyper.elaborate(&bench.interner.term(theory)?, &Expected::Anything)?.ty;
            let engine = &bench.pretyper.engine;
            engine.whnf(bench.pretyper.context(), &engine.instantiate(&ty))
        })?;
        let is = |name| matches!(statement.head().kind(), Kind::Ind(path) if *path == Path::new(THEORY, name));
        // For each kind of theory: what makes a structure of it, and what shows that its operations respect `eq`, or
        // another equality. Each comes with its number of arguments.
        let (structure, for_eq, by_instances) = match (is("ring_theory"), is("semi_ring_theory")) {
            (true, _) => (("over_differences", 8), ("Eq_ext", 4), ("mk_reqe", 8)),
            (_, true) => (("of_semiring", 6), ("Eq_s_ext", 3), ("mk_seqe", 6)),
            _ => fail!(TypeMismatch, "\"{}\" is neither a ring_theory nor a semi_ring_theory.", statement),
        };
        let hole = Expr::new(ExprKind::Hole, name.span);
        let open = |unit, (head, holes), rest: &[Expr]| {
            explicit(unit, head, std::iter::repeat_n(&hole, holes).chain(rest).cloned(), name.span)
        };
        let equality = statement.args().last().map(|relation| relation.head().kind());
        let [equivalence, extensional] = match setoid {
            Some(given) => given.clone(),
            None if matches!(equality, Some(Kind::Ind(path)) if *path == Path::new("Coq.Init.Logic", "eq")) => {
                [open(THEORY, ("Eqsth", 1), &[]), open(THEORY, for_eq, &[])]
            }
            None => [hole.clone(), open(THEORY, by_instances, &[])],
        };
        let source = Instance {
            name: Some(suffixed(*name, "_ring_lemma1")),
            binders: Vec::new(),
            ty: open("Coq.setoid_ring.Identities", ("structure", 8), &[]),
            priority: None,
            body: Some(open(STRUCTURES, structure, &[equivalence, extensional, theory.clone()])),
            braces: false,
        };
        self.instance_as(&source, false, self.as_instance(None))
    }
}
