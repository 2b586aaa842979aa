//! Tactics about equality.

use quod_elab::{Engine, Result};
use quod_kernel::Name;
use quod_syntax::Orientation;

use crate::Goal;

/// The intro patterns `->` and `<-` on the hypothesis `name`, which they clear. The main goal comes first.
pub fn rewrite_pattern(engine: &mut Engine, goal: Goal, name: Name, orientation: Orientation) -> Result<Vec<Goal>> {
    todo!()
}

/// The intro pattern `[= …]` on the hypothesis `name`, which it clears: the goal with this many equations as its
/// first premises, or `None` if the equation is absurd and the goal is proved.
pub fn injection_pattern(engine: &mut Engine, goal: Goal, name: Name) -> Result<Option<(Goal, usize)>> {
    todo!()
}
