//! Puts a student's Java files where the compiler wants them, whatever they were named.

use std::collections::BTreeMap;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::grading::{File, Program, extension, file_name};

pub(super) struct Sources {
    /// In UTF-8, each in the folder of its package and named after its public class.
    pub files: Vec<File>,
    /// The path of the entry among them.
    pub entry: String,
    /// With its package. `None` if the entry has no `main`.
    pub main_class: Option<String>,
}

impl Sources {
    pub fn of(program: &Program) -> Self {
        let (mut files, mut entry, mut main_class) = (BTreeMap::new(), None, None);
        for (path, bytes) in program.files.iter().filter(|(path, _)| extension(path) == "java") {
            let text = text_of(bytes);
            let outline = Outline::of(&text);
            let stem = file_name(path).rsplit_once('.').map_or("", |(stem, _)| stem);
            let name = outline.public.as_deref().or(outline.first.as_deref());
            // Without a public class any name will do, but only a plain one is safe as an argument.
            let is_plain = !stem.is_empty() && stem.chars().all(is_in_a_name);
            let name =
                if outline.public.is_none() && is_plain { stem } else { name.unwrap_or("Main") };
            let place = outline.qualified(name).replace('.', "/") + ".java";
            if *path == program.entry {
                main_class = outline.with_main.as_deref().map(|class| outline.qualified(class));
                files.insert(entry.insert(place).clone(), text.into_bytes().into());
            } else if place.ends_with(file_name(path)) && entry.as_ref() != Some(&place) {
                // Of two files with one class, that which has its name is more likely the last.
                files.insert(place, text.into_bytes().into());
            } else {
                files.entry(place).or_insert_with(|| text.into_bytes().into());
            }
        }
        Self { files: files.into_iter().collect(), entry: entry.unwrap_or_default(), main_class }
    }
}

/// The compiler refuses a byte order mark, and an accent in another encoding, even in a comment.
fn text_of(bytes: &[u8]) -> String {
    match UTF_8.decode(bytes) {
        (text, _, false) => text.into(),
        _ => WINDOWS_1252.decode(bytes).0.into(),
    }
}

/// The names that a file declares outside all its classes.
#[derive(Default)]
struct Outline {
    package: Vec<String>,
    first: Option<String>,
    public: Option<String>,
    with_main: Option<String>,
}

impl Outline {
    fn of(text: &str) -> Self {
        let (mut outline, words) = (Self::default(), words(text));
        let (mut depth, mut is_public, mut class) = (0_usize, false, None);
        for (at, &word) in words.iter().enumerate() {
            let next = words.get(at + 1).copied().filter(|it| it.starts_with(is_in_a_name));
            match (depth, word) {
                (_, "{" | "(") => depth += 1,
                (_, "}" | ")") => depth = depth.saturating_sub(1),
                (0, "package") if outline.package.is_empty() => {
                    let names =
                        words[at + 1..].iter().take_while(|it| it.starts_with(is_in_a_name));
                    outline.package = names.map(|&name| name.into()).collect();
                }
                (0, "public") => is_public = true,
                (0, "class" | "interface" | "enum" | "record") => {
                    class = next.map(String::from);
                    outline.first = outline.first.or(class.clone());
                    if std::mem::take(&mut is_public) {
                        outline.public = outline.public.or(class.clone());
                    }
                }
                (1, "void") if next == Some("main") => {
                    let earlier = outline.with_main.filter(|_| class != outline.public);
                    outline.with_main = earlier.or(class.clone());
                }
                _ => {}
            }
        }
        outline
    }

    fn qualified(&self, name: &str) -> String {
        self.package.iter().map(|step| &**step).chain([name]).collect::<Vec<_>>().join(".")
    }
}

fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Names, brackets and semicolons, outside comments and quotes.
fn words(mut text: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((opening, closing)) = SKIPPED.iter().find(|(it, _)| text.starts_with(it)) {
            text = after(&text[opening.len()..], closing, first != '/');
            continue;
        }
        let name = text.find(|c| !is_in_a_name(c)).unwrap_or(text.len());
        let (word, rest) = text.split_at(name.max(first.len_utf8()));
        if name > 0 || "{}();".contains(first) {
            words.push(word);
        }
        text = rest;
    }
    words
}

fn after<'a>(text: &'a str, closing: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.chars();
    loop {
        if let Some(rest) = characters.as_str().strip_prefix(closing) {
            return rest;
        }
        match characters.next() {
            Some('\\') if has_escapes => _ = characters.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Program, Sources};

    #[test]
    fn a_file_goes_where_its_package_and_its_class_say() {
        let main = "void main(String[] words) {}";
        for (source, entry, class) in [
            (format!("public final class Search {{ {main} }}"), "Search.java", "Search"),
            (
                format!("\u{feff}/* package x; */ package a.b; public class C {{ {main} }}"),
                "a/b/C.java",
                "a.b.C",
            ),
            (
                format!(
                    "class A {{ char c = '{{', d = '\\''; public class B {{}} }} class D {{ {main} }}"
                ),
                "A.java",
                "D",
            ),
            (
                "// public class Old\npublic class New { String s = \"\\\"}\"; }".into(),
                "New.java",
                "",
            ),
        ] {
            let files = vec![("-Search-1.java".into(), source.as_bytes().into())];
            let sources = Sources::of(&Program { files, entry: "-Search-1.java".into() });
            assert_eq!(
                (&*sources.entry, sources.main_class.as_deref().unwrap_or("")),
                (entry, class),
                "{source}"
            );
        }
    }
}
