//! The rail, the side panel's folds, the sheet, and what a finger can hit.

use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::panel::Screenful;
use super::{Game, recipe};
use crate::game::panel::PaneCard;
use crate::game::prelude::*;
use crate::game::screens::adventure::{Day, HedgesId, LevelId, PlayLevel, ShowOnMap};
use crate::game::screens::learn::OpenLesson;
use crate::game::screens::play::WalkForMe;

const PHONES: [[f32; 2]; 2] = [[390.0, 720.0], [740.0, 340.0]];

fn default_maze() -> Game {
    Game::carved(Preset::Medium.recipe(1))
}

impl Game {
    fn cell_size_in(&mut self, size: [f32; 2]) -> f32 {
        let ctx = egui::Context::default();
        (0..6).for_each(|_| self.wait(0.02).draw(&ctx, size));
        self.placement().cell_size
    }
}

impl Screenful {
    fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.0.state_mut().act(action).settle().wait(1.0);
        self.0.run_steps(6);
        self
    }

    /// Each control's label and its place, in pixels.
    fn controls(&self) -> Vec<(String, egui::Rect)> {
        use Role::{Button, CheckBox, ComboBox, MultilineTextInput, Slider, SpinButton, TextInput};
        let roles = [Button, CheckBox, ComboBox, MultilineTextInput, Slider, SpinButton, TextInput];
        let all = roles.into_iter().flat_map(|role| self.0.query_all_by_role(role));
        all.map(|it| (it.accesskit_node().label().unwrap_or_default(), it.rect())).collect()
    }

    #[track_caller]
    fn assert_fit_for_fingers(&self) {
        let mut small = self.controls();
        small.retain(|(_, rect)| rect.size().min_elem() < 43.5);
        assert!(small.is_empty(), "{:?}: {small:?}", self.0.state().screen());
    }
}

#[test]
fn the_rail_leads_to_every_place() {
    use Screen::{Class, Code, Compare, Crowd, Edit, Learn, Map, Play, Study};
    for size in [[1280.0, 720.0], PHONES[0]] {
        let mut screen = Screenful::of(default_maze(), size);
        let places = ["Compare", "Adventure", "Learn", "Edit", "Play"];
        assert_eq!(places.map(|it| screen.click(it).screen()), [Compare, Map, Learn, Edit, Play]);
        if size == PHONES[0] {
            screen.click("More");
        }
        assert_eq!(screen.click("Code").screen(), Code);
        for (entry, place) in
            [("Study", Study), ("Class", Class), ("Crowd", Crowd), ("My mazes", Crowd)]
        {
            screen.click("More");
            assert_eq!(screen.click(entry).screen(), place);
        }
        assert_eq!(*screen.0.state().get::<State<Dialog>>(), Dialog::MyMazes);
    }
}

#[test]
fn going_to_a_place_closes_the_drawer() {
    let mut screen = Screenful::of(default_maze(), PHONES[0]);
    assert_eq!(*screen.click("Settings").get::<State<Dialog>>(), Dialog::Drawer);
    let game = screen.click("Compare");
    assert_eq!((game.screen(), **game.get::<State<Dialog>>()), (Screen::Compare, Dialog::None));
}

#[test]
fn a_closed_fold_names_what_is_set_in_it() {
    let mut game = Game::carved(recipe("prim", 9, 9, 1).with_loops(10).with_mud(30));
    game.compare("astar:auto:2").prefer(|it| it.heat_map = true);
    let mut screen = Screenful::of(game, [1280.0, 720.0]);
    for summary in ["Loops 10%, Mud 30%", "A* Manhattan distance ×2", "Heat map"] {
        screen.0.get_by_label(summary);
    }
    screen.click("Loops, mud, shape and seed");
    assert!(screen.0.query_by_label("Loops 10%, Mud 30%").is_none());
}

#[test]
fn chips_keep_their_places_when_clicked() {
    let mut screen = Screenful::of(default_maze(), [1280.0, 720.0]);
    screen.click("Compare");
    let names = ["DFS", "A*", "BFS", "Dijkstra", "Greedy", "More…", "Loops", "A trap"];
    let places = |screen: &Screenful| {
        let controls = screen.controls();
        names.map(|name| controls.iter().find(|(label, _)| label == name).unwrap().1)
    };
    let before = places(&screen);
    for name in ["Greedy", "DFS", "A*", "BFS", "A trap", "Loops"] {
        screen.click(name);
        assert_eq!(places(&screen), before, "after {name}");
    }
}

#[test]
fn the_mazes_keep_their_size_beside_the_rail_and_grow_when_presenting() {
    for (solvers, size, least) in [
        ("dfs,astar", [1280.0, 720.0], 15.0),
        ("dfs,astar", [1920.0, 1080.0], 25.0),
        ("dfs,astar", PHONES[0], 6.0),
        ("dfs,astar", PHONES[1], 5.0),
        ("dfs,astar,bfs,greedy", [1280.0, 720.0], 11.0),
        ("astar", [1280.0, 720.0], 27.0),
    ] {
        let mut game = default_maze();
        let usual = game.compare(solvers).finish().until_luck_is_known().cell_size_in(size);
        let presented = game.act(SetPresenting(true)).cell_size_in(size);
        assert!(usual >= least && presented >= usual, "{usual}, {presented} at {size:?}");
        assert!(presented > usual || size[0] < 1000.0, "{size:?}");
    }
}

