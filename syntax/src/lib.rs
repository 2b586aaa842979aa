//! Text to syntax trees.
