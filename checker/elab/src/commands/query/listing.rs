//! The queries that show a whole table. They read the state without a record, so no proof answers them by itself.

use quod_kernel::{Kind, Name, Path, anonymous};
use quod_syntax::{Ident, Listing, OptionTable, Orientation};

use super::locate::{default_meaning, notation_rules};
use super::{Inquiry, render, search};
use crate::class::INSTANCES;
use crate::coercion::oldest_path;
use crate::commands::Run;
use crate::notation::ScopeClass;
use crate::print::layout::{Doc, SPACE, fill};
use crate::state::hints::{Hint, HintAction};
use crate::state::registry::TableEntry;
use crate::state::{Field, Referent, Target};
use crate::{Engine, Global, Result, error, fail};

impl Run<'_> {
    pub(in crate::commands) fn list(&self, listing: &Listing) -> Result<()> {
        let world = self.world();
        let inquiry =
            Inquiry { engine: &mut Engine::new(&world), context: world.section_context(), ltac: self.services.ltac() };
        let lines = match *listing {
            Listing::Declarations(count) => {
                let global = |field| if let Field::Global(_, global) = field { Some(global) } else { None };
                let globals: Vec<Global> = self.state.fields().into_iter().filter_map(global).collect();
                let older = count.map_or(0, |count| globals.len().saturating_sub(count as usize));
                inquiry.typed_names(globals.into_iter().skip(older))?
            }
            Listing::Libraries => {
                let names = self.state.library_names().into_iter().map(|name| format!("  {name}").into());
                std::iter::once("Loaded library files:".into()).chain(names).collect()
            }
            Listing::Ltac(name) => match world.resolve_ltac(&name) {
                Some(path) => vec![inquiry.tactic(path)],
                None => return Err(crate::Error::unknown_tactic(&name)),
            },
            Listing::Scopes(Some(scope)) if !world.is_scope(scope.name) => {
                return Err(error!(UnknownName, "Scope {} is not declared.", scope.name).at(scope.span));
            }
            Listing::Scopes(Some(scope)) => inquiry.scope(Some(scope.name), false),
            Listing::Scopes(None) | Listing::VisibleNotations => {
                let scopes = self.state.tables.notations.scope_names().into_iter().map(Some).chain([None]);
                scopes.flat_map(|scope| inquiry.scope(scope, matches!(listing, Listing::VisibleNotations))).collect()
            }
            Listing::Grammar(Some(entry)) if !world.grammar().has_custom_entry(entry.name) => {
                return Err(error!(UnknownName, "Unknown custom entry: {}.", entry.name).at(entry.span));
            }
            Listing::Grammar(entry) => {
                let mut rules = notation_rules(&world);
                rules.retain(|rule| rule.key.entry == entry.map(|entry| entry.name) && !rule.only_printing);
                rules.sort_by_key(|rule| std::cmp::Reverse(rule.level));
                rules.into_iter().map(|rule| format!("\"{}\" at level {}", rule.key.text, rule.level).into()).collect()
            }
            Listing::Hints(Some(database)) if world.hint_transparency(database.name).is_none() => {
                return Err(error!(UnknownName, "No such Hint database: {}.", database.name).at(database.span));
            }
            Listing::Hints(database) => inquiry.hints(database, None),
            Listing::HintsFor(head) => inquiry.hints(None, Some(self.global(head)?)),
            Listing::RewriteRules(base) => inquiry.rewrite_rules(base)?,
            Listing::Coercions => world.coercions().iter().map(|it| inquiry.name(it.function).into()).collect(),
            Listing::CoercionGraph => inquiry.coercion_graph(),
            Listing::CoercionClasses => {
                inquiry.coercion_classes().into_iter().map(|it| inquiry.class(it).into()).collect()
            }
            Listing::CanonicalProjections => inquiry.canonical_projections(),
            Listing::TypeClasses => inquiry.typed_names(inquiry.globals().filter(|&it| world.info(it).is_class))?,
            Listing::Instances(class) => {
                let hints = world.hints(*INSTANCES, Some(self.global(class)?));
                inquiry.typed_names(hints.into_iter().filter_map(|hint| hint.source))?
            }
            Listing::MatchTemplate(name) => inquiry.match_template(self.global(name)?)?,
            Listing::Option(name) => vec![self.describe_option(name)?.into()],
            Listing::Table(table) => inquiry.table(table),
        };
        world.say(render(lines));
        Ok(())
    }
}

impl Inquiry<'_, '_> {
    /// Every global that has a name, once.
    fn globals(&self) -> impl Iterator<Item = Global> {
        let global =
            |(_, _, target)| if let Target::Term(Referent::Global(global)) = target { Some(global) } else { None };
        self.engine
            .world
            .all_names()
            .into_iter()
            .filter_map(global)
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
    }

    fn typed_names(&self, globals: impl Iterator<Item = Global>) -> Result<Vec<Doc>> {
        globals.map(|global| self.typed_name(global, " :")).collect()
    }

    /// The notations of a scope, or those that have none; `only_visible` leaves out the ones that others hide.
    fn scope(&self, scope: Option<Name>, only_visible: bool) -> Vec<Doc> {
        let world = self.engine.world;
        let notation = |rule: &quod_syntax::NotationRule| {
            let meaning = match only_visible {
                true => default_meaning(world, rule.key).filter(|meaning| meaning.scope == scope),
                false => world.meanings(rule.key).0.iter().find(|meaning| meaning.scope == scope),
            };
            Some(self.notation_doc(rule, meaning?))
        };
        let notations: Vec<Doc> = notation_rules(world).into_iter().filter_map(notation).collect();
        if only_visible && notations.is_empty() {
            return notations;
        }
        let heading = scope.map_or("Lonely notations".into(), |scope| format!("Scope {scope}").into());
        let key =
            scope.and_then(|scope| world.key_of_scope(scope)).map(|key| format!("Delimiting key is {key}").into());
        std::iter::once(heading).chain(key).chain(notations).collect()
    }

