//! The sentences of a script, as far as the comparisons need them.

use std::ops::Range;

use anyhow::{Result, anyhow};
use quod_syntax::{SentenceClass, next_sentence};

/// The byte ranges of the sentences that act on an open proof: tactics, bullets and braces.
pub fn proof_steps(text: &str) -> Result<Vec<Range<usize>>> {
    let (mut steps, mut offset) = (Vec::new(), 0);
    while let Some(sentence) = next_sentence(text, offset).map_err(|error| anyhow!("{error:?}"))? {
        offset = sentence.span.end as usize;
        if sentence.class == SentenceClass::Step {
            steps.push(sentence.span.start as usize..offset);
        }
    }
    Ok(steps)
}

/// The line of a byte offset, counted from 1.
pub fn line_of(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
