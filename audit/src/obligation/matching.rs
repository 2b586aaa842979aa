//! Guesses the arguments at which a statement is a given proposition. A wrong guess costs only a refusal.

use quod_kernel::{Kind, Name, Term, infer, with_stack};
use rustc_hash::FxHashSet;

use super::Scope;

struct Matcher<'m, 'd> {
    scope: &'m mut Scope<'d>,
    parameters: &'m [Name],
    solutions: Vec<(Name, Term)>,
    /// The variables of the binders that have been crossed. No solution may mention one.
    bound: Vec<Name>,
    /// Terms are graphs, so each pair is tried once.
    tried: FxHashSet<(Term, Term)>,
}

pub(super) fn arguments(scope: &mut Scope, head: &Term, parameters: &[Name], claim: &Term) -> Option<Vec<Term>> {
    let (solutions, bound, tried) = Default::default();
    let mut matcher = Matcher { scope, parameters, solutions, bound, tried };
    matcher.compare(&Term::app(head.clone(), parameters.iter().copied().map(Term::var)), claim);
    // Some parameters occur only in the types of later ones.
    for &parameter in parameters.iter().rev() {
        if let Some(Ok(ty)) = matcher.solution(parameter).map(|solution| infer(matcher.scope, solution)) {
            matcher.compare(&matcher.scope.variables[&parameter].clone(), &ty);
        }
    }
    parameters.iter().map(|&parameter| matcher.solution(parameter).cloned()).collect()
}

impl Matcher<'_, '_> {
    fn solution(&self, parameter: Name) -> Option<&Term> {
        self.solutions.iter().find(|(solved, _)| *solved == parameter).map(|(_, solution)| solution)
    }

    fn compare(&mut self, pattern: &Term, target: &Term) {
        let is_open = |&parameter: &Name| self.solution(parameter).is_none() && pattern.mentions_var(parameter);
        if self.parameters.iter().any(is_open) && self.tried.insert((pattern.clone(), target.clone())) {
            with_stack(|| self.compare_heads(pattern, target));
        }
    }

    fn compare_all(&mut self, patterns: &[Term], targets: &[Term]) {
        patterns.iter().zip(targets).for_each(|(pattern, target)| self.compare(pattern, target));
    }

    fn compare_heads(&mut self, pattern: &Term, target: &Term) {
        let (head, arguments) = pattern.spine();
        match (head.kind(), target.kind()) {
            (Kind::Var(parameter), _) if self.parameters.contains(parameter) => match self.solution(*parameter) {
                Some(solution) => self.compare(&solution.apply_beta(arguments), target),
                None => self.solve(*parameter, arguments, target),
            },
            (Kind::Pi(_, domain, body), Kind::Pi(_, target_domain, target_body))
            | (Kind::Lambda(_, domain, body), Kind::Lambda(_, target_domain, target_body))
                if arguments.is_empty() =>
            {
                self.compare(domain, target_domain);
                let variable = self.scope.fresh(target_domain);
                self.bound.push(variable);
                let open = |body: &Term| body.instantiate_one(&Term::var(variable));
                self.compare(&open(body), &open(target_body));
            }
            (Kind::Match(case), Kind::Match(target_case)) => {
                self.compare(&case.scrutinee, &target_case.scrutinee);
                self.compare_all(&case.branches, &target_case.branches);
            }
            _ if head == target.head() => self.compare_all(arguments, target.args()),
            _ => {
                // The later definition goes first, since it may stand for the earlier one.
                let height = |term: &Term| match term.head().kind() {
                    Kind::Const(path) => self.scope.development.constant(*path).map_or(0, |it| it.height()),
                    _ => u32::MAX,
                };
                match (self.scope.step(pattern), self.scope.step(target)) {
                    (Some(_), Some(unfolded)) if height(target) > height(pattern) => self.compare(pattern, &unfolded),
                    (Some(unfolded), _) => self.compare(&unfolded, target),
                    (None, Some(unfolded)) => self.compare(pattern, &unfolded),
                    (None, None) => {}
                }
            }
        }
    }

    /// `parameter arguments = target`: by abstraction if the arguments are bound variables, and else argument by
    /// argument.
    fn solve(&mut self, parameter: Name, arguments: &[Term], target: &Term) {
        let as_bound = |argument: &Term| match argument.kind() {
            Kind::Var(variable) if self.bound.contains(variable) => Some(*variable),
            _ => None,
        };
        if let Some(variables) = arguments.iter().map(as_bound).collect::<Option<Vec<Name>>>() {
            let function = variables.iter().rev().fold(target.clone(), |body, &variable| {
                Term::lambda(variable, self.scope.variables[&variable].clone(), body.abstract_vars(&[variable]))
            });
            self.assign(parameter, function);
        } else if let Some(count) = target.args().len().checked_sub(arguments.len()) {
            let (leading, trailing) = target.args().split_at(count);
            self.assign(parameter, Term::app(target.head().clone(), leading.iter().cloned()));
            self.compare_all(arguments, trailing);
        }
    }

    fn assign(&mut self, parameter: Name, solution: Term) {
        if !self.bound.iter().any(|&variable| solution.mentions_var(variable)) {
            self.solutions.push((parameter, solution));
        }
    }
}
