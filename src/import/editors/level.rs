//! Turns the layers of a level into a maze.

use std::collections::BTreeSet;
use std::ops::Range;

use super::layer::{Layer, Marker, SHAPE_NUMBER};
use super::limits::{Budget, Part};
use super::meaning::Meaning;
use super::{frame, padding};
use crate::document::{Choices, Fault, Role, Symbol, excerpt, excerpt_of_path, first_few};
use crate::import::ends::MarkedEnds;
use crate::import::options::ReadOptions;
use crate::import::reader::Opened;
use crate::import::tally::{SymbolId, Tally};
use crate::maze::{Grid, Id, Maze, Terrain, slices};

#[derive(Default)]
pub(super) struct Level {
    /// `None` for an infinite map.
    pub size: Option<Grid>,
    /// From the bottom to the top.
    pub layers: Vec<Layer>,
    pub markers: Vec<Marker>,
    /// The tile numbers and the path of each tileset that was not found, in order.
    pub missing: Vec<(Range<u32>, String)>,
    /// With every name that a layer can be chosen by.
    pub choices: Choices,
    pub notes: Vec<String>,
    pub is_doubtful: bool,
}

/// The place of `wanted` among the names. Letter case counts only if it has to.
pub(super) fn find_name<'a>(
    mut names: impl Iterator<Item = &'a str> + Clone,
    wanted: &str,
) -> Option<usize> {
    let exact = names.clone().position(|name| name == wanted);
    exact.or_else(|| names.position(|name| name.to_lowercase() == wanted.trim().to_lowercase()))
}

pub(super) fn ask_for_layer(cause: &str, choices: Choices) -> Fault {
    let layers = first_few(choices.layers.iter().map(|name| excerpt(name)));
    Fault::new(format!("{cause}; the layers are {layers}")).with_choices(choices)
}

impl Level {
    /// Reads the layer with this name, or else all of them.
    pub async fn open(
        mut self,
        layer: Option<&str>,
        options: &ReadOptions,
    ) -> Result<Opened, Fault> {
        self.check_work(self.size, options.max_side)?;
        let chosen = self.choose(layer, options)?;
        let grid = self.frame(chosen, options.max_side).await?;
        let (mut maze, ends, cell_symbols) = match chosen {
            Some(index) => self.read_layer(index, grid, options).await?,
            None => (self.read_all(grid).await?, MarkedEnds::default(), Vec::new()),
        };
        self.add_shapes(&mut maze, chosen, layer.is_none()).await;
        if self.size.is_none() {
            let marked: Vec<Id> = self.markers.iter().filter_map(|it| cell(it, &grid)).collect();
            if padding::fill(&mut maze, &self.layers, &marked).await? {
                self.notes.push("the empty space round the infinite map was made solid".into());
            }
        }
        let ends = ends.on_floor(&maze).or(self.marked_ends(&maze));
        let guessed = ends.place_on_tiles(&mut maze);
        let guessed =
            guessed.map_err(|error| Fault::from(error).with_choices(self.choices.clone()))?;
        let is_doubtful =
            self.is_doubtful || !self.choices.unknown().is_empty() || !self.missing.is_empty();
        let opened = Opened::drawn(maze, guessed, self.notes);
        Ok(Opened {
            is_doubtful: is_doubtful || opened.has_no_walls(),
            choices: self.choices,
            cell_symbols,
            ..opened
        })
    }

    /// The one layer whose tile numbers are symbols, unless all are read together.
    fn choose(&self, asked: Option<&str>, options: &ReadOptions) -> Result<Option<usize>, Fault> {
        let ask = |cause: &str| Err(ask_for_layer(cause, self.choices.clone()));
        if let Some(name) = asked {
            return match find_name(self.layers.iter().map(|layer| layer.name.as_str()), name) {
                None => ask(&format!("there is no layer {}", excerpt(name))),
                found => Ok(found),
            };
        }
        let of_tiles = (0..self.layers.len()).filter(|&at| !self.layers[at].chunks.is_empty());
        match (self.layers.len(), &of_tiles.collect::<Vec<_>>()[..]) {
            (0, _) => Err(Fault::new("the level has no layer of tiles")),
            (1, _) => Ok(Some(0)),
            _ if self.is_settled() && options.legend.is_empty() => Ok(None),
            (_, &[only]) => Ok(Some(only)),
            _ if options.is_preview => Ok(Some(0)),
            _ if self.is_settled() => ask("a legend is for one layer"),
            _ => ask(&self.why_unsettled()),
        }
    }

