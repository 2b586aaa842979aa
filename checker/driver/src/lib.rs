//! From the files of a project to a [`Report`].
//!
//! [`Project::discover`] finds the files, and a [`Session`] checks them. Each file has an *interface pass*, which
//! elaborates everything but the `Qed` proofs. Those are jobs of their own, reused while what they read stands. A
//! file's *verdict* merges their universe constraints, and the *audit* says what each declaration rests on.

mod assumptions;
mod cache;
mod containment;
mod context;
mod database;
mod diagnostic;
mod export;
mod gate;
mod goals;
pub mod interactive;
mod interface;
pub mod json;
mod library;
mod live;
mod profile;
mod project;
mod proof;
mod report;
mod schedule;
mod session;
mod verdict;

pub use cache::Caching;
pub use containment::{Cancelled, Canceller};
pub use context::{Retention, Settings, Work, WorkKind};
pub use diagnostic::{Diagnostic, Lines, Position, Severity};
pub use export::ExportError;
pub use gate::{
    Assumed, Claim, Demands, Discharge, Explanation, Fulfilment, Gate, Link, NameError, Obligation, Route, Survey,
};
pub use goals::{Goal, Goals, Hypothesis};
pub use library::{BuiltIn, build_image};
pub use live::{Draft, Entity, EntityKind, Inspector, LiveSession, Moment, Snapshot};
pub use profile::{Event, Phase, Profile};
pub use project::{Flags, Mapping, Project, ProjectError, Scrutiny, confine_reading, readable_path};
pub use quod_elab::Code;
pub use quod_elab::state::{DeclarationKind, Dialect};
pub use quod_kernel::Digest;
pub use quod_syntax::Span;
pub use report::{Declaration, Digests, FileReport, Output, Report, Status};
pub use schedule::{Progress, STACK_SIZE};
pub use session::Session;
