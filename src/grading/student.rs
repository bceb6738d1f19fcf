//! All that one student handed in, and which of it is the program.

use std::collections::BTreeMap;

use super::archive::{self, Contents};
use super::program::{File, Program, extension, file_name, unwrap_folders, without_copy_number};
use crate::document::decode;

/// In bytes, for a student's own zips together, so that one student cannot use up the class's room.
const MOST_UNPACKED: u64 = 32 << 20;
const MOST_LISTED: usize = 5;

/// What runs without `--run`.
const OWN_LANGUAGES: &[&str] = &["py", "java"];
#[cfg(not(target_arch = "wasm32"))]
const ALL_LANGUAGES: &[&str] = &[
    "py", "java", "c", "cc", "cpp", "cs", "go", "hs", "jar", "jl", "js", "kt", "lisp", "lua",
    "mjs", "ml", "php", "pl", "r", "rb", "rkt", "rs", "scala", "scm", "sh", "swift", "ts",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Student {
    pub name: String,
    /// Empty if the site gave none.
    pub id: String,
    /// With their own zips unpacked.
    pub files: Vec<File>,
    /// How the name of their page of feedback begins.
    pub(super) prefix: String,
    /// Why a zip of theirs was not unpacked.
    refusal: Option<String>,
}

/// Why a student gets no marks.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum NoProgram {
    #[error("No file was handed in.")]
    NoFiles,
    #[error("There is no program among the files: {0}.")]
    OnlyOtherFiles(String),
    #[error("There are several programs, and it is not clear which to run: {0}.")]
    Several(String),
    #[error("{0}.")]
    Unreadable(String),
    #[cfg(any(test, feature = "game"))]
    #[error("The program is in Java, which needs the grade command.")]
    Java,
    #[cfg(feature = "game")]
    #[error("It imports {0}, so it needs the grade command.")]
    Imports(String),
}

impl NoProgram {
    /// Whether the command may give marks where the game can give none, not even a zero.
    pub(super) fn needs_the_command(&self) -> bool {
        match self {
            #[cfg(any(test, feature = "game"))]
            Self::Java => true,
            #[cfg(feature = "game")]
            Self::Imports(_) => true,
            _ => false,
        }
    }
}

impl Student {
    pub fn new(name: &str, id: &str, prefix: &str) -> Self {
        let name = name.replace(char::is_control, " ");
        Self { name, id: id.into(), files: Vec::new(), prefix: prefix.into(), refusal: None }
    }

    /// The name, and the ID if there is one, since two students can share a name.
    pub fn label(&self) -> String {
        if self.id.is_empty() { self.name.clone() } else { format!("{} ({})", self.name, self.id) }
    }

    /// A zip is unpacked in its place, but replaces no file that was handed in beside it.
    pub async fn hand_in(&mut self, files: Vec<File>) {
        let is_zip = |(path, _): &File| extension(path) == "zip";
        let (zips, others): (Vec<File>, Vec<File>) = files.into_iter().partition(is_zip);
        let (mut all, mut room) = (BTreeMap::from_iter(others), MOST_UNPACKED);
        for (name, bytes) in zips {
            match archive::unpack(&bytes, room).await {
                Ok(Contents { mut files, .. }) => {
                    unwrap_folders(&mut files, |_| false);
                    let folder = &name[..name.len() - file_name(&name).len()];
                    for (path, contents) in files {
                        room -= contents.len() as u64;
                        all.entry(format!("{folder}{path}")).or_insert(contents);
                    }
                }
                Err(cause) => {
                    self.refusal = Some(format!("{} {cause}", listed([&*name].into_iter())));
                    break;
                }
            }
        }
        self.files = all.into_iter().collect();
        unwrap_folders(&mut self.files, |_| false);
    }

    /// The program that the game can run. It is the one that `grade` would choose.
    #[cfg(any(test, feature = "game"))]
    pub fn python_program(&self, entry: Option<&str>) -> Result<Program, NoProgram> {
        let program = self.program(entry)?;
        if extension(&program.entry) == "java" { Err(NoProgram::Java) } else { Ok(program) }
    }

