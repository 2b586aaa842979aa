//! The commands that print. Those about one term or one name are answered here.

mod listing;
mod locate;
mod search;

use quod_kernel::{ConstantKind, EvarId, Inductive, Kind, Name, Path, Term, anonymous};
use quod_syntax::{Expr, Query};

use crate::intern::{Position, intern, reference};
use crate::notation::argument_scope;
use crate::pretype::{Expected, Typed};
use crate::print::layout::{Breaking, Doc, SPACE, fill};
use crate::state::Referent;
use crate::{Context, Engine, Global, Implicit, LtacScope, Result, fail};

/// What `query` prints, under the hypotheses `context`. It leaves no evar behind.
pub fn answer(engine: &mut Engine, context: &Context, query: &Query, ltac: &dyn LtacScope) -> Result<String> {
    let checkpoint = engine.evars.checkpoint();
    let text = render(Inquiry { engine, context, ltac }.lines(query)?);
    engine.evars.restore(&checkpoint);
    Ok(text)
}

fn render(lines: Vec<Doc>) -> String {
    Doc::fill(0, Doc::separated(lines, &[Doc::Newline])).render()
}

/// The declaration of the block that `first` belongs to.
pub(super) fn block_doc(engine: &mut Engine, first: &Inductive, ltac: &dyn LtacScope) -> Doc {
    Inquiry { engine, context: &Context::default(), ltac }.block(first)
}

/// `?name : [hypotheses |- type]`
pub fn describe_evar(engine: &Engine, evar: EvarId) -> String {
    evar_doc(engine, evar).render()
}

fn evar_doc(engine: &Engine, id: EvarId) -> Doc {
    let evar = &engine.evars[id];
    let hypotheses = Doc::fill(0, Doc::separated(engine.hypothesis_docs(&evar.context), &[" ".into(), SPACE]));
    let ty = engine.type_doc(&evar.context, &evar.ty);
    fill![2; format!("?{} : [", engine.evar_name(id)), hypotheses, SPACE, "|- ", ty, "]"]
}

struct Inquiry<'q, 'w> {
    engine: &'q mut Engine<'w>,
    context: &'q Context,
    ltac: &'q dyn LtacScope,
}

/// The full name of what is called `base` beside `path`.
fn full_name(path: Path, base: Name) -> String {
    let full = path.to_string();
    format!("{}.{base}", full.rsplit_once('.').map_or("", |(module, _)| module))
}

impl Inquiry<'_, '_> {
    fn lines(&mut self, query: &Query) -> Result<Vec<Doc>> {
        match query {
            Query::Check(expr) => {
                let Typed { term, ty } = self.elaborate(expr)?;
                let renamed = Global::of(&term).map_or(&[][..], |global| &self.engine.world.info(global).renamed);
                let mut lines =
                    vec![self.engine.term_doc(self.context, &term), self.type_line(&with_names(&ty, renamed))];
                lines.extend(self.open_evars(&term));
                Ok(lines)
            }
            Query::Compute(expr) => {
                let Typed { term, ty } = self.elaborate(expr)?;
                Ok(self.value_lines(&self.engine.evaluate_through_opaque(self.context, &term)?, &ty))
            }
            Query::Eval(reduction, expr) => {
                let Typed { term, ty } = self.elaborate(expr)?;
                let value = self.engine.reduce_by(self.context, reduction, &term, self.ltac)?;
                Ok(self.value_lines(&value, &ty))
            }
            Query::Print(name) if let Some(line) = self.only_tactic(name) => Ok(vec![line]),
            Query::Print(name) => {
                self.abbreviation(name).map_or_else(|| self.print(self.reference(name)?), |line| Ok(vec![line]))
            }
            Query::About(name) => self.about(name),
            Query::PrintImplicit(name) => {
                let global = self.reference(name)?;
                Ok([self.typed_name(global, " :")?].into_iter().chain(self.arguments(global)?).collect())
            }
            Query::Locate(among, name) => self.locate(*among, name),
            Query::Search(search) => self.search(search),
            Query::Show(_) => fail!(BadCommand, "This command requires an open proof."),
            Query::PrintModule(_) | Query::PrintModuleType(_) | Query::Listing(_) => {
                fail!(Internal, "This query needs the state.")
            }
            Query::PrintAssumptions(_) => fail!(Internal, "The audit answers `Print Assumptions`."),
        }
    }