    /// The hints of one database or of all, for one head symbol or for any.
    fn hints(&self, database: Option<Ident>, head: Option<Global>) -> Vec<Doc> {
        let (world, mut lines) = (self.engine.world, Vec::new());
        for name in database.map_or_else(|| world.hint_databases(), |database| vec![database.name]) {
            let mut hints = world.unrecorded().tables.hints.all(name);
            hints.retain(|hint| head.is_none() || hint.head == head);
            lines.extend((!hints.is_empty()).then(|| format!("In the database {name}:").into()));
            lines.extend(hints.into_iter().map(|hint| self.hint(hint)));
        }
        lines
    }

    fn hint(&self, hint: &Hint) -> Doc {
        let term = |term| self.engine.term_doc(self.context, term);
        let action = match &*hint.action {
            HintAction::Apply(lemma) => fill![2; "simple apply ", term(&lemma.term)],
            HintAction::Immediate(lemma) => fill![2; "simple apply ", term(&lemma.term), " ; trivial"],
            HintAction::Unfold(global) => format!("unfold {}", self.name(*global)).into(),
            HintAction::Extern(None, _) => "(*external*)".into(),
            HintAction::Extern(Some(pattern), _) => {
                fill![2; "(*external*) on ", self.engine.glob_doc(self.context, pattern)]
            }
            HintAction::Mode(modes) => format!("mode {}", String::from_iter(modes)).into(),
        };
        let head = hint.head.map_or("any goal".into(), |head| self.name(head));
        fill![2; format!("For {head} ->"), SPACE, action, format!(" (level {})", hint.cost)]
    }

    fn rewrite_rules(&self, base: Ident) -> Result<Vec<Doc>> {
        let Some(rules) = self.engine.world.rewrite_rules(base.name) else {
            fail!(UnknownName, "Rewriting base {} does not exist.", base.name)
        };
        let mut lines = vec![format!("Database {}", base.name).into()];
        for rule in rules.iter().rev() {
            let arrow = if rule.orientation == Orientation::LeftToRight { "rewrite -> " } else { "rewrite <- " };
            let ty = self.type_doc(&self.engine.type_of(self.context, &rule.lemma)?);
            lines.push(fill![2; arrow, self.engine.term_doc(self.context, &rule.lemma), " of type", SPACE, ty]);
        }
        Ok(lines)
    }

    fn class(&self, class: ScopeClass) -> String {
        match class {
            ScopeClass::Sort => "Sortclass".into(),
            ScopeClass::Function => "Funclass".into(),
            ScopeClass::Global(global) => self.name(global),
        }
    }

    fn coercion_classes(&self) -> std::collections::BTreeSet<ScopeClass> {
        let ends = self.engine.world.coercions().iter().flat_map(|coercion| [coercion.source, coercion.target]);
        ends.chain([ScopeClass::Sort, ScopeClass::Function]).collect()
    }

    fn coercion_graph(&self) -> Vec<Doc> {
        let classes = self.coercion_classes();
        let pairs = classes.iter().flat_map(|&source| classes.iter().map(move |&target| (source, target)));
        let line = |(source, target)| {
            let path = oldest_path(self.engine.world.coercions(), source, target)?;
            let names: Vec<String> = path.iter().map(|coercion| self.name(coercion.function)).collect();
            Some(format!("[{}] : {} >-> {}", names.join("; "), self.class(source), self.class(target)).into())
        };
        pairs.filter(|(source, target)| source != target).filter_map(line).collect()
    }

    fn canonical_projections(&self) -> Vec<Doc> {
        let projections =
            self.globals().filter_map(|global| if let Global::Const(path) = global { Some(path) } else { None });
        let structures = projections.flat_map(|path: Path| self.engine.world.canonical_structures(path));
        let line = |it: &crate::state::registry::Canonical| {
            let (value, projection) =
                (it.value.map_or("_".into(), |class| self.class(class)), Global::Const(it.projection));
            format!("{value} <- {} ( {} )", self.name(projection), self.name(it.structure)).into()
        };
        structures.map(line).collect()
    }

    fn match_template(&self, global: Global) -> Result<Vec<Doc>> {
        let Some(inductive) = global.path().and_then(|path| self.engine.world.inductive(path)) else {
            fail!(BadCommand, "{} is not an inductive type.", global)
        };
        let mut lines = vec!["match # with".into()];
        for constructor in inductive.constructors() {
            let (mut names, mut ty) = (Vec::new(), &constructor.ty);
            while let Kind::Pi(name, _, rest) | Kind::Let(name, _, _, rest) = ty.kind() {
                let stem = if *name == anonymous() { "x".into() } else { *name };
                names.push(crate::naming::fresh(stem, |name| names.contains(&name)));
                ty = rest;
            }
            let fields: String =
                names.iter().skip(inductive.parameter_count() as usize).map(|it| format!(" {it}")).collect();
            lines.push(format!(" | {}{fields} =>", constructor.name).into());
        }
        lines.push(" end".into());
        Ok(lines)
    }

    /// The whole blacklist; of any other table, what scripts have added.
    fn table(&self, table: OptionTable) -> Vec<Doc> {
        if table == OptionTable::SearchBlacklist {
            return search::blacklist(self.engine.world).into_iter().map(|part| part.as_str().into()).collect();
        }
        let added = |change: &(TableEntry, bool)| match *change {
            (TableEntry::Global(global), true) => Some(self.name(global).into()),
            _ => None,
        };
        self.engine.world.table_changes(table).iter().filter_map(added).collect()
    }
}
