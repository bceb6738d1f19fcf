//! The baseline of `scripts/bench`: Bevy and an egui side panel, with no maze.
//! It draws for some seconds, and prints its median frame as `mazewright --frame-stats` does.

use std::time::Duration;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy_egui::egui::{LayerId, Panel, Slider, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

const LIFETIME: Duration = Duration::from_secs(6);
const STARTUP_FRAMES: usize = 10;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins.set(LogPlugin { level: Level::ERROR, ..default() }))
        .add_plugins(EguiPlugin::default())
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(EguiPrimaryContextPass, side_panel)
        .add_systems(Last, measure)
        .run()
}

fn side_panel(mut contexts: EguiContexts, mut size: Local<u32>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect());
    let mut ui = Ui::new(ctx.clone(), "root".into(), root);
    Panel::left("side").exact_size(268.0).show(&mut ui, |ui| {
        ui.heading("A bare window");
        ui.add(Slider::new(&mut *size, 0..=100).text("Size"));
        _ = ui.button("New maze");
    });
    Ok(())
}

fn measure(
    time: Res<Time<Real>>,
    mut frames: Local<Vec<Duration>>,
    mut exit: MessageWriter<AppExit>,
) {
    frames.push(time.delta());
    if time.elapsed() > LIFETIME && frames.len() > STARTUP_FRAMES {
        let frames = &mut frames[STARTUP_FRAMES..];
        frames.sort();
        println!("median {:.1} ms", frames[frames.len() / 2].as_secs_f64() * 1e3);
        exit.write(AppExit::Success);
    }
}
