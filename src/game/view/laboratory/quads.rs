//! Draws each pane as one quad, whose shader reads the cells from textures.

use bevy::asset::{AssetEventSystems, uuid_handle};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::render::render_resource::{
    AsBindGroup, CompareFunction, RenderPipelineDescriptor, ShaderType,
    SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dKey, Material2dPlugin};
use bevy_egui::EguiPostUpdateSet;

use super::canvas::{Canvas, Canvases};
use super::cell_word::CELL_CONSTANTS;
use super::maze_texture::MazeTexture;
use super::texture_window::{Needed, TextureWindow};
use super::uploads::{Uploads, blank_image};
use crate::game::board::{Board, shader_constants};
use crate::game::pathfinding::{Contestant, Pane, SEARCH_CONSTANTS, Searches};
use crate::game::prelude::*;
use crate::game::view::placement::Placement;

const SHADER: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e650001");
const SHAPES: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e650002");

pub(super) fn plugin(app: &mut App) {
    let pane_constants =
        [PANE_CONSTANTS, SHAPE_CONSTANTS, CELL_CONSTANTS, SEARCH_CONSTANTS].concat();
    let pane = include_str!("../../../../assets/shaders/pane.wgsl");
    let shapes = include_str!("../../../../assets/shaders/shapes.wgsl");
    for (handle, name, source, constants) in [
        (SHADER, "pane.wgsl", pane, &*pane_constants),
        (SHAPES, "shapes.wgsl", shapes, SHAPE_CONSTANTS),
    ] {
        let declarations =
            constants.iter().map(|(name, bits)| format!("const {name} = {bits}u;\n"));
        let shader = Shader::from_wgsl(source.to_owned() + &declarations.collect::<String>(), name);
        app.world_mut().resource_mut::<Assets<Shader>>().insert(&handle, shader).ok();
    }
    let empty = app.world_mut().add_asset(blank_image(UVec2::ONE, 2));
    let (ground, main_side) = (empty.clone(), empty.clone());
    let unused = PaneMaterial { pane: default(), ground, main_side, second_side: empty };
    let square = app.world_mut().add_asset(Rectangle::new(1.0, 1.0));
    // The panel has just said where the panes are.
    let show = show.after(EguiPostUpdateSet::EndPass);
    app.add_plugins(Material2dPlugin::<PaneMaterial>::default())
        .insert_resource(Quads { square, unused })
        .register_required_components::<Pane, Transform>()
        .register_required_components::<Pane, Visibility>()
        .add_systems(PostUpdate, show.before(AssetEventSystems).before(TransformSystems::Propagate))
        .add_observer(add_quad);
}

/// `pane.wgsl` explains each field. All are 16 bytes, as WebGL2 requires.
#[derive(Clone, Default, PartialEq, ShaderType)]
struct PaneUniform {
    corners: Vec4,
    placement: Vec4,
    size_and_time: UVec4,
    since_and_window: UVec4,
    surface: Vec4,
    floor: Vec4,
    wall: Vec4,
    inner_wall: Vec4,
    ink: Vec4,
    accent: Vec4,
    mud: Vec4,
    sides: [Vec4; 2],
}

shader_constants! {
    PANE_CONSTANTS;
    SHOW_SEARCH = 1;
    SHOW_ARROWS = 2;
    /// The faint grid of a tile map.
    SHOW_GRID = 4;
    IS_EDITING = 8;
    HAS_SECOND_SIDE = 16;
    HAS_NUMBERS = 32;
    /// Thin walls are all over it, and make one even tone.
    IS_EVENLY_WALLED = 64;
    HAS_MUD = 1 << 7;
    HAS_BRIDGES = 1 << 8;
    IS_MASKED = 1 << 9;
    /// The cells are too small for their walls to be drawn.
    IS_FADED = 1 << 10;
    /// Under half a pixel a cell, on a maze of thin walls.
    IS_MINUTE = 1 << 11;
    /// What is both rare and costly to draw.
    EXTRAS = SHOW_ARROWS | HAS_SECOND_SIDE | HAS_MUD | HAS_BRIDGES | IS_MASKED;
    /// Above the flags.
    SHAPE_SHIFT = 16;
}

shader_constants! {
    SHAPE_CONSTANTS;
    SQUARE = Shape::Square as u32;
    HEX = Shape::Hex as u32;
    TRIANGLE = Shape::Triangle as u32;
    /// A polar grid's cells fill a texture this wide, in the order of their numbers.
    TEXTURE_WIDTH = MAX_GAME_SIDE;
}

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

/// Which of the shader's variants a pane needs. Each takes a while to compile, so they are few.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    is_shaped: bool,
    is_faded: bool,
    is_minute: bool,
    is_plain: bool,
}

impl From<&PaneMaterial> for Variant {
    fn from(material: &PaneMaterial) -> Self {
        let flags = material.pane.size_and_time.w;
        Self {
            is_shaped: flags >> SHAPE_SHIFT != SQUARE,
            is_faded: flags & IS_FADED != 0,
            is_minute: flags & IS_MINUTE != 0,
            is_plain: flags & EXTRAS == 0,
        }
    }
}

impl Material2d for PaneMaterial {
    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant { is_shaped, is_faded, is_minute, is_plain } = key.bind_group_data;
        let names = [
            ("SHAPED", is_shaped),
            ("FADED", is_faded),
            ("MINUTE", is_minute),
            ("PLAIN", is_plain),
        ];
        let names = names.into_iter().filter(|it| it.1).map(|(name, _)| name.into());
        if let Some(fragment) = &mut pipeline.fragment {
            fragment.shader_defs.extend(names);
        }
        // Panes do not overlap, so a weak GPU need not keep their depth.
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_write_enabled = Some(false);
            depth.depth_compare = Some(CompareFunction::Always);
        }
        Ok(())
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

