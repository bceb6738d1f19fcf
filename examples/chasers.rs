//! A small Bevy game: 200 chasers hunt you through rooms. `cargo run --example chasers`
//!
//! The arrow keys or WASD move, and Space opens or shuts the doors beside you. Chasers that can
//! reach you are red and follow one distance field. The others are grey and gather at the nearest
//! wall. A game of your own would depend on Mazewright with `default-features = false`.

use std::collections::VecDeque;

use bevy::prelude::*;
use mazewright::{Cell, DistanceField, Maze, Searcher, Solver};

const ROOM: u32 = 8;
const SIZE: UVec2 = UVec2::new(7 * ROOM + 1, 4 * ROOM + 1);
const TILE_PIXELS: f32 = 20.0;
const CHASERS: usize = 200;
const HOME: Cell = Cell::new(4, 4);
const HELP: &str = "Arrows move, and Space works a door.";

const WALL: Color = Color::srgb_u8(0x7d, 0x8a, 0xa0);
const OPEN_DOOR: Color = Color::srgb_u8(0x3a, 0x30, 0x18);
const SHUT_DOOR: Color = Color::srgb_u8(0xe6, 0x9f, 0x00);
const PLAYER: Color = Color::srgb_u8(0x56, 0xb4, 0xe9);
const HUNTING: Color = Color::srgb_u8(0xe0, 0x55, 0x4a);
const SHUT_OUT: Color = Color::srgb_u8(0x55, 0x5e, 0x6e);

fn main() -> Result {
    let map = Maze::from_costs(SIZE.x, SIZE.y, |cell| (!is_wall(cell)).then_some(1))?;
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(ClearColor(Color::srgb_u8(0x0f, 0x13, 0x1a)))
        .insert_resource(Hunt(DistanceField::new(&map, [HOME])?))
        .insert_resource(Map(Searcher::new(Solver::JPS, map)?))
        .add_systems(Startup, spawn)
        .add_systems(Update, (steer_player, work_doors, plan, chase, glide, catch).chain())
        .run();
    Ok(())
}

/// The doors begin shut, so they count as walls too.
fn is_wall(Cell { x, y }: Cell) -> bool {
    x % ROOM == 0 || y % ROOM == 0
}

fn is_door(cell @ Cell { x, y }: Cell) -> bool {
    let is_inside = (1..SIZE.x - 1).contains(&x) && (1..SIZE.y - 1).contains(&y);
    is_wall(cell) && is_inside && (x % ROOM == ROOM / 2 || y % ROOM == ROOM / 2)
}

/// Rows run down the map, and Bevy's y runs up the screen.
fn on_screen(cell: Cell) -> Vec2 {
    let from_middle = UVec2::new(cell.x, cell.y).as_vec2() - (SIZE - 1).as_vec2() / 2.0;
    from_middle * Vec2::new(TILE_PIXELS, -TILE_PIXELS)
}

#[derive(Resource, Deref, DerefMut)]
struct Map(Searcher);

/// The way to the player, from everywhere.
#[derive(Resource, Deref)]
struct Hunt(DistanceField);

#[derive(Component)]
struct Door(Cell);

#[derive(Component)]
struct Player;

#[derive(Component, Default)]
struct Chaser {
    /// While it is shut out: its way to the nearest place to the player.
    detour: Option<VecDeque<Cell>>,
}

#[derive(Component)]
struct Walker {
    /// The cell that it is in, or on its way into.
    cell: Cell,
    tiles_a_second: f32,
    is_still: bool,
    /// In pixels from the middle of the cell, so that those who share one can be seen.
    lane: Vec2,
}

fn square(cell: Cell, colour: Color, tiles: f32, depth: f32) -> impl Bundle {
    let sprite = Sprite::from_color(colour, Vec2::splat(tiles * TILE_PIXELS));
    (sprite, Transform::from_translation(on_screen(cell).extend(depth)))
}

fn spawn(mut commands: Commands, mut map: ResMut<Map>) -> Result {
    commands.spawn(Camera2d);
    let cells: Vec<Cell> = map.maze().cells().collect();
    for &cell in cells.iter().filter(|&&cell| is_wall(cell)) {
        if !is_door(cell) {
            commands.spawn(square(cell, WALL, 1.0, 0.0));
            continue;
        }
        // All but those of the player's own room are opened.
        let is_open = cell.x > ROOM || cell.y > ROOM;
        map.set_tile(cell, is_open.then_some(1))?;
        commands.spawn((
            Door(cell),
            square(cell, if is_open { OPEN_DOOR } else { SHUT_DOOR }, 1.0, 0.0),
        ));
    }
    let walker = |cell, tiles_a_second, lane| Walker { cell, tiles_a_second, is_still: true, lane };
    commands.spawn((Player, walker(HOME, 9.0, Vec2::ZERO), square(HOME, PLAYER, 0.8, 2.0)));
    for (number, cell) in lairs(&cells).enumerate() {
        let lane = Vec2::from_angle(number as f32) * (number % 7) as f32;
        let speed = 1.5 + 3.0 * number as f32 / CHASERS as f32;
        commands.spawn((
            Chaser::default(),
            walker(cell, speed, lane),
            square(cell, HUNTING, 0.3, 1.0),
        ));
    }
    Ok(())
}

