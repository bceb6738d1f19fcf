//! Gives the scenery, the dusk, the darkness and each stage sprite a sprite, and puts it where the view says.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::darkness::Darkness;
use super::dusk::{Dusk, LANTERN_REACH};
use super::scenery::{MARGIN, Scenery, TOP_OF_WALLS};
use super::stage_camera::StageCamera;
use super::stage_sprite::{KeptInView, Layer, OnStage, StageSprite};
use crate::game::prelude::*;
use crate::game::view::placement::Placement;
use crate::game::widgets::SHEETS;

pub(super) fn plugin(app: &mut App) {
    let systems = ((show_scenery, show_decks).chain(), show_dusk, show_darkness, show_sprites);
    app.register_required_components_with::<StageSprite, Sprite>(|| Sprite::sized(Vec2::ZERO))
        .register_required_components::<Darkness, Sprite>()
        .register_required_components::<Dusk, Sprite>()
        .register_required_components::<Scenery, Sprite>()
        .add_systems(Update, systems.after(Phase::Paint).run_if(any_with_component::<Scenery>));
}

/// All that WebGL2 promises.
const MOST_PIXELS_A_SIDE: f32 = 2048.0;
/// In logical pixels: the size of a stage sprite that waits at the view's edge.
const AT_EDGE: f32 = 30.0;

fn image(size: UVec2, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let blank = Image::new_uninit(size, TextureDimension::D2, format, usage);
    Image { data: Some(pixels), sampler: ImageSampler::linear(), ..blank }
}

/// For a sprite whose size is in physical pixels.
fn at_pixel(pixel: Vec2, depth: f32, layout: &Layout) -> Transform {
    Transform::from_translation(layout.to_world(pixel).extend(depth))
        .with_scale(Vec3::splat(1.0 / layout.window_scale))
}

fn show_scenery(
    scenery: Single<(Ref<Scenery>, &mut Sprite, &mut Transform)>,
    placement: Single<&Placement>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    camera: Single<&StageCamera>,
    mut painted_at: Local<f32>,
) {
    let (scenery, mut sprite, mut transform) = scenery.into_inner();
    let wanted = camera.final_cell_size.min(MOST_PIXELS_A_SIDE / scenery.size().max_element());
    // Painting takes several frames' time, so a picture of nearly the right size will do.
    if scenery.is_added() || !(0.6..1.1).contains(&(wanted / *painted_at)) {
        let pixmap = scenery.paint(wanted);
        let size = UVec2::new(pixmap.width(), pixmap.height());
        (sprite.image, *painted_at) = (images.add(image(size, pixmap.take_demultiplied())), wanted);
    }
    sprite.custom_size = Some(scenery.size() * placement.cell_size);
    let middle = placement.pixel_at(scenery.size() / 2.0 - MARGIN);
    *transform = at_pixel(middle, Layer::Scenery as u8 as f32, &layout);
}

/// A copy of the part of the scenery that is this bridge, for animals to pass under.
#[derive(Component)]
#[require(OnStage, Sprite)]
struct Deck(Id);

fn show_decks(
    scenery: Single<(Ref<Scenery>, &Sprite), Without<Deck>>,
    decks: Query<(&Deck, &mut Sprite, &mut Transform)>,
    placement: Single<&Placement>,
    layout: Res<Layout>,
    images: Res<Assets<Image>>,
    mut commands: Commands,
) {
    let (scenery, Sprite { image, .. }) = scenery.into_inner();
    if scenery.is_added() {
        commands.spawn_batch(scenery.maze.bridge_ids().map(Deck).collect::<Vec<_>>());
    }
    let Some(texels) = images.get(image).map(Image::size_f32) else { return };
    for (&Deck(bridge), mut sprite, mut transform) in decks {
        let deck = scenery.deck(bridge);
        let [min, max] = [deck.min, deck.max].map(|at| (at + MARGIN) / scenery.size() * texels);
        let (rect, custom_size) =
            (Some(Rect { min, max }), Some(deck.size() * placement.cell_size));
        *sprite = Sprite { image: image.clone(), rect, custom_size, ..default() };
        *transform =
            at_pixel(placement.pixel_at(deck.center()), Layer::Bridges as u8 as f32, &layout);
    }
}

