//! `Inductive`, `Variant` and `Record`: reading a block of types and declaring it.

mod sort;

use quod_kernel::{EvarId, InductiveEntry, InductiveTypeEntry, Kind, Path, Relation, Term};
use quod_syntax::{Constructor, ExprKind, Ident, InductiveBody, InductiveDefinition, InductiveKind, SortExpr};

use super::Run;
use super::declaration::Workbench;
use super::notation::declare_where;
use super::record::{RecordField, read_fields};
use crate::implicit::{Marks, marks_of};
use crate::intern::implicit_marks;
use crate::pretype::{Opened, Pretyper, Typed};
use crate::state::DeclarationKind;
use crate::typing::final_sort;
use crate::{Global, Result, error, fail};

/// A type or constructor of the block, under the parameters.
struct Member {
    name: Ident,
    ty: Term,
    /// With those of the parameters.
    marks: Marks,
}

struct BlockType {
    arity: Member,
    /// The variable that stands for the type in the constructors.
    variable: Opened,
    /// Whether the sort is absent or a plain `Type`, and so is to be as low as the constructors allow.
    is_flexible: bool,
    constructors: Vec<Member>,
    fields: Option<Vec<RecordField>>,
}

struct Block {
    parameters: Vec<Opened>,
    parameter_marks: Marks,
    /// How many of `parameters` the constructors leave out when they name a type of the block.
    uniform: usize,
    types: Vec<BlockType>,
}

/// Whether `definition` leaves its sort to be inferred.
fn has_flexible_sort(definition: &InductiveDefinition, arity: &Term) -> bool {
    let is_named = |ty: &quod_syntax::Expr| matches!(ty.kind, ExprKind::Sort(SortExpr::Type(Some(_))));
    final_sort(arity).is_some_and(|sort| !sort.is_prop() && !sort.is_set())
        && !definition.ty.as_ref().is_some_and(is_named)
}

impl Block {
    fn read(bench: &mut Workbench, kind: InductiveKind, definitions: &[InductiveDefinition]) -> Result<Block> {
        let mut block = Block::read_parameters(bench, definitions)?;
        for definition in definitions {
            let ty = block.read_arity(bench, definition)?;
            block.types.push(ty);
        }
        if !matches!(kind, InductiveKind::Record | InductiveKind::Class) {
            block.types.iter().try_for_each(|ty| block.announce(bench, ty))?;
        }
        for notation in definitions.iter().flat_map(|definition| &definition.notations) {
            bench.interner.assume_notation(notation)?;
        }
        for (position, definition) in definitions.iter().enumerate() {
            block.read_body(bench, position, definition)?;
        }
        block.fill_parameters(bench.pretyper)?;
        let parameters = block.parameters.iter().flat_map(|binder| binder.local.value.iter().chain([&binder.local.ty]));
        bench.require_resolved(parameters.chain(block.members().map(|member| &member.ty)))?;
        block.infer_sorts(bench.pretyper)?;
        Ok(block)
    }

    /// Makes the name of `ty` stand for it, applied to the uniform parameters.
    fn announce(&self, bench: &mut Workbench, ty: &BlockType) -> Result<()> {
        let (uniform, varying) = self.parameters.split_at(self.uniform);
        let term = Term::app(ty.variable.local.var(), Opened::arguments(uniform));
        let arity = bench.pretyper.close(varying, &ty.arity.ty, Term::pi);
        bench.announce(ty.arity.name.name, &arity, ty.arity.marks[term.args().len()..].to_vec())?;
        // A hole in the arity could not tell its parameters from whatever is inferred for them.
        if bench.pretyper.engine.instantiate(&ty.arity.ty).has_evar() {
            let parameters = Opened::arguments(&self.parameters).collect();
            bench.pretyper.presumed_arguments.push((ty.variable.local.var(), parameters));
        }
        bench.pretyper.bind(ty.arity.name.name, Typed { term, ty: arity });
        Ok(())
    }

    /// Each type, followed by its constructors.
    fn members(&self) -> impl Iterator<Item = &Member> {
        self.types.iter().flat_map(|ty| std::iter::once(&ty.arity).chain(&ty.constructors))
    }

