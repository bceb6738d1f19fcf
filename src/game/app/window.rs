//! Opens the window, and keeps the status line in its title.

use bevy::input::touch::TouchPhase;
use bevy::log::{Level, LogPlugin};
use bevy::render::RenderPlugin;
use bevy::window::{PrimaryWindow, WindowResizeConstraints};
use bevy_egui::PrimaryEguiContext;

use crate::game::prelude::*;
use crate::game::storage::platform;

pub(super) fn plugin(app: &mut App) {
    let usual = Language::best_for(platform::locales());
    usual.make_current();
    use_touch_wording(platform::has_only_touch());
    let any_size = WindowResizeConstraints { min_width: 1.0, min_height: 1.0, ..default() };
    let window = Window {
        title: t!("name"),
        name: Some("mazewright".into()),
        resolution: (1280, 720).into(),
        resize_constraints: any_size,
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
        // A game that sleeps between inputs would not wake for a shader that is ready later.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    // The page checks for WebGL2 before it loads the game.
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(plugins);
    #[cfg(not(target_arch = "wasm32"))]
    add_explaining_failure(app, plugins).add_systems(Update, set_icon);
    #[cfg(windows)]
    close_own_console();
    // Lines and walls smooth their own edges. It goes for every camera, since those of one window
    // share a depth buffer and must take as many samples.
    app.register_required_components_with::<Camera2d, Msaa>(|| Msaa::Off);
    let choose_language =
        move |preferences: Res<Preferences>| preferences.language.unwrap_or(usual).make_current();
    // Bevy passes a title on in `Last`, and can lose one that is set after that.
    app.add_systems(Startup, spawn_camera)
        .add_systems(PreUpdate, follow_device)
        .add_systems(Update, choose_language.in_set(Phase::Prepare))
        .add_systems(PostUpdate, (announce_status, fill_screen_when_presenting));
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, PrimaryEguiContext));
}

/// The words follow the device last used. They change as it is released, so that no button moves
/// from under it.
fn follow_device(mut events: MessageReader<WindowEvent>, mut layout: ResMut<Layout>) {
    for event in events.read() {
        use_touch_wording(match event {
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Ended => true,
            WindowEvent::MouseButtonInput(input) if !input.state.is_pressed() => false,
            // A phone has a keyboard while text is typed.
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() && !layout.is_typing => false,
            _ => continue,
        });
    }
    layout.has_mouse = !is_touch();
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

/// Bevy panics if there is no display or no graphics adapter. That becomes one line here, whose
/// cause is known from the plugin that was being built.
#[cfg(not(target_arch = "wasm32"))]
fn add_explaining_failure(app: &mut App, plugins: bevy::app::PluginGroupBuilder) -> &mut App {
    /// Names the message for a panic from here on. Each has its own type, as a plugin group needs.
    struct ExplainPanic<const PLACE: u8>(Option<&'static str>);
    impl<const PLACE: u8> Plugin for ExplainPanic<PLACE> {
        fn build(&self, _: &mut App) {
            let cause = self.0.map(|id| t!(id));
            std::panic::set_hook(Box::new(move |panic| {
                let cause = cause.as_deref().or(panic.payload_as_str()).unwrap_or_default();
                eprintln!("mazewright: {}", t!("cannot-start", cause));
                std::process::exit(2);
            }));
        }
    }
    let usual_hook = std::panic::take_hook();
    app.add_plugins(
        plugins
            .add_before::<bevy::winit::WinitPlugin>(ExplainPanic::<0>(Some("no-display")))
            .add_after::<bevy::winit::WinitPlugin>(ExplainPanic::<1>(None))
            .add_before::<RenderPlugin>(ExplainPanic::<2>(Some("no-adapter")))
            .add_after::<RenderPlugin>(ExplainPanic::<3>(None)),
    );
    std::panic::set_hook(usual_hook);
    app
}

/// Bevy has no setting for it, and only the main thread may ask winit.
#[cfg(not(target_arch = "wasm32"))]
fn set_icon(
    mut created: MessageReader<bevy::window::WindowCreated>,
    _: bevy::ecs::system::NonSendMarker,
) {
    for created in created.read() {
        let picture = image::load_from_memory(include_bytes!("../../../assets/icon.png"));
        let picture = picture.expect("the icon is a PNG").into_rgba8();
        let icon =
            winit::window::Icon::from_rgba(picture.to_vec(), picture.width(), picture.height());
        bevy::winit::WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(created.window).map(|window| window.set_window_icon(icon.ok()))
        });
    }
}

fn fill_screen_when_presenting(
    layout: Res<Layout>,
    mut is_full: Local<bool>,
    #[cfg(not(target_arch = "wasm32"))] mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    if std::mem::replace(&mut *is_full, layout.is_presenting) == layout.is_presenting {
        return;
    }
    cfg_select! {
        target_arch = "wasm32" => platform::set_full_screen(*is_full),
        _ => {
            use bevy::window::{MonitorSelection::Current, WindowMode};
            window.mode =
                if *is_full { WindowMode::BorderlessFullscreen(Current) } else { WindowMode::Windowed };
        }
    }
}

fn announce_status(
    status: Res<Status>,
    notices: Res<Notices>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut awake: ResMut<Awake>,
    mut announced: Local<String>,
) {
    let status = status.spoken(&notices);
    if status != *announced {
        window.title = t!("window-title", status = status.as_str());
        platform::announce(&status, Language::current().name());
        awake.keep();
        *announced = status;
    }
}
