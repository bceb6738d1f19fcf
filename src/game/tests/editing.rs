use super::{Game, recipe};
use crate::game::board::ChangeMaze;
use crate::game::generation::MakeMaze;
use crate::game::prelude::*;
use crate::game::screens::edit::{Draw, Tool};

impl Game {
    fn editing(rows: &str) -> Self {
        let mut game = Self::on_tiles(rows);
        game.show(Screen::Edit).settle();
        game
    }

    pub(super) fn stroke(&mut self, tool: Tool, places: &[(f32, f32)]) -> &mut Self {
        self.act(Draw::PickTool(tool)).act(Draw::Begin(places[0].into()));
        for &place in &places[1..] {
            self.act(Draw::Continue(place.into()));
        }
        self.act(Draw::End)
    }

    fn moves_shown(&self) -> Option<usize> {
        self.searches().runs[0].route_shown().map(Route::moves)
    }
}

#[test]
fn no_old_route_is_left_on_screen_after_an_edit() {
    let mut game = Game::editing("S...G/...../.....");
    assert_eq!(game.moves_shown(), Some(4));
    game.act(Draw::Begin(Vec2::new(2.0, 0.0)));
    game.act(Draw::Continue(Vec2::new(2.0, 2.0)));
    assert_ne!(game.moves_shown(), Some(4), "not even for one frame");
    assert_eq!(game.settle().moves_shown(), Some(8), "it follows before the stroke ends");
    game.act(Draw::End);
    assert_eq!(game.act(ChangeMaze::Undo).settle().moves_shown(), Some(4));
    assert_eq!(game.act(ChangeMaze::Redo).settle().moves_shown(), Some(8));
}

#[test]
fn a_drag_leaves_no_gap_however_fast() {
    for tool in [Tool::Wall, Tool::Solid] {
        let mut game = Game::carved(recipe("empty", 40, 30, 1));
        game.act(ChangeMaze::SetDiagonals(Diagonals::Squeeze)).show(Screen::Edit);
        game.stroke(tool, &[(33.2, 0.1), (4.7, 31.0)]).settle().assert_says("cannot be reached");
    }
}

#[test]
fn a_click_toggles_one_wall_and_the_eraser_clears_what_it_crosses() {
    let mut game = Game::editing("S.#5G");
    assert_eq!(game.stroke(Tool::Wall, &[(1.1, 0.4)]).maze().thin_walls(), 1);
    assert_eq!(game.stroke(Tool::Wall, &[(0.9, 0.4)]).maze().thin_walls(), 0);
    game.stroke(Tool::Wall, &[(2.0, 0.5)]).stroke(Tool::Erase, &[(1.5, 0.5), (3.5, 0.5)]);
    game.settle().assert_says("4 moves, cost 4.");
}

#[test]
fn the_ends_can_be_dragged_but_not_painted_over() {
    let mut game = Game::editing("S..../....G");
    let maze = game.stroke(Tool::Solid, &[(0.5, 0.5), (2.5, 1.5)]).maze();
    assert_eq!((maze.start(), maze.open_cells()), (Cell::new(2, 1), 10));
    let maze = game.stroke(Tool::Solid, &[(0.5, 1.5), (4.9, 1.5)]).maze();
    assert_eq!(maze.open_cells(), 7);
}

#[test]
fn goals_and_portals_are_added_and_removed_by_clicks() {
    let mut game = Game::editing("S.......G");
    assert_eq!(game.stroke(Tool::Goal, &[(6.5, 0.5)]).settle().moves_shown(), Some(6));
    game.act(Draw::PickTool(Tool::Portal));
    for x in [1.5, 2.5, 5.5] {
        game.act(Draw::Begin(Vec2::new(x, 0.5))).act(Draw::End);
    }
    assert_eq!(game.settle().moves_shown(), Some(3));
    assert_eq!(game.stroke(Tool::Goal, &[(6.5, 0.5)]).settle().moves_shown(), Some(5));
    assert_eq!(game.stroke(Tool::Portal, &[(5.5, 0.5)]).settle().moves_shown(), Some(8));
}

#[test]
fn no_key_destroys_a_drawing() {
    let mut game = Game::editing("S..../....G");
    let drawing = game.stroke(Tool::Cost(7), &[(1.5, 0.5), (3.5, 0.5)]).maze();
    game.act(MakeMaze::New).act(MakeMaze::New).finish();
    assert_eq!(game.act(ChangeMaze::Undo).maze(), drawing);
    game.show(Screen::Learn).act(MakeMaze::New).act(ChangeMaze::Undo);
    assert_eq!(game.show(Screen::Edit).maze(), drawing);
}

#[test]
fn undo_forgets_old_generated_mazes_but_not_the_drawing_before_them() {
    let mut game = Game::editing("S..../....G");
    let drawing = game.stroke(Tool::Cost(7), &[(1.5, 0.5), (3.5, 0.5)]).maze();
    for _ in 0..100 {
        game.act(MakeMaze::New).finish();
    }
    let undone = (1..=100).find(|_| game.act(ChangeMaze::Undo).maze() == drawing);
    assert_eq!(undone, Some(65));
}

#[test]
fn the_texture_holds_nothing_of_the_maze_before() {
    let mut game = Game::carving(recipe("kruskal", 12, 9, 1));
    game.wait(3.0).carve(recipe("prim", 12, 9, 2)).wait(1.0).act(Playback::Finish);
    assert_eq!(game.settle().ground(), Game::carved(recipe("prim", 12, 9, 2)).ground());
}

#[test]
fn the_panels_settings_wait_for_new_maze_while_there_is_work_on_screen() {
    let mut game = Game::carved(recipe("prim", 9, 9, 1));
    let drawing = game.show(Screen::Edit).stroke(Tool::Solid, &[(3.5, 3.5)]).maze();
    game.adjust(recipe("prim", 12, 9, 1)).act(MakeMaze::UsePreset(Preset::Small));
    assert_eq!(game.settle().maze(), drawing);
    assert_eq!(game.act(MakeMaze::New).maze().width(), 20);
}

#[test]
fn one_drag_of_a_slider_is_one_step_of_undo() {
    let mut game = Game::carved(recipe("prim", 9, 9, 1));
    game.show(Screen::Edit).act(MakeMaze::EmptyGrid);
    for (drag, widths) in [(Some(1.0), 10..15), (Some(2.0), 15..20)] {
        for width in widths {
            game.act(MakeMaze::Adjust { recipe: recipe("prim", width, 9, 1), drag }).settle();
        }
    }
    assert_eq!((game.maze().width(), game.maze().thin_walls()), (19, 0), "still an empty grid");
    assert_eq!([0; 2].map(|_| game.act(ChangeMaze::Undo).maze().width()), [14, 9]);
}
