//! The text of `--run`, as a program and its arguments. No shell sees it, or a file's name.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{self, Path, PathBuf};
#[cfg(feature = "game")]
use std::process::Command;
use std::str::FromStr;

const FILE: &str = "{}";

/// At least one word.
#[derive(Clone, Debug)]
pub(crate) struct CommandLine(Vec<String>);

impl CommandLine {
    pub(super) fn of(program: &str, arguments: &[&str]) -> Self {
        Self([program].iter().chain(arguments).map(|&word| word.into()).collect())
    }

    pub fn program(&self) -> &str {
        &self.0[0]
    }

    pub fn takes_file(&self) -> bool {
        self.0.iter().any(|word| word.contains(FILE))
    }

    /// Whether it names a file inside the submission, as `{}/search.py` does.
    pub fn takes_folder(&self) -> bool {
        let mut rests = self.0.iter().flat_map(|word| word.split(FILE).skip(1));
        rests.any(|rest| rest.starts_with(path::is_separator))
    }

    /// Whether the file is what is run, so that a failure to start it is its own.
    pub fn runs_file_itself(&self) -> bool {
        self.program().contains(FILE)
    }

    /// The plain words of its arguments, among them the programs that `sh -c` or `env` would run.
    pub(super) fn inner_words(&self) -> Vec<&str> {
        let is_separator = |c: char| c.is_whitespace() || ";&|()<>`'\"".contains(c);
        let words = self.0[1..].iter().flat_map(|argument| argument.split(is_separator));
        words.filter(|word| !word.is_empty() && !word.contains(FILE)).collect()
    }

    /// The NAME of each `./NAME` in a script, which the script builds before it runs it.
    pub(super) fn built_programs(&self) -> impl Iterator<Item = &str> {
        let names = self.inner_words().into_iter().filter_map(|word| word.strip_prefix("./"));
        names.filter(|name| !name.is_empty() && !name.contains(['/', '$', '*']))
    }

    /// For another working folder: each argument that names a file has its full path. Also those.
    pub(super) fn with_full_paths(&self) -> (Self, Vec<PathBuf>) {
        let (mut words, mut files) = (self.0.clone(), Vec::new());
        for word in words[1..].iter_mut().filter(|word| Path::new(word).is_file()) {
            if let Some(full) =
                path::absolute(&*word).ok().and_then(|it| it.to_str().map(String::from))
            {
                files.push(PathBuf::from(&full));
                *word = full;
            }
        }
        (Self(words), files)
    }

    pub(super) fn words_for(&self, file: &Path) -> Vec<OsString> {
        let filled = |word: &String| {
            let parts: Vec<&OsStr> = word.split(FILE).map(OsStr::new).collect();
            parts.join(file.as_os_str())
        };
        self.0.iter().map(filled).collect()
    }

    #[cfg(feature = "game")]
    pub fn as_it_is(&self) -> Command {
        let mut command = Command::new(self.program());
        command.args(&self.0[1..]);
        command
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(" "))
    }
}

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // On Windows a backslash parts folders, and escapes nothing.
        let text = if cfg!(windows) { text.replace('\\', "\\\\") } else { text.into() };
        let words = shlex::split(&text).ok_or("a quote is not closed")?;
        let is_for_a_shell =
            |word: &&String| ["|", "||", "&&", ";", "<", ">", "2>&1"].contains(&word.as_str());
        match words.iter().find(is_for_a_shell) {
            _ if words.is_empty() => Err("it is empty".into()),
            Some(word) => Err(format!(
                "no shell runs it, so {word} has no meaning; write sh -c 'COMMANDS' sh {FILE}, with \"$1\" for the file"
            )),
            None => Ok(Self(words)),
        }
    }
}
