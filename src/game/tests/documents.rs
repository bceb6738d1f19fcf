//! Which of My mazes a change goes to.

use super::{Game, recipe};
use crate::game::board::{ChangeMaze, Fingerprint};
use crate::game::generation::MakeMaze;
use crate::game::prelude::*;
use crate::game::saving::Export;
use crate::game::screens::edit::Tool;
use crate::game::storage::{Autosave, ChangeKept, MazeId, Open};
use crate::generate::Dice;

impl Game {
    fn begin_drawing(&mut self, columns: &[f32]) -> Arc<Maze> {
        self.show(Screen::Edit).act(MakeMaze::EmptyGrid);
        columns.iter().for_each(|&x| _ = self.paint(x));
        self.maze()
    }

    fn undo(&mut self, times: usize) -> &mut Self {
        (0..times).for_each(|_| _ = self.act(ChangeMaze::Undo).settle());
        self
    }

    fn stored(&mut self) -> HashMap<MazeId, Arc<Maze>> {
        self.kept().into_iter().map(|(_, id)| id).zip(self.kept_mazes()).collect()
    }

    fn entry_on_screen(&self) -> Option<MazeId> {
        self.get::<Autosave>().listing_of(self.board(), self.get()).map(|entry| entry.id.clone())
    }
}

#[test]
fn undoing_too_often_costs_no_drawing_anything() {
    for times in 2..9 {
        for is_in_one_frame in [false, true] {
            let mut game = Game::new();
            let drawings = [game.begin_drawing(&[3.5, 4.5, 5.5]), game.begin_drawing(&[7.5, 8.5])];
            for _ in 0..times {
                game.queue(ChangeMaze::Undo);
                if !is_in_one_frame {
                    game.settle();
                }
            }
            game.act(MakeMaze::EmptyGrid);
            assert_eq!(game.kept_mazes(), drawings, "after {times} presses");
        }
    }
}

#[test]
fn undo_and_redo_change_the_drawing_that_is_being_worked_on() {
    let mut game = Game::new();
    let (first, second) = (game.begin_drawing(&[3.5]), game.paint(4.5));
    assert_eq!(game.undo(1).kept_mazes(), [first]);
    assert_eq!(game.act(ChangeMaze::Redo).kept_mazes(), [second]);
    let fresh_start = game.undo(2).paint(9.5);
    assert_eq!(game.kept_mazes(), [fresh_start]);
}

#[test]
fn drawing_on_an_earlier_state_of_an_earlier_maze_begins_another() {
    let mut game = Game::new();
    let whole = game.begin_drawing(&[3.5, 4.5]);
    game.act(MakeMaze::New).finish().undo(2);
    let branch = game.stroke(Tool::Solid, &[(7.5, 1.5), (9.5, 1.5)]).maze();
    assert_eq!(branch.open_cells(), whole.open_cells() - 2, "all of the stroke is drawn");
    assert_eq!(game.kept_mazes(), [whole, branch]);
}

#[test]
fn undoing_past_the_opening_of_a_drawing_keeps_it_and_the_work_on_it() {
    let mut game = Game::new();
    let opened = game.begin_drawing(&[3.5]);
    let (_, id) = game.act(MakeMaze::New).finish().kept().remove(0);
    let worked_on = game.act(Open::Kept(id)).settle().paint(5.5);
    assert_eq!(game.undo(2).act(MakeMaze::New).kept_mazes(), [opened, worked_on]);
}

#[test]
fn a_stroke_after_a_click_stores_the_stroke_alone() {
    let mut game = Game::new();
    let drawn = game.begin_drawing(&[3.5]);
    game.show(Screen::Play).set_goal(9, 9).show(Screen::Edit).paint(5.5);
    game.stroke(Tool::Start, &[(2.5, 2.5)]);
    let kept = game.kept_mazes().remove(0);
    assert_eq!((kept.goal_ids(), kept.start()), (drawn.goal_ids(), Cell::new(2, 2)));
    assert_eq!(kept.open_cells(), drawn.open_cells() - 1);

    let kept = game.stroke(Tool::Solid, &[(29.5, 19.5)]).kept_mazes().remove(0);
    assert!(kept.is_open(kept.goal_ids()[0]), "a goal that is painted over moves aside");
}

#[test]
fn a_named_drawing_is_still_that_one_after_a_link_and_a_restart() {
    let mut game = Game::new();
    game.begin_drawing(&[3.5]);
    let (_, id) = game.kept().remove(0);
    game.act(ChangeKept::Rename(id.clone(), "Castle".into())).act(Export::LINK).settle();
    let edited = game.restart().paint(5.5);
    assert_eq!((game.kept(), game.kept_mazes()), (vec![("Castle".into(), id)], vec![edited]));
}

#[test]
fn no_stored_maze_changes_unless_it_was_the_one_on_screen() {
    let mut changes = 0;
    for seed in 0..6 {
        let (mut game, mut dice) = (Game::carved(recipe("prim", 7, 5, seed)), Dice::new(seed, 0));
        let mut links = vec![game.link()];
        for turn in 0..80 {
            let (before, on_screen, maze) = (game.stored(), game.entry_on_screen(), game.maze());
            let was_work = game.board().is_users_work();
            let (x, y, choice) = (dice.below(7), dice.below(5), dice.below(16));
            let place = (x as f32 + 0.5, y as f32 + 0.5);
            match choice {
                0..4 => _ = game.show(Screen::Edit).stroke(Tool::Cost(2 + choice as u8), &[place]),
                4..8 => _ = game.act(ChangeMaze::Undo),
                8 => _ = game.act(ChangeMaze::Redo),
                9 => _ = game.act(if x < 4 { MakeMaze::EmptyGrid } else { MakeMaze::New }).finish(),
                10 => _ = game.show(Screen::Play).set_goal(x, y),
                11 => links.push(game.act(Export::LINK).link()),
                12 => _ = game.read("link", links[x as usize % links.len()].clone()),
                13 => _ = game.show(Screen::Learn).show(Screen::Play),
                14 => assert_eq!(game.restart().maze(), maze, "seed {seed}, turn {turn}"),
                _ => {
                    let kept = dice.take(&mut game.kept());
                    kept.into_iter().for_each(|(_, id)| _ = game.act(Open::Kept(id)));
                }
            }
            let after = game.stored();
            for (id, old) in before.iter().filter(|&(id, old)| after.get(id) != Some(old)) {
                let context = format!("seed {seed}, turn {turn}, choice {choice}");
                assert!(choice <= 8 && on_screen.as_ref() == Some(id), "{context}");
                assert_eq!(after[id].goal_ids(), old.goal_ids(), "{context}");
                let was_shown = Fingerprint::of(old) == Fingerprint::of(&maze);
                assert!(was_shown || !was_work, "{context}");
                changes += 1;
            }
        }
    }
    assert!(changes > 20, "only {changes} changes were tried");
}