    fn elaborate(&mut self, expr: &Expr) -> Result<Typed> {
        let glob = intern(self.engine.world, expr, Position::Term, &|name| self.context.contains(name))?;
        let Typed { term, ty } = self.engine.elaborate(self.context, &glob, Expected::Anything, self.ltac)?;
        Ok(Typed { term, ty: self.engine.tidy(self.context, &ty)? })
    }

    fn reference(&self, name: &Expr) -> Result<Global> {
        reference(self.engine.world, name, &|name| self.context.contains(name))
    }

    fn name(&self, global: Global) -> String {
        self.engine.world.shortest_name(Referent::Global(global))
    }

    fn type_doc(&self, ty: &Term) -> Doc {
        self.engine.type_doc(self.context, ty)
    }

    fn typed_name(&self, global: Global, colon: &str) -> Result<Doc> {
        let ty =
            with_names(&self.engine.type_of_global(self.context, global)?, &self.engine.world.info(global).renamed);
        Ok(fill![2; self.name(global), colon, SPACE, self.type_doc(&ty)])
    }

    /// The definition of the tactic `name`, if no term has that name.
    fn only_tactic(&self, name: &Expr) -> Option<Doc> {
        let world = self.engine.world;
        let name =
            name.as_qualid().filter(|name| !self.context.contains(name.base) && world.resolve(name).is_none())?;
        Some(self.tactic(world.resolve_ltac(&name)?))
    }

    fn tactic(&self, path: Path) -> Doc {
        format!("Ltac {}", self.engine.world.tactic_text(path).unwrap_or(path.base().as_str())).into()
    }

    fn type_line(&self, ty: &Term) -> Doc {
        fill![0; "     : ", self.type_doc(ty)]
    }

    fn value_lines(&self, value: &Term, ty: &Term) -> Vec<Doc> {
        vec![fill![0; "     = ", self.engine.term_doc(self.context, value)], self.type_line(ty)]
    }

    /// `where`, and the context and type of each hole of `term`.
    fn open_evars(&self, term: &Term) -> Vec<Doc> {
        let describe = |evar| evar_doc(self.engine, evar);
        let evars = self.engine.evars.unassigned_in(term);
        (!evars.is_empty()).then(|| "where".into()).into_iter().chain(evars.into_iter().map(describe)).collect()
    }

    /// What `name` stands for, if it is an abbreviation.
    fn abbreviation(&self, name: &Expr) -> Option<Doc> {
        let name = name.as_qualid().filter(|name| name.qualifier.is_some() || !self.context.contains(name.base))?;
        let Referent::Abbreviation(path) = self.engine.world.resolve(&name)? else { return None };
        let template = self.engine.world.abbreviation(path)?;
        let parameters: String = template.variables.iter().map(|variable| format!(" {}", variable.name)).collect();
        Some(
            fill![2; format!("Notation {name}{parameters} :="), SPACE, self.engine.template_doc(self.context, template)],
        )
    }

    fn print(&self, global: Global) -> Result<Vec<Doc>> {
        let (world, name) = (self.engine.world, self.name(global));
        let ty = self.engine.type_of_global(self.context, global)?;
        if let Some(inductive) = global.path().and_then(|path| world.inductive(path)) {
            return self.print_block(inductive);
        }
        let mut lines = match global.path().and_then(|path| world.constant(path)) {
            Some(constant) if constant.kind() == ConstantKind::Axiom => {
                vec![fill![0; format!("*** [ {name} : "), self.type_doc(&ty), " ]"]]
            }
            Some(constant) => {
                let body =
                    constant.body().map_or("<opaque proof>".into(), |body| self.engine.term_doc(self.context, body));
                vec![fill![0; name, " =", SPACE, body], fill![0; "     : ", self.type_doc(&ty)]]
            }
            None => {
                let value = self.context.get(self.engine.base_name(global)).and_then(|local| local.value.as_ref());
                let value =
                    value.map_or("".into(), |value| fill![0; " := ", self.engine.term_doc(self.context, value)]);
                vec![fill![0; "*** [", name, value, " : ", self.type_doc(&ty), "]"]]
            }
        };
        let arguments = self.arguments(global)?;
        lines.extend(arguments.into_iter().flat_map(|line| ["".into(), line]));
        Ok(lines)
    }

