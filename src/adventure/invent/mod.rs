//! Makes up levels, and keeps only those that the search has vetted.
//!
//! Everyone must get the same daily level, so nothing here depends on a clock or a platform.

mod brief;
mod layout;

use self::brief::Brief;
use super::best_play::{Aim, best_play_within};
use super::flaws::flaw;
use super::level::Level;
use super::pieces::Pieces;
use crate::generate::Dice;
use crate::maze::{Maze, slices};

/// A level that takes more work to search is dropped, which keeps inventing and hints quick.
const MOST_WORK: u64 = 30_000;
const LAYOUTS_A_BRIEF: u32 = 24;
const PACKS_A_LAYOUT: u32 = 4;

/// A level with no [`flaw`], whose dogs cost the cat more turns as `difficulty` rises from 0.
pub(crate) async fn invent(seed: u64, difficulty: u32) -> (Maze, Pieces) {
    let mut dice = Dice::new(seed, difficulty.into());
    loop {
        // Some mixtures of dogs and ground hardly ever work, so a brief is given up in the end.
        let brief = Brief::roll(difficulty, &mut dice);
        for _ in 0..LAYOUTS_A_BRIEF {
            slices::pause().await;
            let (maze, quiet) = layout::lay_out(&brief, &mut dice);
            let Some(unhindered) = fewest_turns(&maze, &quiet).await else { continue };
            for _ in 0..PACKS_A_LAYOUT {
                let pieces = layout::with_dogs(&maze, &quiet, &brief, &mut dice);
                let turns = fewest_turns(&maze, &pieces).await;
                if turns.is_some_and(|turns| turns >= unhindered + brief.turns_lost_to_dogs)
                    && flaw(&maze, &pieces).await.is_none()
                {
                    return (maze, pieces);
                }
            }
        }
    }
}

async fn fewest_turns(maze: &Maze, pieces: &Pieces) -> Option<u32> {
    let mut level = Level::new(maze, pieces).ok()?;
    let start = level.start();
    Some(best_play_within(&mut level, start, Aim::FishAndYarn, MOST_WORK).await.play()?.turns)
}
