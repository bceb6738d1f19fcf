//! Turns keys, swipes and taps into the cat's moves.

use super::playthrough::{Moved, Playthrough, Rewound};
use crate::adventure::{Ending, Move, Position, Step, walk};
use crate::game::actors::{Sight, Walker};
use crate::game::board::{cell_under, on_screen};
use crate::game::player::{Bumped, Heading, HeldKeys, Walk, way_towards};
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::AdventureAction;
use crate::game::screens::adventure::scene::{ANIMAL_GAIT, Cat};
use crate::game::view::Sound;
use crate::game::view::narration::is_junction;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Playthrough, TappedRoute>()
        .add_systems(Update, go_on.after(Phase::Move).before(Phase::Act))
        .add_observer(steer)
        .add_observer(answer)
        .add_observer(set_off)
        .add_observer(go_back);
}

/// Moves that the cat makes by itself, until the next one would get it caught.
#[derive(Component, Default)]
struct TappedRoute(VecDeque<Move>);

#[derive(SystemParam)]
struct Turns<'w, 's> {
    game: Single<'w, 's, &'static mut Playthrough>,
    route: Single<'w, 's, &'static mut TappedRoute>,
    cat: Single<'w, 's, &'static mut Cat>,
    walker: Single<'w, 's, &'static mut Walker, With<Cat>>,
    sight: Option<Single<'w, 's, &'static Sight, With<Cat>>>,
    held: ResMut<'w, HeldKeys>,
    commands: Commands<'w, 's>,
}

impl Turns<'_, '_> {
    fn towards(&self, heading: Heading) -> Option<Move> {
        let (maze, from) = (self.game.level.maze(), self.game.now().cat);
        heading.choices().find_map(|compass| way_towards(maze, from, compass)).map(Move::Go)
    }

    fn stop(&mut self) {
        self.route.0.clear();
        self.held.let_go();
    }

    fn play(&mut self, chosen: Move) -> bool {
        self.game.play(chosen).map(|moved| self.commands.trigger(moved)).is_some()
    }

    fn rewind_to(&mut self, moves: usize) {
        if moves < self.game.moves() {
            self.commands.trigger(self.game.rewind_to(moves));
        }
    }

    fn press(&mut self, heading: Heading) {
        let chosen = self.towards(heading);
        if self.game.now().ending.is_none() && !chosen.is_some_and(|chosen| self.play(chosen)) {
            self.game.remark = chosen.map(|_| "remark-locked");
            self.walker.facing = on_screen(heading.latest);
            self.cat.bump();
            match chosen {
                Some(_) => self.commands.trigger(Sound::Bump),
                None => self.commands.trigger(Bumped),
            }
        }
    }

    fn play_if_safe(&mut self, chosen: Move) {
        let game = &mut **self.game;
        match game.level.play(game.now(), chosen) {
            Some((Position { ending: Some(Ending::Caught(_)), .. }, _)) => {
                game.remark = Some("remark-danger");
                self.stop();
            }
            _ => _ = self.play(chosen),
        }
    }

    fn go_to(&mut self, place: Vec2) {
        let (game, sight) = (&mut **self.game, self.sight.as_deref().copied());
        let can_see = |cell| sight.is_none_or(|sight| sight.has_seen(cell));
        let (maze, from) = (game.level.maze(), game.now());
        let Some(cell) = cell_under(maze, place) else { return };
        if from.ending.is_some() {
            return;
        }
        if cell == from.cat {
            // The other end of a portal cannot be tapped before it has been seen.
            let is_untried = maze.partner(cell).is_some_and(|end| !can_see(end));
            self.play(if is_untried { Move::Go(Dir::PORTAL) } else { Move::Wait });
            return;
        }
        if !can_see(cell) {
            game.remark = Some("remark-unseen");
        } else if let Some(moves) = route(game, cell, can_see) {
            self.route.0 = moves.into();
        } else {
            game.remark = Some("remark-no-way");
        }
    }
}

