//! Notices when most of a class fails in one way, which is seldom the students' fault.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::export::feedback::Marks;

/// A note for the marker, if more than half never answered and all said the same.
pub(super) fn common_failure<'a>(
    files: impl ExactSizeIterator<Item = (&'a PathBuf, &'a [Marks<'a>])>,
) -> Option<String> {
    let (class, mut counts) = (files.len(), BTreeMap::<String, usize>::new());
    for (file, all) in files {
        let failures = || all.iter().flat_map(|marks| &marks.failures);
        let runs: usize = all.iter().map(|marks| marks.of).sum();
        let never_answered = failures().filter(|failure| !failure.has_answered).count() == runs;
        if never_answered && let Some(first) = failures().next() {
            let message = match file.file_name() {
                Some(name) if file.extension().is_some() => {
                    first.message.replace(&*name.to_string_lossy(), "FILE")
                }
                _ => first.message.clone(),
            };
            *counts.entry(message).or_default() += 1;
        }
    }
    let (message, count) = counts.into_iter().find(|&(_, count)| count > 1 && 2 * count > class)?;
    Some(format!(
        "{count} of {class} submissions failed in the same way, so the cause may be --run, or a \
        file that needs --allow. {message}"
    ))
}
