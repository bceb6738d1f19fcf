//! Errors, notes and progress, as lines on standard error.

use std::fmt::Display;
use std::io::{self, Write};

pub(in crate::cli) fn tell(kind: &str, message: impl Display) {
    // If standard error is gone, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

pub(in crate::cli) fn note(message: impl Display) {
    tell("note", message);
}
