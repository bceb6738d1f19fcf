//! The flags that say how to read a file, and the notes on how it was read.

use std::path::Path;
use std::sync::Arc;

use clap::Args;

use super::console::Progress;
use super::places::{Places, some_nodes};
use super::problem::plain_maze;
use super::{Failure, console, disk};
use crate::document::{Role, Symbol, is_link};
use crate::import::{Opened, ReadOptions, read_in_slices, read_link_in_slices};
use crate::maze::{MAX_SIDE, Maze};

#[derive(Args, Default)]
#[command(next_help_heading = "Reading a file")]
pub(super) struct Reading {
    /// What a character, number or #rrggbb colour means, or `space` or `other`. ROLE is wall, floor,
    /// start, goal or a cost from 1 to 9; repeat the flag for a whole legend
    #[arg(long = "tile", value_name = "SYMBOL=ROLE", allow_hyphen_values = true, value_parser = parse_tile)]
    tiles: Vec<(String, Role)>,
    /// The layer of a Tiled or LDtk level to read, whose tile numbers are then the symbols
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// Read a picture of a square maze cell by cell, instead of a pixel for each tile
    #[arg(long)]
    cells: bool,
    /// Which digit of a 0/1 matrix is the wall [default: 1]
    #[arg(long, value_name = "DIGIT", value_parser = clap::value_parser!(u8).range(0..=1))]
    wall: Option<u8>,
    /// Read each row of a list of edges as one-way
    #[arg(long)]
    directed: bool,
}

fn parse_tile(text: &str) -> Result<(String, Role), Failure> {
    let (symbol, role) = text.rsplit_once('=').ok_or("write it as SYMBOL=ROLE, such as %=wall")?;
    Ok((symbol.into(), role.parse()?))
}

pub(super) struct Input {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    pub opened: Opened,
}

impl Reading {
    pub fn is_given(&self) -> bool {
        !self.tiles.is_empty()
            || self.layer.is_some()
            || self.cells
            || self.wall.is_some()
            || self.directed
    }

    pub fn options(&self, input: &Path, max_side: u32) -> Result<ReadOptions, Failure> {
        let (layer, cells, wall_digit, directed) =
            (self.layer.clone(), self.cells, self.wall, self.directed);
        let mut options =
            ReadOptions { layer, cells, wall_digit, directed, ..ReadOptions::within(max_side) };
        for (symbol, role) in &self.tiles {
            if options.legend.0.get(&Symbol::named(symbol)).is_some_and(|first| first != role) {
                return Err(format!("--tile gives {symbol} two roles").into());
            }
            options = options.with_tile(symbol, *role);
        }
        Ok(options.with_linked_files(disk::files_beside(input)))
    }

    /// Reads a file or link, prints its notes, and applies `places`.
    pub fn open(&self, input: &Path, places: &Places, max_side: u32) -> Result<Input, Failure> {
        let input = read(input, self.options(input, max_side)?)?;
        refuse_guessed_nodes(&input, places)?;
        self.finish(input, places)
    }

    /// The same for one that has been read, whose ends may then be a guess.
    pub fn finish(&self, mut input: Input, places: &Places) -> Result<Input, Failure> {
        let moves_both = places.ends.is_some();
        input.opened.forget_guesses(
            moves_both || places.start.is_some(),
            moves_both || !places.goals.is_empty(),
        );
        self.tell_notes(&input);
        places.apply(&mut input.opened.document.problem)?;
        places.note_if_h_is_for_other_goals(&input.opened.document.problem);
        match Progress::of("checking").finish(input.opened.doubt()) {
            Some(doubt) => Err(format!("{}: {doubt}", input.name).into()),
            None => Ok(input),
        }
    }

    /// Reads a maze whose own start and goals `command` will not use, prints its other notes, and
    /// gives it with its name.
    pub fn open_without_ends(
        &self,
        command: &str,
        input: &Path,
    ) -> Result<(String, Maze), Failure> {
        let mut input = read(input, self.options(input, MAX_SIDE)?)?;
        input.opened.forget_guesses(true, true);
        self.tell_notes(&input);
        let maze = plain_maze(command, &input.name, input.opened.document.problem)?;
        Ok((input.name, maze))
    }

