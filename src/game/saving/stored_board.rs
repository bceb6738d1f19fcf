//! The board's part of the place: the user's own maze, and which document it is.

use crate::document::link::unpack;
use crate::game::board::{Board, MovedEnds, Snapshot, Source};
use crate::game::generation::start_carving;
use crate::game::opening::Opening;
use crate::game::prelude::*;
use crate::game::storage::{
    Autosave, MazeId, MyMazes, Part, Place, Standing, StoredRecipe, check_size,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredBoard {
    cells: Cells,
    source: Source,
    recipe: SeededRecipe,
    panel_recipe: SeededRecipe,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    preset: Option<Preset>,
    #[serde(with = "As::<DisplayFromStr>")]
    diagonals: Diagonals,
    moved: MovedEnds,
    moved_before_clicks: Option<MovedEnds>,
    /// Which of My mazes it is.
    entry: Option<MazeId>,
    is_superseded: bool,
}

impl Part for StoredBoard {
    const NAME: &str = "board";
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Cells {
    BeingCarved,
    Carved,
    /// As in a link. My mazes may not have them: it can be full, and another tab can change it.
    Packed(String),
}

#[derive(Serialize, Deserialize)]
struct SeededRecipe {
    #[serde(flatten, with = "StoredRecipe")]
    recipe: Recipe,
    #[serde(with = "As::<DisplayFromStr>")]
    seed: u64,
}

impl SeededRecipe {
    fn of(recipe: &Recipe) -> Self {
        Self { recipe: recipe.clone(), seed: recipe.seed }
    }

    fn checked(self) -> Option<Recipe> {
        check_size(&self.recipe).ok()?;
        Some(Recipe { seed: self.seed, ..self.recipe })
    }
}

pub(super) fn note(
    mut place: ResMut<Place>,
    board: Res<Board>,
    autosave: Res<Autosave>,
    mazes: Res<MyMazes>,
) {
    let board = board.own();
    let cells = match &board.carving {
        None if !board.is_only_a_recipe() => Cells::Packed(autosave.packed.clone()),
        Some(carving) if !carving.hurried => Cells::BeingCarved,
        _ => Cells::Carved,
    };
    // One that found no room gets another try.
    let is_unstored = |id| mazes.get(id).is_some_and(|it| it.standing == Standing::Unstored);
    place.note(Some(StoredBoard {
        cells,
        source: board.source.clone(),
        recipe: SeededRecipe::of(&board.recipe),
        panel_recipe: SeededRecipe::of(board.panel_recipe()),
        preset: board.preset,
        diagonals: board.maze.diagonals(),
        moved: board.moved.clone(),
        moved_before_clicks: board.moved_before_clicks().cloned(),
        entry: autosave.home_of(board).filter(|id| !is_unstored(id)).cloned(),
        is_superseded: board.is_superseded,
    }));
}

impl StoredBoard {
    /// Puts it on the board. `None` if it cannot be used, and then the board is as it was.
    pub fn resume(self, opening: &mut Opening) -> Option<()> {
        let (recipe, panel_recipe) = (self.recipe.checked()?, self.panel_recipe.checked()?);
        let Opening { board, notices, user_data, opener, .. } = opening;
        if let Cells::Packed(packed) = &self.cells {
            let document = slices::finish(unpack("", packed, MAX_GAME_SIDE)).ok()?;
            let source = Some(self.source).filter(|source| *source != Source::Lesson)?;
            let mut snapshot = Snapshot::new(document.problem, recipe, source);
            (snapshot.pieces, snapshot.preset) = (document.pieces, self.preset);
            snapshot.is_superseded = self.is_superseded;
            snapshot.moved = self.moved_before_clicks.clone().unwrap_or(self.moved.clone());
            board.replace(snapshot);
            if self.moved_before_clicks.is_some() {
                board.move_ends(self.moved.start, self.moved.goals);
            }
            if let Some(id) = self.entry {
                user_data.mazes.refresh(&mut user_data.storage);
                user_data.autosave.resume(board, id, packed);
            }
        } else {
            start_carving(board, recipe, self.preset, notices);
            board.maze_mut().set_diagonals(self.diagonals);
            board.move_ends(self.moved.start, self.moved.goals);
            let is_carved = matches!(self.cells, Cells::Carved);
            board.carving.iter_mut().for_each(|carving| carving.hurried = is_carved);
        }
        if panel_recipe != board.recipe {
            board.set_next_recipe(panel_recipe);
        }
        opener.resumed = Some(board.identity);
        Some(())
    }
}