    fn block(&self, first: &Inductive) -> Doc {
        let types = first.block().iter().filter_map(|&path| self.engine.world.inductive(path));
        let lines = types.enumerate().map(|(position, inductive)| self.print_inductive(inductive, position == 0));
        fill![0; Doc::fill(0, Doc::separated(lines, &[Doc::Newline])), "."]
    }

    fn print_block(&self, first: &Inductive) -> Result<Vec<Doc>> {
        let mut arguments = Vec::new();
        for inductive in first.block().iter().filter_map(|&path| self.engine.world.inductive(path)) {
            arguments.extend(self.arguments(Global::Ind(inductive.path()))?);
            for index in 0..inductive.constructors().len() {
                arguments.extend(self.arguments(Global::Construct(inductive.path(), index as u32))?);
            }
        }
        Ok([self.block(first)].into_iter().chain((!arguments.is_empty()).then(|| "".into())).chain(arguments).collect())
    }

    fn print_inductive(&self, inductive: &Inductive, is_first: bool) -> Doc {
        let count = inductive.parameter_count() as usize;
        let (binders, parameters) = self.engine.parameters_doc(self.context, inductive.arity(), count);
        let at_parameters =
            |ty: &Term| parameters.iter().fold(ty.clone(), |ty, parameter| open_product(&ty, parameter.var()));
        let is_record = self.engine.world.info(Global::Ind(inductive.path())).fields.is_some();
        let keyword = if !is_first {
            "  with"
        } else if inductive.is_coinductive() {
            "CoInductive"
        } else if is_record {
            "Record"
        } else {
            "Inductive"
        };
        let binders = if count == 0 { "".into() } else { fill![0; " ", binders] };
        let arity = self.type_doc(&at_parameters(inductive.arity()));
        let body = match inductive.constructors() {
            [constructor] if is_record => {
                fill![2; constructor.name.as_str(), SPACE, self.fields(at_parameters(&constructor.ty))]
            }
            constructors => {
                let docs = constructors
                    .iter()
                    .map(|it| fill![0; it.name.as_str(), " : ", self.type_doc(&at_parameters(&it.ty))]);
                Doc::boxed(
                    Breaking::Together,
                    0,
                    [vec!["  ".into()], Doc::separated(docs, &[SPACE, "| ".into()])].concat(),
                )
            }
        };
        fill![2; format!("{keyword} {}", inductive.path().base()), binders, " : ", arity, " :=", SPACE, body]
    }

    /// `{ a : A;  b : B }`, from the type of a record's constructor.
    fn fields(&self, mut ty: Term) -> Doc {
        let mut fields = Vec::new();
        while let Kind::Pi(name, domain, rest) | Kind::Let(name, domain, _, rest) = ty.kind() {
            fields.push(fill![0; name.as_str(), " : ", self.type_doc(domain)]);
            ty = rest.instantiate_one(&Term::var(*name));
        }
        fill![0; "{ ", Doc::boxed(Breaking::Together, 0, Doc::separated(fields, &["; ".into(), SPACE])), " }"]
    }

