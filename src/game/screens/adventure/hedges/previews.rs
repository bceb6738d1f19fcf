//! What a hedge would add: the one under the pointer, or those round the keyboard's cursor.

use super::planting::Planting;
use super::release::Release;
use super::sides::{hedge_at, hedge_towards};
use crate::adventure::hedges::{Chase, Hedge, Sealed};
use crate::game::board::cell_under;
use crate::game::prelude::*;
use crate::game::view::Pointed;
use crate::maze::Dirs;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Planting, Previews>()
        .add_systems(Update, follow_pointer.in_set(Phase::Search));
}

#[derive(Component, Default, PartialEq)]
pub(crate) struct Previews(pub Vec<Preview>);

#[derive(PartialEq)]
pub(crate) struct Preview {
    pub hedge: Hedge,
    /// The key that would choose it, if it is by the cursor.
    pub arrow: Option<Dir>,
    pub is_planted: bool,
    /// If it were planted, or lifted.
    pub other_chase: Result<Chase, Sealed>,
    /// To the score, whether it stands or not. `None` if it would seal the way.
    pub adds: Option<i32>,
}

impl Preview {
    pub(super) fn of(hedge: Hedge, arrow: Option<Dir>, planting: &Planting) -> Self {
        let is_planted = planting.hedges.contains(&hedge);
        let other_chase = planting.puzzle.chase_or_why(&planting.toggled(hedge));
        let change = other_chase.as_ref().ok().map(|other| other.score - planting.chase.score);
        let adds = change.map(|change| if is_planted { -change } else { change });
        Self { hedge, arrow, is_planted, other_chase, adds }
    }
}

fn follow_pointer(
    board: Single<(Ref<Planting>, &mut Previews, Option<&Release>)>,
    pointed: Res<Pointed>,
) {
    let (planting, mut previews, release) = board.into_inner();
    let maze = &planting.puzzle.maze;
    let wanted: Vec<(Hedge, Option<Dir>)> = match pointed.place {
        _ if release.is_some_and(|release| !release.is_over) => Vec::new(),
        Some(place) if pointed.is_cursor => {
            let towards =
                |arrow| Some((hedge_towards(maze, cell_under(maze, place)?, arrow)?, Some(arrow)));
            Dirs::STRAIGHT.into_iter().filter_map(towards).collect()
        }
        Some(place) => hedge_at(maze, place).map(|hedge| (hedge, None)).into_iter().collect(),
        None => Vec::new(),
    };
    let shown = previews.0.iter().map(|preview| (preview.hedge, preview.arrow));
    if planting.is_changed() || !shown.eq(wanted.iter().copied()) {
        let fresh = wanted.into_iter().map(|(hedge, arrow)| Preview::of(hedge, arrow, &planting));
        previews.set_if_neq(Previews(fresh.collect()));
    }
}
