//! Where a search's states are more than places: how many it has expanded at each place.

use super::side_history::Times;
use crate::game::board::{CellTexture, Paged};
use crate::game::prelude::*;

pub(super) struct Visits {
    /// Each step's place, and the step before it that took a state there, or 0.
    steps: Vec<(Id, u32)>,
    /// For each place the last such step of all, and the last up to the step shown.
    latest_of_all: Paged<u32>,
    latest: Paged<u32>,
    counts: Paged<u32>,
    /// The first state that was reached at each place.
    first_states: Paged<Option<Id>>,
    /// Each step at which a place came to have more than any before: first one, then two, and so on.
    records: Vec<u32>,
    totals: Paged<u32>,
    shown: u32,
    /// For a maze's pane: the counts, in place of the steps that a search's texture holds.
    pub texture: Option<CellTexture<2>>,
}

impl Visits {
    pub fn new(map: &Map) -> Self {
        let zeros = || Paged::new(map.len(), 0);
        Self {
            steps: Vec::new(),
            latest_of_all: zeros(),
            latest: zeros(),
            counts: zeros(),
            first_states: Paged::new(map.len(), None),
            records: Vec::new(),
            totals: zeros(),
            shown: 0,
            texture: map.maze().map(|maze| CellTexture::new(*maze.grid())),
        }
    }

    pub fn reach(&mut self, place: Id, state: Id) {
        if self.first_states.get(place).is_none() {
            self.first_states.replace(place, Some(state));
        }
    }

    pub fn take(&mut self, place: Id) {
        let step = self.steps.len() as u32 + 1;
        self.steps.push((place, self.latest_of_all.replace(place, step)));
        let total = 1 + self.totals.replace(place, self.totals.get(place) + 1);
        self.records.extend((total as usize > self.records.len()).then_some(step));
    }

    pub fn seek(&mut self, step: u32) {
        while self.shown < step {
            let (place, _) = self.steps[self.shown as usize];
            self.shown += 1;
            self.set(place, self.count(place) + 1, self.shown);
        }
        while self.shown > step {
            self.shown -= 1;
            let (place, before) = self.steps[self.shown as usize];
            self.set(place, self.count(place) - 1, before);
        }
    }

    fn set(&mut self, place: Id, count: u32, latest: u32) {
        self.counts.replace(place, count);
        self.latest.replace(place, latest);
        self.texture.iter_mut().for_each(|texture| texture.set(place, Times::shade(count)));
    }

    /// Up to the step shown, as are the next two.
    pub fn count(&self, place: Id) -> u32 {
        self.counts.get(place)
    }

    pub fn highest_count(&self) -> u32 {
        self.records.partition_point(|&step| step <= self.shown) as u32
    }

    /// The last step that took a state there.
    pub fn latest_step(&self, place: Id) -> Option<u32> {
        Some(self.latest.get(place)).filter(|&step| step > 0)
    }

    pub fn first_state(&self, place: Id) -> Option<Id> {
        self.first_states.get(place)
    }
}
