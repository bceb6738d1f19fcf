//! What one run of a program printed, and how it ended.

use super::limits::RunError;
use crate::document::{answer, decode};
use crate::teach::homework::Answer;

const LONGEST_QUOTE: usize = 300;
const JAVA_EXCEPTION: &str = "Exception in thread \"";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Transcript {
    /// The exit status, if the program ended by itself.
    pub ending: Result<i32, RunError>,
    /// Standard output and standard error, as far as they came.
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

/// Of a program that never ran.
impl From<RunError> for Transcript {
    fn from(error: RunError) -> Self {
        Self { ending: Err(error), output: Vec::new(), errors: Vec::new() }
    }
}

impl Transcript {
    pub fn answer(&self) -> Result<Answer, RunError> {
        match &self.ending {
            Ok(0) => answer::read_output(&self.output)
                .map_err(|cause| RunError::NoAnswer(cause + &self.last_words())),
            Ok(status) => {
                Err(RunError::Crashed(format!("exit status: {status}"), self.last_words()))
            }
            Err(RunError::Crashed(how, said)) if said.is_empty() => {
                Err(RunError::Crashed(how.clone(), self.last_words()))
            }
            Err(error) => Err(error.clone()),
        }
    }

    /// Standard output, without the answer and the line break that the starter puts before it.
    #[cfg(any(test, feature = "game"))]
    pub fn prints(&self) -> String {
        let text = decode(&self.output).replace("\r\n", "\n");
        let Some(line) = answer::line_in_output(&text) else { return text };
        let (before, after) = (&text[..line.start], &text[line.end..]);
        let after = after.strip_prefix('\n').unwrap_or(after);
        let is_blank_line = before == "\n" || before.ends_with("\n\n");
        [if is_blank_line { &before[..before.len() - 1] } else { before }, after].concat()
    }

    /// The line of standard error that best says what went wrong, after a colon, or nothing.
    fn last_words(&self) -> String {
        let text = decode(&self.errors);
        let Some(last) = text.lines().map(str::trim).rfind(|line| !line.is_empty()) else {
            return String::new();
        };
        // That is how `java Search.java` ends.
        let compiled = (last == "error: compilation failed").then(|| compiler_error(&text));
        let line = compiled.flatten().or_else(|| java_exception(&text));
        format!(": {}", quote(line.as_deref().unwrap_or(last)))
    }
}

/// The first error of Java's compiler, with the name that it could not find, if it says one.
pub(crate) fn compiler_error(errors: &str) -> Option<String> {
    let mut lines = errors.lines().skip_while(|line| !line.contains("error: "));
    let first = lines.next()?;
    let folder = first.find(".java:").and_then(|end| first[..end].rfind(['/', '\\']));
    let first = &first[folder.map_or(0, |at| at + 1)..];
    // It comes after the line of source and a caret.
    let symbol = lines.nth(2).and_then(|line| line.trim().strip_prefix("symbol:"));
    Some(quote(&symbol.map_or(first.into(), |symbol| format!("{first}: {}", symbol.trim()))))
}

/// Java names the exception first, and its last line is only the outermost call.
fn java_exception(errors: &str) -> Option<String> {
    let (_, trace) = errors.rsplit_once(JAVA_EXCEPTION)?;
    let (_, trace) = trace.rsplit_once("\nCaused by: ").or_else(|| trace.split_once("\" "))?;
    let mut lines = trace.lines();
    let exception = lines.next()?;
    // A call inside the JDK begins with its module, as in `java.base/`.
    let mut calls = lines.filter_map(|line| line.trim().strip_prefix("at "));
    let place = calls.find(|call| !call.contains('/')).and_then(|call| call.split_once('('));
    Some(place.map_or(exception.into(), |(_, place)| format!("{exception} ({place}")))
}

fn quote(line: &str) -> String {
    line.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_QUOTE).collect()
}
