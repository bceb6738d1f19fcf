//! Bridges, difficulty and books.

use bevy_egui::egui::accesskit::Role;

use super::panel::Screenful;
use super::{Game, recipe};
use crate::export::Room;
use crate::export::book::Book;
use crate::game::actors::{Pose, Walker};
use crate::game::board::ChangeMaze;
use crate::game::books::{BookPreview, BookSettings, ChangeBookPreview};
use crate::game::generation::{ChosenRecipe, Rated, Rating};
use crate::game::prelude::*;
use crate::game::screens::edit::{Draw, Tool};
use crate::game::screens::play::{PlaySettings, Rival, RivalKind, RivalSpeed};
use crate::maze::slices;

impl Game {
    fn rated(&mut self) -> Rated {
        self.until(|game| game.get::<Rating>().latest.is_some()).get::<Rating>().latest.unwrap()
    }

    fn click_with(&mut self, tool: Tool, x: f32, y: f32) -> &mut Self {
        self.act(Draw::PickTool(tool)).act(Draw::Begin(Vec2::new(x, y))).act(Draw::End).settle()
    }

    /// A crossroads whose only way from the start to the goal is under a bridge.
    fn at_a_crossing() -> Self {
        let mut game = Self::on_tiles("##.##/S...G/##.##");
        game.show(Screen::Edit).click_with(Tool::Bridge, 2.5, 1.5);
        game
    }
}

fn mouths(game: &Game) -> Vec<[(u32, u32); 2]> {
    game.maze().tunnels().map(|pair| pair.map(|Cell { x, y }| (x, y))).collect()
}

#[test]
fn the_bridge_tool_builds_and_turns_and_the_eraser_fills_in() {
    let (mut game, across) = (Game::at_a_crossing(), [(1, 1), (3, 1)]);
    assert_eq!(mouths(&game), [across]);
    game.assert_says("3 moves");
    game.click_with(Tool::Bridge, 1.5, 1.5).assert_says("A bridge needs");
    assert_eq!(mouths(game.click_with(Tool::Bridge, 2.5, 1.5)), [[(2, 0), (2, 2)]]);
    assert_eq!(mouths(game.act(ChangeMaze::Undo)), [across]);
    assert!(mouths(game.click_with(Tool::Erase, 2.5, 1.5)).is_empty());
    assert_eq!(mouths(game.act(ChangeMaze::Undo)), [across]);
}

#[test]
fn the_player_walks_under_a_bridge_at_full_size_and_pays_for_it() {
    let mut game = Game::at_a_crossing();
    game.show(Screen::Play).settle().step(Dir::RIGHT).wait(0.5).step(Dir::RIGHT).wait(0.1);
    let Pose { place, scale } = *game.of_player();
    assert!(place.x > 1.6 && place.x < 3.4 && scale == 1.0, "{place}");
    assert_eq!(game.wait(0.5).player_cell(), Cell::new(3, 1));
    let walker: &Walker = game.of_player();
    assert_eq!((walker.moves(), walker.cost), (2, 3.0));
}

#[test]
fn every_rival_finds_its_way_through_a_weave() {
    for kind in RivalKind::iter() {
        let mut game = Game::new();
        game.set::<PlaySettings>(|it| (it.rival, it.rival_speed) = (Some(kind), RivalSpeed::Fast));
        game.carve(recipe("kruskal", 8, 7, 3).with_weave(100)).finish();
        let way_out = game.maze().ways_out(0).first().unwrap();
        assert!(game.step(way_out).wait(40.0).one::<Rival>().has_won, "{kind}");
    }
}

#[test]
fn a_new_maze_has_the_chosen_difficulty_and_a_typed_seed_is_kept() {
    let plain = recipe("wilson", 15, 15, 1);
    let mut screen = Screenful::of(Game::carved(plain.clone()), [1280.0, 1000.0]);
    screen.click(&t!("more-maze"));
    for (label, level) in [("5, hardest", 5), ("1, easiest", 1)] {
        let (level, before) = (Difficulty::new(level), screen.0.state().board().recipe.clone());
        let game = screen.choose("Difficulty", label).finish();
        assert_eq!(game.board().recipe, before.at_difficulty(level.unwrap()).unwrap());
        assert_eq!(game.rated(), Rated { score: game.maze().difficulty(), difficulty: level });
    }
    let game = screen.enter(Role::TextInput, "Seed", "1").finish();
    assert_eq!(*game.maze(), plain.generate().unwrap());
    assert_eq!(game.act(ChangeMaze::Undo).rated().difficulty, Difficulty::new(1));
}

