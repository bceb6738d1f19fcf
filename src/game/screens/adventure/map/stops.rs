//! The levels of a page as entities, and the cat's way from one to another.

use bevy::math::FloatOrd;

use super::page::{Page, Plan, WindowShape};
use crate::adventure::hedges::Medal;
use crate::game::actors::Walker;
use crate::game::board::{centre_of, on_screen};
use crate::game::player::{Heading, Walk};
use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{AdventureAction, ChosenLevel, PlayLevel};
use crate::game::screens::adventure::level_id::LevelId;
use crate::game::screens::adventure::scene::{Cat, medal_art, set_scene};
use crate::game::storage::Progress;
use crate::game::view::Sound;
use crate::game::view::stage::{Layer, OnStage, Scenery, ShownWhole, StageSprite};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    let on_map = || in_state(Screen::Map);
    app.add_systems(Update, (lay_out, lead_cat).chain().in_set(Phase::Present).run_if(on_map()))
        .add_observer(steer.run_if(on_map()))
        .add_observer(answer.run_if(on_map()));
}

/// In cells.
const STOP_SIZE: f32 = 0.6;
const LIFT: Vec2 = Vec2::new(0.0, -0.04);

#[derive(Component)]
pub(crate) struct Stop {
    pub level: LevelId,
    pub(super) cell: Id,
}

/// What the scene was laid out for: a page, the window's shape, and the stars so far.
#[derive(Component, PartialEq)]
#[require(OnStage, ShownWhole)]
struct LaidOut(Page, WindowShape, Vec<(u8, bool)>);

fn lay_out(
    laid_out: Query<&LaidOut>,
    layout: Res<Layout>,
    mut chosen: ResMut<ChosenLevel>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    if chosen.0.is_on_the_board() {
        chosen.0 = match chosen.0 {
            LevelId::Hedges(_) => LevelId::reached_in_hedges(&progress),
            _ => LevelId::furthest(&progress),
        };
    }
    let (page, window) = (Page::of(chosen.0), WindowShape::of(&layout));
    let standing = |level: LevelId| (level.stars(&progress), level.obstacle(&progress).is_none());
    let wanted = LaidOut(page, window, page.levels().into_iter().map(standing).collect());
    if laid_out.single().is_ok_and(|laid_out| *laid_out == wanted) {
        return;
    }
    let Plan { scenery, stops } = page.plan(window);
    let grid = *scenery.maze.grid();
    set_scene(&mut commands, scenery);
    commands.spawn(wanted);
    for (level, cell) in stops {
        let (place, (stars, is_open)) = (centre_of(&grid, cell) + LIFT, standing(level));
        let tint = match is_open {
            true if level.is_won(&progress) => hex(0x2f6fde),
            true => hex(0xd9730d),
            false => Color32::from_black_alpha(110),
        };
        commands.spawn((
            Stop { level, cell },
            StageSprite::new(Art::DISC, Layer::Floor, place, STOP_SIZE).tinted(tint),
        ));
        if is_open {
            commands.spawn(StageSprite::new(Art::RING, Layer::OnFloor, place, STOP_SIZE * 1.08));
        } else if level.day().is_none() {
            commands.spawn(StageSprite::new(Art::PADLOCK, Layer::OnFloor, place, 0.32));
        }
        spawn_prizes(&mut commands, place, stars, level.medal(&progress));
        if level == chosen.0 {
            commands.spawn(Cat::at(cell));
        }
    }
}

/// A medal is shown as many times as its number, so that its colour is not all that tells it.
fn spawn_prizes(commands: &mut Commands, place: Vec2, stars: u8, medal: Option<Medal>) {
    let count = if medal == Some(Medal::Crown) { 1 } else { stars };
    for prize in 0..count {
        let aside = 0.22 * (f32::from(prize) - f32::from(count - 1) / 2.0);
        let at = place + Vec2::new(aside, 0.32 - aside * aside);
        if let Some((art, tint)) = medal.map(medal_art) {
            let size = if art == Art::CROWN { 0.42 } else { 0.33 };
            commands.spawn(StageSprite::new(art, Layer::Air, at, size).tinted(tint));
        } else {
            // Its dark rim sets it off from the sand.
            let rim = StageSprite::new(Art::STAR, Layer::Things, at, 0.32).tinted(hex(0x5c3008));
            commands.spawn_batch([rim, StageSprite::new(Art::STAR, Layer::Air, at, 0.25)]);
        }
    }
}

fn lead_cat(
    mut walker: Single<&mut Walker, With<Cat>>,
    scenery: Single<&Scenery>,
    stops: Query<&Stop>,
    chosen: Res<ChosenLevel>,
    mut commands: Commands,
) {
    let bound_for = walker.bound_for();
    let Some(stop) = stops.iter().find(|stop| stop.level == chosen.0 && stop.cell != bound_for)
    else {
        return;
    };
    let mut maze = Maze::clone(&scenery.maze);
    maze.place_ends(bound_for, &[stop.cell]);
    let solution = Solver::BFS.solve(&maze).expect("bfs refuses no maze");
    let route = solution.route().expect("the stops of a page are joined");
    walker.follow(route.ids()[1..].iter().copied());
    commands.trigger(Sound::Step);
}

/// Goes to the nearest stop in that direction. Past the side of the page lies the next page.
fn steer(
    walk: On<Walk>,
    stops: Query<(&Stop, &StageSprite)>,
    mut chosen: ResMut<ChosenLevel>,
    progress: Res<Progress>,
) {
    let (Walk::Move(Heading { latest: dir, .. }) | Walk::Dash(dir)) = *walk else { return };
    let Some((_, here)) = stops.iter().find(|(stop, _)| stop.level == chosen.0) else { return };
    let ahead = stops.iter().filter(|(_, there)| {
        (there.place - here.place).normalize_or_zero().dot(on_screen(dir)) > 0.99
    });
    let nearest = ahead.min_by_key(|(_, there)| FloatOrd(there.place.distance(here.place)));
    let [before, after] = Page::of(chosen.0).neighbour_ids(&progress);
    let other = Page::of(chosen.0).other_hedges(&progress);
    let level = match nearest {
        Some((stop, _)) => Some(stop.level).filter(|level| level.obstacle(&progress).is_none()),
        None if dir == Dir::UP => before.or(other),
        None if dir == Dir::DOWN => after.or(other),
        None => None,
    };
    chosen.0 = level.unwrap_or(chosen.0);
}

fn answer(
    asked: On<AdventureAction>,
    mut chosen: ResMut<ChosenLevel>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    match *asked {
        AdventureAction::Confirm | AdventureAction::Wait
            if chosen.0.obstacle(&progress).is_none() =>
        {
            commands.trigger(PlayLevel(chosen.0));
        }
        AdventureAction::TurnPage(pages) => {
            let tabs = Page::tabs(&progress);
            let tab = (Page::of(chosen.0).tab() as i32 + pages).rem_euclid(tabs.len() as i32);
            chosen.0 = tabs[tab as usize];
        }
        AdventureAction::Leave | AdventureAction::Back | AdventureAction::Escape => {
            commands.trigger(ShowScreen(Screen::Play))
        }
        _ => {}
    }
}
