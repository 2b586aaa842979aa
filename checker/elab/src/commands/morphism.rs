//! `Add Relation` and `Add Morphism`: older spellings of instances of the library's classes.

use quod_kernel::{Kind, Path, Term, anonymous};
use quod_syntax::{AddMorphism, AddRelation, Argument, Expr, ExprKind, Ident, Instance, Qualid, Span};

use super::Run;
use super::declaration::{Workbench, quantified};
use super::statement::Refinement;
use crate::implicit::marks_of;
use crate::pretype::{Opened, Pretyper};
use crate::state::DeclarationKind;
use crate::{EvarRole, Info, Result, fail};

const RELATION_CLASSES: &str = "Coq.Classes.RelationClasses";
const MORPHISMS: &str = "Coq.Classes.Morphisms";

/// `@unit.name arguments`
pub(super) fn explicit(unit: &str, name: &str, arguments: impl IntoIterator<Item = Expr>, span: Span) -> Expr {
    let name = Qualid { qualifier: Some(unit.into()), base: name.into(), span };
    let head = Box::new(Expr::new(ExprKind::Ref { name, explicit: true, universes: None }, span));
    let args = arguments.into_iter().map(|value| Argument { name: None, value }).collect();
    Expr::new(ExprKind::App { head, args }, span)
}

pub(super) fn suffixed(name: Ident, suffix: &str) -> Ident {
    Ident { name: format!("{}{suffix}", name.name).into(), ..name }
}

fn applies(term: &Term, unit: &str, name: &str) -> bool {
    matches!(term.head().kind(), Kind::Const(path) | Kind::Ind(path) if *path == Path::new(unit, name))
}

/// What a signature says of a function, with a binder for each argument and premise.
struct Unfolded {
    /// For each argument, its two values and the premise that relates them.
    arguments: Vec<[Opened; 3]>,
    conclusion: Term,
}

impl Unfolded {
    fn of(pretyper: &mut Pretyper, signature: &Term, function: &Term) -> Unfolded {
        let (mut signature, mut sides, mut arguments) = (signature, [function.clone(), function.clone()], Vec::new());
        while let ([ty, _, relation, result], true) = (signature.args(), applies(signature, MORPHISMS, "respectful")) {
            let [x, y] = ["x", "y"].map(|name| pretyper.open(name.into(), ty.clone(), None));
            let premise = pretyper.open(anonymous(), relation.apply_beta(&[x.local.var(), y.local.var()]), None);
            sides = [sides[0].apply_beta(&[x.local.var()]), sides[1].apply_beta(&[y.local.var()])];
            arguments.push([x, y, premise]);
            signature = result;
        }
        Unfolded { arguments, conclusion: signature.apply_beta(&sides) }
    }

    fn binders(&self) -> Vec<Opened> {
        self.arguments.iter().flatten().cloned().collect()
    }

    /// The goal as it is shown, without `flip` and with one variable for two equal ones, and a proof of the whole
    /// statement from it.
    fn simplified(&self, pretyper: &mut Pretyper) -> (Term, impl Fn(Term) -> Term + use<>) {
        let (mut kept, mut conclusion, mut transports) = (Vec::new(), self.conclusion.clone(), Vec::new());
        for [x, y, premise] in &self.arguments {
            let mut premise = premise.clone();
            if applies(&premise.local.ty, "Coq.Init.Logic", "eq") {
                let family = x.local.lambda(&conclusion);
                conclusion = family.apply_beta(&[y.local.var()]);
                transports.push([x.local.ty.clone(), y.local.var(), family, x.local.var(), premise.local.var()]);
                kept.push(y.clone());
                continue;
            }
            if let [_, _, _, relation, left, right] = premise.local.ty.args()
                && applies(&premise.local.ty, "Coq.Program.Basics", "flip")
            {
                premise.local.ty = relation.apply_beta(&[right.clone(), left.clone()]);
            }
            kept.extend([x.clone(), y.clone(), premise]);
        }
        let (goal, binders) = (pretyper.close(&kept, &conclusion, Term::pi), self.binders());
        let prove = move |proof: Term| {
            let proof = transports.iter().rev().fold(Term::app(proof, Opened::arguments(&kept)), |proof, transport| {
                let [ty, y, family, x, premise] = transport.clone();
                Term::app(Term::constant(Path::new("Coq.Init.Logic", "eq_ind_r")), [ty, y, family, proof, x, premise])
            });
            Opened::close(&binders, &proof, Term::lambda)
        };
        (goal, prove)
    }
}