    /// Finds the grid, and moves everything onto it.
    async fn frame(&mut self, chosen: Option<usize>, max_side: u32) -> Result<Grid, Fault> {
        let read = chosen.map_or(&self.layers[..], |index| &self.layers[index..=index]);
        let (grid, origin) = match self.size {
            Some(grid) => (grid, frame::origin_of_fixed(&grid, read).await?),
            None => frame::of_infinite(&self.layers, &self.markers, max_side).await?,
        };
        if origin != [0.0; 2] {
            let [x, y] = origin.map(|at| (at * 100.0).round() / 100.0 + 0.0);
            self.notes.push(format!("cell 0,0 is the map's tile {x},{y}"));
            frame::move_origin(origin, &mut self.layers, &mut self.markers);
        }
        self.check_work(Some(grid), max_side)?;
        Ok(grid)
    }

    /// A small file can describe many layers that are each as large as the limit allows.
    fn check_work(&self, grid: Option<Grid>, max_side: u32) -> Result<(), Fault> {
        let mut budget = Budget::default();
        for layer in &self.layers {
            let mut work = 0;
            for chunk in &layer.chunks {
                let [width, height] = chunk.size.map(|side| side.max(1).into());
                work += u64::from(Grid::within(width, height, max_side)?.len());
            }
            if let Some(grid) = grid {
                work += layer.shapes.iter().map(|shape| shape.work(&grid)).sum::<u64>();
                work = work.max(grid.len().into());
            }
            budget.spend(Part::Tile, work)?;
        }
        Ok(())
    }

    /// Whether anything says which tiles are walls.
    fn is_settled(&self) -> bool {
        self.layers.iter().any(Layer::says_its_walls)
    }

    fn missing_in_words(&self) -> String {
        let missing = first_few(self.missing.iter().map(|(_, path)| excerpt_of_path(path)));
        format!("the tileset {missing} was not found")
    }

    fn why_unsettled(&self) -> String {
        match self.missing.len() {
            0 => "nothing says which tiles are walls".into(),
            _ => {
                format!("{}, and nothing else says which tiles are walls", self.missing_in_words())
            }
        }
    }

    /// The place among the missing tilesets of the one that has this tile.
    fn missing_with(&self, number: u32) -> Option<usize> {
        let index = self.missing.partition_point(|(numbers, _)| numbers.end <= number);
        self.missing.get(index).filter(|(numbers, _)| numbers.contains(&number)).map(|_| index)
    }

    async fn read_layer(
        &mut self,
        index: usize,
        grid: Grid,
        options: &ReadOptions,
    ) -> Result<(Maze, MarkedEnds, Vec<SymbolId>), Fault> {
        let (layer, mut tally) = (&self.layers[index], Tally::new());
        let mut cells = Vec::with_capacity(grid.len() as usize);
        for row in layer.numbers(&grid).await?.chunks(grid.width() as usize) {
            for run in row.chunk_by(|one, other| one == other) {
                let id = tally.add(Symbol::Number(run[0].into()), run.len())?;
                cells.resize(cells.len() + run.len(), id);
            }
            slices::pause().await;
        }
        // Shapes that are too thin to cover a cell still need a role.
        if !layer.shapes.is_empty() && tally.count(&shape_symbol()) == 0 {
            tally.add(shape_symbol(), layer.shapes.len())?;
        }
        for it in &mut tally.symbols {
            let Symbol::Number(number) = it.symbol else { continue };
            let number = number as u32;
            it.role = match number {
                0 => Some(Role::Floor),
                _ if layer.is_wall(number) => Some(Role::Wall),
                _ if layer.tile_properties.is_empty() || self.missing_with(number).is_some() => {
                    None
                }
                _ => Role::of_cost(layer.properties(number).cost.unwrap_or(1)),
            };
        }
        tally.follow(&options.legend);
        let (name, mut choices) = (excerpt(&layer.name), self.choices.clone());
        choices.symbols.clone_from(&tally.symbols);
        choices.layer.get_or_insert(layer.name.clone());
        if !choices.unknown().is_empty() && !options.is_preview {
            let why = match layer.tile_properties.is_empty() || !self.missing.is_empty() {
                true => self.why_unsettled(),
                false => "a cost must be 1 to 9".into(),
            };
            let cause = format!("{why}; on the layer {name}, {}", choices.unknown_in_words());
            return Err(Fault::new(cause).with_choices(choices));
        }
        let (maze, ends) = tally.maze(grid, &cells).await.map_err(|starts| {
            let [one, other] = starts.map(|id| grid.cell(id));
            Fault::new(format!("both {one} and {other} are the start"))
                .with_choices(choices.clone())
        })?;
        if options.legend.is_empty() && choices.unknown().is_empty() {
            self.notes.push(walls_note(std::slice::from_ref(layer)));
        }
        if !self.missing.is_empty() && options.legend.is_empty() {
            self.notes.push(self.missing_in_words());
        }
        self.choices = choices;
        Ok((maze, ends, cells))
    }

