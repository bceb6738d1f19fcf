//! The heat map: what it costs to reach each cell from the start.

use std::num::NonZeroU8;

use crate::game::board::{Board, Stamp};
use crate::game::prelude::*;
use crate::solve::DistanceField;

#[derive(Resource, Default)]
pub(crate) struct Heat {
    pub map: Option<HeatMap>,
    of_revision: Option<Stamp>,
    measuring: Option<Job<HeatMap>>,
}

pub(crate) struct HeatMap {
    field: DistanceField,
    pub farthest: f64,
}

impl HeatMap {
    async fn of(maze: Arc<Maze>) -> Self {
        let field = DistanceField::away_from(&maze, maze.start_id()).await;
        Self { farthest: field.highest_cost(), field }
    }

    /// From 1 at the start to 255 at the farthest cell.
    pub fn level(&self, cell: Id) -> Option<NonZeroU8> {
        NonZeroU8::new(1 + (254.0 * self.field.cost_at(cell)? / self.farthest.max(1.0)) as u8)
    }
}

pub(super) fn measure(
    board: Res<Board>,
    shown: Res<Presentation>,
    mut heat: ResMut<Heat>,
    mut awake: ResMut<Awake>,
) {
    let wanted = (shown.heat_map && board.carving.is_none() && board.graph.is_none())
        .then(|| board.revision());
    if heat.of_revision != wanted {
        let measuring = wanted.map(|_| Job::start(HeatMap::of(board.maze.clone())));
        awake.keep();
        *heat = Heat { map: None, of_revision: wanted, measuring };
    } else if let Some(map) = Job::poll(&mut heat.measuring, &mut awake) {
        heat.map = Some(map);
    }
}