impl Run<'_> {
    fn require_setoids(&self) -> Result<()> {
        if self.world().constant(Path::new(MORPHISMS, "Proper")).is_none() {
            fail!(BadCommand, "This command needs the library Coq.Setoids.Setoid.");
        }
        Ok(())
    }

    /// These commands outlive their section, unless they are local.
    fn lasting_instance(&self) -> crate::class::Instance {
        let locality = self.written_locality().unwrap_or(self.instance_reach());
        crate::class::Instance { priority: None, locality }
    }

    pub(super) fn add_relation(&mut self, source: &AddRelation) -> Result<()> {
        self.require_setoids()?;
        let AddRelation { binders, carrier, relation, proofs, name } = source;
        let applied = |head: &str, rest: Vec<Expr>| {
            explicit(RELATION_CLASSES, head, [carrier.clone(), relation.clone()].into_iter().chain(rest), name.span)
        };
        let bundle = match proofs.each_ref().map(Option::is_some) {
            [true, true, true] => Some("Equivalence"),
            [true, false, true] => Some("PreOrder"),
            [false, true, true] => Some("PER"),
            _ => None,
        };
        let mut instances =
            vec![(suffixed(*name, "_relation"), "RewriteRelation", applied("Build_RewriteRelation", Vec::new()))];
        for (class, proof) in ["Reflexive", "Symmetric", "Transitive"].into_iter().zip(proofs) {
            instances.extend(proof.clone().map(|proof| (suffixed(*name, &format!("_{class}")), class, proof)));
        }
        let fields = || proofs.iter().flatten().cloned().collect();
        instances.extend(bundle.map(|class| (*name, class, applied(&format!("Build_{class}"), fields()))));
        for (name, class, body) in instances {
            let (binders, ty) = (binders.clone(), applied(class, Vec::new()));
            let source = Instance { name: Some(name), binders, ty, priority: None, body: Some(body), braces: false };
            self.instance_as(&source, false, self.lasting_instance())?;
        }
        Ok(())
    }

    /// Opens a proof of the unfolded signature. Its end declares `name_Proper` too.
    pub(super) fn add_morphism(&mut self, source: &AddMorphism) -> Result<()> {
        self.require_setoids()?;
        let AddMorphism { binders, function, signature, name } = source;
        let hole = Expr::new(ExprKind::Hole, name.span);
        let proper = explicit(MORPHISMS, "Proper", [hole, signature.clone(), function.clone()], name.span);
        let path = self.state.path(name.name);
        let (ty, class, marks, refinement) = self.on_workbench(|bench: &mut Workbench| {
            let marks = marks_of(&bench.interner.scoped(|interner| interner.binders(binders))?, Vec::new());
            let (class, _) = bench.pretyper.elaborate_type(&bench.interner.ty(&quantified(binders, &proper))?)?;
            let [class] = bench.finish(path, [&class])?;
            let pretyper = &mut *bench.pretyper;
            let (parameters, applied) = pretyper.open_leading_products(&class, marks.len())?;
            let [_, signature, function] = applied.args() else { fail!(Internal, "A signature is missing.") };
            let (context, unfolded) = (pretyper.context().clone(), Unfolded::of(pretyper, signature, function));
            let (statement, prove) = unfolded.simplified(pretyper);
            let ty = pretyper.close(&[parameters.clone(), unfolded.binders()].concat(), &unfolded.conclusion, Term::pi);
            let evars = &mut pretyper.engine.evars;
            let goal = evars.create(&context, statement, EvarRole::Goal, name.span);
            let term = Opened::close(&parameters, &prove(evars.term(goal)), Term::lambda);
            Ok((ty, class, marks, Refinement { term, evars: evars.clone(), goals: vec![goal], default: None }))
        })?;
        let alias = self.typed_header(suffixed(*name, "_Proper"), DeclarationKind::Instance, &class, marks)?;
        let instance = self.lasting_instance();
        self.open_proof(self.header(*name, DeclarationKind::Theorem, Info::default()), ty, 0)?;
        self.amend_statement(|statement| {
            statement.alias = Some((alias, class));
            (statement.instance, statement.refinement) = (Some(instance), Some(refinement));
        });
        Ok(())
    }
}