#[test]
fn presenting_takes_no_room_from_a_tree() {
    for size in [[1280.0, 720.0], [1920.0, 1080.0]] {
        let mut game = Game::carved(recipe("prim", 8, 6, 1));
        game.compare("dfs,astar").finish().prefer(|it| it.search_tree = true);
        let [usual, presented] = [false, true].map(|is_on| {
            let cell_size = game.act(SetPresenting(is_on)).cell_size_in(size);
            (cell_size, game.all::<PaneCard>()[0].tree.unwrap().area())
        });
        assert!(presented.0 > usual.0 && presented.1 > usual.1, "{usual:?}, {presented:?}");
    }
}

#[test]
fn upright_the_inspector_is_a_sheet_below_the_mazes() {
    let mut game = default_maze();
    game.compare("dfs,astar").act(Playback::Seek(9));
    let mut screen = Screenful::of(game, PHONES[0]);
    screen.click("Inspector");
    assert_eq!(screen.click("Step forward").timeline().step(), 10);
    screen.assert_fit_for_fingers();
    let game = screen.0.state();
    let [sheet] = game.get::<Layout>().covers[..] else { panic!("only the sheet floats") };
    assert!(
        game.all::<PaneCard>()
            .iter()
            .all(|it| it.card.bottom() <= sheet.min.y && it.counts.is_some())
    );
    screen.click("Close the inspector");
    screen.0.get_by_label("Predict");
}

#[test]
fn on_a_phone_every_control_of_the_laboratory_fits_a_finger() {
    for size in PHONES {
        let mut screen = Screenful::of(Game::carving(Preset::Medium.recipe(1)), size);
        screen.assert_fit_for_fingers();
        screen.act(Playback::Finish).act(Notice::problem("A problem".into()));
        for place in Screen::iter().filter(|place| !place.is_adventure()) {
            screen.act(ShowScreen(place)).act(Playback::Finish).0.state_mut().until_luck_is_known();
            screen.act(ToggleDialog(Dialog::Drawer));
            for fold in ["options", "teaching", "show", "fog-and-rival", "tuning", "more-maze"] {
                screen.0.query_all_by_label(&t!(fold)).for_each(|it| it.click_accesskit());
                screen.0.run_steps(4);
                screen.assert_fit_for_fingers();
            }
            screen.act(Dismiss).assert_fit_for_fingers();
        }
        screen.act(ShowScreen(Screen::Learn)).act(OpenLesson(3)).assert_fit_for_fingers();
        for dialog in
            [Dialog::Open, Dialog::Save, Dialog::Book, Dialog::MyMazes, Dialog::WriteLesson]
        {
            screen.act(ToggleDialog(dialog)).assert_fit_for_fingers();
        }
        screen.act(Dismiss).0.state_mut().read("odd.txt", "S?x\n?.G");
        screen.0.run_steps(6);
        assert_eq!(*screen.0.state().get::<State<Dialog>>(), Dialog::Preview);
        screen.assert_fit_for_fingers();
    }
}

#[test]
fn on_a_phone_the_adventure_fits_a_finger_and_no_stop_lies_under_a_button() {
    let six_weeks = Day(time::Date::from_ordinal_date(2026, 88).unwrap().to_julian_day());
    for size in PHONES {
        let mut screen = Screenful::of(default_maze(), size);
        let hedges = [HedgesId::Numbered(0), HedgesId::Daily(six_weeks)].map(LevelId::Hedges);
        for level in [LevelId::World(0, 0), LevelId::World(3, 0), LevelId::Daily(six_weeks)]
            .into_iter()
            .chain(hedges)
        {
            screen.act(ShowOnMap(level)).act(Dismiss).assert_fit_for_fingers();
            let controls = screen.controls();
            for (index, (label, rect)) in controls.iter().enumerate() {
                let under = controls[..index].iter().find(|it| it.1.intersects(rect.shrink(1.0)));
                assert_eq!(under, None, "{label} at {size:?}");
            }
        }
        screen.act(PlayLevel(LevelId::World(0, 0))).0.state_mut().until_playable();
        screen.act(ToggleDialog(Dialog::Pause)).assert_fit_for_fingers();
        screen.act(Dismiss).act(PlayLevel(hedges[1])).0.state_mut().plant_best().release();
        screen.act(Dismiss).assert_fit_for_fingers();
        screen.act(ShowOnMap(hedges[1])).assert_fit_for_fingers();
    }
}

#[test]
fn the_first_win_offers_the_solvers_and_the_cat() {
    for (offer, place) in [("watch-solvers", Screen::Compare), ("meet-the-cat", Screen::Level)] {
        let mut game = Game::carved(recipe("empty", 2, 1, 1));
        game.prefer(|it| it.compared = vec![Solver::BFS]).step(Dir::RIGHT).wait(0.5);
        let mut screen = Screenful::of(game, [1280.0, 720.0]);
        let game = screen.click(&t!(offer));
        assert_eq!(game.screen(), place);
        assert!(
            place == Screen::Level || game.searches().solvers() == [Solver::DFS, Solver::ASTAR]
        );
        game.show(Screen::Play).settle().act(WalkForMe).wait(2.0);
        screen.0.run_steps(4);
        screen.0.get_by_label("Compare my run");
        assert!(screen.0.query_by_label(&t!(offer)).is_none());
    }
}
