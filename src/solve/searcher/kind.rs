//! One kind of unit: its map, its working memory, and what has been learnt about that map.

use super::snapshot::restart_search;
use crate::maze::{Closure, Edit, Id, Maze, Terrain};
use crate::solve::journal::Journal;
use crate::solve::landmarks::Landmarks;
use crate::solve::range::Range;
use crate::solve::regions::Regions;
use crate::solve::{Count, Event, Search, Solution, Solver};

pub(super) struct Kind {
    pub solver: Solver,
    pub map: Maze,
    pub search: Box<dyn Search>,
    /// Room for what a search records as it begins, which nobody reads.
    events: Vec<Event>,
    pub range: Range,
    pub regions: Regions,
    pub landmarks: Landmarks,
    /// How much work may go into those two. Searches earn it, so that they pay for them.
    pub credit: i64,
    /// Of all the searches that they would have helped.
    pub steps: i64,
    pub journal: Journal,
}

impl Kind {
    /// The solver must be able to work on the map.
    pub fn new(solver: Solver, map: Maze) -> Self {
        Self {
            solver,
            search: solver.begin_unchecked(&map).search,
            map,
            events: Vec::new(),
            range: Range::default(),
            regions: Regions::default(),
            landmarks: Landmarks::default(),
            credit: 0,
            steps: 0,
            journal: Journal::new(),
        }
    }

    /// Begins a search between open cells.
    pub fn restart(&mut self, start: Id, goals: &[Id]) {
        self.map.place_ends(start, goals);
        restart_search(&mut self.search, self.solver, &self.map, &mut self.events);
    }

    pub fn finish(&mut self) -> Solution {
        let mut steps = Count::default();
        loop {
            if let Some(outcome) = self.search.run(&self.map, u32::MAX, &mut steps) {
                return Solution { outcome, expanded: steps.0, peak_open: self.search.peak_open() };
            }
        }
    }

    /// Edits the map and mends what is known of it, unless `check` refuses the result.
    pub fn try_apply<E>(
        &mut self,
        edit: Edit,
        check: impl Fn(&Maze) -> Result<(), E>,
    ) -> Result<(), E> {
        // Asked first: a tile that becomes solid takes its links with it.
        let (inverse, cells) = (edit.inverse(&self.map), edit.touched_cells(&self.map));
        let ways = self.regions.ways_before(&self.map, &cells);
        self.map.apply(edit);
        check(&self.map).inspect_err(|_| self.map.apply(inverse))?;
        self.search.forget(&self.map, &cells);
        self.landmarks.note_edit(&self.map, &cells);
        self.regions.note_edit(&self.map, &cells, &ways);
        self.journal.note_edit(cells);
        Ok(())
    }

    /// Asks a question with some cells barred. The regions and landmarks do not hear of it, and go
    /// on describing the open map, so they may be too hopeful but rule out nothing wrongly.
    pub fn while_barred<T>(&mut self, cells: &[Id], ask: impl FnOnce(&mut Self) -> T) -> T {
        if cells.is_empty() {
            return ask(self);
        }
        let closure = Closure::of(&self.map, cells);
        self.map.close(cells, Terrain::BARRED);
        self.search.forget(&self.map, &closure.touched);
        let answer = ask(self);
        self.map.reopen(&closure);
        self.search.forget(&self.map, &closure.touched);
        answer
    }

    /// Asks about the regions as they would be with some cells `barred`, and some `solid`.
    #[inline]
    pub fn with_regions<T>(
        &mut self,
        barred: &[Id],
        solid: &[Id],
        ask: impl FnOnce(&Maze, &Regions) -> T,
    ) -> T {
        let Self { map, regions, .. } = self;
        if barred.is_empty() && solid.is_empty() {
            return ask(map, regions.whole(map));
        }
        let closure = Closure::of(map, &[barred, solid].concat());
        let ways = regions.ways_before(map, &closure.touched);
        map.close(barred, Terrain::BARRED);
        map.close(solid, Terrain::SOLID);
        regions.note_edit(map, &closure.touched, &ways);
        let answer = ask(map, regions.whole(map));
        let ways = regions.ways_before(map, &closure.touched);
        map.reopen(&closure);
        regions.note_edit(map, &closure.touched, &ways);
        answer
    }
}

/// Working memory holds nothing between questions, so the copy gets its own.
impl Clone for Kind {
    fn clone(&self) -> Self {
        Self {
            regions: self.regions.clone(),
            landmarks: self.landmarks.unshared(),
            credit: self.credit,
            steps: self.steps,
            journal: self.journal.clone(),
            ..Self::new(self.solver, self.map.clone())
        }
    }
}