    /// In Python or in Java.
    pub fn program(&self, entry: Option<&str>) -> Result<Program, NoProgram> {
        let is_in_one = |name: &&str| ["", "py", "java"].contains(&&*extension(name));
        self.choose(OWN_LANGUAGES, entry.filter(is_in_one))
    }

    /// In any language, for the marker's own command.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn any_program(&self, entry: Option<&str>) -> Result<Program, NoProgram> {
        self.choose(ALL_LANGUAGES, entry)
    }

    /// All the files with no entry, for a command that finds its own.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn folder(&self) -> Result<Program, NoProgram> {
        if self.files.is_empty() { Err(self.why_no_program()) } else { Ok(self.running("")) }
    }

    /// The file that is named as the starter is, else the one that the marker named, else the only program.
    fn choose(&self, languages: &[&str], entry: Option<&str>) -> Result<Program, NoProgram> {
        let paths = |keep: &dyn Fn(&File) -> bool| -> Vec<&str> {
            self.files.iter().filter(|file| keep(file)).map(|(path, _)| &**path).collect()
        };
        let is_source = |path: &str| languages.contains(&&*extension(path));
        let is_program = |file: &File| is_source(&file.0) && can_start(file);
        let choices = [
            paths(&|file| is_program(file) && has_stem(&file.0, "search")),
            paths(&|file| is_program(file) && is_named_as_starter(&file.0)),
            paths(&|(path, _)| entry.is_some_and(|name| is_named(path, name))),
            paths(&|(path, _)| {
                entry.is_some_and(|name| is_source(path) && is_nearly_named(path, name))
            }),
        ];
        let named = choices.into_iter().find(|paths| !paths.is_empty()).map(outermost);
        // A lone Java file without `main` is run too, so that its student is told what it lacks.
        let unnamed = [paths(&is_program), paths(&|(path, _)| is_source(path))];
        match named.into_iter().chain(unnamed).find(|paths| !paths.is_empty()).as_deref() {
            None => Err(self.why_no_program()),
            Some([only]) => Ok(self.running(only)),
            Some(several) => Err(NoProgram::Several(listed(several.iter().copied()))),
        }
    }

    fn running(&self, entry: &str) -> Program {
        Program { files: self.files.clone(), entry: entry.into() }
    }

    fn why_no_program(&self) -> NoProgram {
        match &self.refusal {
            Some(refusal) => NoProgram::Unreadable(refusal.clone()),
            None if self.files.is_empty() => NoProgram::NoFiles,
            None => NoProgram::OnlyOtherFiles(listed(self.files.iter().map(|(path, _)| &**path))),
        }
    }
}

fn can_start((path, contents): &File) -> bool {
    let has_main = || {
        let text = decode(contents);
        text.split("void").skip(1).any(|after| after.trim_start().starts_with("main"))
    };
    extension(path) != "java" || has_main()
}

fn is_named(path: &str, name: &str) -> bool {
    let (path, name) = (path.to_lowercase(), name.to_lowercase().replace('\\', "/"));
    path == name || path.ends_with(&format!("/{name}"))
}

/// But for a copy's number, or an extension that the name lacks.
fn is_nearly_named(path: &str, name: &str) -> bool {
    is_named(&without_copy_number(path), &without_copy_number(name)) || has_stem(path, name)
}

fn has_stem(path: &str, stem: &str) -> bool {
    file_name(path).rsplit_once('.').is_some_and(|(own, _)| own.eq_ignore_ascii_case(stem))
}

pub(super) fn is_named_as_starter(path: &str) -> bool {
    has_stem(&without_copy_number(path), "search")
}

/// Those in the fewest folders, since the others are likely to be old copies.
fn outermost(mut paths: Vec<&str>) -> Vec<&str> {
    let depth = |path: &&str| path.matches('/').count();
    let least = paths.iter().map(depth).min();
    paths.retain(|path| Some(depth(path)) == least);
    paths
}

/// The first few, fit for one line of a message.
pub(super) fn listed<'a>(paths: impl ExactSizeIterator<Item = &'a str>) -> String {
    let more = paths.len().saturating_sub(MOST_LISTED);
    let first = paths.take(MOST_LISTED).collect::<Vec<_>>().join(", ");
    let first = first.replace(char::is_control, " ");
    if more > 0 { format!("{first} and {more} more") } else { first }
}
