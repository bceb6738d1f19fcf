//! Hedges' part of the stored place: what stands on the boards that were played last.

use super::planting::Planting;
use crate::adventure::hedges::{Hedge, Puzzle};
use crate::game::board::Fingerprint;
use crate::game::prelude::*;
use crate::game::screens::adventure::day::Day;
use crate::game::storage::{NotePlace, Part, Place};

pub(super) fn plugin(app: &mut App) {
    let take = |mut place: ResMut<Place>, mut kept: ResMut<KeptPlantings>| {
        *kept = place.take().unwrap_or_default();
    };
    let note = |mut place: ResMut<Place>, kept: Res<KeptPlantings>| {
        place.note((!kept.0.is_empty()).then(|| kept.clone()));
    };
    app.init_resource::<KeptPlantings>()
        .add_systems(PostStartup, take)
        .add_systems(PostUpdate, keep)
        .add_systems(Last, (note, note_day).in_set(NotePlace));
}

const MOST_KEPT: usize = 40;

/// The latest is first.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct KeptPlantings(Vec<KeptPlanting>);

impl Part for KeptPlantings {
    const NAME: &str = "hedges";
}

#[derive(Clone, Serialize, Deserialize)]
struct KeptPlanting {
    board: BoardKey,
    hedges: Vec<[Id; 2]>,
    earned: Option<i32>,
    was_best_shown: bool,
}

/// All that a score depends on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct BoardKey {
    maze: Fingerprint,
    rules: String,
    /// The dogs, the bones and the cats.
    cells: [Vec<Id>; 3],
    /// That of its record, so that a copy in Edit is another board.
    name: Option<String>,
}

impl BoardKey {
    fn of(planting: &Planting) -> Self {
        let Puzzle { maze, rules, dogs, bones, .. } = &planting.puzzle;
        let breeds: Vec<_> = dogs.iter().map(|(breed, _)| breed.name()).collect();
        Self {
            maze: Fingerprint::of(maze),
            rules: format!(
                "{} {} {} {}",
                rules.hedges,
                rules.opponent,
                rules.order,
                breeds.join(" ")
            ),
            cells: [
                dogs.iter().map(|dog| dog.1).collect(),
                bones.iter().map(|bone| bone.1).collect(),
                maze.goal_ids().to_vec(),
            ],
            name: planting.id.key(),
        }
    }
}

impl KeptPlantings {
    /// Plants them again on a board that has just begun.
    pub fn resume(&self, planting: &mut Planting) {
        let board = BoardKey::of(planting);
        let Some(kept) = self.0.iter().find(|kept| kept.board == board) else { return };
        for &[one, other] in &kept.hedges {
            planting.toggle(Hedge::between(one, other)).ok();
        }
        (planting.earned, planting.was_best_shown) = (kept.earned, kept.was_best_shown);
    }
}

fn keep(planting: Single<&Planting, Changed<Planting>>, mut kept: ResMut<KeptPlantings>) {
    let board = BoardKey::of(&planting);
    kept.0.retain(|other| other.board != board);
    kept.0.truncate(MOST_KEPT - 1);
    let Planting { hedges, earned, was_best_shown, .. } = *planting;
    let hedges = hedges.iter().map(|hedge| hedge.cells()).collect();
    kept.0.insert(
        0,
        KeptPlanting { board, hedges, earned: *earned, was_best_shown: *was_best_shown },
    );
}

/// It is stored only while a board is on the stage, so that a reload after midnight costs no streak.
#[derive(Serialize, Deserialize)]
pub(super) struct BegunOn(pub Day);

impl Part for BegunOn {
    const NAME: &str = "hedges-begun-on";
}

fn note_day(mut place: ResMut<Place>, planting: Option<Single<&Planting>>) {
    place.note(planting.map(|planting| BegunOn(planting.begun_on)));
}
