//! What Enter, Tab and Backspace do to Python's indentation.

use std::ops::Range;

const STEP: &str = "    ";
/// After a line that begins with one of these, its block is over.
const LAST_IN_A_BLOCK: [&str; 5] = ["return", "break", "continue", "pass", "raise"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum IndentKey {
    Enter,
    Backspace,
    Indent,
    Outdent,
}

/// Gives the new selection, or `None` if the key has its usual meaning. Both count characters.
pub(super) fn press(
    key: IndentKey,
    code: &mut String,
    selection: Range<usize>,
) -> Option<Range<usize>> {
    let byte = |index| code.char_indices().nth(index).map_or(code.len(), |(at, _)| at);
    let (from, to) = (byte(selection.start), byte(selection.end));
    let line = code[..from].rfind('\n').map_or(0, |at| at + 1);
    let before = &code[line..from];
    let (replaced, text) = match key {
        IndentKey::Enter => (from..to, format!("\n{}", indentation_after(before))),
        IndentKey::Backspace if from == to && !before.is_empty() && is_spaces(before) => {
            (line + (before.len() - 1) / STEP.len() * STEP.len()..from, String::new())
        }
        IndentKey::Backspace => return None,
        IndentKey::Indent if from == to => {
            (from..to, STEP[before.chars().count() % STEP.len()..].into())
        }
        IndentKey::Indent | IndentKey::Outdent => {
            // A selection that ends with a line break does not take in the next line.
            let last = if code[from..to].ends_with('\n') { to - 1 } else { to };
            let end = code[last..].find('\n').map_or(code.len(), |at| last + at);
            let shifted: Vec<_> = code[line..end].split('\n').map(|it| shift(key, it)).collect();
            (line..end, shifted.join("\n"))
        }
    };
    let (begins, length) = (code[..replaced.start].chars().count(), text.chars().count());
    let removed = code[replaced.clone()].chars().count();
    code.replace_range(replaced, &text);
    Some(match key {
        IndentKey::Indent | IndentKey::Outdent if from != to => begins..begins + length,
        IndentKey::Outdent => {
            let cursor = selection.start.saturating_sub(removed - length).max(begins);
            cursor..cursor
        }
        _ => begins + length..begins + length,
    })
}

fn is_spaces(text: &str) -> bool {
    text.bytes().all(|byte| byte == b' ')
}

fn shift(key: IndentKey, line: &str) -> String {
    match key {
        IndentKey::Indent if line.is_empty() => String::new(),
        IndentKey::Indent => format!("{STEP}{line}"),
        _ => {
            let spaces = line.bytes().take(STEP.len()).take_while(|&byte| byte == b' ').count();
            line[if line.starts_with('\t') { 1 } else { spaces }..].into()
        }
    }
}

fn indentation_after(line: &str) -> String {
    let statement = line.trim_start_matches([' ', '\t']);
    let own = &line[..line.len() - statement.len()];
    let statement = statement.split('#').next().unwrap_or_default().trim_end();
    let first_word = statement.split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let is_whole =
        statement.matches(['(', '[', '{']).count() == statement.matches([')', ']', '}']).count();
    if statement.ends_with([':', '(', '[', '{']) {
        format!("{own}{}", if own.starts_with('\t') { "\t" } else { STEP })
    } else if is_whole && first_word.is_some_and(|word| LAST_IN_A_BLOCK.contains(&word)) {
        shift(IndentKey::Outdent, own)
    } else {
        own.into()
    }
}

#[cfg(test)]
mod tests {
    use super::IndentKey::{Backspace, Enter, Indent, Outdent};
    use super::press;

    #[test]
    fn keys_keep_to_steps_of_four_spaces() {
        // The selection is between ‹ and ›.
        for (key, before, after) in [
            (Enter, "def é():  # why‹›", "def é():  # why\n    ‹›"),
            (Enter, "    x = 1‹›", "    x = 1\n    ‹›"),
            (Enter, "        return x‹›", "        return x\n    ‹›"),
            (Enter, "    passed = 1‹ + 2›", "    passed = 1\n    ‹›"),
            (Enter, "    return (a,‹›", "    return (a,\n    ‹›"),
            (Backspace, "a\n      ‹›b", "a\n    ‹›b"),
            (Backspace, "        ‹›", "    ‹›"),
            (Backspace, "    a‹›", "    a‹›"),
            (Indent, "é‹›", "é   ‹›"),
            (Indent, "a‹b\n\nc\n›d", "‹    ab\n\n    c›\nd"),
            (Outdent, "      a‹›b", "  a‹›b"),
            (Outdent, "x\n ‹› a", "x\n‹›a"),
        ] {
            let at = |mark| before.chars().position(|c| c == mark).unwrap();
            let (mut code, selection) = (before.replace(['‹', '›'], ""), at('‹')..at('›') - 1);
            let moved = press(key, &mut code, selection.clone()).unwrap_or(selection);
            let mut shown: Vec<char> = code.chars().collect();
            shown.insert(moved.end, '›');
            shown.insert(moved.start, '‹');
            assert_eq!(String::from_iter(shown), after, "{key:?} on {before:?}");
        }
    }
}
