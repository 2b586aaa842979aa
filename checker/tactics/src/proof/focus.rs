//! Bullets, braces and `Focus`.

use std::sync::Arc;

use quod_elab::{Evars, Result, fail};
use quod_kernel::Name;
use quod_syntax::Selector;

use crate::Goal;
use crate::ltac::outcome::open_goals;
use crate::ltac::tacticals::partition;

/// The goals under focus, and those that bullets and braces have set aside.
#[derive(Clone)]
pub(super) struct Focus {
    pub goals: Vec<Goal>,
    /// Outermost first.
    frames: Vec<Arc<Frame>>,
}

struct Frame {
    opener: Opener,
    before: Vec<Goal>,
    after: Vec<Goal>,
}

#[derive(Clone, Copy, PartialEq)]
enum Opener {
    Bullet(Name),
    Brace,
    /// `Focus`, which needs no closing.
    Command,
}

/// What can come next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Advice {
    Nothing,
    Finished,
    Unfinished(Name),
    Bullet(Name),
    CloseBrace,
}

impl Advice {
    /// With a space before it, unless it is empty.
    pub fn sentence(self) -> String {
        match self {
            Advice::Nothing => String::new(),
            Advice::Finished => " No more goals.".into(),
            Advice::Unfinished(bullet) => format!(" Current bullet {bullet} is not finished."),
            Advice::Bullet(bullet) => format!(" Focus next goal with bullet {bullet}."),
            Advice::CloseBrace => " Try unfocusing with \"}\".".into(),
        }
    }
}

impl Frame {
    fn open(&self, evars: &Evars) -> (Vec<Goal>, Vec<Goal>) {
        (open_goals(evars, self.before.clone()), open_goals(evars, self.after.clone()))
    }
}

impl Focus {
    pub fn on(goal: Goal) -> Focus {
        Focus { goals: vec![goal], frames: Vec::new() }
    }

    pub fn unfocused(&self, evars: &Evars) -> Vec<(Vec<Goal>, Vec<Goal>)> {
        self.frames.iter().rev().map(|frame| frame.open(evars)).collect()
    }

    /// The bullets since the innermost brace, innermost first.
    fn bullets(&self) -> impl Iterator<Item = Name> {
        self.frames
            .iter()
            .rev()
            .map_while(|frame| if let Opener::Bullet(bullet) = frame.opener { Some(bullet) } else { None })
    }

    pub fn advice(&self, evars: &Evars) -> Advice {
        if !self.goals.is_empty() {
            return self.bullets().next().map_or(Advice::Nothing, Advice::Unfinished);
        }
        let advice = self.frames.iter().rev().find_map(|frame| {
            let Opener::Bullet(bullet) = frame.opener else { return Some(Advice::CloseBrace) };
            let (before, after) = frame.open(evars);
            (!before.is_empty() || !after.is_empty()).then_some(Advice::Bullet(bullet))
        });
        advice.unwrap_or(Advice::Finished)
    }

    /// Leaves frames up to the innermost one of this opener.
    fn leave(&mut self, evars: &Evars, opener: Opener) {
        while let Some(frame) = self.frames.pop() {
            let (before, after) = frame.open(evars);
            self.goals = [before, std::mem::take(&mut self.goals), after].concat();
            if frame.opener == opener {
                return;
            }
        }
    }

    pub fn bullet(&mut self, evars: &Evars, bullet: Name) -> Result<()> {
        let is_sibling = self.bullets().any(|open| open == bullet);
        match self.advice(evars) {
            advice if is_sibling && advice == Advice::Bullet(bullet) => self.leave(evars, Opener::Bullet(bullet)),
            _ if !is_sibling && !self.goals.is_empty() => {}
            Advice::Bullet(expected) => fail!(Bullet, "Wrong bullet {}: Expecting {}.", bullet, expected),
            advice => fail!(Bullet, "Wrong bullet {}:{}", bullet, advice.sentence()),
        }
        let after = self.goals.split_off(1);
        self.frames.push(Arc::new(Frame { opener: Opener::Bullet(bullet), before: Vec::new(), after }));
        Ok(())
    }

    pub fn focus(&mut self, evars: &Evars, number: u32) -> Result<()> {
        self.open(evars, Some(&Selector::Ranges(vec![(number, number)])), Opener::Command)
    }

    /// Whether the innermost frame is that of `Focus`. Once no goal is under focus, bullets do not count.
    fn is_in_command(&self) -> bool {
        let is_passed = |frame: &Frame| matches!(frame.opener, Opener::Bullet(_)) && self.goals.is_empty();
        self.frames.iter().rfind(|frame| !is_passed(frame)).is_some_and(|frame| frame.opener == Opener::Command)
    }

    pub fn unfocus(&mut self, evars: &Evars) -> Result<()> {
        if !self.is_in_command() {
            fail!(Bullet, "No `Focus` is there to be undone.");
        }
        self.leave(evars, Opener::Command);
        Ok(())
    }

    /// Ends each `Focus` whose goal is solved.
    pub fn settle(&mut self, evars: &Evars) {
        while self.goals.is_empty() && self.is_in_command() {
            self.leave(evars, Opener::Command);
        }
    }

    pub fn check_unfocused(&self) -> Result<()> {
        if !self.frames.is_empty() {
            fail!(Bullet, "The proof is not fully unfocused.");
        }
        Ok(())
    }

    pub fn open_brace(&mut self, evars: &Evars, selector: Option<&Selector>) -> Result<()> {
        self.open(evars, selector, Opener::Brace)
    }

    fn open(&mut self, evars: &Evars, selector: Option<&Selector>, opener: Opener) -> Result<()> {
        let first = Selector::Ranges(vec![(1, 1)]);
        let selector = selector.unwrap_or(&first);
        if self.goals.is_empty() && !matches!(selector, Selector::Named(_)) {
            fail!(Bullet, "No such goal.{}", self.advice(evars).sentence());
        }
        let [before, selected, after] = partition(evars, selector, &self.goals)?;
        if selected.len() != 1 || matches!(selector, Selector::All) {
            fail!(Bullet, "A brace can only focus on a single goal.");
        }
        self.goals = selected;
        self.frames.push(Arc::new(Frame { opener, before, after }));
        Ok(())
    }

    pub fn close_brace(&mut self, evars: &Evars) -> Result<()> {
        match self.advice(evars) {
            Advice::CloseBrace => self.leave(evars, Opener::Brace),
            _ if self.frames.iter().all(|frame| frame.opener != Opener::Brace) => {
                fail!(Bullet, "There is no brace to close.")
            }
            advice => fail!(Bullet, "The goal of this brace is not solved yet.{}", advice.sentence()),
        }
        Ok(())
    }

    pub fn check_closed(&self) -> Result<()> {
        if self.frames.iter().any(|frame| frame.opener == Opener::Brace) {
            fail!(Bullet, "A brace is still open.{}", Advice::CloseBrace.sentence());
        }
        Ok(())
    }
}
