use super::{Game, is_legal, recipe};
use crate::game::actors::{Speck, Walker};
use crate::game::board::ChangeMaze;
use crate::game::prelude::*;
use crate::game::screens::crowd::{Crowd, CrowdField, CrowdSettings, OwnSearches, SWIMMERS, Unit};
use crate::game::screens::edit::{Draw, Tool};
use crate::game::view::laboratory::RouteLine;

const ROOMS: &str = "S....#..../.....#..../........../.....#..../.....#...G";

impl Game {
    fn crowd(&mut self, units: u32, searches: bool) -> &mut Self {
        self.set::<CrowdSettings>(|it| (it.crowd_units, it.crowd_searches) = (units, searches));
        self.show(Screen::Crowd).routed()
    }

    /// Runs frames until every unit has heard of the latest change.
    fn routed(&mut self) -> &mut Self {
        self.until(|game| {
            let (timed, searches) = (&game.get::<CrowdField>().latest, game.get::<OwnSearches>());
            let are_searched = searches.round.as_ref().is_some_and(|it| it.done == it.units);
            timed.as_ref().is_some_and(|timed| timed.of_revision == game.board().revision())
                && (!game.get::<CrowdSettings>().has_own_searches()
                    || are_searched
                    || searches.refusal().is_some())
        })
    }

    fn drag_with(&mut self, tool: Tool, from: (f32, f32), to: (f32, f32)) -> &mut Self {
        self.act(Draw::PickTool(tool)).act(Draw::Begin(from.into())).act(Draw::Continue(to.into()));
        self.act(Draw::End).routed()
    }

    fn unit_cells(&self) -> Vec<Id> {
        let world = self.app.world();
        let mut units = world.try_query_filtered::<&Walker, With<Unit>>().unwrap();
        units.iter(world).map(Walker::cell).collect()
    }

    fn stuck(&self) -> usize {
        self.all::<Speck>().iter().filter(|speck| speck.is_stuck).count()
    }
}

#[test]
fn units_reach_the_goal_by_legal_moves_on_every_shape_either_way() {
    for (shape, searches) in Shape::all().flat_map(|shape| [(shape, false), (shape, true)]) {
        let plan =
            recipe("prim", 4, 4, 1).with_shape(shape).with_loops(30).with_portals(1).with_mud(10);
        let mut game = Game::carved(plan);
        let maze = game.crowd(30, searches).maze();
        for _ in 0..400 {
            let (before, arrivals) = (game.unit_cells(), game.get::<Crowd>().arrivals);
            let moves = before.into_iter().zip(game.wait(0.02).unit_cells());
            let leaps = moves.filter(|&(from, to)| from != to && !is_legal(&maze, &[from, to]));
            assert!(leaps.count() as u64 <= game.get::<Crowd>().arrivals - arrivals, "{shape}");
        }
        assert!(game.get::<Crowd>().arrivals > 10, "{shape} {searches}");
        game.assert_says("30 units are on their way");
    }
}

#[test]
fn a_wall_strands_those_behind_it_until_it_is_undone() {
    for searches in [false, true] {
        let mut game = Game::on_tiles(ROOMS);
        game.crowd(100, searches).drag_with(Tool::Solid, (5.5, 2.5), (5.5, 2.5)).wait(0.1).routed();
        let behind = |game: &Game| game.unit_cells().iter().filter(|&&cell| cell % 10 < 5).count();
        let stranded = behind(&game);
        assert!(stranded > 20 && game.stuck() == stranded);
        game.wait(3.0).assert_says(&format!("found for {stranded} of 100"));
        assert!(game.unit_cells().iter().all(|&cell| game.maze().is_open(cell)));
        game.act(ChangeMaze::Undo).routed().wait(0.1);
        assert_eq!(game.stuck(), 0);
    }
}

