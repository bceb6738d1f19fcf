//! The limits on a confined run, besides those on time and output that every run has.

pub(super) const MOST_THREADS: u64 = 256;
pub(super) const MOST_WRITTEN: u64 = 256 << 20;
pub(super) const USUAL_MEMORY: u64 = 1 << 30;
