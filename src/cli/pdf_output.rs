//! The flags of the commands that write nothing but a PDF.

use std::io::Write;
use std::path::PathBuf;

use super::flags::listing;
use super::{Failure, console, disk, output};
use crate::export::{Paper, WriteOptions, Written};

#[derive(clap::Args)]
pub(super) struct PdfOutput {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    pub output: PathBuf,
    /// A title above each maze
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "SIZE", default_value_t, help = listing("The page", Paper::all()))]
    paper: Paper,
}

impl PdfOutput {
    /// Refuses a bad `-o` before any time is spent. `what` is the name of the command.
    pub fn check(&self, what: &str) -> Result<WriteOptions, Failure> {
        if disk::is_standard_stream(&self.output) {
            output::refuse_terminal()?;
        } else if self.output.extension().is_some_and(|given| !given.eq_ignore_ascii_case("pdf")) {
            return Err(format!("-o {}: a {what} is a .pdf", self.output.display()).into());
        }
        Ok(WriteOptions { title: self.title.clone(), paper: self.paper, ..WriteOptions::default() })
    }

    pub fn write(&self, written: &Written) -> Result<(), Failure> {
        if disk::is_standard_stream(&self.output) {
            console::print(|out| out.write_all(&written.bytes))?;
        } else {
            disk::replace(&self.output, |out| Ok(out.write_all(&written.bytes)?))?;
        }
        written.notes.iter().for_each(console::note);
        Ok(())
    }
}
