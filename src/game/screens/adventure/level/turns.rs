//! Turns keys, swipes and taps into the cat's moves.

use super::playthrough::{Moved, Playthrough, Rewound};
use crate::adventure::{Ending, Move, Position, Step, walk};
use crate::game::board::{cell_under, on_screen};
use crate::game::player::{Heading, SECONDS_BEFORE_REPEAT, Walk, way_towards};
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::AdventureAction;
use crate::game::screens::adventure::scene::{Cat, Gait};
use crate::game::view::Sound;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Playthrough, Errand>()
        .add_systems(Update, go_on.after(Phase::Move).before(Phase::Act))
        .add_observer(steer)
        .add_observer(answer)
        .add_observer(set_off)
        .add_observer(go_back);
}

/// Moves that the cat makes by itself, until the next one would get it caught.
#[derive(Component, Default)]
enum Errand {
    #[default]
    None,
    Route(VecDeque<Move>),
    /// A key that is held, and for how many seconds.
    Held(Heading, f32),
}

#[derive(SystemParam)]
struct Turns<'w, 's> {
    game: Single<'w, 's, (&'static mut Playthrough, &'static mut Errand)>,
    cat: Single<'w, 's, (&'static mut Cat, &'static mut Gait)>,
    commands: Commands<'w, 's>,
}

impl Turns<'_, '_> {
    fn towards(&self, heading: Heading) -> Option<Move> {
        let (maze, from) = (self.game.0.level.maze(), self.game.0.now().cat);
        let ways =
            [heading.diagonal(), Some(heading.latest), heading.earlier].into_iter().flatten();
        ways.filter_map(|compass| way_towards(maze, from, compass)).map(Move::Go).next()
    }

    fn play(&mut self, chosen: Move) -> bool {
        self.game.0.play(chosen).map(|moved| self.commands.trigger(moved)).is_some()
    }

    fn rewind_to(&mut self, moves: usize) {
        if moves < self.game.0.moves() {
            self.commands.trigger(self.game.0.rewind_to(moves));
        }
    }

    fn press(&mut self, heading: Heading) {
        let chosen = self.towards(heading);
        if self.game.0.now().ending.is_none() && !chosen.is_some_and(|chosen| self.play(chosen)) {
            self.game.0.remark = chosen.map(|_| "remark-locked");
            self.cat.1.facing = on_screen(heading.latest);
            self.cat.0.bump();
            self.commands.trigger(Sound::Bump);
        }
    }

    fn play_if_safe(&mut self, chosen: Move) {
        let game = &mut *self.game.0;
        match game.level.play(game.now(), chosen) {
            Some((Position { ending: Some(Ending::Caught(_)), .. }, _)) => {
                (game.remark, *self.game.1) = (Some("remark-danger"), Errand::None);
            }
            _ => _ = self.play(chosen),
        }
    }

    fn go_to(&mut self, place: Vec2) {
        let game = &mut *self.game.0;
        let (maze, from) = (game.level.maze(), game.now());
        let Some(cell) = cell_under(maze, place).filter(|_| from.ending.is_none()) else { return };
        if cell == from.cat {
            // The other end of a portal cannot be tapped before it has been seen.
            let is_untried = maze.partner(cell).is_some_and(|end| !game.can_see(end));
            self.play(if is_untried { Move::Go(Dir::PORTAL) } else { Move::Wait });
            return;
        }
        match route(game, cell) {
            Some(moves) => *self.game.1 = Errand::Route(moves.into()),
            None if game.can_see(cell) => game.remark = Some("remark-no-way"),
            None => game.remark = Some("remark-unseen"),
        }
    }
}

/// A straight slide over the cell comes first, since that is what the tap looks like.
fn route(game: &mut Playthrough, cell: Id) -> Option<Vec<Move>> {
    let (from, mut quiet) = (game.now(), game.level.without_dogs());
    let passes = |&chosen: &Move| {
        let mut passes = false;
        quiet.play_and_tell(from, chosen, |step| passes |= step == Step::Cat(cell));
        passes
    };
    if let Some(chosen) = game.level.moves(&from).find(passes).filter(|_| game.can_see(cell)) {
        return Some(vec![chosen]);
    }
    let lay_there = game.level.has_pickup(cell, &from);
    let is_there =
        |at: &Position| at.cat == cell || (lay_there && !game.level.has_pickup(cell, at));
    let way = |level| walk(level, from, |cell| game.can_see(cell), is_there);
    Some(way(&game.level).or_else(|| way(&quiet)).filter(|_| game.can_see(cell))?.moves)
}

fn steer(walk: On<Walk>, mut turns: Turns) {
    match *walk {
        Walk::Hold(Some(heading)) => return *turns.game.1 = Errand::Held(heading, 0.0),
        Walk::Hold(None) if !matches!(*turns.game.1, Errand::Held(..)) => return,
        Walk::Move(heading) => turns.press(heading),
        Walk::Dash(dir) => turns.press(dir.into()),
        Walk::TakePortal => _ = turns.play(Move::Go(Dir::PORTAL)),
        Walk::Hold(None) | Walk::Grab => {}
    }
    // A key that is pressed again was not being held, but may be from now on.
    *turns.game.1 = match (*walk, &*turns.game.1) {
        (Walk::Move(_), &Errand::Held(heading, _)) => Errand::Held(heading, 0.0),
        _ => Errand::None,
    };
}

fn answer(asked: On<AdventureAction>, mut turns: Turns, dialog: Res<State<Dialog>>) {
    *turns.game.1 = Errand::None;
    let (now, earlier) = (turns.game.0.now(), turns.game.0.moves().saturating_sub(1));
    match *asked {
        AdventureAction::Restart => {
            turns.game.0.is_hinted = false;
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

fn go_on(
    mut turns: Turns,
    time: Res<Time<Real>>,
    queue: Res<ActionQueue>,
    mut awake: ResMut<Awake>,
) {
    // Otherwise one slow frame between a press and its release would count as holding the key.
    let is_ready = turns.cat.1.is_at_rest() && queue.is_empty();
    let next = match &mut *turns.game.1 {
        Errand::None => return,
        Errand::Route(moves) if moves.is_empty() => return *turns.game.1 = Errand::None,
        Errand::Route(moves) => moves.pop_front_if(|_| is_ready),
        Errand::Held(heading, seconds) => {
            *seconds += seconds_held(time.delta_secs());
            let heading = Some(*heading).filter(|_| is_ready && *seconds >= SECONDS_BEFORE_REPEAT);
            heading.and_then(|heading| turns.towards(heading))
        }
    };
    awake.keep();
    next.into_iter().for_each(|chosen| turns.play_if_safe(chosen));
}

fn set_off(
    moved: On<Moved>,
    mut gait: Single<&mut Gait, With<Cat>>,
    game: Single<&Playthrough>,
    mut commands: Commands,
) {
    let cells = moved
        .steps
        .iter()
        .filter_map(|&it| if let Step::Cat(cell) = it { Some(cell) } else { None });
    gait.ahead.extend(cells.clone());
    commands.trigger(match moved.chosen {
        Move::Wait => Sound::Wait,
        Move::Go(Dir::PORTAL) => Sound::Portal,
        _ if cells.count() > 1 => Sound::Slide,
        _ if game.level.maze().entry_cost(game.now().cat) > 1 => Sound::Squelch,
        _ => Sound::Step,
    });
}

fn go_back(
    _: On<Rewound>,
    mut gait: Single<&mut Gait, With<Cat>>,
    game: Single<&Playthrough>,
    mut commands: Commands,
) {
    **gait = Gait::at(game.now().cat);
    commands.trigger(Sound::Undo);
}
