//! `Number Notation` and `String Notation`.

use quod_kernel::{Kind, Path, Relation, Term, anonymous};
use quod_syntax::{Ident, Qualid};

use super::Run;
use crate::notation::NotationChange;
use crate::notation::literal::{Carrier, Conversion, LiteralNotation};
use crate::state::{Locality, Object};
use crate::{Engine, Error, Result, error};

impl Run<'_> {
    pub(super) fn literal_notation(
        &mut self,
        is_text: bool,
        [ty, parser, printer]: [Qualid; 3],
        scope: Ident,
    ) -> Result<()> {
        let (world, ty) = (self.world(), self.global(ty)?.term());
        let &Kind::Ind(inductive) = Engine::new(&world).whnf(world.section_context(), &ty)?.head().kind() else {
            return Err(Error::unsupported("a notation for the literals of a type that is not inductive"));
        };
        let notation = LiteralNotation {
            scope: scope.name,
            inductive,
            parser: self.conversion(parser, is_text, |carrier| [carrier, ty.clone()])?,
            printer: self.conversion(printer, is_text, |carrier| [ty.clone(), carrier])?,
        };
        self.declare_scope(scope)?;
        self.state.add(Object::Notation(NotationChange::Literal(notation)), self.locality(Locality::Export));
        Ok(())
    }

    /// Finds the carrier for which the function `name` has the domain and the codomain that `ends` gives.
    fn conversion(&self, name: Qualid, is_text: bool, ends: impl Fn(Term) -> [Term; 2]) -> Result<Conversion> {
        let (world, function) = (self.world(), self.global(name)?);
        let (engine, context) = (Engine::new(&world), world.section_context());
        let found = engine.type_of_global(context, function)?;
        for &carrier in Carrier::all(is_text) {
            let [domain, codomain] = ends(carrier.ty());
            let optional = Term::app(Term::ind(Path::new("Coq.Init.Datatypes", "option")), [codomain.clone()]);
            for (is_partial, codomain) in [(false, codomain), (true, optional)] {
                if engine.convertible(
                    context,
                    &found,
                    &Term::pi(anonymous(), domain.clone(), codomain),
                    Relation::Equal,
                )? {
                    return Ok(Conversion { function, carrier, is_partial });
                }
            }
        }
        let mut has_fractions = false;
        engine.normalize(context, &found, crate::reduce::Flags::ALL)?.visit(|part| {
            has_fractions |= *part == Term::ind(Path::new("Coq.Init.Number", "number"));
            true
        });
        if has_fractions {
            return Err(Error::unsupported("a notation for numbers with fractions").at(name.span));
        }
        let carriers = if is_text { "byte or list byte" } else { "Number.uint, Number.int or Z" };
        Err(error!(TypeMismatch, "{} should convert between the type and {}.", function, carriers).at(name.span))
    }
}