#[test]
fn a_drawn_maze_has_a_score_that_follows_its_edits_and_no_stars() {
    let mut game = Game::on_tiles("S..G");
    assert_eq!(game.rated(), Rated { score: Some(3), difficulty: None });
    assert_eq!(game.show(Screen::Edit).click_with(Tool::Solid, 1.5, 0.5).rated().score, None);
}

#[test]
fn the_panel_weaves_and_spells_and_both_are_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut screen = Screenful::of(Game::at(&home), [1280.0, 1400.0]);
    screen.click(&t!("more-maze"));
    screen.enter(Role::SpinButton, "Bridges", "60");
    assert!(screen.click("Farthest ends").board().recipe.farthest_ends);
    let game = screen.enter(Role::TextInput, "Text", "Mia").finish();
    let (maze, chosen) = (game.maze(), Recipe { seed: 0, ..game.board().recipe.clone() });
    assert!(maze.tunnel_count() > 0 && maze.is_masked());
    assert_eq!(Game::at(&home).get::<ChosenRecipe>().0, chosen);
    let game = screen.choose("Generator", "Prim");
    game.assert_says("Bridges need");
    assert_eq!(game.finish().maze().tunnel_count(), 0);
}

#[test]
fn the_preview_follows_the_choices_and_turns_its_pages() {
    let mut screen = Screenful::of(Game::carving(recipe("prim", 9, 9, 1)), [1280.0, 1000.0]);
    let shown = |game: &mut Game| {
        let preview: &BookPreview = game.until(|it| !it.get::<BookPreview>().is_busy()).get();
        (preview.pages(), preview.picture.clone().unwrap().1)
    };
    screen.click("Save");
    let (pages, first) = shown(screen.click("Make a book, with a preview…"));
    assert!(pages == 6 + 2 && shown(screen.click("Next")).1 != first);
    assert!(shown(screen.click("Previous")).1 == first);
    assert!(shown(screen.click("Other mazes")).1 != first);
    assert_eq!(shown(screen.choose("Book", "Ages 4 to 6")).0, 12 + 3);
    let game = screen
        .0
        .state_mut()
        .act(ChangeBookPreview::TurnTo(14))
        .set::<BookSettings>(|it| it.book.per_page = 6);
    assert_eq!((shown(game).0, game.get::<BookPreview>().page), (2 + 2, 3));
}

#[test]
fn a_text_follows_the_width_of_its_corridors_and_the_shape_of_its_cells() {
    let mut screen = Screenful::of(Game::new(), [1280.0, 1400.0]);
    screen.click(&t!("more-maze"));
    let usual = screen.enter(Role::TextInput, "Text", "Charlotte").finish().maze();
    let wide = screen.enter(Role::SpinButton, "Corridor", "8").finish().maze();
    assert!(wide.width() < usual.width() && usual.width() < 41);
    let recipe = screen.choose("Shape", &t!("shape-hex")).finish().board().recipe.clone();
    let afresh = Room::on_any_page(8.0, Language::default()).spell("Charlotte", &recipe);
    assert!(recipe.shape == Shape::Hex && afresh.unwrap().recipe == recipe);
}

fn previewed(game: &mut Game) -> Result<Arc<Book>, String> {
    let preview: &BookPreview = game.until(|it| !it.get::<BookPreview>().is_busy()).get();
    preview.book.clone().unwrap()
}

#[test]
fn a_book_spells_its_name_for_a_pencil_or_a_crayon_and_keeps_its_answers_apart() {
    let mut screen = Screenful::of(Game::on_tiles("S..G"), [1280.0, 1000.0]);
    screen.click("Save");
    assert_eq!(previewed(screen.click("Make a book, with a preview…")).unwrap().pages(), 2);
    let book = previewed(screen.enter(Role::TextInput, "Name", "Hu\u{31b}o\u{31b}ng")).unwrap();
    assert!(book.pages() == 6 + 2 && (5.0..7.0).contains(&book.corridor), "{}", book.corridor);
    assert!(previewed(screen.choose("Book", "Ages 4 to 6")).unwrap().corridor >= 8.0);
    let book = previewed(screen.click("Answers in a file of their own")).unwrap();
    assert!(slices::finish(book.to_pdf()).unwrap().answers.is_some());
}

#[test]
fn a_book_with_narrow_corridors_is_refused_until_the_control_allows_them() {
    let mut screen = Screenful::of(Game::carved(recipe("prim", 100, 100, 1)), [1280.0, 1000.0]);
    screen.0.state_mut().set::<BookSettings>(|it| it.worksheet_mazes = 1);
    screen.click("Save");
    let refusal = previewed(screen.click("Make a book, with a preview…")).err().unwrap();
    assert!(refusal.contains("set Corridor to 1.6"), "{refusal}");
    assert_eq!(previewed(screen.enter(Role::SpinButton, "Corridor", "1.6")).unwrap().corridor, 1.6);
}
