//! Turns the layers of a level into a maze.

use std::collections::BTreeSet;
use std::ops::Range;

use super::layer::Layer;
use super::objects::Object;
use crate::document::{Choices, Fault, Role, Symbol, excerpt, excerpt_of_path, first_few};
use crate::import::ends::MarkedEnds;
use crate::import::options::ReadOptions;
use crate::import::reader::Opened;
use crate::import::tally::{SymbolId, Tally};
use crate::maze::{Grid, Maze, Terrain, slices};

/// A small file can describe many layers that are each as large as the limit allows.
const MOST_TILES: u64 = 1 << 28;

pub(super) struct Level {
    pub grid: Grid,
    /// The editor's own name for cell 0,0.
    pub corner: [i32; 2],
    /// From the bottom to the top.
    pub layers: Vec<Layer>,
    pub markers: Vec<Object>,
    /// The tile numbers and the path of each tileset that was not found.
    pub missing: Vec<(Range<u32>, String)>,
    /// With every name that a layer can be chosen by.
    pub choices: Choices,
    pub notes: Vec<String>,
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
        self.check_work()?;
        let names = self.layers.iter().map(|layer| layer.name.as_str());
        let chosen = match layer.map(|name| (name, find_name(names, name))) {
            Some((name, None)) => {
                let cause = format!("there is no layer {}", excerpt(name));
                return Err(ask_for_layer(&cause, self.choices));
            }
            Some((_, found)) => found,
            None if self.layers.is_empty() => {
                return Err(Fault::new("the level has no layer of tiles"));
            }
            None if self.layers.len() == 1 => Some(0),
            None if self.is_settled() && options.legend.is_empty() => None,
            None if options.is_preview => Some(0),
            None if self.is_settled() => {
                return Err(ask_for_layer("a legend is for one layer", self.choices));
            }
            None => return Err(ask_for_layer(&self.why_unsettled(), self.choices)),
        };
        let (mut maze, ends, cell_symbols) = match chosen {
            Some(index) => self.read_layer(index, options).await?,
            None => (self.read_all().await?, MarkedEnds::default(), Vec::new()),
        };
        let ends = ends.or(self.marked_ends(&maze));
        let guessed = ends.place_on_tiles(&mut maze);
        let guessed =
            guessed.map_err(|error| Fault::from(error).with_choices(self.choices.clone()))?;
        let is_doubtful = !self.choices.unknown().is_empty() || !self.missing.is_empty();
        let opened = Opened::drawn(maze, guessed, self.notes);
        Ok(Opened {
            is_doubtful: is_doubtful || opened.has_no_walls(),
            choices: self.choices,
            cell_symbols,
            ..opened
        })
    }

    fn check_work(&self) -> Result<(), Fault> {
        let work = |layer: &Layer| {
            let chunks =
                layer.chunks.iter().map(|it| u64::from(it.size[0]) * u64::from(it.size[1]));
            let objects = layer.objects.iter().map(|it| it.work(&self.grid, self.corner));
            chunks.chain(objects).fold(0, u64::saturating_add).max(self.grid.len().into())
        };
        match self.layers.iter().map(work).fold(0, u64::saturating_add) {
            ..=MOST_TILES => Ok(()),
            _ => Err(Fault::new(format!(
                "the layers are over the limit of {MOST_TILES} tiles in all"
            ))),
        }
    }

    /// Whether anything says which tiles are walls.
    fn is_settled(&self) -> bool {
        self.layers.iter().any(|layer| layer.is_walls || !layer.tile_properties.is_empty())
    }

    fn why_unsettled(&self) -> String {
        let missing = first_few(self.missing.iter().map(|(_, path)| excerpt_of_path(path)));
        match self.missing.len() {
            0 => "nothing says which tiles are walls".into(),
            _ => format!(
                "the tileset {missing} was not found, and nothing else says which tiles are walls"
            ),
        }
    }

    fn is_missing(&self, number: u32) -> bool {
        self.missing.iter().any(|(numbers, _)| numbers.contains(&number))
    }

    async fn read_layer(
        &mut self,
        index: usize,
        options: &ReadOptions,
    ) -> Result<(Maze, MarkedEnds, Vec<SymbolId>), Fault> {
        let (layer, mut tally) = (&self.layers[index], Tally::new());
        let mut cells = Vec::with_capacity(self.grid.len() as usize);
        for row in layer.numbers(&self.grid, self.corner).await?.chunks(self.grid.width() as usize)
        {
            for run in row.chunk_by(|one, other| one == other) {
                let id = tally.add(Symbol::Number(run[0].into()), run.len())?;
                cells.resize(cells.len() + run.len(), id);
            }
            slices::pause().await;
        }
        for it in &mut tally.symbols {
            let Symbol::Number(number) = it.symbol else { continue };
            it.role = match layer.tile_properties.get(&(number as u32)) {
                _ if number == 0 => Some(Role::Floor),
                tile_properties
                    if layer.is_walls || tile_properties.is_some_and(|it| it.is_wall) =>
                {
                    Some(Role::Wall)
                }
                Some(tile_properties) => Role::of_cost(tile_properties.cost.unwrap_or(1)),
                None if layer.tile_properties.is_empty() || self.is_missing(number as u32) => None,
                None => Some(Role::Floor),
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
        let (maze, ends) = tally.maze(self.grid, &cells).await.map_err(|starts| {
            let [one, other] = starts.map(|id| self.grid.cell(id));
            Fault::new(format!("both {one} and {other} are the start"))
                .with_choices(choices.clone())
        })?;
        if options.legend.is_empty() && choices.unknown().is_empty() {
            self.notes.push(walls_note(&[layer]));
        }
        if !self.missing.is_empty() && options.legend.is_empty() {
            let missing = first_few(self.missing.iter().map(|(_, path)| excerpt_of_path(path)));
            self.notes.push(format!("the tileset {missing} was not found"));
        }
        self.choices = choices;
        Ok((maze, ends, cells))
    }

    /// A wall on any layer stands. Otherwise the highest tile that has a cost decides.
    async fn read_all(&mut self) -> Result<Maze, Fault> {
        let (mut maze, mut needed) = (Maze::open(self.grid), BTreeSet::new());
        let counts = |layer: &&Layer| layer.is_walls || layer.objects.is_empty();
        for layer in self.layers.iter().filter(counts) {
            let numbers = layer.numbers(&self.grid, self.corner).await?;
            for y in 0..self.grid.height() {
                let tiles = self.grid.row(y).map(|id| (id, numbers[id as usize]));
                for (id, number) in tiles.filter(|&(_, number)| number != 0) {
                    let tile_properties =
                        layer.tile_properties.get(&number).copied().unwrap_or_default();
                    if layer.is_walls || tile_properties.is_wall {
                        maze.set_terrain(id, Terrain::SOLID);
                    } else if maze.is_open(id)
                        && let Some(cost) = tile_properties.cost
                    {
                        let cause = || format!("tile {number} has a cost of {cost}, not 1 to 9");
                        let refusal = || ask_for_layer(&cause(), self.choices.clone());
                        maze.set_terrain(id, Role::of_cost(cost).ok_or_else(refusal)?.terrain());
                    } else {
                        needed.extend(self.missing.iter().position(|it| it.0.contains(&number)));
                    }
                }
                slices::pause().await;
            }
        }
        self.notes.push(walls_note(&self.layers.iter().collect::<Vec<_>>()));
        self.missing = needed.into_iter().map(|index| self.missing[index].clone()).collect();
        self.notes.extend(self.missing.iter().take(Choices::MOST_LISTED).map(|(_, path)| {
            format!(
                "the tileset {} was not found, so its tiles were read as floor",
                excerpt_of_path(path)
            )
        }));
        Ok(maze)
    }

    fn marked_ends(&mut self, maze: &Maze) -> MarkedEnds {
        let cells = |role| {
            let markers = self.markers.iter().filter(move |it| it.role() == Some(role));
            markers
                .map(|it| it.cell(&self.grid, self.corner).filter(|&id| maze.is_open(id)))
                .collect()
        };
        let (starts, goals): (Vec<_>, Vec<_>) = (cells(Role::Start), cells(Role::Goal));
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

fn walls_note(layers: &[&Layer]) -> String {
    let named: Vec<_> =
        layers.iter().filter(|it| it.is_walls).map(|it| excerpt(&it.name)).collect();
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