fn show_darkness(
    darkness: Single<(Ref<Darkness>, &mut Sprite, &mut Transform)>,
    placement: Single<&Placement>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
) {
    let (darkness, mut sprite, mut transform) = darkness.into_inner();
    if darkness.is_added() {
        sprite.image = images.reserve_handle();
    }
    if darkness.is_changed() {
        images.insert(&sprite.image, image(darkness.texels(), darkness.paint())).ok();
    }
    sprite.custom_size = Some(darkness.size * placement.cell_size);
    let middle = placement.pixel_at(darkness.size / 2.0 + TOP_OF_WALLS);
    *transform = at_pixel(middle, Layer::Darkness as u8 as f32, &layout);
}

fn show_dusk(
    dusk: Single<(Ref<Dusk>, &mut Sprite, &mut Transform)>,
    placement: Single<&Placement>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
) {
    let (dusk, mut sprite, mut transform) = dusk.into_inner();
    if dusk.is_added() {
        let mut image = image(UVec2::splat(Dusk::TEXELS_A_SIDE), Dusk::paint());
        image.texture_descriptor.format = TextureFormat::Rgba8Unorm;
        sprite.image = images.add(image);
    }
    // It covers the window. Beyond its picture, the texels at the edge are repeated.
    let share = |pixel| (placement.place_at(pixel) - dusk.lantern) / (2.0 * LANTERN_REACH) + 0.5;
    let [min, max] = [Vec2::ZERO, layout.window].map(|it| share(it) * Dusk::TEXELS_A_SIDE as f32);
    (sprite.rect, sprite.custom_size) = (Some(Rect { min, max }), Some(layout.window));
    *transform = at_pixel(layout.window / 2.0, Layer::Dusk as u8 as f32, &layout);
}

fn show_sprites(
    sprites: Query<(&StageSprite, Has<KeptInView>, &mut Sprite, &mut Transform)>,
    placement: Single<&Placement>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    camera: Single<&StageCamera>,
    mut sheet: Local<Option<Handle<Image>>>,
) {
    let sheet_size = UVec2::from(SHEETS[0].dimensions());
    let sheet = sheet.get_or_insert_with(|| {
        let pixels: Vec<&[u8]> = SHEETS.iter().map(|sheet| &sheet.as_raw()[..]).collect();
        let mut image = image(sheet_size, pixels.concat());
        image.texture_descriptor.mip_level_count = SHEETS.len() as u32;
        images.add(image)
    });
    let at_edge = AT_EDGE * layout.window_scale;
    let inside = camera.room.inflate(-at_edge / 3.0);
    for (wanted, is_kept_in_view, mut sprite, mut transform) in sprites {
        let (mut pixel, mut size) =
            (placement.pixel_at(wanted.place), wanted.size * placement.cell_size);
        if is_kept_in_view && camera.can_follow && !inside.contains(pixel) {
            (pixel, size) = (pixel.max(inside.min).min(inside.max), wanted.size * at_edge);
        }
        let [min, max] = wanted.art.corners().map(|corner| corner * sheet_size.as_vec2());
        let [red, green, blue, alpha] = wanted.tint.to_srgba_unmultiplied();
        *sprite = Sprite {
            image: sheet.clone(),
            rect: Some(Rect { min, max }),
            custom_size: Some(size.abs()),
            flip_x: size.x < 0.0,
            color: Color::srgba_u8(red, green, blue, alpha),
            ..default()
        };
        let depth = f32::from(wanted.layer as u8) + (wanted.place.y / 1000.0).clamp(0.0, 0.9);
        *transform =
            at_pixel(pixel, depth, &layout).with_rotation(Quat::from_rotation_z(-wanted.angle));
    }
}
