//! Runs a search to its end for whatever shows or compares its events.

use super::{Event, NewSearch, Outcome};
use crate::maze::{Maze, slices};

const ADVANCES_IN_A_BATCH: u32 = 1 << 12;

impl NewSearch {
    /// Every event from the opening on. The search runs as they are taken, so few wait in memory.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn events(self, maze: &Maze) -> impl Iterator<Item = Event> {
        let (Self { mut search, opening, .. }, mut has_ended) = (self, false);
        let batches = std::iter::from_fn(move || {
            (!has_ended).then(|| {
                let mut batch = Vec::new();
                has_ended = search.record(maze, ADVANCES_IN_A_BATCH, &mut batch).is_some();
                batch
            })
        });
        opening.into_iter().chain(batches.flatten())
    }

    /// Runs the search to its end, and tells `watch` of every event from the opening on.
    pub(crate) async fn watch(mut self, maze: &Maze, mut watch: impl FnMut(Event)) -> Outcome {
        loop {
            let outcome = self.search.record(maze, ADVANCES_IN_A_BATCH, &mut self.opening);
            self.opening.drain(..).for_each(&mut watch);
            match outcome {
                Some(outcome) => return outcome,
                None => slices::pause().await,
            }
        }
    }
}