    fn tell_notes(&self, Input { name, opened, .. }: &Input) {
        let offers = self.offers(opened);
        opened
            .notes
            .iter()
            .chain(&offers)
            .for_each(|note| console::note(format!("{name}: {note}")));
        self.note_unused(Some(opened));
    }

    /// The flags that may read it better.
    fn offers(&self, opened: &Opened) -> Vec<String> {
        let Opened { placement, choices, possible_ends, .. } = opened;
        let cells = placement.as_ref().and_then(|it| it.cells_on_offer);
        let cells = cells.map(|grid| {
            format!("each pixel is a tile; --cells reads it as {} cells", grid.size_in_words())
        });
        let ends = possible_ends.map(|[[a, b], [c, d]]| {
            if a == b && c == d {
                return format!("to use them, add --start {a},{b} --goal {c},{d}");
            }
            format!(
                "if they are x,y, add --start {a},{b} --goal {c},{d}; if they are row and column, \
                 add --start {b},{a} --goal {d},{c}"
            )
        });
        let is_guess = opened.has_no_walls()
            || opened.is_doubtful
                && !opened.is_matrix
                && possible_ends.is_none()
                && placement.as_ref().is_none_or(|it| it.is_inverted);
        let legend = (is_guess && self.tiles.is_empty() && !choices.symbols.is_empty())
            .then(|| "--tile SYMBOL=ROLE says what a symbol or colour means".into());
        let layers = (choices.layers.len() > 1 && self.layer.is_none())
            .then(|| format!("--layer NAME reads one of its {} layers", choices.layers.len()));
        let directed = (opened.takes_directed && !self.directed)
            .then(|| "--directed reads each row as one-way".into());
        [cells, ends, legend, layers, directed].into_iter().flatten().collect()
    }

    /// Names each flag that had no effect on what was opened, or on a recipe.
    pub fn note_unused(&self, opened: Option<&Opened>) {
        let is = |test: fn(&Opened) -> bool| opened.is_some_and(test);
        for (is_unused, note) in [
            (self.wall.is_some() && !is(|it| it.is_matrix), "--wall applies only to a 0/1 matrix"),
            (
                self.directed && !is(|it| it.takes_directed),
                "--directed applies only to a list of edges that does not say which way they go",
            ),
            (self.cells && !is(|it| it.placement.is_some()), "--cells applies only to a picture"),
            (
                self.layer.is_some() && !is(|it| !it.choices.layers.is_empty()),
                "--layer applies only to a Tiled or LDtk level",
            ),
            (
                !self.tiles.is_empty() && !is(|it| it.takes_legend),
                "--tile applies only to a file of symbols or colours",
            ),
        ] {
            if is_unused {
                console::note(note);
            }
        }
    }
}

/// A graph's first and last node are seldom the ends that were meant.
fn refuse_guessed_nodes(Input { name, opened, .. }: &Input, places: &Places) -> Result<(), String> {
    let Some(graph) = opened.document.problem.map.graph() else { return Ok(()) };
    let lacks = [
        opened.guessed.start && places.start.is_none(),
        opened.guessed.goals && places.goals.is_empty(),
    ];
    let (lack, flags) = match lacks {
        [true, true] => ("no ends are marked or named S and G", "--start NAME and --goal NAME"),
        [true, false] => ("no start is marked or named S", "--start NAME"),
        [false, true] => ("no goal is marked or named G", "--goal NAME"),
        [false, false] => return Ok(()),
    };
    Err(format!("{name}: {lack}, so give {flags}; {}", some_nodes(graph)))
}

pub(super) fn read(input: &Path, options: ReadOptions) -> Result<Input, Failure> {
    let Some(link) = input.to_str().filter(|text| is_link(text) && !input.exists()) else {
        let (name, bytes) = disk::read(input)?;
        let opened = Progress::of("reading").finish(read_in_slices(&name, &bytes, options))?;
        return Ok(Input { name, bytes: bytes.into(), opened });
    };
    let opened =
        Progress::of("reading").finish(read_link_in_slices(link, options)).map_err(|error| {
            let may_be_file = input.extension().is_some() && !link.contains("#v");
            if may_be_file {
                format!("{link} is neither a file nor a link: {}", error.cause())
            } else {
                error.to_string()
            }
        })?;
    Ok(Input { name: "link".into(), bytes: Arc::new(link.into()), opened })
}