    /// The `Arguments` command that says how `global` is applied, if there is anything to say.
    fn arguments(&self, global: Global) -> Result<Option<Doc>> {
        let (world, mut ty, mut names) =
            (self.engine.world, self.engine.type_of_global(self.context, global)?, Vec::new());
        let info = world.info(global);
        while let Kind::Pi(name, _, rest) = ty.kind() {
            names.push(info.renamed.get(names.len()).copied().unwrap_or(*name));
            ty = rest.clone();
        }
        let implicits = info.implicits.first().map_or(&[][..], Vec::as_slice);
        let describe = |(position, name): (usize, Name)| {
            let implicit: Option<Implicit> = implicits.get(position).copied().flatten();
            (
                implicit.map_or(name, |it| it.name),
                (implicit.map(|it| it.maximal), argument_scope(world, global, position)),
            )
        };
        let arguments: Vec<_> = names.into_iter().enumerate().map(describe).collect();
        if arguments.iter().all(|(name, status)| *name == anonymous() && *status == (None, None)) {
            return Ok(None);
        }
        let groups = arguments.chunk_by(|left, right| left.1 == right.1).map(|group| {
            let (maximal, scope) = group[0].1;
            let names = group.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(" ");
            let names = match maximal {
                Some(true) => format!("{{{names}}}"),
                Some(false) => format!("[{names}]"),
                None if scope.is_some() && group.len() > 1 => format!("({names})"),
                None => names,
            };
            scope.map_or_else(|| names.clone(), |scope| format!("{names}%{scope}")).into()
        });
        let words = std::iter::once(format!("Arguments {}", self.name(global)).into()).chain(groups);
        Ok(Some(Doc::fill(2, Doc::separated(words, &[SPACE]))))
    }

    fn about(&self, name: &Expr) -> Result<Vec<Doc>> {
        let (mut lines, referent) =
            match (self.abbreviation(name), name.as_qualid().and_then(|it| self.engine.world.resolve(&it))) {
                (Some(line), Some(referent)) => (vec![line], referent),
                _ => {
                    let global = self.reference(name)?;
                    (self.describe(global)?, Referent::Global(global))
                }
            };
        lines.push(format!("Expands to: {}", self.kind_and_name(referent)).into());
        Ok(lines)
    }

    fn describe(&self, global: Global) -> Result<Vec<Doc>> {
        let (world, name) = (self.engine.world, self.name(global));
        let mut lines = vec![self.typed_name(global, " :")?, "".into()];
        lines.extend(self.arguments(global)?);
        let transparency = match global.path().and_then(|path| world.constant(path)).map(|constant| constant.kind()) {
            Some(ConstantKind::Definition) if world.info(global).opaque => {
                Some("basically transparent but considered opaque for reduction")
            }
            Some(ConstantKind::Definition) => Some("transparent"),
            Some(ConstantKind::Opaque) => Some("opaque"),
            _ => None,
        };
        lines.extend(transparency.map(|word| format!("{name} is {word}").into()));
        Ok(lines)
    }

    fn kind_and_name(&self, referent: Referent) -> String {
        match referent {
            Referent::Abbreviation(path) => format!("Notation {path}"),
            Referent::Global(Global::Const(path)) => format!("Constant {path}"),
            Referent::Global(Global::Ind(path)) => format!("Inductive {path}"),
            Referent::Global(global @ Global::Construct(path, _)) => {
                format!("Constructor {}", full_name(path, self.engine.base_name(global)))
            }
            Referent::Global(Global::Var(name)) => format!("Variable {name}"),
        }
    }
}

/// `ty` with the names that `Arguments … : rename` has given to its leading products.
fn with_names(ty: &Term, names: &[Name]) -> Term {
    let (Kind::Pi(own, domain, rest), [name, later @ ..]) = (ty.kind(), names) else { return ty.clone() };
    let rest = quod_kernel::with_stack(|| with_names(rest, later));
    Term::pi(if *name == anonymous() { *own } else { *name }, domain.clone(), rest)
}

/// What `ty` is after its first argument.
fn open_product(ty: &Term, argument: Term) -> Term {
    match ty.kind() {
        Kind::Pi(_, _, codomain) => codomain.instantiate_one(&argument),
        Kind::Let(_, _, value, body) => open_product(&body.instantiate_one(value), argument),
        _ => ty.clone(),
    }
}
