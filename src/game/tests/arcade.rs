use super::*;
use crate::game::arcade::{Challenge, LEVELS, Rival, RivalKind, RivalSpeed, Rules, stars};
use crate::game::player::Sight;
use crate::game::view::Ground;
use crate::generate::Dice;
use crate::maze::{Diagonals, Dir, Dirs, Id, Shape, Terrain};
use crate::solve::{Route, Solver};

fn route(solver: Solver, maze: &Maze) -> Option<Route> {
    solver.solve(maze).unwrap().route().cloned()
}

impl Game {
    /// Presses the keys that walk these cells, at a steady pace.
    pub(super) fn walk(&mut self, cells: &[Id], moves_a_second: f32) -> &mut Self {
        let maze = self.maze();
        for pair in cells.windows(2) {
            let dir = maze.move_between(pair[0], pair[1]).unwrap();
            let means_it =
                |&key: &Dir| crate::game::player::way_towards(&maze, pair[0], key) == Some(dir);
            let key = Dirs::COMPASS.into_iter().find(means_it);
            self.act(key.map_or(Action::TakePortal, |key| Action::Move(key.into())));
            self.wait((1.0 / moves_a_second).max(0.12 * f32::from(maze.entry_cost(pair[1]))));
        }
        self.settle()
    }

    pub(super) fn win(&mut self) -> &mut Self {
        self.walk(route(Solver::ASTAR, &self.maze()).unwrap().ids(), 3.0)
    }

    pub(super) fn ground(&self) -> Vec<u32> {
        let sheet = self.app.world().resource::<Ground>().sheet.as_ref().unwrap();
        sheet.grid().ids().map(|cell| sheet.get(cell)[0]).collect()
    }
}

/// Every cell that a rival stands in, and all that it could see from them.
fn trip(kind: RivalKind, maze: &Maze, moves: usize) -> (Rival, Sight) {
    let (mut rival, mut sight) = (Rival::new(kind, maze), Sight::new(maze));
    while !rival.has_stopped && rival.walker.moves() < moves {
        rival.walk(maze, 1.0, 0.5);
    }
    rival.walker.trail.cells().iter().for_each(|&cell| _ = sight.look(maze, cell));
    (rival, sight)
}

#[test]
fn fog_reveals_open_corridors_with_their_walls_and_remembers_them() {
    let mut game = Game::on_tiles("S...#./#.##../#....G");
    game.prefer(|preferences| preferences.fog = true);
    let seen = |game: &Game| -> String {
        let mark = |cell| if game.scene().player.may_see(cell) { 'o' } else { '?' };
        (0..18).map(mark).collect()
    };
    assert_eq!(seen(&game), "ooooo?o?oo????????");
    assert_eq!(seen(game.walk(&[0, 1], 5.0)), "ooooo?oooo??oo????");
    assert_eq!(seen(game.walk(&[1, 0], 5.0)), "ooooo?oooo??oo????");
    assert_eq!(seen(game.act(Action::Restart)), "ooooo?o?oo????????");
}

#[test]
fn under_fog_the_carving_and_the_unseen_leave_no_mark_on_the_texture() {
    let mut game = Game::carving(recipe("kruskal", 600, 600, 1));
    game.prefer(|preferences| preferences.fog = true);
    assert!(
        game.scene().board.carving.is_some(),
        "it must still be carving for this to show anything"
    );
    assert!(game.ground().iter().all(|&word| word == 0 || word == 6 << 12));

    let looks = ["S..#./#.#../#...G", "S..#5/#.###/#.#.G"].map(|rows| {
        let mut game = Game::on_tiles(rows);
        game.prefer(|preferences| (preferences.fog, preferences.heat_map) = (true, true)).wait(0.2);
        (game.ground(), game.status(), game.scene().pace.steps_a_second)
    });
    assert_eq!(looks[0], looks[1]);
}

