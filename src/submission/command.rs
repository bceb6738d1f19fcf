//! The text of `--run`, as a program and its arguments. No shell sees it, or a file's name.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::Path;
use std::process::Command;
use std::str::FromStr;

const FILE: &str = "{}";

/// At least one word.
#[derive(Clone, Debug)]
pub(crate) struct CommandLine(Vec<String>);

impl CommandLine {
    pub fn program(&self) -> &str {
        &self.0[0]
    }

    pub fn takes_file(&self) -> bool {
        self.0.iter().any(|word| word.contains(FILE))
    }

    /// Whether the file is what is run, so that a failure to start it is its own.
    pub fn runs_file_itself(&self) -> bool {
        self.program().contains(FILE)
    }

    pub fn for_file(&self, file: &Path) -> Command {
        let filled = |word: &String| {
            let parts: Vec<&OsStr> = word.split(FILE).map(OsStr::new).collect();
            parts.join(file.as_os_str())
        };
        let words: Vec<OsString> = self.0.iter().map(filled).collect();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    }

    pub fn as_it_is(&self) -> Command {
        self.for_file(Path::new(FILE))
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
