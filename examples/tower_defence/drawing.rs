//! What is on the screen. The score is in the window's title.

use bevy::camera::ScalingMode;
use bevy::prelude::*;
use mazewright::Cell;

use crate::builder::{Builder, Pointed, earshot, obstacle};
use crate::creeps::{Body, Creep};
use crate::map::{CHASM, GATES, KEEP, KINDS, Map, ROWS, SWAMP, terrain};
use crate::score::Score;
use crate::towers::{SIGHT, Shot, Tower};

/// A tile is one unit of Bevy's world.
const SIZE: Vec2 = Vec2::new(ROWS[0].len() as f32, ROWS.len() as f32);
const SHOT_SECONDS: f32 = 0.12;
const GLIDE_RATE: f32 = 14.0;

const NIGHT: Color = Color::srgb_u8(0x0f, 0x13, 0x1a);
const ROCK: Color = Color::srgb_u8(0x5c, 0x66, 0x78);
const GRASS: Color = Color::srgb_u8(0x25, 0x3d, 0x2c);
const WATER: Color = Color::srgb_u8(0x1f, 0x44, 0x66);
const GOLD: Color = Color::srgb_u8(0xf0, 0xe4, 0x42);
const RED: Color = Color::srgb_u8(0xe0, 0x55, 0x4a);
/// By kind.
const CREEPS: [Color; 3] = [
    Color::srgb_u8(0xe6, 0x9f, 0x00),
    Color::srgb_u8(0x56, 0xb4, 0xe9),
    Color::srgb_u8(0xcc, 0x79, 0xa7),
];

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(NIGHT))
        .init_resource::<Pointed>()
        .add_systems(Startup, lay_out)
        .add_systems(Update, (point, dress, glide, tint_tiles, fade_shots, write_title).chain())
        .add_observer(draw_shot);
}

#[derive(Component)]
struct Tile(Cell);

#[derive(Component)]
struct Fading(Timer);

/// Rows run down the map, and Bevy's y runs up the screen.
fn on_screen(cell: Cell, width: u32) -> Vec2 {
    let middle = UVec2::from(<(u32, u32)>::from(cell)).as_vec2() + width as f32 / 2.0;
    (middle - SIZE / 2.0) * Vec2::new(1.0, -1.0)
}

fn square(place: Vec2, colour: Color, side: f32, depth: f32) -> (Sprite, Transform) {
    (
        Sprite::from_color(colour, Vec2::splat(side)),
        Transform::from_translation(place.extend(depth)),
    )
}

fn lay_out(mut commands: Commands) {
    let scaling_mode = ScalingMode::AutoMin { min_width: SIZE.x, min_height: SIZE.y };
    let projection =
        OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::from(projection)));
    for cell in (0..SIZE.y as u32).flat_map(|y| (0..SIZE.x as u32).map(move |x| Cell::new(x, y))) {
        commands.spawn((Tile(cell), square(on_screen(cell, 1), GRASS, 0.96, 0.0)));
    }
    for gate in GATES {
        commands.spawn(square(on_screen(gate, 2), RED.with_alpha(0.25), 1.9, 1.0));
    }
    commands.spawn(square(on_screen(KEEP, 2), GOLD.with_alpha(0.5), 1.9, 1.0));
}

fn point(
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    mut pointed: ResMut<Pointed>,
) {
    let place =
        window.cursor_position().and_then(|at| camera.0.viewport_to_world_2d(camera.1, at).ok());
    let tiles = place.map(|place| place * Vec2::new(1.0, -1.0) + SIZE / 2.0);
    let on_map = tiles.filter(|at| at.cmpge(Vec2::ZERO).all() && at.cmplt(SIZE).all());
    pointed.0 = on_map.map(|at| Cell::new(at.x as u32, at.y as u32));
}