#[test]
fn a_dragged_goal_is_one_step_to_undo_and_not_the_users_work() {
    let mut game = Game::on_tiles(ROOMS);
    let before = game.crowd(10, false).maze();
    game.drag_with(Tool::Goal, (7.5, 0.5), (1.5, 4.5));
    assert_eq!(game.maze().goals().collect::<Vec<_>>(), [Cell::new(1, 4)]);
    // With any other tool, only a press on the goal carries it.
    game.drag_with(Tool::Wall, (1.5, 4.5), (3.5, 3.5));
    assert_eq!(game.one::<RouteLine>().0.last(), Some(&33));
    assert!(!game.board().is_users_work() && game.maze().is_tile_map());
    assert_eq!(game.act(ChangeMaze::Undo).act(ChangeMaze::Undo).maze(), before);
}

#[test]
fn the_time_of_the_searches_is_shown_only_while_it_holds() {
    let mut game = Game::on_tiles(ROOMS);
    game.crowd(50, true).set::<CrowdSettings>(|it| it.crowd_searches = false).wait(0.1);
    game.assert_says("One field: ");
    game.assert_says("A search each: A*: ");
    game.drag_with(Tool::Goal, (0.5, 4.5), (0.5, 4.5));
    assert!(!game.status().contains("A search each"));
}

#[test]
fn a_solver_that_cannot_take_an_edit_says_why() {
    let mut game = Game::on_tiles(ROOMS);
    game.prefer(|it| it.solver = Solver::JPS).crowd(20, true);
    game.drag_with(Tool::Cost(5), (2.5, 2.5), (3.5, 2.5)).wait(0.1).assert_says("Not on this maze");
    game.act(ChangeMaze::Undo).routed().wait(0.1).assert_says("20 units are on their way");
}

#[test]
fn the_crowd_follows_its_size_and_goes_with_its_maze_and_its_screen() {
    let mut game = Game::carved(recipe("prim", 40, 40, 1));
    assert_eq!(game.crowd(99_999, false).unit_cells().len(), 10_000);
    assert_eq!(game.crowd(7, true).unit_cells().len(), 7);
    assert!(game.carve(recipe("prim", 3, 3, 1)).unit_cells().is_empty());
    assert_eq!(game.finish().routed().wait(1.0).unit_cells().len(), 7);
    assert!(game.show(Screen::Play).unit_cells().is_empty() && game.all::<RouteLine>().is_empty());
}

#[test]
fn a_paused_crowd_lets_the_game_sleep() {
    let mut game = Game::on_tiles(ROOMS);
    let cells = game.crowd(20, true).act(Playback::TogglePause).unit_cells();
    assert_eq!(game.wait(2.0).unit_cells(), cells);
    assert!(!game.get::<Awake>().is_moving());
}

#[test]
fn links_and_settings_bring_back_the_crowd_and_the_waypoints() {
    let mut game = Game::new();
    game.read("link", include_str!("../../../tests/fixtures/version-2-crowd.link"));
    assert_eq!((game.screen(), game.preferences().solver), (Screen::Crowd, Solver::JPS));
    assert!(String::from_utf8(game.link()).unwrap().contains("screen=crowd/solver=jps"));
    game.read("link", include_str!("../../../tests/fixtures/version-2-waypoints.link"))
        .finish()
        .wait(0.1);
    let waypoints = game.searches().runs[0].waypoints_shown().unwrap();
    assert_eq!(waypoints, [0, game.maze().grid().len() - 1]);

    let home = super::storage::home_with("stored-v2-crowd");
    let game = Game::at(&home);
    assert_eq!(
        *game.get::<CrowdSettings>(),
        CrowdSettings { crowd_units: 2000, crowd_searches: true, ..default() }
    );
    assert!(game.preferences().waypoints);
}

#[test]
fn a_maze_of_one_cell_holds_a_crowd() {
    for searches in [false, true] {
        let mut game = Game::carved(recipe("prim", 1, 1, 1));
        assert_eq!(game.crowd(5, searches).wait(0.5).unit_cells(), [0; 5]);
    }
}

impl Game {
    fn sort_of_crowd(&mut self, takes_room: bool, teams: bool) -> &mut Self {
        self.set::<CrowdSettings>(|it| (it.crowd_takes_room, it.crowd_teams) = (takes_room, teams))
    }

