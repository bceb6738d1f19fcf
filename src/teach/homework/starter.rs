//! The Python file that students fill in: their own part, and then a ready-made one that runs it.

pub(crate) const PYTHON: &str = include_str!("../../../assets/homework/starter.py");

/// How the first line of the ready-made part begins.
const MARKER: &str = "# ---- The rest is ready-made.";
/// Python's usual gap between functions, which also ends a last line that has no end.
const GAP: &str = "\n\n";

/// The top part, which an editor shows.
pub(crate) fn functions() -> &'static str {
    own_part(PYTHON)
}

fn ready_made() -> &'static str {
    PYTHON.find(MARKER).map_or("", |at| &PYTHON[at..])
}

/// The program that runs `code`. The code comes first, so that line numbers are the student's own.
pub(crate) fn whole(code: &str) -> String {
    if is_whole(code) { code.into() } else { [code, GAP, ready_made()].concat() }
}

/// Whether it reads a problem and writes an answer by itself, as every release's starter does.
fn is_whole(code: &str) -> bool {
    let has = |words: &[&str]| {
        let mut lines = code.lines().filter(|line| !line.trim_start().starts_with('#'));
        lines.any(|line| words.iter().any(|word| line.contains(word)))
    };
    has(&["stdin", "loads(input(", "open(0"])
        && has(&["json"])
        && has(&["\"order\"", "'order'", "(order=", "{\"h\":", "{'h':"])
}

/// What [`whole`] was given. A ready-made part that has been changed is the student's, and stays.
pub(crate) fn own_part(file: &str) -> &str {
    let Some(at) = file.rfind(MARKER) else { return file };
    let (own, rest) = file.split_at(at);
    let begins_a_line = own.is_empty() || own.ends_with(['\n', '\r']);
    if !begins_a_line || !filled_lines(rest).eq(filled_lines(ready_made())) {
        return file;
    }
    (0..GAP.len()).fold(own, |own, _| without_line_end(own))
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty())
}

fn without_line_end(text: &str) -> &str {
    text.strip_suffix("\r\n").or(text.strip_suffix(['\n', '\r'])).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::{MARKER, PYTHON, functions, own_part, whole};

    #[test]
    fn the_top_part_fits_a_narrow_editor() {
        assert!(functions().contains("def heuristic") && !functions().contains(MARKER));
        assert!(functions().lines().all(|line| line.len() <= 60));
        assert_eq!(whole(functions()), PYTHON);
    }

    #[test]
    fn a_file_gives_back_the_code_that_it_was_made_of() {
        let with_own_test = "import json\nif __name__ == \"__main__\":\n    print(\"order\")\n";
        for code in ["", "x = 1", "x = 1\n\n\n", MARKER, with_own_test] {
            let file = whole(code);
            assert!(file.starts_with(code) && file.len() > code.len());
            assert_eq!(own_part(&file), code);
            assert_eq!(own_part(&file.replace('\n', "\r\n")), code.replace('\n', "\r\n"));
        }
    }

    #[test]
    fn a_changed_or_older_program_stays_as_it_is() {
        let own = "import json, sys\njson.load(sys.stdin)\nprint(json.dumps({'order': []}))\n";
        let changed = PYTHON.replace("1000 + 2", "9000 + 2");
        for file in [own, &changed, &format!("{PYTHON}print('mine')\n")] {
            assert_eq!((own_part(file), &*whole(file)), (file, file));
        }
    }
}