#[test]
fn a_rivals_moves_never_depend_on_walls_that_it_has_not_seen() {
    let mut altered = 0;
    for (seed, kind) in (0..60).flat_map(|seed| RivalKind::ALL.map(|kind| (seed, kind))) {
        let shape = Shape::all().nth(seed as usize % 4).unwrap();
        let recipe = recipe("prim", 11, 11, seed).with_shape(shape).with_loops(15).with_mud(20);
        let mut maze = recipe.with_portals(seed as u32 % 3).generate().unwrap();
        maze.set_diagonals(Diagonals::all().nth(seed as usize / 4 % 4).unwrap());
        let (rival, sight) = trip(kind, &maze, 15);

        let (mut other, mut dice) = (maze.clone(), Dice::new(seed, 0));
        for cell in maze.grid().ids().filter(|&cell| !sight.has_seen(cell)) {
            for side in maze.sides(cell).keep(|side| !sight.has_seen(maze.follow(cell, side))) {
                other.set_wall(cell, side, dice.percent(50));
            }
            other.set_terrain(cell, if dice.percent(30) { Terrain::MUD } else { Terrain::FLOOR });
        }
        altered += u32::from(other != maze);
        let cells = rival.walker.trail.cells();
        assert_eq!(trip(kind, &other, 15).0.walker.trail.cells(), cells, "{kind:?}, seed {seed}");
    }
    assert!(altered > 150);
}

