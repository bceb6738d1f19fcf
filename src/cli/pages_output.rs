//! The flags of the commands that write pages and their answers.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::flags::listing;
use super::{Failure, console, disk, output};
use crate::document::WriteError;
use crate::export::{HandoutFormat, Paper, WriteOptions, Written};
use crate::teach::Language;

#[derive(clap::Args)]
pub(super) struct PagesOutput {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// Put the answers in this file, and not in the first
    #[arg(long, value_name = "FILE.pdf")]
    answers: Option<PathBuf>,
    /// A title above each maze
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "SIZE", default_value_t, help = listing("The page", Paper::all()))]
    paper: Paper,
    #[arg(long, value_name = "NAME", default_value_t)]
    #[arg(help = listing("The language of the pages", Language::all()))]
    language: Language,
}

impl PagesOutput {
    fn files(&self) -> impl Iterator<Item = (&str, &Path)> {
        let answers = self.answers.as_deref().map(|file| ("--answers", file));
        [("-o", &*self.output)].into_iter().chain(answers)
    }

    /// Refuses a bad `-o` or `--answers` before any time is spent. `what` is the name of the command.
    pub fn check(&self, what: &str, extensions: &[&str]) -> Result<WriteOptions, Failure> {
        for (flag, file) in self.files() {
            if disk::is_standard_stream(file) {
                output::refuse_terminal()?;
            } else if file.extension().is_some() && !has_extension(file, extensions) {
                let kinds = extensions.join(" or .");
                return Err(format!("{flag} {}: a {what} is a .{kinds}", file.display()).into());
            }
        }
        self.refuse_one_file_for_both()?;
        let answers = self.answers.as_ref().unwrap_or(&self.output);
        Ok(WriteOptions {
            title: self.title.clone(),
            paper: self.paper,
            language: self.language,
            // A PDF's last pages can be kept back at the printer, but HTML is handed out as a file.
            answers_apart: self.answers.is_some() || format_of(&self.output) == HandoutFormat::Html,
            handout_formats: [format_of(&self.output), format_of(answers)],
            ..WriteOptions::default()
        })
    }

    fn refuse_one_file_for_both(&self) -> Result<(), String> {
        match &self.answers {
            Some(answers) if disk::is_same_output(&self.output, answers) => Err(format!(
                "--answers {} is the same file as -o {}; name another file",
                answers.display(),
                self.output.display()
            )),
            _ => Ok(()),
        }
    }

    pub fn refuse_if_read(&self) -> Result<(), String> {
        self.files().try_for_each(|(_, file)| disk::refuse_if_read(file))
    }

    /// The answers are written before the first file is put in place, so that failing to write
    /// either leaves no puzzles beside the answers to others.
    pub fn write(&self, written: &Written) -> Result<(), Failure> {
        self.refuse_if_read()?;
        let write_answers = || match self.answers.as_ref().zip(written.answers.as_ref()) {
            Some((file, bytes)) => {
                write_then(file, bytes, || Ok(()))?;
                // Where letter case does not count, two new names show to be one only now.
                Ok(self.refuse_one_file_for_both()?)
            }
            None => Ok(()),
        };
        write_then(&self.output, &written.bytes, write_answers)?;
        if written.answers.is_some() && self.answers.is_none() {
            console::note("the page has no keys; --answers FILE writes them");
        }
        written.notes.iter().for_each(console::note);
        Ok(())
    }
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|given| extensions.iter().any(|it| given.eq_ignore_ascii_case(it)))
}

fn format_of(file: &Path) -> HandoutFormat {
    if has_extension(file, &["html", "htm"]) { HandoutFormat::Html } else { HandoutFormat::Pdf }
}

/// A file is replaced only if `next` succeeds too.
fn write_then(
    file: &Path,
    bytes: &[u8],
    next: impl FnOnce() -> Result<(), Failure>,
) -> Result<(), Failure> {
    if disk::is_standard_stream(file) {
        next()?;
        return console::print(|out| out.write_all(bytes)).map(drop);
    }
    disk::replace(file, |out| {
        out.write_all(bytes).and_then(|()| out.flush())?;
        next().map_err(WriteError::other)
    })
}
