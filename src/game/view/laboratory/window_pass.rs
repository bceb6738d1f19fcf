//! Draws a whole frame in one pass, straight into the window.
//!
//! Bevy would draw into a texture, for effects that the game has none of, and then copy that. On a
//! weak GPU the copy is a third of the frame.

use std::fmt::Debug;

use bevy::core_pipeline::core_2d::{Opaque2d, Transparent2d};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::render::camera::{CameraRenderGraph, ExtractedCamera};
use bevy::render::render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases};
use bevy::render::render_resource::{RenderPassDescriptor, StoreOp, TextureFormat};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::{ExtractedView, ExtractedWindows, ViewDepthTexture, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};

use super::interface::paint_interface;
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let spawn_camera = |mut commands: Commands| {
        let graph = CameraRenderGraph::new(WindowPass);
        commands.spawn((Camera2d, graph, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    };
    let between = take_window_format.after(RenderSystems::ExtractCommands);
    app.add_systems(Startup, spawn_camera)
        .sub_app_mut(RenderApp)
        .add_systems(Render, between.before(RenderSystems::PrepareAssets))
        .add_systems(WindowPass, draw);
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct WindowPass;

/// A window's format is known only after its first frame. A right guess saves compiling twice.
const USUAL_FORMAT: TextureFormat = match cfg!(target_arch = "wasm32") {
    true => TextureFormat::Rgba8UnormSrgb,
    false => TextureFormat::Bgra8UnormSrgb,
};

/// Has every pipeline made for the window's format.
fn take_window_format(
    mut view: Single<&mut ExtractedView, With<ExtractedCamera>>,
    windows: Res<ExtractedWindows>,
) {
    let known = windows.values().find_map(|window| window.swap_chain_texture_view_format);
    view.target_format = known.unwrap_or(USUAL_FORMAT);
}

fn draw(
    world: &World,
    camera: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    opaque: Res<ViewBinnedRenderPhases<Opaque2d>>,
    transparent: Res<ViewSortedRenderPhases<Transparent2d>>,
    mut context: RenderContext,
) -> Result {
    let (entity, (view, target, depth)) = (camera.entity(), camera.into_inner());
    let background = world.resource::<ClearColor>().to_linear();
    let Some(window) = target.out_texture_color_attachment(Some(background)) else { return Ok(()) };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(window)],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
        ..default()
    });
    if target.out_texture_view_format() != Some(view.target_format) {
        return Ok(());
    }
    let name = &view.retained_view_entity;
    if let Some((opaque, transparent)) = opaque.get(name).zip(transparent.get(name)) {
        opaque.render(&mut pass, world, entity)?;
        transparent.render(&mut pass, world, entity)?;
    }
    paint_interface(&mut pass, world, name.main_entity);
    Ok(())
}
