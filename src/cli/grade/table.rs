//! The marks as CSV.

use std::path::PathBuf;

use crate::cli::Failure;
use crate::document::spreadsheet::as_text;
use crate::export::feedback::Marks;
use crate::teach::marking::Exercise;

pub(super) fn table<'a>(
    files: impl Iterator<Item = (&'a PathBuf, &'a [Marks<'a>])>,
) -> Result<Vec<u8>, Failure> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["submission", "algorithm", "passed", "of", "first_fault", "remark"])?;
    for (file, all) in files {
        for marks in all {
            let first = marks.failures.first();
            let fault = first.map(|it| as_text(&about(it.exercise, &it.message)));
            let (name, remark) =
                (as_text(&file.to_string_lossy()), marks.remark.as_deref().map(as_text));
            csv.serialize((name, marks.algorithm.name(), marks.passed(), marks.of, fault, remark))?;
        }
    }
    Ok(csv.into_inner()?)
}

pub(super) fn about(exercise: &Exercise, message: &str) -> String {
    let map = if exercise.problem.map.graph().is_some() { "Graph" } else { "Maze" };
    format!("{map} \"{}\". {message}", exercise.name)
}