fn lairs(cells: &[Cell]) -> impl Iterator<Item = Cell> {
    let far = cells.iter().filter(|&&cell| !is_wall(cell) && cell.x > 2 * ROOM);
    far.step_by(4).take(CHASERS).copied()
}

fn steer_player(
    keys: Res<ButtonInput<KeyCode>>,
    map: Res<Map>,
    mut player: Single<&mut Walker, With<Player>>,
) {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, KeyA, KeyD, KeyS, KeyW};
    let Cell { x, y } = player.cell;
    let ways = [
        ([ArrowRight, KeyD], Cell::new(x + 1, y)),
        ([ArrowLeft, KeyA], Cell::new(x - 1, y)),
        ([ArrowDown, KeyS], Cell::new(x, y + 1)),
        ([ArrowUp, KeyW], Cell::new(x, y - 1)),
    ];
    let is_wanted = |held| keys.any_pressed(held) || keys.any_just_pressed(held);
    let way = ways.into_iter().find(|&(held, to)| is_wanted(held) && map.maze().cost(to).is_some());
    if player.is_still
        && let Some((_, next)) = way
    {
        player.cell = next;
    }
}

fn work_doors(
    keys: Res<ButtonInput<KeyCode>>,
    mut map: ResMut<Map>,
    mut doors: Query<(&Door, &mut Sprite)>,
    (player, walkers): (Single<&Walker, With<Player>>, Query<&Walker>),
) -> Result {
    for (&Door(cell), mut sprite) in &mut doors {
        let is_beside = cell.x.abs_diff(player.cell.x).max(cell.y.abs_diff(player.cell.y)) == 1;
        if keys.just_pressed(KeyCode::Space)
            && is_beside
            && walkers.iter().all(|it| it.cell != cell)
        {
            let opens = map.maze().cost(cell).is_none();
            map.set_tile(cell, opens.then_some(1))?;
            sprite.color = if opens { OPEN_DOOR } else { SHUT_DOOR };
        }
    }
    Ok(())
}

/// One search serves every chaser, and only when the player or a door has moved.
fn plan(
    (map, mut hunt): (Res<Map>, ResMut<Hunt>),
    player: Single<&Walker, With<Player>>,
    mut chasers: Query<&mut Chaser>,
) -> Result {
    if map.is_changed() || hunt.cost(player.cell) != Some(0.0) {
        hunt.0 = DistanceField::new(map.maze(), [player.cell])?;
        chasers.iter_mut().for_each(|mut chaser| chaser.detour = None);
    }
    Ok(())
}

fn chase(
    (mut map, hunt): (ResMut<Map>, Res<Hunt>),
    player: Single<&Walker, With<Player>>,
    mut chasers: Query<(&mut Chaser, &mut Walker, &mut Sprite), Without<Player>>,
) -> Result {
    // A search needs the searcher's memory, but changes nothing that `plan` must hear of.
    let searcher = map.bypass_change_detection();
    for (mut chaser, mut walker, mut sprite) in chasers.iter_mut().filter(|it| it.1.is_still) {
        let can_reach = searcher.is_reachable(walker.cell, player.cell);
        if !can_reach && chaser.detour.is_none() {
            chaser.detour =
                Some(searcher.route_towards(walker.cell, player.cell)?.cells().skip(1).collect());
        }
        let next = match &mut chaser.detour {
            Some(detour) => detour.pop_front(),
            None => hunt.next(walker.cell),
        };
        walker.cell = next.unwrap_or(walker.cell);
        sprite.color = if can_reach { HUNTING } else { SHUT_OUT };
    }
    Ok(())
}

fn glide(time: Res<Time>, mut walkers: Query<(&mut Walker, &mut Transform)>) {
    for (mut walker, mut transform) in &mut walkers {
        let target = (on_screen(walker.cell) + walker.lane).extend(transform.translation.z);
        let stride = walker.tiles_a_second * TILE_PIXELS * time.delta_secs();
        transform.translation = transform.translation.move_towards(target, stride);
        walker.is_still = transform.translation == target;
    }
}

/// Chasers that catch the player go back to their lairs, and the title keeps the count.
fn catch(
    (map, mut window, mut catches): (Res<Map>, Single<&mut Window>, Local<u32>),
    player: Single<&Walker, With<Player>>,
    mut chasers: Query<(&mut Chaser, &mut Walker, &mut Transform), Without<Player>>,
) {
    if chasers.iter().any(|(_, walker, _)| walker.cell == player.cell) {
        *catches += 1;
        let cells: Vec<Cell> = map.maze().cells().collect();
        let lairs = lairs(&cells).map(|lair| if lair == player.cell { HOME } else { lair });
        for ((mut chaser, mut walker, mut transform), lair) in chasers.iter_mut().zip(lairs) {
            chaser.detour = None;
            (walker.cell, transform.translation) = (lair, on_screen(lair).extend(1.0));
        }
    }
    let title = format!("Chasers. {HELP} Times caught: {}", *catches);
    if window.title != title {
        window.title = title;
    }
}