#[derive(Resource)]
struct Quads {
    square: Handle<Mesh>,
    /// For a pane that has no room. Its textures are one empty texel.
    unused: PaneMaterial,
}

/// What the GPU holds of each side of the pane's search.
#[derive(Component, Default)]
struct SideWindows([TextureWindow; 2]);

const NOWHERE: Transform = Transform::from_scale(Vec3::ZERO);

fn add_quad(
    pane: On<Add, Pane>,
    quads: Res<Quads>,
    mut materials: ResMut<Assets<PaneMaterial>>,
    mut commands: Commands,
) {
    let material = MeshMaterial2d(materials.add(quads.unused.clone()));
    let quad = (Mesh2d(quads.square.clone()), material, NoFrustumCulling);
    commands.spawn((quad, NOWHERE, SideWindows::default(), ChildOf(pane.entity)));
}

fn show(
    panes: Query<(&Pane, &Contestant)>,
    placed: Query<(&ChildOf, &MeshMaterial2d<PaneMaterial>, &mut Transform, &mut SideWindows)>,
    quads: Res<Quads>,
    canvases: Canvases,
    board: Res<Board>,
    shown: Res<Presentation>,
    palette: Res<Palette>,
    ground: Res<MazeTexture>,
    searches: Res<Searches>,
    mut ground_window: Local<TextureWindow>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<PaneMaterial>>,
    mut uploads: ResMut<Uploads>,
    mut awake: ResMut<Awake>,
) {
    let colour = |colour: Color32| Vec4::from_array(colour.to_normalized_gamma_f32());
    let flag = |flag: u32, is_set: bool| flag * u32::from(is_set);
    let Some(ground) = &ground.cells else { return };
    let (maze, layout) = (&board.maze, &canvases.viewports.layout);
    let has_many_walls = board.carving.is_none() && maze.thin_walls() > maze.open_cells() / 2;
    let maze_flags = flag(SHOW_GRID, (maze.is_tile_map() && !shown.fog) || shown.editing_grid)
        | flag(IS_EDITING, shown.editing_grid)
        | flag(HAS_MUD, maze.has_mud())
        | flag(HAS_BRIDGES, maze.tunnel_count() > 0)
        | flag(IS_MASKED, maze.is_masked())
        | (maze.shape() as u32) << SHAPE_SHIFT;
    let search_flags =
        flag(SHOW_SEARCH, shown.search) | flag(SHOW_ARROWS, shown.arrows && !shown.fog);

    let is_minute = |it: &Placement| it.cell_size < 0.5 && maze_flags & SHOW_GRID == 0;
    // All panes show the same cells.
    let in_view = canvases.get(0).filter(|canvas| canvas.graph.is_none()).map(|canvas| {
        let needed = Needed::for_pane(&canvas.placement, maze.grid(), is_minute(&canvas.placement));
        (needed, uploads.sync((&mut ground_window, ground), needed, &mut images))
    });
    for (child_of, handle, mut transform, mut windows) in placed {
        let Ok((pane, contestant)) = panes.get(child_of.parent()) else { continue };
        *transform = NOWHERE;
        let mut material = quads.unused.clone();
        if let Some((canvas, (needed, ground))) = canvases.get(pane.0).zip(in_view.clone()) {
            let Canvas { placement, has_numbers, .. } = canvas;
            let is_faded = !placement.has_room_for_walls(maze.grid());
            let is_minute = is_minute(&placement);
            let mut flags = maze_flags
                | flag(HAS_NUMBERS, has_numbers)
                | flag(IS_FADED, is_faded)
                | flag(IS_MINUTE, is_minute)
                | flag(IS_EVENLY_WALLED, is_minute && has_many_walls && !shown.fog);
            let (mut step, mut since) = (0, 0);
            material.ground = ground;
            if search_flags != 0
                && let Some(run) = searches.runs.get(pane.0)
            {
                [since, step] = run.trace.shaded_steps();
                let ([main, second], windows) = (run.trace.textures(), &mut windows.0);
                if let Some(main) = main {
                    material.main_side = uploads.sync((&mut windows[0], main), needed, &mut images);
                    flags |= search_flags;
                }
                if let Some(second) = second {
                    material.second_side =
                        uploads.sync((&mut windows[1], second), needed, &mut images);
                    flags |= HAS_SECOND_SIDE;
                }
            }
            let Placement { origin, cell_size, wall_width, .. } = placement;
            let covered = placement.covered(maze.grid(), layout);
            *transform = layout.stretch_over(covered, 0.0);
            material.pane = PaneUniform {
                corners: (covered.min, covered.max).into(),
                placement: (origin, cell_size, wall_width).into(),
                size_and_time: UVec4::new(maze.width(), maze.height(), step, flags),
                since_and_window: (UVec2::new(since, needed.shift), needed.size - 1).into(),
                surface: colour(palette.surface),
                floor: colour(palette.floor),
                wall: colour(palette.wall),
                inner_wall: colour(if shown.search { palette.strong_wall } else { palette.wall }),
                ink: colour(palette.text),
                accent: colour(palette.accent),
                mud: colour(palette.mud),
                sides: [contestant.colour(&palette), palette.second_side].map(colour),
            };
        }
        if materials.get(handle) != Some(&material) {
            materials.insert(handle, material).ok();
            awake.keep();
        }
    }
    awake.keep_if(!uploads.is_empty());
}
