//! Paints egui's triangles in the window's pass.
//!
//! Most of the interface's pixels are in a few plain panels. Those get a shader that reads no
//! texture and blends nothing, and all else gets bevy_egui's own.

use std::ops::Range;

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::core_pipeline::core_2d::CORE_2D_DEPTH_FORMAT;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::{
    BufferUsages, CachedRenderPipelineId, CompareFunction, DepthStencilState, IndexFormat,
    PipelineCache, RawBufferVec, SpecializedRenderPipeline, TextureFormat,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::sync_world::MainEntity;
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::egui::TextureId;
use bevy_egui::egui::epaint::{ClippedPrimitive, Mesh, Primitive, Vertex, WHITE_UV};
use bevy_egui::render::systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms};
use bevy_egui::render::{EguiPipeline, EguiPipelineKey};
use bevy_egui::{EguiPixelsPerPoint, EguiRenderOutput};

use crate::game::prelude::*;

const PLAIN_SHADER: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e650004");
/// In square points. A smaller area is not worth a change of shader.
const LEAST_PLAIN_AREA: f32 = 3000.0;

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(
        app,
        PLAIN_SHADER,
        "../../../../assets/shaders/plain.wgsl",
        Shader::from_wgsl
    );
    app.sub_app_mut(RenderApp)
        .insert_resource(Interface {
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            indices: RawBufferVec::new(BufferUsages::INDEX),
            batches: Vec::new(),
            pipelines: None,
        })
        .add_systems(Render, (make_pipelines, gather).in_set(RenderSystems::Queue));
}

#[derive(Resource)]
struct Interface {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    batches: Vec<Batch>,
    /// The format that they are for, egui's pipeline, and the plain one.
    pipelines: Option<(TextureFormat, [CachedRenderPipelineId; 2])>,
}

struct Batch {
    indices: Range<u32>,
    is_plain: bool,
    texture: TextureId,
    clip: URect,
}

fn make_pipelines(
    mut interface: ResMut<Interface>,
    egui: Res<EguiPipeline>,
    cache: Res<PipelineCache>,
    view: Single<&ExtractedView, With<ExtractedCamera>>,
) {
    let target_format = view.target_format;
    if interface.pipelines.is_some_and(|(format, _)| format == target_format) {
        return;
    }
    let mut textured = egui.specialize(EguiPipelineKey { target_format });
    textured.depth_stencil = Some(without_depth());
    let mut plain = textured.clone();
    plain.vertex.shader = PLAIN_SHADER;
    if let Some(fragment) = &mut plain.fragment {
        fragment.shader = PLAIN_SHADER;
        fragment.targets.iter_mut().flatten().for_each(|target| target.blend = None);
    }
    let pipelines = [textured, plain].map(|pipeline| cache.queue_render_pipeline(pipeline));
    interface.pipelines = Some((target_format, pipelines));
}

/// For what is drawn in order, in a pass that has a depth texture.
pub(super) fn without_depth() -> DepthStencilState {
    DepthStencilState {
        format: CORE_2D_DEPTH_FORMAT,
        depth_write_enabled: Some(false),
        depth_compare: Some(CompareFunction::Always),
        stencil: default(),
        bias: default(),
    }
}

/// Takes the triangles before bevy_egui would upload them.
fn gather(
    mut interface: ResMut<Interface>,
    egui: Query<(&mut EguiRenderOutput, &EguiPixelsPerPoint, &ExtractedView)>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let Interface { vertices, indices, batches, .. } = &mut *interface;
    vertices.clear();
    indices.clear();
    batches.clear();
    for (mut output, &EguiPixelsPerPoint { pixels_per_point }, view) in egui {
        let pixel = |point: Pos2| {
            (Vec2::new(point.x, point.y) * pixels_per_point)
                .round()
                .as_uvec2()
                .min(view.viewport.zw())
        };
        for ClippedPrimitive { clip_rect, primitive } in std::mem::take(&mut output.paint_jobs) {
            let clip = URect { min: pixel(clip_rect.min), max: pixel(clip_rect.max) };
            let (Primitive::Mesh(mesh), false) = (primitive, clip.is_empty()) else { continue };
            let (first_vertex, first_index) = (vertices.len() as u32, indices.len() as u32);
            batches.extend(runs(&mesh).into_iter().map(|(Range { start, end }, is_plain)| {
                let indices = first_index + start..first_index + end;
                Batch { indices, is_plain, texture: mesh.texture_id, clip }
            }));
            vertices.values_mut().extend_from_slice(&mesh.vertices);
            indices.values_mut().extend(mesh.indices.iter().map(|index| first_vertex + index));
        }
    }
    // With room to spare, or nearly every frame would make a slightly larger buffer.
    vertices.reserve(vertices.len().next_power_of_two(), &device);
    indices.reserve(indices.len().next_power_of_two(), &device);
    vertices.write_buffer(&device, &queue);
    indices.write_buffer(&device, &queue);
}

