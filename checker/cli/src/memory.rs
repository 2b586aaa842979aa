//! The limit on the memory of a sentence, when the process has one of its own.

/// A sentence gets this part of a limited address space. Buffers grow by doubling, several sentences run at once,
/// and a failed allocation would end the process.
const SHARE: u64 = 8;

#[cfg(unix)]
fn address_space() -> Option<u64> {
    rlimit::Resource::AS.get_soft().ok()
}

#[cfg(not(unix))]
fn address_space() -> Option<u64> {
    None
}

/// In bytes: `mebibytes`, or less under `ulimit -v`.
pub fn limit(mebibytes: u32) -> usize {
    let bytes = (u64::from(mebibytes) << 20).min(address_space().map_or(u64::MAX, |space| space / SHARE));
    usize::try_from(bytes).unwrap_or(usize::MAX)
}
