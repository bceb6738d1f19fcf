//! The flags that say where the marks and the feedback go.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::class::Class;
use super::interrupt::Interrupt;
use super::pages;
use super::patterns::full_path;
use super::syllabus::Syllabus;
use crate::cli::{Failure, console, disk};
use crate::grading::{
    BYTE_ORDER_MARK, Marked, faults_csv, feedback_page, feedback_zip, gradescope_json, marks_csv,
};
use crate::maze::slices;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub(super) struct Outputs {
    /// Write a row for each student and algorithm, with the first fault [default: standard output]
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
    /// Write a row for each student, with their ID and their total
    #[arg(long, value_name = "FILE.csv")]
    marks: Option<PathBuf>,
    /// Write Gradescope's results for one submission
    #[arg(long, value_name = "FILE.json")]
    gradescope: Option<PathBuf>,
    /// Write a page for each student: in a zip that Moodle or Canvas takes back, or in a folder
    #[arg(long, value_name = "FILE.zip|DIR")]
    feedback: Option<PathBuf>,
    /// The address of the web page, which makes the feedback's links open it
    #[arg(long, value_name = "URL", requires = "feedback")]
    base_url: Option<String>,
}

impl Outputs {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.output, &self.marks, &self.gradescope, &self.feedback].into_iter().flatten()
    }

    fn zip(&self) -> Option<&Path> {
        self.feedback.as_deref().filter(|path| has_extension(path, "zip") && !path.is_dir())
    }

    fn folder(&self) -> Option<&Path> {
        self.feedback.as_deref().filter(|_| self.zip().is_none())
    }

    /// Refuses a bad one before any time is spent. The runs need what is `installed`.
    pub fn check(&self, class: &Class, installed: &[PathBuf]) -> Result<(), Failure> {
        let students = class.download.students.len();
        if self.gradescope.is_some() && students > 1 {
            return Err(format!("--gradescope takes one submission, not {students}").into());
        }
        let files = [
            ("-o", self.output.as_deref(), "csv"),
            ("--marks", self.marks.as_deref(), "csv"),
            ("--gradescope", self.gradescope.as_deref(), "json"),
            ("--feedback", self.zip(), "zip"),
        ];
        let mut earlier: Vec<(&str, &Path)> = Vec::new();
        for (flag, path, extension) in files {
            let Some(path) = path else { continue };
            if let Some((other, _)) = earlier.iter().find(|it| disk::is_same_output(it.1, path)) {
                return Err(format!("{other} and {flag} name the same file; name another").into());
            } else if !disk::is_standard_stream(path) {
                disk::refuse_if_read(path)?;
                check_file(path, extension, &class.paths, installed)
                    .map_err(|cause| format!("{flag} {}: {cause}", path.display()))?;
            }
            earlier.push((flag, path));
        }
        Ok(())
    }

    /// At once, so that a bad one is refused before the class is run.
    pub fn make_folder(&self) -> Result<(), String> {
        let Some(folder) = self.folder() else { return Ok(()) };
        fs::create_dir_all(folder)
            .map_err(|error| format!("--feedback {}: {error}", folder.display()))
    }

    pub fn write(
        &self,
        class: &Class,
        marked: &[Marked],
        syllabus: &Syllabus,
        interrupt: &Interrupt,
    ) -> Result<(), Failure> {
        // One file that cannot be written must not cost the others.
        let mut unwritten = Vec::new();
        let mut save = |path: &Path, bytes: &[u8]| {
            unwritten.extend(write(path, bytes).err().map(|error| error.to_string()));
            interrupt.end_if_it_came();
        };
        let (sizes, base_url) = (syllabus.sizes(), self.base_url.as_deref());
        let faults = faults_csv(marked, &sizes);
        match self.output.as_deref().filter(|path| !disk::is_standard_stream(path)) {
            // It has people's names, and is likely to be opened in Excel.
            Some(path) if class.is_download => save(path, &[BYTE_ORDER_MARK, &faults].concat()),
            Some(path) => save(path, &faults),
            None if self.prints_another() => {}
            None => save(Path::new("-"), &faults),
        }
        if let Some(path) = &self.marks {
            let algorithms: Vec<_> = sizes.iter().map(|&(algorithm, _)| algorithm).collect();
            save(path, &marks_csv(marked, &algorithms, syllabus.runs()));
        }
        if let (Some(path), [only]) = (&self.gradescope, marked) {
            save(path, &gradescope_json(only, &sizes));
        }
        if let Some(path) = self.zip() {
            save(path, &slices::finish(feedback_zip(&class.download, marked, base_url)));
        }
        if let Some(folder) = self.folder() {
            let names = match class.is_download {
                true => class.download.students.iter().map(pages::names_of).collect(),
                false => pages::short_names(&class.paths),
            };
            let places = pages::places(folder, names.iter().map(|(_, stem)| stem), &class.paths);
            for (((title, _), path), marked) in names.iter().zip(places).zip(marked) {
                save(&path, slices::finish(feedback_page(title, marked, base_url)).as_bytes());
            }
        }
        if self.feedback.is_some() && base_url.is_none() {
            console::note("without --base-url, the pages' links must be pasted into the game");
        }
        if unwritten.is_empty() { Ok(()) } else { Err(unwritten.join("\n").into()) }
    }

    fn prints_another(&self) -> bool {
        [&self.marks, &self.gradescope].into_iter().flatten().any(|it| disk::is_standard_stream(it))
    }
}

fn check_file(
    output: &Path,
    extension: &str,
    class: &[PathBuf],
    installed: &[PathBuf],
) -> Result<(), String> {
    let folder = full_path(output)?.parent().and_then(|folder| folder.canonicalize().ok());
    let folder = folder.ok_or("its folder does not exist")?;
    let is_around = |file: &PathBuf| file.canonicalize().is_ok_and(|it| folder.starts_with(it));
    let mut read = class.iter().chain(installed);
    if read.any(|file| disk::is_same_file(file, output)) || class.iter().any(is_around) {
        Err("grade reads that file, which would be lost; name another".into())
    } else if output.is_dir() || output.extension().is_some() && !has_extension(output, extension) {
        Err(format!("it must be a .{extension} file"))
    } else {
        Ok(())
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if disk::is_standard_stream(path) {
        return console::print(|out| out.write_all(bytes)).map(drop);
    }
    let written = disk::replace_with(path, bytes);
    written.map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}