fn dress(
    bodies: Query<(Entity, &Body, Has<Builder>), Added<Body>>,
    towers: Query<(Entity, &Tower), Added<Tower>>,
    mut commands: Commands,
) {
    for (entity, body, is_builder) in &bodies {
        let (width, colour) =
            (KINDS[body.field].width(), if is_builder { Color::WHITE } else { CREEPS[body.field] });
        let (sprite, mut transform) =
            square(on_screen(body.cell, width), colour, width as f32 - 0.35, 3.0);
        if is_builder {
            transform.rotate_z(45_f32.to_radians());
        }
        commands.entity(entity).insert((sprite, transform));
    }
    for (entity, tower) in &towers {
        let top = children![square(Vec2::ZERO, GOLD, 0.4, 0.5)];
        commands
            .entity(entity)
            .insert((square(on_screen(tower.0, 1), ROCK.lighter(0.2), 0.9, 2.0), top));
    }
}

/// A wounded creep is smaller.
fn glide(time: Res<Time>, mut bodies: Query<(&Body, Option<&Creep>, &mut Transform)>) {
    for (body, creep, mut transform) in &mut bodies {
        let target =
            on_screen(body.cell, KINDS[body.field].width()).extend(transform.translation.z);
        transform.translation.smooth_nudge(&target, GLIDE_RATE, time.delta_secs());
        let health = creep.map_or(1.0, |creep| creep.health as f32 / creep.full_health as f32);
        transform.scale = Vec3::splat(0.5 + 0.5 * health);
    }
}

/// Pale tiles are in earshot of the horn. Yellow ones are what a tower at the pointer sees or would.
fn tint_tiles(
    mut map: ResMut<Map>,
    pointed: Res<Pointed>,
    score: Res<Score>,
    builder: Single<(&Body, &Builder)>,
    creeps: Query<&Body, With<Creep>>,
    towers: Query<&Tower>,
    mut tiles: Query<(&Tile, &mut Sprite)>,
) -> Result {
    let (body, builder) = *builder;
    let heard =
        if score.steps >= builder.horn_at { earshot(&mut map, body.cell)? } else { Vec::new() };
    let (mut seen, mut refused) = (Vec::new(), None);
    if let Some(site) = pointed.0 {
        let has_tower = towers.iter().any(|tower| tower.0 == site);
        match has_tower || obstacle(&mut map, site, &creeps.iter().collect::<Vec<_>>())?.is_none() {
            true => seen = map.searcher.maze().field_of_view(site, SIGHT)?,
            false => refused = Some(site),
        }
    }
    for (&Tile(cell), mut sprite) in &mut tiles {
        let ground = match terrain(cell) {
            _ if refused == Some(cell) => RED,
            _ if builder.site == Some(cell) => GOLD,
            None => ROCK,
            Some(SWAMP) => WATER,
            Some(CHASM) => NIGHT,
            Some(_) => GRASS,
        };
        let share = |cells: &[Cell], share: f32| if cells.contains(&cell) { share } else { 0.0 };
        sprite.color =
            ground.mix(&Color::WHITE, share(&heard, 0.12)).mix(&GOLD, share(&seen, 0.22));
    }
    Ok(())
}

fn draw_shot(shot: On<Shot>, mut commands: Commands) {
    let (from, to) = (on_screen(shot.from, 1), on_screen(shot.to, 1));
    let turn = Quat::from_rotation_z((to - from).to_angle());
    commands.spawn((
        Sprite::from_color(GOLD, Vec2::new(from.distance(to), 0.08)),
        Transform::from_translation(from.midpoint(to).extend(4.0)).with_rotation(turn),
        Fading(Timer::from_seconds(SHOT_SECONDS, TimerMode::Once)),
    ));
}

fn fade_shots(time: Res<Time>, mut shots: Query<(Entity, &mut Fading)>, mut commands: Commands) {
    for (shot, mut fading) in &mut shots {
        if fading.0.tick(time.delta()).is_finished() {
            commands.entity(shot).despawn();
        }
    }
}

fn write_title(score: Res<Score>, mut window: Single<&mut Window>) {
    let Score { lives, gold, slain, news, .. } = &*score;
    let news = if *lives == 0 { "The keep has fallen." } else { news };
    let title = format!(
        "Lives {lives}, gold {gold}, slain {slain}. {news} Space: horn. S: save. L: load. R: new game."
    );
    if window.title != title {
        window.title = title;
    }
}
