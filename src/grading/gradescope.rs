//! One student's marks as Gradescope's `results.json`.

use serde_json::{Value, json};

use super::marks::Marked;
use crate::teach::homework::Algorithm;

/// A test of one point for each run. Each algorithm comes with its number of exercises.
pub(crate) fn gradescope_json(marked: &Marked, algorithms: &[(Algorithm, usize)]) -> Vec<u8> {
    let mut tests = Vec::new();
    match &marked.marks {
        Ok(all) => {
            for marks in all {
                for tried in &marks.tried {
                    let name = format!("{}: {}", marks.algorithm, tried.exercise.name);
                    tests.push(test(name, tried.is_passed(), 1, tried.message()));
                }
            }
        }
        Err(reason) => {
            for &(algorithm, of) in algorithms {
                tests.push(test(algorithm.to_string(), false, of, reason.to_string()));
            }
        }
    }
    format!("{:#}\n", json!({ "score": marked.total(), "tests": tests })).into_bytes()
}

fn test(name: String, is_passed: bool, points: usize, output: String) -> Value {
    json!({
        "name": name,
        "score": if is_passed { points } else { 0 },
        "max_score": points,
        "status": if is_passed { "passed" } else { "failed" },
        "output": output,
    })
}
