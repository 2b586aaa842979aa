//! Which hypotheses an elimination moves into the conclusion, and where they and the new ones go afterwards.

use quod_elab::{Context, Engine, Local, Result, error};
use quod_kernel::{Name, Term};

use crate::Goal;
use crate::goal::{Goals, Place, depends_on, remove, used_through_global};
use crate::tactics::context::arguments_for;

pub struct Layout {
    /// The conclusion, quantified over the hypotheses that depend on the subject.
    pub statement: Term,
    /// Those hypotheses, oldest first.
    reverted: Vec<Local>,
    /// Where each of them returns to. `Last` stands for the place above the first induction hypothesis.
    pub places: Vec<(Name, Place)>,
    /// Where a constructor's fields go: the place of the subject.
    pub fields: Place,
    /// What the branches start from.
    remaining: Context,
    removed: Vec<Name>,
}

impl Layout {
    /// `subject` and `variables` disappear. The hypotheses that depend on them are reverted, and so are the `listed`.
    pub fn new(
        engine: &mut Engine,
        goal: Goal,
        subject: Option<Name>,
        variables: &[Name],
        listed: &[Name],
    ) -> Result<Layout> {
        let context = engine.context(goal);
        let consumed: Vec<Name> = subject.iter().chain(variables).copied().collect();
        let first = consumed.iter().chain(listed).filter_map(|&name| context.position(name)).min();
        let (older, locals) = context.split_at(first.unwrap_or(context.len()));
        let mut removed = consumed.clone();
        let of_section: Vec<Name> =
            variables.iter().copied().filter(|&name| engine.world.section_context().contains(name)).collect();
        let (mut reverted, mut places) = (Vec::new(), Vec::new());
        // Above the subject a hypothesis returns below its predecessor. From there on it returns above the next
        // that stays, and so do the fields.
        let mut previous = Some(older.split_last().map_or(Place::First, |(local, _)| Place::Below(local.name)));
        let (mut fields, mut placed) = (Place::Last, 0);
        for local in locals {
            let name = local.name;
            if consumed.contains(&name) {
                previous = previous.filter(|_| subject != Some(name));
                continue;
            }
            if listed.contains(&name)
                || removed.iter().any(|&source| depends_on(engine, &local, source))
                || used_through_global(engine, &local.ty, &of_section).is_some()
            {
                removed.push(name);
                reverted.push(local.map(|part| engine.instantiate(part)));
                places.push((name, previous.unwrap_or(Place::Last)));
            } else if previous.is_none() {
                places[placed..].iter_mut().for_each(|(_, place)| *place = Place::Above(name));
                placed = places.len();
                if fields == Place::Last {
                    fields = Place::Above(name);
                }
            }
            if previous.is_some() {
                (previous, placed) = (Some(Place::Below(name)), places.len());
            }
        }
        let statement = Local::bind_all(&reverted, &engine.conclusion(goal), Term::pi);
        // A section variable stays if a declaration of the section takes it silently.
        removed.retain(|&name| {
            let is_taken = |term: &Term| used_through_global(engine, term, &[name]).is_some();
            !engine.world.section_context().contains(name)
                || !variables.contains(&name)
                || !(is_taken(&statement) || context.iter().any(|local| is_taken(&local.ty)))
        });
        let remaining = remove(engine, &context, &Term::prop(), &removed)?.0;
        Ok(Layout { statement, reverted, places, fields, remaining, removed })
    }

    /// A goal for one case, without the subject and the reverted hypotheses.
    pub fn branch(&self, engine: &mut Engine, parent: Goal, mut statement: Term) -> Result<(Goal, Term)> {
        if self.removed.iter().any(|&name| statement.may_mention_var(name)) {
            statement = (engine.without_variables(&statement, &self.removed))
                .map_err(|used| error!(TacticFailed, "Cannot clear {}: the cases still use it.", used))?;
        }
        Ok(engine.subgoal(parent, &self.remaining, statement))
    }

    /// Proves `goal` from a proof of [`Layout::statement`].
    pub fn conclude(&self, engine: &mut Engine, goal: Goal, proof: Term) {
        engine.evars.assign(goal, Term::app(proof, arguments_for(&self.reverted)));
    }
}