    /// Each unit's team, its cell, and the cell that it is entering or else that one again.
    fn strides(&self) -> Vec<(usize, Id, Id)> {
        let world = self.app.world();
        let mut units = world.try_query::<(&Unit, &Walker)>().unwrap();
        units.iter(world).map(|(unit, it)| (unit.team, it.cell(), it.bound_for())).collect()
    }

    fn assert_no_collision(&self) {
        let moves: BTreeSet<(Id, Id)> = self.strides().iter().map(|it| (it.1, it.2)).collect();
        let (from, to): (BTreeSet<Id>, BTreeSet<Id>) = moves.iter().copied().unzip();
        assert_eq!([from.len(), to.len()], [self.strides().len(); 2]);
        assert!(moves.iter().all(|&(from, to)| from == to || !moves.contains(&(to, from))));
    }
}

#[test]
fn units_that_take_up_room_never_meet_and_keep_arriving_on_every_shape() {
    for (shape, teams) in Shape::all().flat_map(|shape| [(shape, false), (shape, true)]) {
        let mut game =
            Game::carved(recipe("prim", 7, 7, 1).with_shape(shape).with_loops(20).with_portals(1));
        let fit = game.sort_of_crowd(true, teams).crowd(500, true).maze().open_cells() as usize / 4;
        for _ in 0..3 {
            let arrivals = game.get::<Crowd>().arrivals;
            (0..200).for_each(|_| game.wait(0.05).assert_no_collision());
            assert!(game.get::<Crowd>().arrivals > arrivals, "{shape} {teams}");
        }
        assert_eq!(game.strides().len(), fit);
    }
}

#[test]
fn a_wall_that_is_drawn_in_mid_step_causes_no_collision() {
    let mut game = Game::carved(recipe("empty", 12, 12, 1));
    game.sort_of_crowd(true, true).crowd(36, false);
    for turn in 0..24 {
        let (x, tool) = (0.5 + (turn * 5 % 12) as f32, [Tool::Solid, Tool::Cost(5)][turn % 2]);
        game.wait(0.45).drag_with(tool, (x, 2.5), (x, 9.5)).assert_no_collision();
        game.wait(0.4).act(ChangeMaze::Undo).assert_no_collision();
    }
}

#[test]
fn only_swimmers_cross_the_mud() {
    for takes_room in [false, true] {
        let mut game = Game::on_tiles(ROOMS);
        game.sort_of_crowd(takes_room, true).crowd(10, false).assert_says("10 units cross");
        game.drag_with(Tool::Cost(5), (5.5, 2.5), (5.5, 2.5)).wait(1.0).assert_says("Two fields: ");
        let mut in_mud = BTreeSet::new();
        for _ in 0..400 {
            let strides = game.wait(0.05).strides();
            in_mud.extend(strides.iter().filter(|it| it.2 == 25).map(|it| it.0));
        }
        assert_eq!(in_mud, [SWIMMERS].into());
        let cut_off = game.strides().iter().filter(|it| it.0 != SWIMMERS && it.1 % 10 < 5).count();
        assert!(cut_off > 0 && game.stuck() == cut_off);
    }
}

#[test]
fn mud_holds_up_a_unit_that_takes_up_room() {
    let [on_floor, in_mud] = ["S......G", "S555555G"].map(|tiles| {
        let mut game = Game::on_tiles(tiles);
        game.sort_of_crowd(true, false).crowd(1, false);
        (0..1200).for_each(|_| _ = game.wait(0.05));
        game.get::<Crowd>().arrivals
    });
    assert!(in_mud > 0 && on_floor > 2 * in_mud, "{on_floor} {in_mud}");
}

#[test]
fn the_two_switches_are_kept() {
    let home = super::storage::home_with("stored-v2-crowd-teams");
    let game = Game::at(&home);
    assert!(
        game.get::<CrowdSettings>().crowd_takes_room && game.get::<CrowdSettings>().crowd_teams
    );
}