    /// A wall on any layer stands. Otherwise the highest tile that has a cost decides.
    async fn read_all(&mut self, grid: Grid) -> Result<Maze, Fault> {
        let (mut maze, mut needed) = (Maze::open(grid), BTreeSet::new());
        for layer in self.layers.iter().filter(|layer| !layer.chunks.is_empty()) {
            let numbers = layer.numbers(&grid).await?;
            for y in 0..grid.height() {
                let tiles = grid.row(y).map(|id| (id, numbers[id as usize]));
                for (id, number) in tiles.filter(|&(_, number)| number != 0) {
                    if layer.is_wall(number) {
                        maze.set_terrain(id, Terrain::SOLID);
                    } else if maze.is_open(id)
                        && let Some(cost) = layer.properties(number).cost
                    {
                        let cause = || format!("tile {number} has a cost of {cost}, not 1 to 9");
                        let refusal = || ask_for_layer(&cause(), self.choices.clone());
                        maze.set_terrain(id, Role::of_cost(cost).ok_or_else(refusal)?.terrain());
                    } else {
                        needed.extend(self.missing_with(number));
                    }
                }
                slices::pause().await;
            }
        }
        self.notes.push(walls_note(&self.layers));
        let mut of_tiles = self.layers.iter().filter(|layer| !layer.chunks.is_empty()).peekable();
        if of_tiles.peek().is_some() && !of_tiles.any(Layer::says_its_walls) {
            self.notes.push("nothing marks a tile as a wall, so all were read as floor".into());
        }
        self.missing = needed.into_iter().map(|index| self.missing[index].clone()).collect();
        if !self.missing.is_empty() {
            self.notes
                .push(format!("{}, so its tiles were read as floor", self.missing_in_words()));
        }
        Ok(maze)
    }

    /// Adds the shapes that are walls: those of the chosen layer, and if `with_others` the rest.
    async fn add_shapes(&mut self, maze: &mut Maze, chosen: Option<usize>, with_others: bool) {
        let mut symbols = self.choices.symbols.iter();
        let are_walls =
            symbols.any(|it| it.symbol == shape_symbol() && it.role == Some(Role::Wall));
        let is_walls = |index: usize| match chosen == Some(index) {
            true => are_walls,
            false => with_others && self.layers[index].is_walls,
        };
        let layers = (0..self.layers.len()).filter(|&index| is_walls(index));
        let shapes: Vec<_> = layers.flat_map(|index| &self.layers[index].shapes).collect();
        let grid = *maze.grid();
        for shape in &shapes {
            shape.cover(&grid, |id| maze.set_terrain(id, Terrain::SOLID)).await;
        }
        for shape in &shapes {
            shape.block_moves(maze).await;
        }
        if maze.thin_walls() > 0 {
            self.notes.push("shapes that pass between the centres of cells are thin walls".into());
        }
    }

    fn marked_ends(&mut self, maze: &Maze) -> MarkedEnds {
        let cells = |meaning| {
            let markers = self.markers.iter().filter(move |it| it.meaning == meaning);
            markers.map(|it| cell(it, maze.grid()).filter(|&id| maze.is_open(id))).collect()
        };
        let (starts, goals): (Vec<_>, Vec<_>) = (cells(Meaning::Start), cells(Meaning::Goal));
        if starts.iter().chain(&goals).any(Option::is_none) {
            self.notes.push(
                "an object named as a start or goal is not on floor, and was left out".into(),
            );
        }
        let starts: Vec<_> = starts.into_iter().flatten().collect();
        if starts.len() > 1 {
            self.notes.push(format!(
                "of the {} objects named as a start, the first was taken",
                starts.len()
            ));
        }
        MarkedEnds::at(starts.first().copied(), goals.into_iter().flatten().collect())
    }
}

fn shape_symbol() -> Symbol {
    Symbol::Number(SHAPE_NUMBER.into())
}

fn cell(&Marker { at: [x, y], .. }: &Marker, grid: &Grid) -> Option<Id> {
    let is_inside = |at, side| (0.0..f64::from(side)).contains(&at);
    (is_inside(x, grid.width()) && is_inside(y, grid.height())).then(|| grid.at(x as u32, y as u32))
}

fn walls_note(layers: &[Layer]) -> String {
    let in_words = |layer: &Layer| match &layer.exceptions[..] {
        [] => excerpt(&layer.name),
        names => format!("{} but {}", excerpt(&layer.name), first_few(names.iter().cloned())),
    };
    let named: Vec<_> = layers.iter().filter(|it| it.is_walls).map(in_words).collect();
    let has_facts = layers.iter().any(|it| !it.is_walls && !it.tile_properties.is_empty());
    let by_name =
        (!named.is_empty()).then(|| format!("all that is on {}", first_few(named.into_iter())));
    let by_facts = has_facts.then(|| "the tiles that are marked as solid".into());
    let walls: Vec<String> = by_name.into_iter().chain(by_facts).collect();
    match walls.is_empty() {
        true => "the layer is empty".into(),
        false => format!("the walls are {}", walls.join(", and ")),
    }
}
