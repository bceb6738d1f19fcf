//! What every generator and solver promises, checked through the public API.
//!
//! The cases are seeded, so a run always tries the same ones. `PROPTEST_CASES=100000` tries more.

mod cases;
mod extras;
mod floors;
mod generators;
mod golden;
mod oracle;
mod shapes;
mod solvers;
mod uniformity;