#[test]
fn the_explorer_and_the_planner_walk_to_any_goal_that_can_be_reached() {
    for seed in 0..60 {
        let mut maze =
            recipe("kruskal", 9, 8, seed).with_blocks(3).with_portals(2).generate().unwrap();
        maze.set_diagonals(Diagonals::all().nth(seed as usize % 4).unwrap());
        for kind in [RivalKind::Explorer, RivalKind::Planner] {
            let (rival, _) = trip(kind, &maze, 5000);
            let cells = rival.walker.trail.cells();
            assert!(
                rival.has_stopped
                    && cells.windows(2).all(|pair| maze.move_between(pair[0], pair[1]).is_some())
            );
            assert_eq!(
                rival.has_arrived(&maze),
                route(Solver::BFS, &maze).is_some(),
                "{kind:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn the_clock_and_the_rival_wait_for_the_first_move_and_stop_on_pause_or_loss_of_focus() {
    let mut game = Game::on_tiles("S............G");
    game.prefer(|p| (p.rival, p.rival_speed) = (Some(RivalKind::Planner), RivalSpeed::Slow));
    let progress = |game: &mut Game| {
        let Scene { player, race, .. } = game.wait(1.0).scene();
        (player.seconds.round(), race.rival.as_ref().unwrap().walker.cell() > 0)
    };
    assert_eq!(progress(&mut game), (0.0, false));
    assert_eq!(progress(game.act(Action::Move(Dir::RIGHT.into()))), (1.0, true));
    assert_eq!(progress(game.act(Action::TogglePause)).0, 1.0);
    assert_eq!(progress(game.act(Action::TogglePause)).0, 2.0);
    let unfocused = bevy::window::WindowFocused { window: Entity::PLACEHOLDER, focused: false };
    assert_eq!(progress(game.send(unfocused).wait(0.02)).0, 2.0);
    game.act(Action::Move(Dir::RIGHT.into())).wait(6.0).assert_says("Your rival got there first");
}

#[test]
fn stars_go_by_cost_against_the_cheapest() {
    assert_eq!(
        [10.0, 11.0, 11.5, 16.0, 17.0, 900.0].map(|cost| stars(cost, 10.0)),
        [3, 3, 2, 2, 1, 1]
    );
    let mut game = Game::on_tiles("S9G/...");
    assert_eq!(game.walk(&[0, 1, 2], 5.0).scene().records.finish.unwrap().stars, Some(1));
    assert_eq!(game.act(Action::Restart).win().scene().records.finish.unwrap().stars, Some(3));
    game.assert_says("Cells visited: 5. DFS expanded 3, and A* 5.");
}

#[test]
fn a_run_with_help_sets_no_record() {
    let helps: [&[Action]; 5] = [
        &[Action::Hint],
        &[Action::ToggleSolution, Action::ToggleSolution],
        &[Action::ToggleCompare, Action::ToggleCompare],
        &[Action::ToggleArrows],
        &[Action::SetGoal(Cell::new(1, 1))],
    ];
    for help in helps {
        let mut game = Game::carved(recipe("prim", 4, 4, 1));
        help.iter().for_each(|action| _ = game.act(action.clone()));
        game.win().assert_says("sets no record");
        assert!(game.scene().records.progress.best.is_empty(), "{help:?}");
    }
    Game::carved(recipe("prim", 4, 4, 1)).win().assert_says("A new record");
}

#[test]
fn a_hint_shows_the_next_few_cells_and_a_press_can_run_to_the_junction() {
    let mut game = Game::on_tiles("S.#.../#...#./#.###G");
    let scene = game.act(Action::Hint).until(|game| !game.scene().hint.cells.is_empty()).scene();
    assert_eq!(scene.hint.cells, [1, 7, 8, 9, 3]);
    game.prefer(|preferences| preferences.run_to_junction = true)
        .act(Action::Move(Dir::RIGHT.into()));
    assert_eq!(game.wait(1.0).player_cell(), Cell::new(1, 1));
    assert_eq!(game.scene().hint.cells, [8, 9, 3]);
}

#[test]
fn the_run_becomes_a_pane_of_compare() {
    let mut game = Game::on_tiles("S.G/...");
    game.walk(&[0, 3, 0, 1, 2], 5.0).act(Action::CompareRun).settle();
    let scene = game.act(Action::Seek(2)).scene();
    assert_eq!((scene.searches.runs.len(), scene.searches.runs[2].trace.stack()), (3, &[0, 3][..]));
    game.act(Action::Finish).assert_says("You took 4 moves, and visited 4 cells.");
}

#[test]
fn every_level_can_be_won_at_three_moves_a_second_and_unlocks_the_next() {
    let mut game = Game::launch(default());
    game.act(Action::TakeUp(Challenge::Level(0)));
    assert_eq!(LEVELS.len(), 20);
    for (index, level) in LEVELS.iter().enumerate() {
        let Scene { board, records, preferences, .. } = game.settle().scene();
        assert_eq!(
            (board.challenge(), records.next_level()),
            (Some(Challenge::Level(index)), index)
        );
        let (rules, maze) = (Rules::of(board, preferences), board.maze.clone());
        if rules.fog && rules.rival.is_some() {
            // Under fog nobody knows the best route, so the player explores as the planner does.
            game.walk(trip(RivalKind::Planner, &maze, 5000).0.walker.trail.cells(), 5.0);
        } else {
            game.win();
        }
        assert!(
            game.scene().records.of(Challenge::Level(index)).is_some(),
            "{}: {}",
            level.name,
            game.status()
        );
        game.act(Action::Finish);
    }
}

#[test]
fn the_mud_and_the_portals_of_a_level_change_its_best_route() {
    let mut tried = [0, 0];
    for (index, level) in LEVELS.iter().enumerate() {
        let maze = Challenge::Level(index).maze();
        let (best, mut dry, mut shut) =
            (route(Solver::ASTAR, &maze).unwrap(), Maze::clone(&maze), Maze::clone(&maze));
        if !maze.has_equal_costs() {
            maze.grid().ids().for_each(|cell| dry.set_terrain(cell, Terrain::FLOOR));
            assert!(route(Solver::ASTAR, &dry).unwrap().moves() < best.moves(), "{}", level.name);
            tried[0] += 1;
        }
        if !maze.portals().is_empty() {
            maze.portals().iter().for_each(|&[end, _]| shut.remove_portal(end));
            assert!(
                route(Solver::ASTAR, &shut).is_none_or(|route| route.cost() > best.cost()),
                "{}",
                level.name
            );
            tried[1] += 1;
        }
    }
    assert_eq!(tried, [4, 4]);
}

#[test]
fn in_a_level_a_click_moves_neither_end() {
    let mut game = Game::launch(default());
    let maze = game.act(Action::TakeUp(Challenge::Level(2))).maze();
    game.act(Action::SetGoal(Cell::new(1, 1)))
        .act(Action::SetStart(Cell::new(2, 2)))
        .act(Action::SwapEnds);
    assert_eq!(game.maze(), maze);
}

#[test]
fn the_daily_maze_depends_on_the_date_alone_and_can_be_won() {
    let christmas = time::Date::from_ordinal_date(2026, 359).unwrap();
    let expected = recipe("wilson", 10, 10, 20261225).with_shape(Shape::Polar).with_loops(4);
    assert_eq!(*Challenge::Daily(christmas).maze(), expected.generate().unwrap());
    let days = std::iter::successors(Some(christmas), |day| day.next_day()).take(60);
    let mazes: Vec<_> = days.map(|day| Challenge::Daily(day).maze()).collect();
    assert!(mazes.iter().all(|maze| route(Solver::ASTAR, maze).is_some()));
    assert!(mazes.iter().zip(&mazes[7..]).all(|(one, week_later)| one != week_later));
}