/// A straight slide over the cell comes first, since that is what the tap looks like.
fn route(
    game: &mut Playthrough,
    cell: Id,
    can_see: impl Fn(Id) -> bool + Copy,
) -> Option<Vec<Move>> {
    let (from, mut quiet) = (game.now(), game.level.without_dogs());
    let passes = |&chosen: &Move| {
        let mut passes = false;
        quiet.play_and_tell(from, chosen, |step| passes |= step == Step::Cat(cell));
        passes
    };
    if let Some(chosen) = game.level.moves(&from).find(passes) {
        return Some(vec![chosen]);
    }
    let lay_there = game.level.has_pickup(cell, &from);
    let is_there =
        |at: &Position| at.cat == cell || (lay_there && !game.level.has_pickup(cell, at));
    let way = |level| walk(level, from, can_see, is_there);
    Some(way(&game.level).or_else(|| way(&quiet))?.moves)
}

fn steer(walk: On<Walk>, mut turns: Turns) {
    match *walk {
        Walk::Hold(None) => {}
        // Every move is a turn, so a second key must not repeat at once.
        Walk::Hold(Some(_)) | Walk::Move(_) => {
            turns.route.0.clear();
            turns.held.wait_again();
        }
        Walk::Dash(_) | Walk::TakePortal | Walk::Grab => turns.stop(),
    }
    match *walk {
        Walk::Move(heading) => turns.press(heading),
        Walk::Dash(dir) => turns.press(dir.into()),
        Walk::TakePortal => _ = turns.play(Move::Go(Dir::PORTAL)),
        Walk::Hold(_) | Walk::Grab => {}
    }
}

fn answer(asked: On<AdventureAction>, mut turns: Turns, dialog: Res<State<Dialog>>) {
    turns.stop();
    let (now, earlier) = (turns.game.now(), turns.game.moves().saturating_sub(1));
    match *asked {
        AdventureAction::Restart => {
            turns.game.is_hinted = false;
            turns.rewind_to(0);
        }
        _ if *dialog != Dialog::None => {}
        AdventureAction::Undo | AdventureAction::Back => turns.rewind_to(earlier),
        AdventureAction::Confirm if matches!(now.ending, Some(Ending::Caught(_))) => {
            turns.rewind_to(earlier)
        }
        AdventureAction::Confirm => _ = turns.play(Move::Go(Dir::PORTAL)),
        AdventureAction::Wait => _ = turns.play(Move::Wait),
        AdventureAction::GoTo(place) => turns.go_to(place),
        _ => {}
    }
}

fn go_on(mut turns: Turns, queue: Res<ActionQueue>, mut awake: ResMut<Awake>) {
    awake.keep_if(!turns.route.0.is_empty());
    if !turns.walker.is_at_rest() || !queue.is_empty() {
        return;
    }
    let tapped = turns.route.0.pop_front();
    if let Some(chosen) = tapped.or_else(|| turns.towards(turns.held.repeating(&queue)?)) {
        turns.play_if_safe(chosen);
    }
}

fn set_off(
    moved: On<Moved>,
    cat: Single<(&mut Walker, Option<&mut Sight>), With<Cat>>,
    game: Single<&Playthrough>,
    mut commands: Commands,
) {
    let cells = moved
        .steps
        .iter()
        .filter_map(|&it| if let Step::Cat(cell) = it { Some(cell) } else { None });
    let (mut walker, sight) = cat.into_inner();
    walker.follow(cells.clone());
    // At once, since the next move may come before it arrives. Undo makes nobody forget.
    if let Some(mut sight) = sight {
        cells.clone().for_each(|cell| sight.look(game.level.maze(), cell));
    }
    commands.trigger(match moved.chosen {
        Move::Wait => Sound::Wait,
        Move::Go(Dir::PORTAL) => Sound::Portal,
        _ if cells.count() > 1 => Sound::Slide,
        _ if game.level.maze().entry_cost(game.now().cat) > 1 => Sound::Squelch,
        _ if is_junction(game.level.maze(), game.now().cat) => Sound::Junction,
        _ => Sound::Step,
    });
}

fn go_back(
    _: On<Rewound>,
    mut walker: Single<&mut Walker, With<Cat>>,
    game: Single<&Playthrough>,
    mut commands: Commands,
) {
    **walker = Walker::at(game.now().cat, ANIMAL_GAIT);
    commands.trigger(Sound::Undo);
}
