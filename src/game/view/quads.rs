//! Draws each pane as one quad, whose shader reads the cells from textures.

use bevy::asset::{AssetEventSystems, RenderAssetUsages, load_internal_asset, uuid_handle};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    AsBindGroup, Extent3d, Origin3d, RenderPipelineDescriptor, ShaderType,
    SpecializedMeshPipelineError, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureDimension,
    TextureFormat,
};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{MainWorld, Render, RenderApp, RenderSystems};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dKey, Material2dPlugin};
use bevy_egui::EguiPostUpdateSet;
use bevy_egui::egui::Color32;

use super::ground::Ground;
use super::sheet::{Patch, Sheet};
use super::{Camera, Layout};
use crate::game::awake::Awake;
use crate::game::board::Board;
use crate::game::classroom::School;
use crate::game::mode::Mode;
use crate::game::mode::Screen;
use crate::game::panel::{Palette, shows_numbers, shows_search};
use crate::game::pathfinding::Searches;
use crate::game::player::Player;
use crate::game::preferences::{MOST_PANES, Preferences};
use crate::maze::Shape;

const SHADER: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e650001");
const SHAPES: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e650002");
/// For each sheet: at most 3 MiB.
const PATCHES_A_FRAME: usize = 96;
const HUGE_CELLS: u32 = 1 << 20;

pub(crate) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../assets/shaders/pane.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, SHAPES, "../../../assets/shaders/shapes.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<PaneMaterial>::default())
        .init_resource::<Uploads>()
        .add_systems(Startup, spawn)
        .add_systems(PostUpdate, show.after(EguiPostUpdateSet::EndPass).before(AssetEventSystems));
    app.sub_app_mut(RenderApp)
        .init_resource::<Uploads>()
        .add_systems(ExtractSchedule, extract_uploads)
        .add_systems(Render, upload.in_set(RenderSystems::PrepareResources));
}

/// `pane.wgsl` explains each field. All are 16 bytes, as WebGL2 requires.
#[derive(Clone, Default, PartialEq, ShaderType)]
struct PaneUniform {
    corners: Vec4,
    lens: Vec4,
    size_and_time: UVec4,
    surface: Vec4,
    floor: Vec4,
    wall: Vec4,
    ink: Vec4,
    accent: Vec4,
    mud: Vec4,
    sides: [Vec4; 2],
}

const SHOW_SEARCH: u32 = 1;
const SHOW_ARROWS: u32 = 2;
const SHOW_GRID: u32 = 4;
const HAS_SECOND_SIDE: u32 = 8;
const HAS_NUMBERS: u32 = 16;
const HAS_WALLS_ALL_OVER: u32 = 32;
/// Above the flags.
const SHAPE_SHIFT: u32 = 8;

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[bind_group_data(Variant)]
struct PaneMaterial {
    #[uniform(0)]
    pane: PaneUniform,
    #[texture(1, sample_type = "u_int")]
    ground: Handle<Image>,
    #[texture(2, sample_type = "u_int")]
    main_side: Handle<Image>,
    #[texture(3, sample_type = "u_int")]
    second_side: Handle<Image>,
}

/// Squares have a shader of their own, so that they do not pay for the other shapes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    is_shaped: bool,
}

impl From<&PaneMaterial> for Variant {
    fn from(material: &PaneMaterial) -> Self {
        Self { is_shaped: material.pane.size_and_time.w >> SHAPE_SHIFT != 0 }
    }
}

impl Material2d for PaneMaterial {
    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(fragment) = pipeline.fragment.as_mut().filter(|_| key.bind_group_data.is_shaped)
        {
            fragment.shader_defs.push("SHAPED".into());
        }
        Ok(())
    }

    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

#[derive(Resource)]
struct Quads {
    materials: [Handle<PaneMaterial>; MOST_PANES],
    /// Has no size and one empty texel, so it draws nothing.
    unused: PaneMaterial,
}

fn blank_image(size: UVec2, words: usize) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let format = if words == 1 { TextureFormat::R32Uint } else { TextureFormat::Rg32Uint };
    Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::default())
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<PaneMaterial>>,
) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let empty = images.add(blank_image(UVec2::ONE, 2));
    let (ground, main_side) = (empty.clone(), empty.clone());
    let unused = PaneMaterial { pane: default(), ground, main_side, second_side: empty };
    let materials = std::array::from_fn(|_| materials.add(unused.clone()));
    let square = meshes.add(Rectangle::new(1.0, 1.0));
    for material in &materials {
        commands.spawn((
            Mesh2d(square.clone()),
            MeshMaterial2d(material.clone()),
            NoFrustumCulling,
        ));
    }
    commands.insert_resource(Quads { materials, unused });
}

/// Patches on their way to the render world. Changing an `Image` would upload all of it.
#[derive(Resource, Default)]
struct Uploads(Vec<(Handle<Image>, Patch)>);

impl Uploads {
    /// Queues a sheet's changes, and gives its texture.
    fn sync<const WORDS: usize>(
        &mut self,
        sheet: &mut Sheet<WORDS>,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        let size = sheet.size;
        let image = sheet.image.get_or_insert_with(|| images.add(blank_image(size, WORDS))).clone();
        let patches = std::iter::from_fn(|| sheet.take_patch()).take(PATCHES_A_FRAME);
        self.0.extend(patches.map(|patch| (image.clone(), patch)));
        image
    }
}