/// Cuts a mesh's indices into runs, and says of each whether it is a large area of plain colour.
fn runs(mesh: &Mesh) -> Vec<(Range<u32>, bool)> {
    let corners = |triangle: &[u32; 3]| triangle.map(|index| &mesh.vertices[index as usize]);
    let is_plain = |triangle: &[u32; 3]| {
        let [a, b, c] = corners(triangle);
        let is_even = a.color.is_opaque() && a.color == b.color && a.color == c.color;
        is_even && [a.uv, b.uv, c.uv] == [WHITE_UV; 3] && mesh.texture_id == TextureId::default()
    };
    let area = |triangle: &[u32; 3]| {
        let [a, b, c] = corners(triangle);
        (b.pos - a.pos).dot((c.pos - a.pos).rot90()).abs() / 2.0
    };
    let (mut runs, mut rest) = (Vec::<(Range<u32>, bool)>::new(), mesh.indices.as_chunks().0);
    while !rest.is_empty() {
        let plain = rest.iter().take_while(|triangle| is_plain(triangle)).count();
        let is_large = rest[..plain].iter().map(area).sum::<f32>() >= LEAST_PLAIN_AREA;
        let (start, triangles) = (runs.last().map_or(0, |(run, _)| run.end), plain.max(1));
        let end = start + 3 * triangles as u32;
        match runs.last_mut() {
            Some((run, kind)) if *kind == is_large => run.end = end,
            _ => runs.push((start..end, is_large)),
        }
        rest = &rest[triangles..];
    }
    runs
}

/// Gives `None` if something that it needs is not ready.
pub(super) fn paint_interface<'w>(
    pass: &mut TrackedRenderPass<'w>,
    world: &'w World,
    camera: MainEntity,
) -> Option<()> {
    let (interface, transforms) =
        (world.resource::<Interface>(), world.resource::<EguiTransforms>());
    let [textured, plain] =
        interface.pipelines?.1.map(|id| world.resource::<PipelineCache>().get_render_pipeline(id));
    pass.set_bind_group(
        0,
        &transforms.bind_group.as_ref()?.1,
        &[*transforms.offsets.get(&camera)?],
    );
    pass.set_vertex_buffer(0, interface.vertices.buffer()?.slice(..));
    pass.set_index_buffer(interface.indices.buffer()?.slice(..), IndexFormat::Uint32);
    let textures = world.get_resource::<EguiTextureBindGroups>()?;
    for Batch { indices, is_plain, texture, clip } in &interface.batches {
        let texture = match *texture {
            TextureId::Managed(id) => EguiTextureId::Managed(camera, id),
            TextureId::User(id) => EguiTextureId::User(id),
        };
        let Some((texture, _)) = textures.get(&texture) else { continue };
        pass.set_render_pipeline(if *is_plain { plain? } else { textured? });
        pass.set_bind_group(1, texture, &[]);
        pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
        pass.draw_indexed(indices.clone(), 0, 0..1);
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::epaint::Mesh;

    use super::runs;
    use crate::game::prelude::*;

    #[test]
    fn only_a_large_opaque_area_without_a_picture_is_plain() {
        let square = |side| egui::Rect::from_min_size(Pos2::ZERO, vec2(side, side));
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(square(100.0), Color32::RED);
        mesh.add_colored_rect(square(100.0), Color32::from_black_alpha(9));
        mesh.add_colored_rect(square(10.0), Color32::RED);
        mesh.add_rect_with_uv(square(100.0), square(1.0), Color32::RED);
        mesh.add_colored_rect(square(100.0), Color32::BLUE);
        assert_eq!(runs(&mesh), [(0..6, true), (6..24, false), (24..30, true)]);
    }
}
