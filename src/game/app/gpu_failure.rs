//! When the graphics card is lost, Bevy would quit before anything is saved, and with no word.

use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let quit =
        |_: On<GpuFailed>, mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::error());
    app.insert_resource(RenderErrorHandler(handle)).add_observer(quit);
}

#[derive(Event, Clone, Debug)]
struct GpuFailed;

/// Runs after each frame from the failure on. It asks for one more, which saves as any last frame does.
/// On the web, the page then says that the game has stopped.
#[cfg_attr(target_arch = "wasm32", expect(unused_variables))]
fn handle(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    #[cfg(not(target_arch = "wasm32"))]
    if !world.resource::<Messages<AppExit>>().is_empty() {
        explain_and_exit(error, world);
    }
    world.resource::<Inbox>().sender().send(GpuFailed);
    RenderErrorPolicy::StopRendering
}

/// Bevy must not go on to close the window: wgpu panics on the picture that it could not finish.
#[cfg(not(target_arch = "wasm32"))]
fn explain_and_exit(error: &RenderError, world: &mut World) -> ! {
    // Dropping it ends its process.
    world.remove_resource::<crate::game::screens::compare::StudentProgram>();
    let cause = format!("{:?}: {}", error.ty, error.description);
    let message = t!("gpu-failed", cause = cause.trim_end_matches([':', ' ']));
    eprintln!("mazewright: {message}");
    // The game may have been started with no terminal.
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(t!("name")).set_description(message).show();
    std::process::exit(1)
}