fn colour(colour: Color32) -> Vec4 {
    Vec4::from_array(colour.to_normalized_gamma_f32())
}

fn show(
    (quads, layout, camera, player): (Res<Quads>, Res<Layout>, Res<Camera>, Res<Player>),
    (board, mode, preferences, school): (Res<Board>, Res<Mode>, Res<Preferences>, Res<School>),
    (mut ground, mut searches): (ResMut<Ground>, ResMut<Searches>),
    (mut images, mut materials): (ResMut<Assets<Image>>, ResMut<Assets<PaneMaterial>>),
    (mut uploads, mut awake, mut clear): (ResMut<Uploads>, ResMut<Awake>, ResMut<ClearColor>),
) {
    let palette = Palette::of(&preferences);
    clear.0 = Srgba::from_vec4(colour(palette.background)).into();
    let Some(ground) = ground.sheet.as_mut().map(|sheet| uploads.sync(sheet, &mut images)) else {
        return;
    };
    let is_tiled = (board.maze.is_tile_map() && !player.is_in_fog) || mode.screen == Screen::Edit;
    let has_walls_all_over = board.carving.is_none()
        && !player.is_in_fog
        && board.maze.thin_walls() > board.maze.open_cells() / 2;
    let ground_flags =
        (u32::from(is_tiled) * SHOW_GRID) | (u32::from(has_walls_all_over) * HAS_WALLS_ALL_OVER);
    let shape = match board.maze.shape() {
        Shape::Square => 0,
        Shape::Hex => 1,
        Shape::Triangle => 2,
        Shape::Polar => 3,
    };
    let flags = (u32::from(shows_search(&mode, &school)) * SHOW_SEARCH)
        | (u32::from(mode.arrows_shown && !school.is_walking() && !player.is_in_fog) * SHOW_ARROWS);
    let solvers = searches.solvers();

    // Clearing a huge texture is slow without a GPU, so each frame makes one at most.
    let mut may_make_one = true;
    let mut sync = |sheet: &mut Sheet<2>| {
        let is_ready = sheet.image.is_some()
            || sheet.grid().len() < HUGE_CELLS
            || std::mem::take(&mut may_make_one);
        is_ready.then(|| uploads.sync(sheet, &mut images))
    };
    for (index, handle) in quads.materials.iter().enumerate() {
        let mut material = quads.unused.clone();
        if let Some(&pane) = layout.panes.get(index) {
            let (mut step, mut shown) = (0, ground_flags);
            if let Some(run) = searches.runs.get_mut(index).filter(|_| flags != 0) {
                step = run.trace.step();
                let [main, second] = run.trace.sheets_mut().map(|sheet| sheet.and_then(&mut sync));
                if let Some(main) = main {
                    (material.main_side, shown) = (main, shown | flags);
                }
                if let Some(second) = second {
                    (material.second_side, shown) = (second, shown | HAS_SECOND_SIDE);
                }
            }
            let lens = camera.lens(&board.maze, pane, &layout);
            shown |= u32::from(shows_numbers(
                &preferences,
                &school,
                lens.cell_size / layout.point_scale,
            )) * HAS_NUMBERS;
            let clip = |pixel: Vec2| (pixel / layout.window * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
            material.ground = ground.clone();
            material.pane = PaneUniform {
                corners: (clip(pane.min), clip(pane.max).x, clip(pane.max).y).into(),
                lens: (lens.origin, lens.cell_size, lens.wall_width).into(),
                size_and_time: UVec4::new(
                    board.maze.width(),
                    board.maze.height(),
                    step,
                    shown | shape << SHAPE_SHIFT,
                ),
                surface: colour(palette.surface),
                floor: colour(palette.floor),
                wall: colour(palette.wall),
                ink: colour(palette.text),
                accent: colour(palette.accent),
                mud: colour(palette.mud),
                sides: [palette.solver(&solvers, index), palette.second_side].map(colour),
            };
        }
        if materials.get(handle) != Some(&material) {
            materials.insert(handle, material).ok();
            awake.keep();
        }
    }
    if !uploads.0.is_empty() {
        awake.keep();
    }
}

fn extract_uploads(mut main: ResMut<MainWorld>, mut uploads: ResMut<Uploads>) {
    uploads.0.append(&mut main.resource_mut::<Uploads>().0);
}

fn upload(
    mut uploads: ResMut<Uploads>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    uploads.0.retain(|(image, Patch { corner, size, words })| {
        // A patch waits if its texture has not been made yet.
        let Some(image) = images.get(image) else { return true };
        let origin = Origin3d { x: corner.x, y: corner.y, z: 0 };
        let bytes_per_row = Some(size_of_val(words.as_slice()) as u32 / size.y);
        queue.write_texture(
            TexelCopyTextureInfo { origin, ..image.texture.as_image_copy() },
            bytemuck::cast_slice(words),
            TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None },
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
        false
    });
}
