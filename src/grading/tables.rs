//! The marks as CSV.

use super::marks::Marked;
use crate::document::spreadsheet::as_text;
use crate::teach::homework::Algorithm;

/// Without it, Excel reads a file in the system's own encoding.
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A row for each student. `of` is the number of exercises, of all the algorithms together.
pub(crate) fn marks_csv(class: &[Marked], algorithms: &[Algorithm], of: usize) -> Vec<u8> {
    let names = algorithms.iter().map(|algorithm| algorithm.name());
    let header = ["student", "id"].into_iter().chain(names).chain(["total", "of", "note"]);
    let mut rows = vec![header.map(String::from).collect()];
    for marked in class {
        let mut row = vec![marked.student.name.clone(), marked.student.id.clone()];
        let is_left_open = marked.marks.as_ref().is_err_and(|why| why.needs_the_command());
        let marks = algorithms.iter().map(|&it| marked.passed(it)).chain([marked.total()]);
        row.extend(marks.map(|mark| if is_left_open { String::new() } else { mark.to_string() }));
        row.push(of.to_string());
        row.push(marked.why_no_answers().unwrap_or_default());
        rows.push(row);
    }
    [BYTE_ORDER_MARK, &csv_of(rows)].concat()
}

/// A row for each student and algorithm. Each algorithm comes with its number of exercises.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn faults_csv(class: &[Marked], algorithms: &[(Algorithm, usize)]) -> Vec<u8> {
    let header = ["submission", "algorithm", "passed", "of", "first_fault", "remark"];
    let mut rows = vec![header.map(String::from).into()];
    for marked in class {
        for (index, &(algorithm, of)) in algorithms.iter().enumerate() {
            let (fault, remark) = match marked.marks.as_ref().map(|all| &all[index]) {
                Ok(marks) => {
                    (marks.first_failure().map(|it| it.about(&it.message())), marks.remark())
                }
                Err(reason) => (Some(reason.to_string()), None),
            };
            rows.push(vec![
                marked.student.label(),
                algorithm.name().into(),
                marked.passed(algorithm).to_string(),
                of.to_string(),
                fault.unwrap_or_default(),
                remark.unwrap_or_default(),
            ]);
        }
    }
    csv_of(rows)
}

fn csv_of(rows: Vec<Vec<String>>) -> Vec<u8> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in rows {
        csv.write_record(row.iter().map(|field| as_text(field))).expect("the rows are alike");
    }
    csv.into_inner().expect("writing to memory cannot fail")
}
