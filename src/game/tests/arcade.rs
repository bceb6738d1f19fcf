use super::{Game, is_legal, recipe};
use crate::game::actors::{Restart, Sight, Trail, Walker, WalkingTime, move_walkers};
use crate::game::board::{Board, ChangeMaze, Snapshot, Source};
use crate::game::player::{Player, PlayerSettings, Walk, way_towards};
use crate::game::prelude::*;
use crate::game::screens::compare::ToggleCompare;
use crate::game::screens::play::{
    AskForHint, CompareRun, HintDot, PlaySettings, Rival, RivalKind, RivalSpeed, Score as RunScore,
    ToggleSolution, stars,
};
use crate::game::view::laboratory::MazeTexture;
use crate::generate::Dice;
use crate::maze::Dirs;

fn route(solver: Solver, maze: &Maze) -> Option<Route> {
    solver.solve(maze).unwrap().route().cloned()
}

impl Game {
    /// Presses the keys that walk these cells, at a steady pace.
    pub(super) fn walk(&mut self, cells: &[Id], moves_a_second: f32) -> &mut Self {
        let maze = self.maze();
        for pair in cells.windows(2) {
            let dir = maze.move_between(pair[0], pair[1]).unwrap();
            let means_it = |&key: &Dir| way_towards(&maze, pair[0], key) == Some(dir);
            let key = Dirs::COMPASS.into_iter().find(means_it);
            self.act(key.map_or(Walk::TakePortal, |key| Walk::Move(key.into())));
            self.wait((1.0 / moves_a_second).max(0.12 * f32::from(maze.entry_cost(pair[1]))));
        }
        self.settle()
    }

    pub(super) fn win(&mut self) -> &mut Self {
        self.walk(route(Solver::ASTAR, &self.maze()).unwrap().ids(), 3.0)
    }

    pub(super) fn ground(&self) -> Vec<u32> {
        let cells = self.get::<MazeTexture>().cells.as_ref().unwrap();
        cells.grid().ids().map(|cell| cells.get(cell)[0]).collect()
    }

    /// Lets a rival make up to so many moves in a maze, and gives its cells and all that it saw.
    fn trip(&mut self, kind: RivalKind, maze: &Maze, moves: usize) -> (Vec<Id>, Vec<Id>) {
        let snapshot =
            Snapshot::new(Arc::new(maze.clone()), recipe("prim", 1, 1, 0), Source::Drawn);
        self.app.world_mut().resource_mut::<Board>().replace(snapshot);
        let world = self.show(Screen::Study).app.world_mut();
        let rival = world.spawn(Rival::at_start(kind, RivalSpeed::Slow, maze)).id();
        while !self.one::<Rival>().has_stopped && self.one::<Walker>().moves() < moves {
            let world = self.app.world_mut();
            world.insert_resource(WalkingTime(0.25));
            world.run_system_cached::<(), _, _>(move_walkers).unwrap();
        }
        let trip = (self.one::<Trail>().cells().to_vec(), self.one::<Sight>().seen().to_vec());
        self.app.world_mut().despawn(rival);
        trip
    }
}

#[test]
fn fog_reveals_open_corridors_with_their_walls_and_remembers_them() {
    let mut game = Game::on_tiles("S...#./#.##../#....G");
    game.set::<PlaySettings>(|it| it.fog = true);
    let seen = |game: &Game| -> String {
        let mark = |cell| if game.one::<Sight>().has_seen(cell) { 'o' } else { '?' };
        (0..18).map(mark).collect()
    };
    assert_eq!(seen(&game), "ooooo?o?oo????????");
    assert_eq!(seen(game.walk(&[0, 1], 5.0)), "ooooo?oooo??oo????");
    assert_eq!(seen(game.walk(&[1, 0], 5.0)), "ooooo?oooo??oo????");
    assert_eq!(seen(game.act(Restart)), "ooooo?o?oo????????");
}

#[test]
fn under_fog_the_carving_and_the_unseen_leave_no_mark_on_the_texture() {
    let mut game = Game::carving(recipe("kruskal", 600, 600, 1));
    game.set::<PlaySettings>(|it| it.fog = true);
    assert!(game.board().carving.is_some(), "it must still be carving for this to show anything");
    assert!(game.ground().iter().all(|&word| word == 0 || word == 6 << 12));

    let looks = ["S..#./#.#../#...G", "S..#5/#.###/#.#.G"].map(|rows| {
        let mut game = Game::on_tiles(rows);
        game.set::<PlaySettings>(|it| it.fog = true).prefer(|it| it.heat_map = true).wait(0.2);
        (game.ground(), game.status(), game.get::<Pace>().steps_a_second)
    });
    assert_eq!(looks[0], looks[1]);
}