    /// Opens the parameters, which every type of the block must repeat.
    fn read_parameters(bench: &mut Workbench, definitions: &[InductiveDefinition]) -> Result<Block> {
        let mut telescopes = Vec::new();
        for definition in &definitions[1..] {
            let binders = bench.interner.scoped(|interner| interner.binders(&definition.params))?;
            let opened = bench.pretyper.scoped(|pretyper| pretyper.open_binders(&binders))?;
            telescopes.push((definition.name, opened));
        }
        let InductiveDefinition { params, uniform, .. } = &definitions[0];
        let all_uniform = || bench.pretyper.engine.world.flag("Uniform Inductive Parameters").then_some(params.len());
        let uniform = bench.interner.binder_count(&params[..uniform.or_else(all_uniform).unwrap_or(0)])?;
        let binders = bench.interner.binders(params)?;
        let context = bench.pretyper.context().clone();
        let parameters = bench.pretyper.open_telescope(&binders)?;
        for (name, others) in telescopes {
            let [ours, theirs] = [&parameters, &others].map(|binders| Opened::close(binders, &Term::prop(), Term::pi));
            let has_same_names =
                parameters.iter().map(|binder| binder.shown).eq(others.iter().map(|binder| binder.shown));
            if !has_same_names || !bench.pretyper.engine.unify(&context, &ours, &theirs, Relation::Equal)? {
                return Err(error!(BadCommand, "Parameters should be the same for each inductive type.").at(name.span));
            }
        }
        Ok(Block { parameters, parameter_marks: marks_of(&binders, Vec::new()), uniform, types: Vec::new() })
    }

    fn read_arity(&self, bench: &mut Workbench, definition: &InductiveDefinition) -> Result<BlockType> {
        let pretyper = &mut bench.pretyper;
        let (mut ty, marks) = match &definition.ty {
            Some(ty) => {
                let written = bench.interner.ty(ty)?;
                (pretyper.elaborate_type(&written)?.0, implicit_marks(&written))
            }
            None => (Term::sort(pretyper.engine.new_flexible_sort()), Vec::new()),
        };
        let (_, conclusion) = pretyper.scoped(|pretyper| pretyper.open_all_products(&ty))?;
        if !matches!(conclusion.kind(), Kind::Sort(_)) {
            let span = definition.ty.as_ref().map_or(definition.name.span, |ty| ty.span);
            return Err(
                error!(TypeMismatch, "The type \"{}\" is not an arity: it does not end in a sort.", ty).at(span)
            );
        }
        let is_flexible = has_flexible_sort(definition, &ty);
        if is_flexible {
            ty = ty.with_final_sort(pretyper.engine.new_flexible_sort());
        }
        let variable = pretyper.open(definition.name.name, pretyper.close(&self.parameters, &ty, Term::pi), None);
        let arity = Member { name: definition.name, ty, marks: [&self.parameter_marks[..], &marks].concat() };
        Ok(BlockType { arity, variable, is_flexible, constructors: Vec::new(), fields: None })
    }

    fn read_body(&mut self, bench: &mut Workbench, position: usize, definition: &InductiveDefinition) -> Result<()> {
        let instance = Term::app(self.types[position].variable.local.var(), Opened::arguments(&self.parameters));
        match &definition.body {
            InductiveBody::Constructors(constructors) => {
                let read = |constructor| self.read_constructor(bench, constructor, &instance);
                self.types[position].constructors = constructors.iter().map(read).collect::<Result<_>>()?;
            }
            InductiveBody::Record { constructor, fields } => {
                let default = || Ident { name: format!("Build_{}", definition.name.name).into(), ..definition.name };
                let (ty, fields) = read_fields(bench, fields, &instance)?;
                let name = constructor.unwrap_or_else(default);
                self.types[position].constructors = vec![Member { name, ty, marks: Vec::new() }];
                self.types[position].fields = Some(fields);
            }
        }
        Ok(())
    }

    /// `instance` is the conclusion of a constructor that is written without one.
    fn read_constructor(&self, bench: &mut Workbench, constructor: &Constructor, instance: &Term) -> Result<Member> {
        let (binders, conclusion) = bench.interner.scoped(|interner| -> Result<_> {
            let binders = interner.binders(&constructor.binders)?;
            Ok((binders, constructor.ty.as_ref().map(|ty| interner.ty(ty)).transpose()?))
        })?;
        let ty = match &conclusion {
            Some(conclusion) => bench.pretyper.product(&binders, conclusion)?,
            None => bench.pretyper.scoped(|pretyper| {
                pretyper.open_binders(&binders).map(|opened| pretyper.close(&opened, instance, Term::pi))
            })?,
        };
        let marks = marks_of(&binders, conclusion.as_ref().map_or_else(Vec::new, implicit_marks));
        Ok(Member { name: constructor.name, ty, marks: [&self.parameter_marks[..], &marks].concat() })
    }

    /// A parameter that is left out of a recursive occurrence, and that nothing determines, is the block's own.
    fn fill_parameters(&self, pretyper: &mut Pretyper) -> Result<()> {
        let variables: Vec<Term> = self.types.iter().map(|ty| ty.variable.local.var()).collect();
        let mut holes: Vec<(EvarId, Term)> = Vec::new();
        for constructor in self.types.iter().flat_map(|ty| &ty.constructors) {
            pretyper.engine.instantiate(&constructor.ty).visit(|term| {
                if variables.contains(term.head()) {
                    for (argument, parameter) in term.args().iter().zip(Opened::arguments(&self.parameters)) {
                        if let Kind::Evar(evar, _) = argument.kind() {
                            holes.push((*evar, parameter));
                        }
                    }
                }
                term.has_evar()
            });
        }
        for (evar, parameter) in holes {
            let engine = &mut pretyper.engine;
            let (context, hole) = (engine.evars[evar].context.clone(), engine.evars.term(evar));
            engine.unify(&context, &hole, &parameter, Relation::Equal)?;
        }
        Ok(())
    }

