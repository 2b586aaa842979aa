//! The commands that declare notations and scopes.

use quod_kernel::Name;
use quod_syntax::{CoercionClass, Expr, Ident, Modifier, NotationDeclaration, NotationRule, Qualid};

use super::Run;
use crate::intern::{Interner, notation_rule};
use crate::notation::{Meaning, NotationChange, Printer, Spelling};
use crate::state::{Lazy, Locality, Monitor, Object, Referent, Target};
use crate::{Result, State, World, error, fail};

fn is_only_parsing(modifiers: &[Modifier]) -> bool {
    modifiers.iter().any(|modifier| matches!(modifier, Modifier::OnlyParsing))
}

/// Declares the notations of a `where` clause, once what they mention is declared.
pub fn declare_where(state: &mut State, notations: &[NotationDeclaration]) -> Result<()> {
    let locality = if state.in_section() { Locality::Local } else { Locality::Export };
    notations.iter().try_for_each(|notation| declare_notation(state, notation, locality))
}

fn add_rule(state: &mut State, rule: NotationRule, locality: Locality) {
    state.add(Object::NotationRule(Lazy::new(rule)), locality);
}

/// A scope exists wherever its file is loaded, even if nothing else of it is imported.
fn declare_scope(state: &mut State, scope: Name, locality: Locality) {
    if !World::new(state, &Monitor::default()).is_scope(scope) {
        state.add(Object::Notation(NotationChange::Declare(scope)), on_require(locality));
    }
}

fn on_require(locality: Locality) -> Locality {
    if locality == Locality::Export { Locality::Global } else { locality }
}

fn declare_notation(state: &mut State, declaration: &NotationDeclaration, locality: Locality) -> Result<()> {
    let monitor = Monitor::default();
    let world = World::new(state, &monitor);
    let rule = notation_rule(&world, &declaration.notation, &declaration.modifiers)?;
    let template = Lazy::new(Interner::new(&world).notation_template(&rule, declaration)?);
    let (key, scope) = (rule.key, declaration.scope.map(|scope| scope.name));
    let only_printing = declaration.modifiers.iter().any(|modifier| matches!(modifier, Modifier::OnlyPrinting));
    add_rule(state, rule, locality);
    if let Some(scope) = scope {
        declare_scope(state, scope, locality);
    }
    if !only_printing {
        let meaning = Meaning { scope, template: template.clone() };
        state.add(Object::Notation(NotationChange::Meaning(key, meaning)), locality);
    }
    if !is_only_parsing(&declaration.modifiers) {
        add_printer(state, Printer { spelling: Spelling::Notation(key, scope), template, only_printing }, locality);
    }
    Ok(())
}

fn add_printer(state: &mut State, printer: Printer, locality: Locality) {
    state.add(Object::Notation(NotationChange::Printer(printer.template.head(), printer)), locality);
}

impl Run<'_> {
    pub(super) fn notation(&mut self, declaration: &NotationDeclaration) -> Result<()> {
        let locality = self.locality(Locality::Export);
        declare_notation(&mut self.state, declaration, locality)
    }

    pub(super) fn reserve_notation(&mut self, notation: &str, modifiers: &[Modifier]) -> Result<()> {
        let (rule, locality) = (notation_rule(&self.world(), notation, modifiers)?, self.locality(Locality::Export));
        add_rule(&mut self.state, rule, locality);
        Ok(())
    }

    pub(super) fn abbreviation(
        &mut self,
        name: Ident,
        params: &[Ident],
        body: &Expr,
        modifiers: &[Modifier],
    ) -> Result<()> {
        let parameters: Vec<Name> = params.iter().map(|param| param.name).collect();
        let template = Lazy::new(Interner::new(&self.world()).abbreviation_template(&parameters, body, modifiers)?);
        let (path, locality) = (self.state.path(name.name), self.locality(Locality::Export));
        // Giving a global the name that it has already must not hide it.
        let known = self.world().resolve(&Qualid::from_dotted(&name.name, name.span));
        let same =
            template.body.as_global().filter(|_| parameters.is_empty() && !template.explicit).map(Referent::Global);
        if let Some(global) = same.filter(|_| same == known) {
            return self.state.bind(name, Target::Term(global), locality);
        }
        self.state.bind(name, Target::Term(Referent::Abbreviation(path)), locality)?;
        self.state.add(Object::Notation(NotationChange::Abbreviation(path, template.clone())), on_require(locality));
        if !is_only_parsing(modifiers) {
            let printer = Printer { spelling: Spelling::Abbreviation(path), template, only_printing: false };
            add_printer(&mut self.state, printer, locality);
        }
        Ok(())
    }

    pub(super) fn declare_scope(&mut self, scope: Ident) -> Result<()> {
        let locality = self.locality(Locality::Export);
        declare_scope(&mut self.state, scope.name, locality);
        Ok(())
    }

    /// `Open Scope` and `Close Scope`.
    pub(super) fn switch_scope(&mut self, scope: Ident, change: fn(Name) -> NotationChange) -> Result<()> {
        let world = self.world();
        let Some(name) = world.is_scope(scope.name).then_some(scope.name).or_else(|| world.scope_of_key(scope.name))
        else {
            return Err(error!(UnknownName, "Scope {} is not declared.", scope.name).at(scope.span));
        };
        self.state.add(Object::Notation(change(name)), self.locality(Locality::Export));
        Ok(())
    }

    /// `Delimit Scope`, or without a key `Undelimit Scope`.
    pub(super) fn delimit_scope(&mut self, scope: Ident, key: Option<Ident>) -> Result<()> {
        if key.is_none() && self.world().key_of_scope(scope.name).is_none() {
            fail!(BadCommand, "No bound key for scope {}.", scope.name);
        }
        self.declare_scope(scope)?;
        let change = NotationChange::Delimit(scope.name, key.map(|key| key.name));
        self.state.add(Object::Notation(change), self.locality(Locality::Export));
        Ok(())
    }

    /// The binding holds wherever the file is loaded, since the argument scopes of its functions follow from it.
    pub(super) fn bind_scope(&mut self, scope: Ident, classes: &[CoercionClass]) -> Result<()> {
        self.declare_scope(scope)?;
        for class in classes {
            let class = self.class(class)?;
            self.state.add(Object::Notation(NotationChange::Bind(class, scope.name)), self.locality(Locality::Global));
        }
        Ok(())
    }

    pub(super) fn declare_custom_entry(&mut self, entry: Ident) -> Result<()> {
        self.state.add(Object::CustomEntry(entry.name), self.locality(Locality::Global));
        Ok(())
    }

    /// The types hold to the end of the section or module, and for no importer.
    pub(super) fn implicit_types(&mut self, groups: &[(Vec<Ident>, Expr)]) -> Result<()> {
        for (names, ty) in groups {
            let template = Lazy::new(Interner::new(&self.world()).type_template(ty)?);
            for name in names {
                self.state
                    .add(Object::Notation(NotationChange::ImplicitType(name.name, template.clone())), Locality::Local);
            }
        }
        Ok(())
    }
}
