//! What every generator and solver promises, checked through the public API.
//!
//! The cases are seeded, so a run always tries the same ones. `PROPTEST_CASES=100000` tries more.

mod api;
mod cases;
mod difficulty;
mod edits;
mod extras;
mod fields;
mod floors;
mod generators;
mod golden;
mod lines;
mod oracle;
mod shapes;
mod solvers;
mod stepping;
mod uniformity;
mod weaves;
mod wide_units;
