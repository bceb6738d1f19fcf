//! Turns each pane's [`Drawing`] into one mesh, which its shader clips to the pane.

use bevy::asset::{AssetEventSystems, load_internal_asset, uuid_handle};
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology};
use bevy::render::render_resource::{
    AsBindGroup, BlendState, CompareFunction, RenderPipelineDescriptor,
    SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};
use bevy_egui::egui::epaint::{self, Tessellator};

use super::drawing::{Drawing, draw};
use crate::game::pathfinding::Pane;
use crate::game::prelude::*;

const SHADER: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e650003");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../../assets/shaders/overlay.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<OverlayMaterial>::default())
        .add_systems(PostUpdate, tessellate.after(draw).before(AssetEventSystems))
        .add_observer(add_overlay);
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct OverlayMaterial {
    /// The pane's lowest and highest corner, in the world.
    #[uniform(0)]
    viewport: Vec4,
}

impl Material2d for OverlayMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// A crowd is thousands of small triangles, so each pixel does as little as it can.
    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        for target in pipeline.fragment.iter_mut().flat_map(|it| &mut it.targets).flatten() {
            target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        }
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_compare = Some(CompareFunction::Always);
        }
        Ok(())
    }
}

fn add_overlay(
    pane: On<Add, Pane>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<OverlayMaterial>>,
    layout: Res<Layout>,
    mut unchanging: Local<Option<Handle<Mesh>>>,
    mut commands: Commands,
) {
    // Without one that stays, Bevy makes its buffers anew in each frame that replaces every mesh.
    unchanging.get_or_insert_with(|| meshes.add(mesh_of(&[], &layout)));
    let mesh = Mesh2d(meshes.add(mesh_of(&[], &layout)));
    let material = MeshMaterial2d(materials.add(OverlayMaterial::default()));
    let over_cells = Transform::from_xyz(0.0, 0.0, 1.0);
    commands.spawn((mesh, material, over_cells, NoFrustumCulling, ChildOf(pane.entity)));
}

fn mesh_of(shapes: &[epaint::Shape], layout: &Layout) -> Mesh {
    // A mesh may not be empty, so it begins with a triangle that has no area.
    let mut flat = epaint::Mesh { indices: vec![0; 3], vertices: vec![default()], ..default() };
    let mut tessellator = Tessellator::new(layout.point_scale, default(), [1, 1], Vec::new());
    shapes.iter().for_each(|shape| tessellator.tessellate_shape(shape.clone(), &mut flat));
    let corner = |at: Pos2| layout.to_world(Vec2::new(at.x, at.y) * layout.point_scale).extend(0.0);
    let vertices =
        flat.vertices.iter().map(|it| (corner(it.pos), it.color.to_normalized_gamma_f32()));
    let (corners, colours): (Vec<_>, Vec<_>) = vertices.unzip();
    Mesh::new(PrimitiveTopology::TriangleList, default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(flat.indices))
}

fn tessellate(
    overlays: Query<(&ChildOf, &Mesh2d, &MeshMaterial2d<OverlayMaterial>)>,
    drawings: Query<Ref<Drawing>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<OverlayMaterial>>,
    layout: Res<Layout>,
    mut awake: ResMut<Awake>,
    mut window: Local<(Vec2, f32)>,
) {
    let now = (layout.window, layout.window_scale);
    let is_resized = std::mem::replace(&mut *window, now) != now;
    for (pane, mesh, material) in &overlays {
        let changed = drawings.get(pane.parent()).ok().filter(|it| it.is_changed() || is_resized);
        let Some(drawing) = changed else { continue };
        meshes.insert(mesh, mesh_of(&drawing.shapes, &layout)).ok();
        let [one, other] =
            [drawing.viewport.min, drawing.viewport.max].map(|pixel| layout.to_world(pixel));
        let Rect { min, max } = Rect::from_corners(one, other);
        let viewport = Vec4::from((min, max));
        if materials.get(material).is_some_and(|old| old.viewport != viewport) {
            materials.insert(material, OverlayMaterial { viewport }).ok();
        }
        awake.keep();
    }
}
