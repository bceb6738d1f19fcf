//! The heat map: what it costs to reach each cell from the start.

use std::num::NonZeroU8;

use crate::game::{board::*, prelude::*};
use crate::solve::{Event, cost::in_moves};

#[derive(Resource, Default)]
pub(crate) struct Heat {
    pub map: Option<HeatMap>,
    of_revision: Option<Stamp>,
    measuring: Option<Job<Option<HeatMap>>>,
}

pub(crate) struct HeatMap {
    /// Negative where the start cannot reach.
    distances: Vec<f32>,
    pub farthest: f32,
}

impl HeatMap {
    /// Dijkstra with no goal, which visits all that can be reached.
    async fn of(maze: Arc<Maze>) -> Option<Self> {
        let mut maze = Arc::unwrap_or_clone(maze);
        maze.place_ends(maze.start_id(), &[]);
        let mut map = Self { distances: vec![-1.0; maze.grid().len() as usize], farthest: 0.0 };
        let note = |event| match event {
            Event::Reached { cell, g, .. } => map.distances[cell as usize] = in_moves(g) as f32,
            Event::Taken { cell, .. } => map.farthest = map.distances[cell as usize],
            Event::Dropped { .. } | Event::Pass { .. } => {}
        };
        Solver::DIJKSTRA.begin(&maze).ok()?.watch(&maze, note).await;
        Some(map)
    }

    /// From 1 at the start to 255 at the farthest cell.
    pub fn level(&self, cell: Id) -> Option<NonZeroU8> {
        let distance = Some(self.distances[cell as usize]).filter(|&distance| distance >= 0.0)?;
        NonZeroU8::new(1 + (254.0 * distance / self.farthest.max(1.0)) as u8)
    }
}

pub(super) fn measure(
    (board, shown): (Res<Board>, Res<Presentation>),
    (mut heat, mut awake): (ResMut<Heat>, ResMut<Awake>),
) {
    let wanted = (shown.heat_map && board.carving.is_none()).then(|| board.revision());
    if heat.of_revision != wanted {
        let measuring = wanted.map(|_| Job::start(HeatMap::of(board.maze.clone())));
        awake.keep();
        *heat = Heat { map: None, of_revision: wanted, measuring };
    } else if let Some(map) = Job::poll(&mut heat.measuring, &mut awake) {
        heat.map = map;
    }
}
