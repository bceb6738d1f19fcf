//! Notices when most of a class fails in one way, which is seldom the students' fault.

use std::collections::BTreeMap;

use super::marks::Marked;
use super::program::extension;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CommonFailure {
    /// How many students it happened to.
    pub count: usize,
    pub message: String,
}

/// There is one if more than half never answered, all for the same reason.
pub(crate) fn common_failure(class: &[Marked]) -> Option<CommonFailure> {
    let mut counts = BTreeMap::<String, usize>::new();
    for marked in class {
        let Some(mut message) = marked.why_no_answers() else { continue };
        // A submission may be named after its file, and so may its error.
        let file = marked.student.name.rsplit(['/', '\\']).next().unwrap_or_default();
        if !extension(file).is_empty() {
            message = message.replace(file, "FILE");
        }
        *counts.entry(message).or_default() += 1;
    }
    let is_most = |&(_, count): &(String, usize)| count > 1 && 2 * count > class.len();
    counts.into_iter().find(is_most).map(|(message, count)| CommonFailure { count, message })
}
