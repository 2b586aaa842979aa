//! How an inversion rewrites: an equation between `existT` pairs replaces their components, all at once.

use quod_elab::{Context, Engine, Result};
use quod_kernel::{Kind, Name, Path, Term};
use quod_syntax::Occurrences;

use super::{Equation, is_well_typed};

/// A component of both sides.
struct Component {
    left: Term,
    right: Term,
    /// The same component of `Rel(0)`.
    projection: Term,
}

pub struct Replacement<'a> {
    ty: &'a Term,
    components: Vec<Component>,
}

pub enum Outcome {
    Unchanged,
    IllTyped,
    Changed {
        /// The old statement at the left side and the new one at the right, with `Rel(0)` for the side.
        family: Term,
        statement: Term,
    },
}

fn specification(name: &str) -> Path {
    Path::new("Coq.Init.Specif", name)
}

/// The two type arguments and the two components of an `existT`.
pub(super) fn as_pair(term: &Term) -> Option<&[Term; 4]> {
    let arguments = term.args().try_into().ok()?;
    matches!(term.head().kind(), Kind::Construct(path, _) if *path == specification("sigT")).then_some(arguments)
}

impl<'a> Replacement<'a> {
    /// From left to right.
    pub fn by(equation: &'a Equation) -> Replacement<'a> {
        let (mut left, mut right, mut projection) = (&equation.left, &equation.right, Term::rel(0));
        let mut components = Vec::new();
        while let (Some([domain, family, first, second]), Some([_, _, new_first, new_second])) =
            (as_pair(left), as_pair(right))
        {
            let project = |name| {
                Term::app(Term::constant(specification(name)), [domain.clone(), family.clone(), projection.clone()])
            };
            components.push(Component { left: first.clone(), right: new_first.clone(), projection: project("projT1") });
            (left, right, projection) = (second, new_second, project("projT2"));
        }
        components.push(Component { left: left.clone(), right: right.clone(), projection });
        Replacement { ty: &equation.ty, components }
    }

    pub fn apply(&self, engine: &mut Engine, context: &Context, statement: &Term) -> Result<Outcome> {
        let (family, replaced) = match &self.components[..] {
            [whole] => match engine.abstract_occurrences(statement, &whole.left, &Occurrences::All)? {
                (_, 0) => return Ok(Outcome::Unchanged),
                (family, _) => (family.clone(), family.instantiate_one(&whole.right)),
            },
            _ => self.replace_components(engine, statement)?,
        };
        if !is_well_typed(engine, context, self.ty, &family)? {
            return Ok(Outcome::IllTyped);
        }
        Ok(Outcome::Changed { family, statement: engine.tidy(context, &replaced)? })
    }

    /// The family and the new statement. Later components go first, since they may contain the earlier ones.
    fn replace_components(&self, engine: &Engine, statement: &Term) -> Result<(Term, Term)> {
        let (mut marked, mut projections, mut rights) = (statement.clone(), Vec::new(), Vec::new());
        for (position, component) in self.components.iter().enumerate().rev() {
            let mark = Name::from(&format!("#component{position}"));
            marked = engine
                .abstract_occurrences(&marked, &component.left, &Occurrences::All)?
                .0
                .instantiate_one(&Term::var(mark));
            projections.push((mark, component.projection.clone()));
            rights.push((mark, component.right.clone()));
        }
        Ok((marked.substitute_vars(&projections), marked.substitute_vars(&rights)))
    }
}
