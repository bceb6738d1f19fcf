//! The parts of Bevy that the game uses. `DefaultPlugins` would add 3D, which costs download and
//! some time in every frame.

use std::path::{Path, PathBuf};

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::{RenderApp, RenderPlugin};

use crate::game::prelude::*;

pub(super) fn plugins() -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(bevy::log::LogPlugin::default())
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(Only2d)
        .add(bevy::sprite::SpritePlugin)
        .add(bevy::sprite_render::SpriteRenderPlugin)
        .add(bevy::state::app::StatesPlugin)
        .add(OneThreadASchedule);
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins
        .add(bevy::app::TerminalCtrlCHandlerPlugin)
        .add_before::<Only2d>(bevy::render::pipelined_rendering::PipelinedRenderingPlugin);
    plugins
}

/// In place of Bevy's `CorePipelinePlugin`.
struct Only2d;

impl Plugin for Only2d {
    fn build(&self, app: &mut App) {
        // Sprites need the tonemapping plugin, and that loads a shader which the game never runs.
        let unused = Path::new("bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl");
        app.world().resource::<EmbeddedAssetRegistry>().insert_asset(PathBuf::new(), unused, b"");
        let submit = |mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>| {
            queue.submit(pending.take());
        };
        app.add_plugins((Core2dPlugin, TonemappingPlugin))
            .sub_app_mut(RenderApp)
            .init_resource::<FullscreenShader>()
            .add_systems(RenderGraph, camera_driver.in_set(RenderGraphSystems::Render))
            .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
    }
}

/// The game's systems are so short that handing them to other threads costs more than it saves.
struct OneThreadASchedule;

impl Plugin for OneThreadASchedule {
    fn build(&self, _: &mut App) {}

    fn finish(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            let schedules = part.world_mut().get_resource_mut::<Schedules>();
            for (_, schedule) in schedules.into_iter().flat_map(|it| it.into_inner().iter_mut()) {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
