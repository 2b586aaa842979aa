//! Benchmarks, which print their tables as Markdown, a row at a time.

pub mod jets;
mod measure;
pub mod race;
pub mod scaling;

pub(crate) use measure::median;

/// Prints the head of a table whose first column is text, and whose others are figures.
fn print_head(first: &str, others: &[&str]) {
    println!("| {first} | {} |\n| --- |{}", others.join(" | "), " ---: |".repeat(others.len()));
}