#[test]
fn a_rivals_moves_never_depend_on_walls_that_it_has_not_seen() {
    let (mut game, mut altered) = (Game::new(), 0);
    for (seed, kind) in (0..60).flat_map(|seed| RivalKind::iter().map(move |kind| (seed, kind))) {
        let shape = Shape::all().nth(seed as usize % 4).unwrap();
        let recipe = recipe("prim", 11, 11, seed).with_shape(shape).with_loops(15).with_mud(20);
        let mut maze = recipe.with_portals(seed as u32 % 3).generate().unwrap();
        maze.set_diagonals(Diagonals::all().nth(seed as usize / 4 % 4).unwrap());
        let (cells, seen) = game.trip(kind, &maze, 15);

        let (mut other, mut dice) = (maze.clone(), Dice::new(seed, 0));
        for cell in maze.grid().ids().filter(|&cell| !seen.contains(&cell)) {
            for side in maze.sides(cell).keep(|side| !seen.contains(&maze.follow(cell, side))) {
                other.set_side(cell, side, dice.percent(50));
            }
            other.set_terrain(cell, if dice.percent(30) { Terrain::MUD } else { Terrain::FLOOR });
        }
        altered += u32::from(other != maze);
        assert_eq!(game.trip(kind, &other, 15).0, cells, "{kind:?}, seed {seed}");
    }
    assert!(altered > 150);
}

#[test]
fn the_explorer_and_the_planner_walk_to_any_goal_that_can_be_reached() {
    let mut game = Game::new();
    for seed in 0..60 {
        let mut maze =
            recipe("kruskal", 9, 8, seed).with_blocks(3).with_portals(2).generate().unwrap();
        maze.set_diagonals(Diagonals::all().nth(seed as usize % 4).unwrap());
        for kind in [RivalKind::Explorer, RivalKind::Planner] {
            let (cells, _) = game.trip(kind, &maze, 5000);
            assert!(cells.len() < 5000 && is_legal(&maze, &cells));
            let can_arrive = route(Solver::BFS, &maze).is_some();
            assert_eq!(maze.is_goal(cells[cells.len() - 1]), can_arrive, "{kind:?}, seed {seed}");
        }
    }
}

#[test]
fn the_clock_and_the_rival_wait_for_the_first_move_and_stop_on_pause_or_loss_of_focus() {
    let mut game = Game::on_tiles("S............G");
    game.set::<PlaySettings>(|p| {
        (p.rival, p.rival_speed) = (Some(RivalKind::Planner), RivalSpeed::Slow)
    });
    let progress = |game: &mut Game| {
        let have_all_moved = game.wait(1.0).all::<Walker>().iter().all(|walker| walker.cell() > 0);
        (game.one::<Player>().seconds.round(), have_all_moved)
    };
    assert_eq!(progress(&mut game), (0.0, false));
    assert_eq!(progress(game.step(Dir::RIGHT)), (1.0, true));
    assert_eq!(progress(game.act(Playback::TogglePause)).0, 1.0);
    assert_eq!(progress(game.act(Playback::TogglePause)).0, 2.0);
    let unfocused = bevy::window::WindowFocused { window: Entity::PLACEHOLDER, focused: false };
    assert_eq!(progress(game.send(unfocused).wait(0.02)).0, 2.0);
    game.step(Dir::RIGHT).wait(6.0).assert_says("Your rival got there first");
}

#[test]
fn stars_go_by_cost_against_the_cheapest() {
    let costs = [10.0, 11.0, 11.5, 16.0, 17.0, 900.0];
    assert_eq!(costs.map(|cost| stars(cost, 10.0)), [3, 3, 2, 2, 1, 1]);
    let mut game = Game::on_tiles("S9G/...");
    assert_eq!(game.walk(&[0, 1, 2], 5.0).one::<RunScore>().stars, Some(1));
    assert_eq!(game.act(Restart).win().one::<RunScore>().stars, Some(3));
    game.assert_says("Cells visited: 5. DFS expanded 3, and A* 5.");
}

#[test]
fn a_run_with_help_sets_no_record() {
    let helps: [&[Action]; 5] = [
        &[AskForHint.into()],
        &[ToggleSolution.into(), ToggleSolution.into()],
        &[ToggleCompare.into(), ToggleCompare.into()],
        &[ToggleArrows.into()],
        &[ChangeMaze::SetGoal(Cell::new(1, 1)).into()],
    ];
    for help in helps {
        let mut game = Game::carved(recipe("prim", 4, 4, 1));
        help.iter().for_each(|action| _ = game.act(action.clone()));
        game.win().assert_says("sets no record");
        assert!(game.progress().best.is_empty(), "{help:?}");
    }
    Game::carved(recipe("prim", 4, 4, 1)).win().assert_says("A new record");
}

#[test]
fn a_hint_shows_the_next_few_cells_and_a_press_can_run_to_the_junction() {
    let mut game = Game::on_tiles("S.#.../#...#./#.###G");
    game.act(AskForHint).until(|game| !game.all::<HintDot>().is_empty());
    let dots =
        |game: &Game| game.all::<HintDot>().iter().map(|dot| dot.cell).collect::<BTreeSet<_>>();
    assert_eq!(dots(&game), [1, 7, 8, 9, 3].into());
    game.set::<PlayerSettings>(|it| it.run_to_junction = true).step(Dir::RIGHT);
    assert_eq!(game.wait(1.0).player_cell(), Cell::new(1, 1));
    assert_eq!(dots(&game), [8, 9, 3].into());
}

#[test]
fn the_run_becomes_a_pane_of_compare() {
    let mut game = Game::on_tiles("S.G/...");
    game.walk(&[0, 3, 0, 1, 2], 5.0).act(CompareRun).settle();
    game.act(Playback::Seek(2));
    assert_eq!(game.searches().runs.len(), 3);
    assert_eq!(game.searches().runs[2].trace.stack(), [0, 3]);
    game.act(Playback::Finish).assert_says("You took 4 moves, and visited 4 cells.");
}
