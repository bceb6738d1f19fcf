//! The flags that say what to write and where.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Progress;
use super::flags::listing;
use super::reading::Input;
use super::solvers::SolverFlags;
use super::{Failure, console, disk};
use crate::document::{Document, View};
use crate::export::{Format, Holds, Paper, WriteOptions, write_into};
use crate::import::OwnPicture;
use crate::solve::Solver;
use crate::teach::{Language, Preset};

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputFlags {
    /// The file to write, whose extension picks the format [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    #[arg(help = listing("The format; text is the default, or dot for a graph", Format::all()))]
    format: Option<Format>,
    /// Draw the route in a picture
    #[arg(long)]
    solution: bool,
    /// Draw it on the picture that the maze was read from, as a PNG
    #[arg(long, requires = "solution")]
    on_picture: bool,
    /// A title above a picture
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "SIZE", help = listing("The page of a PDF", Paper::all()))]
    paper: Option<Paper>,
    /// Draw a cat at the start and a fish at the goal
    #[arg(long)]
    cat_and_fish: bool,
    #[arg(long, value_name = "NAME", help = listing("The language of a PDF's words", Language::all()))]
    language: Option<Language>,
    /// The address of the web page, to put before a link
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    #[command(flatten)]
    solvers: SolverFlags,
}

/// Output that has been checked, before any time is spent on the maze.
pub(super) struct Output<'a> {
    pub file: Option<&'a Path>,
    pub format: Format,
    options: WriteOptions,
    on_picture: bool,
    /// Whether nothing chose the format.
    is_default: bool,
}

impl OutputFlags {
    /// For a command that has its own use for several solvers. The first is left to draw a solution.
    pub fn take_solvers(&mut self) -> Result<Vec<Solver>, Failure> {
        let choices = self.solvers.choices()?;
        if choices.len() > 1 {
            self.solvers = SolverFlags::of(choices.iter().take(self.solution.into()).cloned());
        }
        Ok(choices.iter().map(|choice| choice.solver).collect())
    }

    pub fn check(&self) -> Result<Output<'_>, Failure> {
        let file = self.output.as_deref().filter(|path| !disk::is_standard_stream(path));
        let format = match (self.format, file) {
            (Some(format), _) => format,
            (None, Some(file)) => format_of(file)?,
            (None, None) => Format::Text,
        };
        if file.is_none() && format.is_binary() {
            refuse_terminal()?;
        }
        if self.on_picture && format != Format::Png {
            return Err("--on-picture writes only a PNG; give -o FILE.png".into());
        }
        let is_animation = format.holds() == Holds::Animation;
        let pictures = &*Format::list(Format::is_picture, "and");
        let uses_solver = is_animation || format.is_picture() && self.solution;
        for (flag, given, applies, needs) in [
            ("--solution", self.solution, format.is_picture(), pictures),
            ("--title", self.title.is_some(), format.is_picture(), pictures),
            ("--paper", self.paper.is_some(), format.takes_paper(), "pdf"),
            (
                "--cat-and-fish",
                self.cat_and_fish,
                format.holds() == Holds::Picture,
                "svg, png and pdf",
            ),
            ("--language", self.language.is_some(), format.takes_paper(), "pdf"),
            ("--base-url", self.base_url.is_some(), format.takes_base_url(), "a link"),
            ("--solver", self.solvers.is_given(), uses_solver, "gif, and a picture's --solution"),
        ] {
            if given && !applies {
                console::note(format!("{flag} applies only to {needs}"));
            }
        }
        let choices = match self.solvers.is_given() {
            false => Vec::new(),
            true if is_animation => self.solvers.choices()?,
            true => vec![self.solvers.single()?],
        };
        if choices.len() > View::MAX_SOLVERS {
            return Err(format!("--solver: a gif shows at most {}", View::MAX_SOLVERS).into());
        }
        let options = WriteOptions {
            solution: self.solution,
            title: self.title.clone(),
            solvers: choices.iter().map(|choice| choice.solver).collect(),
            paper: self.paper.unwrap_or_default(),
            base_url: self.base_url.clone(),
            language: self.language.unwrap_or_default(),
            cat_and_fish: self.cat_and_fish,
            ..WriteOptions::default()
        };
        let is_default = self.format.is_none() && file.is_none();
        Ok(Output { file, format, options, on_picture: self.on_picture, is_default })
    }
}

pub(super) fn refuse_terminal() -> Result<(), &'static str> {
    if io::stdout().is_terminal() {
        Err("this format is not text; name a file with -o")
    } else {
        Ok(())
    }
}

fn format_of(file: &Path) -> Result<Format, String> {
    let extension = file.extension().unwrap_or_default();
    let fits = |format: &Format| {
        [format.extension(), format.name()]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    };
    let is_graphviz = extension.eq_ignore_ascii_case("gv");
    Format::all().find(fits).or(is_graphviz.then_some(Format::Dot)).ok_or_else(|| {
        let advice =
            format!("-o {} names no format; give --format, or end it with", file.display());
        listing(&advice, Format::all().map(|format| format!(".{}", format.extension())))
    })
}

impl Output<'_> {
    /// The preset of that name prints its cat and its fish. A PNG stays one that opens again.
    pub fn suit(&mut self, preset: Option<Preset>) {
        self.options.cat_and_fish |=
            preset == Some(Preset::CatAndFish) && self.format != Format::Png;
    }

    /// Gives --on-picture its picture, if that is what the input is.
    pub fn draw_on(&mut self, Input { bytes, opened, .. }: &Input) {
        let placement = if self.on_picture { opened.placement.clone() } else { None };
        self.options.on_picture =
            placement.map(|placement| OwnPicture { bytes: bytes.clone(), placement });
    }

    pub fn write(&self, document: &Document) -> Result<(), Failure> {
        let Self { file, options, on_picture, .. } = self;
        let is_graph = document.problem.map.graph().is_some();
        let format = if self.is_default && is_graph { Format::Dot } else { self.format };
        if *on_picture && options.on_picture.is_none() {
            return Err("--on-picture needs a maze that was read from a picture".into());
        }
        let mut progress = Progress::of(format!("writing {format}"));
        if file.is_none_or(disk::is_descriptor) {
            progress = progress.beside_output();
        }
        let notes = match file {
            Some(file) => disk::replace(file, |out| {
                progress.finish(write_into(out, document, format, options))
            })?,
            None => {
                let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
                let written = progress.finish(write_into(&mut out, document, format, options));
                match written.and_then(|notes| Ok(out.flush().map(|()| notes)?)) {
                    Ok(notes) => notes,
                    Err(error) => match error.output_error() {
                        Some(cause) => return console::ignore_closed_pipe(cause),
                        None => return Err(error.into()),
                    },
                }
            }
        };
        drop(progress);
        notes.iter().for_each(console::note);
        Ok(())
    }
}
