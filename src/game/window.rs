//! Opens the window, and keeps the status line in its title.

use bevy::input::touch::TouchPhase;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResizeConstraints};

use super::files::platform;
use super::preferences::Preferences;
use super::scene::Scene;
use super::view::Layout;
use super::words::{Language, speak_of_touch, spoken_status, t};

pub(super) fn plugin(app: &mut App) {
    let usual = Language::best_for(platform::locales());
    usual.speak();
    speak_of_touch(platform::has_only_touch());
    let window = Window {
        title: t!("name"),
        name: Some("mazewright".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        // A game that sleeps between inputs would not wake for a shader that is ready later.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    explaining_failure(|| {
        app.add_plugins(plugins);
    });
    #[cfg(windows)]
    close_own_console();
    let speak = move |preferences: Res<Preferences>| preferences.language.unwrap_or(usual).speak();
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Update, (set_icon, quit));
    // Bevy passes a title on in `Last`, and can lose one that is set after that.
    app.add_systems(PreUpdate, (speak, follow_device)).add_systems(PostUpdate, announce_status);
}

/// The words follow the device last used. They change as it is released, so that no button moves
/// from under it.
fn follow_device(mut events: MessageReader<WindowEvent>, layout: Res<Layout>) {
    for event in events.read() {
        match event {
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Ended => {
                speak_of_touch(true)
            }
            WindowEvent::MouseButtonInput(input) if !input.state.is_pressed() => {
                speak_of_touch(false)
            }
            // A phone has a keyboard while text is typed.
            WindowEvent::KeyboardInput(input) if input.state.is_pressed() && !layout.is_typing => {
                speak_of_touch(false);
            }
            _ => {}
        }
    }
}

/// The program has commands, so Windows gives it a console. One that no shell shares came from a
/// double-click, and is of no use.
#[cfg(windows)]
fn close_own_console() {
    use win32console::console::WinConsole;
    // The list is padded with zeros.
    let sharers =
        WinConsole::get_process_list().unwrap_or_default().into_iter().filter(|&id| id != 0);
    if sharers.count() == 1 {
        WinConsole::free_console().ok();
    }
}

/// Bevy panics if there is no display or no graphics adapter. That becomes one line here.
#[cfg(not(target_arch = "wasm32"))]
fn explaining_failure(open: impl FnOnce()) {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|panic| {
        let is_in_winit = panic.location().is_some_and(|place| place.file().contains("winit"));
        let said = panic.payload_as_str().and_then(|said| said.lines().next()).unwrap_or("");
        let cause = match said {
            _ if said.contains("GPU") => t!("no-adapter"),
            _ if is_in_winit => t!("no-display"),
            _ => said.to_owned(),
        };
        eprintln!("mazewright: {}", t!("cannot-start", cause = cause));
        std::process::exit(2);
    }));
    open();
    std::panic::set_hook(usual_hook);
}

/// The page checks for WebGL2 before it loads the game.
#[cfg(target_arch = "wasm32")]
fn explaining_failure(open: impl FnOnce()) {
    open();
}

/// Bevy has no setting for it, and only the main thread may ask winit.
#[cfg(not(target_arch = "wasm32"))]
fn set_icon(
    mut created: MessageReader<bevy::window::WindowCreated>,
    _: bevy::ecs::system::NonSendMarker,
) {
    for created in created.read() {
        let picture = image::load_from_memory(include_bytes!("../../assets/icon.png"));
        let picture = picture.expect("the icon is a PNG").into_rgba8();
        let icon =
            winit::window::Icon::from_rgba(picture.to_vec(), picture.width(), picture.height());
        bevy::winit::WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(created.window).map(|window| window.set_window_icon(icon.ok()))
        });
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn quit(mut actions: MessageReader<super::action::Action>, mut exit: MessageWriter<AppExit>) {
    if actions.read().any(|action| *action == super::action::Action::Quit) {
        exit.write(AppExit::Success);
    }
}

fn announce_status(world: &mut World, mut announced: Local<String>) {
    let status = spoken_status(&Scene::of(world));
    if status != *announced {
        let mut windows = world.query_filtered::<&mut Window, With<PrimaryWindow>>();
        for mut window in windows.iter_mut(world) {
            window.title = t!("window-title", status = status.as_str());
        }
        platform::announce(&status, Language::current().name());
        world.resource_mut::<super::awake::Awake>().keep();
        *announced = status;
    }
}
