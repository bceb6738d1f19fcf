//! What every generator and solver promises, checked through the public API.
//!
//! The cases are seeded, so a run always tries the same ones. `PROPTEST_CASES=100000` tries more.

mod api;
mod cases;
mod crowds;
mod difficulty;
mod edits;
mod extras;
mod fields;
mod floors;
mod generators;
mod golden;
mod kinds;
mod lines;
mod many_routes;
mod oracle;
mod saved_games;
mod shapes;
mod sight;
mod solvers;
mod stepping;
mod uniformity;
mod unit_oracle;
mod weaves;
mod wide_units;