    fn entry(&self, pretyper: &Pretyper, paths: &[Path], kind: InductiveKind, template: bool) -> InductiveEntry {
        let names = self.types.iter().zip(paths).map(|(ty, path)| (ty.variable.local.name, Term::ind(*path)));
        let names: Vec<_> = names.collect();
        let closed = self.members().map(|member| pretyper.close(&self.parameters, &member.ty, Term::pi));
        let closed: Vec<Term> = closed.map(|ty| ty.substitute_vars(&names)).collect();
        let mut terms = &pretyper.engine.finish_all(paths[0], 0, &closed)[..];
        let types = self.types.iter().zip(paths).map(|(ty, &path)| {
            let (own, later) = terms.split_at(1 + ty.constructors.len());
            terms = later;
            let constructors = ty.constructors.iter().map(|member| member.name.name).zip(own[1..].iter().cloned());
            InductiveTypeEntry { path, arity: own[0].clone(), constructors: constructors.collect() }
        });
        InductiveEntry {
            types: types.collect(),
            parameter_count: Opened::arguments(&self.parameters).count() as u32,
            template,
            is_coinductive: kind == InductiveKind::CoInductive,
        }
    }
}

impl Run<'_> {
    pub(super) fn inductive(&mut self, kind: InductiveKind, definitions: &[InductiveDefinition]) -> Result<()> {
        let declaration_kind = match kind {
            InductiveKind::Inductive | InductiveKind::Variant | InductiveKind::CoInductive => {
                DeclarationKind::Inductive
            }
            InductiveKind::Record | InductiveKind::Class => DeclarationKind::Record,
        };
        let paths: Vec<Path> = definitions.iter().map(|definition| self.state.path(definition.name.name)).collect();
        let (entry, block) = self.on_workbench(|bench| {
            let block = Block::read(bench, kind, definitions)?;
            Ok((block.entry(bench.pretyper, &paths, kind, self.allows_template()), block))
        })?;
        let types = entry
            .types
            .iter()
            .flat_map(|ty| std::iter::once(&ty.arity).chain(ty.constructors.iter().map(|(_, ty)| ty)));
        let headers = (block.members().zip(types))
            .map(|(member, ty)| self.typed_header(member.name, declaration_kind, ty, member.marks.clone()));
        let headers = headers.collect::<Result<_>>()?;
        self.declare_inductive(entry, headers)?;
        let is_recursive = self.world().inductive(paths[0]).is_some_and(|inductive| inductive.is_recursive());
        if kind == InductiveKind::Variant && is_recursive {
            fail!(BadCommand, "Types declared with the keyword Variant cannot be recursive. Use Inductive instead.");
        }
        let has_schemes = self.world().flag("Elimination Schemes")
            && kind != InductiveKind::CoInductive
            && (kind == InductiveKind::Inductive || self.world().flag("Nonrecursive Elimination Schemes"));
        for ((ty, definition), &path) in block.types.iter().zip(definitions).zip(&paths) {
            if kind == InductiveKind::Class {
                self.mark_as_class(Global::Ind(path));
            }
            if let InductiveBody::Constructors(constructors) = &definition.body {
                for (index, _) in (0..).zip(constructors).filter(|(_, constructor)| constructor.coercion) {
                    self.declare_coercion(Global::Construct(path, index), None)?;
                }
            }
            if definition.coercion {
                self.declare_coercion(Global::Construct(path, 0), None)?;
            }
            if let Some(fields) = &ty.fields {
                self.declare_projections(path, &block.parameter_marks, fields)?;
            }
            let fell_into_prop =
                ty.is_flexible && self.world().inductive(path).is_some_and(|inductive| inductive.sort().is_prop());
            let is_flat = !is_recursive && !matches!(kind, InductiveKind::Inductive | InductiveKind::CoInductive);
            if fell_into_prop || is_flat {
                let global = crate::Global::Ind(path);
                let info = crate::Info { fell_into_prop, is_flat, ..self.world().info(global).clone() };
                self.state.set_info(global, &info, self.locality(crate::state::Locality::Global));
            }
            if has_schemes {
                self.declare_default_schemes(definition.name, path, ty.is_flexible)?;
            }
            self.declare_default_equality(definition.name, path)?;
            declare_where(&mut self.state, &definition.notations)?;
        }
        Ok(())
    }
}
