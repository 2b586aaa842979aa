//! Goals, Ltac, tactics and decision procedures.
