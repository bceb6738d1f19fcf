//! How Moodle and Canvas say, in a file's path, whose it is.

use std::collections::BTreeSet;

use super::program::{extension, is_number};

const MOODLE_MARK: &str = "_assignsubmission_";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layout {
    /// `Name_ID_assignsubmission_file/search.py`, with `_/` before 4.1 and `_` without folders.
    Moodle,
    /// `name_ID_N_search.py`, where N numbers the upload. `LATE_` may come before the ID.
    Canvas,
    /// A file or a folder for each student, named after them.
    Plain,
}

/// What a path in a download says.
pub(super) struct Owner<'a> {
    pub name: &'a str,
    pub id: &'a str,
    /// The site gives a file whose path begins with this back to the student.
    pub prefix: &'a str,
    /// The path as the student gave it.
    pub path: &'a str,
    /// Higher for a later upload. `None` for what was typed into the site and is not a file.
    pub upload: Option<u64>,
}

impl Layout {
    /// The one that these paths have. A student can name a file anything, so it goes by the most.
    pub fn of<'a>(paths: impl Iterator<Item = &'a str> + Clone) -> Self {
        let top = |path: &'a str| path.split('/').next().unwrap_or(path);
        let count = |fits: fn(&str) -> bool| {
            paths.clone().filter(|path| fits(path)).map(top).collect::<BTreeSet<_>>().len()
        };
        let in_moodle = count(|path| moodle(path).is_some());
        let in_canvas = count(|path| canvas(path).is_some());
        if in_canvas > in_moodle && 2 * in_canvas >= count(|_| true) {
            Self::Canvas
        } else if in_moodle > 0 {
            Self::Moodle
        } else {
            Self::Plain
        }
    }

    pub(super) fn owner(self, path: &str) -> Option<Owner<'_>> {
        match self {
            Self::Moodle => moodle(path),
            Self::Canvas => canvas(path),
            Self::Plain => Some(plain(path)),
        }
    }
}

fn moodle(path: &str) -> Option<Owner<'_>> {
    let mark = path.find(MOODLE_MARK)?;
    let start = path[..mark].rfind('/').map_or(0, |slash| slash + 1);
    let who = &path[start..mark];
    // The default group has no ID.
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let after = &path[mark + MOODLE_MARK.len()..];
    let (plugin, rest) = after.split_at(after.find(['_', '/']).unwrap_or(after.len()));
    let rest = rest.strip_prefix('_').unwrap_or(rest);
    let own = rest.strip_prefix('/').unwrap_or(rest);
    let prefix = &path[start..path.len() - own.len()];
    Some(Owner { name, id, prefix, path: own, upload: (plugin == "file").then_some(0) })
}

fn canvas(path: &str) -> Option<Owner<'_>> {
    let mut end_of_name = 0;
    let id = path.split('_').find(|part| {
        let is_id = end_of_name > 0 && is_number(part);
        end_of_name += if is_id { 0 } else { part.len() + 1 };
        is_id
    })?;
    let name = &path[..end_of_name - 1];
    let name = name.strip_suffix("_LATE").or(name.strip_suffix("_late")).unwrap_or(name);
    let (upload, own) = match path.get(end_of_name + id.len() + 1..)? {
        typed @ ("text.html" | "link.html") => (None, typed),
        rest => {
            let (number, own) = rest.split_once('_').filter(|(number, _)| is_number(number))?;
            (Some(number.parse().ok()?), own)
        }
    };
    let prefix = &path[..path.len() - own.len()];
    (!prefix.contains('/')).then_some(Owner { name, id, prefix, path: own, upload })
}

fn plain(path: &str) -> Owner<'_> {
    let (name, own) = path.split_once('/').unwrap_or_else(|| match extension(path).len() {
        0 => (path, path),
        length => (&path[..path.len() - length - 1], path),
    });
    Owner { name, id: "", prefix: name, path: own, upload: Some(0) }
}
