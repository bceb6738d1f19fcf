//! Colours, fonts and spacing.

use std::sync::Arc;

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::style::HandleShape;
use bevy_egui::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke,
    TextStyle, Theme, Vec2, vec2,
};

use crate::game::preferences::Preferences;
use crate::solve::Solver;

pub(crate) struct Palette {
    pub background: Color32,
    pub surface: Color32,
    /// Buttons and fields.
    pub raised: Color32,
    pub hovered: Color32,
    pub floor: Color32,
    pub wall: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub start: Color32,
    pub goal: Color32,
    pub mud: Color32,
    pub problem: Color32,
    /// The search from the goal, and filled dead ends.
    pub second_side: Color32,
    /// Told apart with any colour blindness.
    pub solvers: [Color32; 4],
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const DARK: Palette = Palette {
    background: hex(0x0f131a),
    surface: hex(0x181e28),
    raised: hex(0x252e3d),
    hovered: hex(0x323e53),
    floor: hex(0x0f131a),
    wall: hex(0x7d8aa0),
    text: hex(0xe3e9f2),
    muted: hex(0x97a3b6),
    accent: hex(0x2f6fde),
    start: hex(0x19c394),
    goal: hex(0xf0e442),
    mud: hex(0xa8743f),
    problem: hex(0xff8a75),
    second_side: hex(0xa79bf5),
    solvers: [hex(0xe69f00), hex(0x56b4e9), hex(0xcc79a7), hex(0x009e73)],
};

const LIGHT: Palette = Palette {
    background: hex(0xe4e8ef),
    surface: hex(0xf8fafc),
    raised: hex(0xe0e5ed),
    hovered: hex(0xccd4e1),
    floor: hex(0xffffff),
    wall: hex(0x354052),
    text: hex(0x141a24),
    muted: hex(0x4f5b6e),
    start: hex(0x00966d),
    goal: hex(0xf2b705),
    mud: hex(0x8a5522),
    problem: hex(0xb3261e),
    second_side: hex(0x6f5bd6),
    solvers: [hex(0xc77f00), hex(0x1483c4), hex(0xb8508b), hex(0x008760)],
    ..DARK
};

impl Palette {
    pub fn of(preferences: &Preferences) -> &'static Self {
        if preferences.light_theme { &LIGHT } else { &DARK }
    }

    /// The floor with some `colour` in it. A translucent colour would go grey on a light floor.
    pub fn tint(&self, colour: Color32, share: f32) -> Color32 {
        self.floor.lerp_to_gamma(colour, share)
    }

    /// The colour of the solver at `index` of `all`. Alone, A* keeps the blue that it has beside DFS.
    /// Past the end it is the player's.
    pub fn solver(&self, all: &[Solver], index: usize) -> Color32 {
        match all {
            _ if index >= all.len() => self.accent,
            &[alone] if alone != Solver::DFS => self.solvers[1],
            _ => self.solvers[index],
        }
    }
}

pub(super) const CARD_RADIUS: u8 = 8;

pub(super) fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let faces: [(_, _, &[u8]); 3] = [
        (
            FontFamily::Proportional,
            "plain",
            include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
        ),
        (bold(1.0).family, "bold", include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")),
        (
            FontFamily::Monospace,
            "mono",
            include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf"),
        ),
    ];
    for (family, name, bytes) in faces {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into(), "plain".into(), "chinese".into()]);
    }
    let chinese = include_bytes!("../../../assets/fonts/NotoSansSC-Regular.otf");
    fonts.font_data.insert("chinese".into(), Arc::new(FontData::from_static(chinese)));
    fonts
}

/// Adds the font for users' own Chinese text. The other has only what the game itself says.
pub(crate) fn add_common_chinese(ctx: &Context, font: FontData) {
    let families = [FontFamily::Proportional, bold(1.0).family];
    let families =
        families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    ctx.add_font(FontInsert::new("common chinese", font, families.into()));
}

/// In points: the least window in which every screen has room for its mazes.
const LEAST_ROOM: Vec2 = vec2(320.0, 480.0);
const SMALLEST_TEXT: u32 = 75;

/// Brings the context in line with the preferences, and says whether it is ready to draw with.
/// New fonts take effect only in the next pass.
pub(super) fn apply(ctx: &Context, preferences: &Preferences, window: Vec2) -> bool {
    let (id, light) = (egui::Id::new("theme"), preferences.light_theme);
    let applied = ctx.data(|data| data.get_temp::<bool>(id));
    if applied.is_none() {
        ctx.set_fonts(fonts());
        #[cfg(not(target_arch = "wasm32"))]
        add_common_chinese(
            ctx,
            FontData::from_static(include_bytes!("../../../assets/fonts/NotoSansSC-Common.otf")),
        );
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow frame between a press and its release must not lose the click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        ctx.request_repaint();
    }
    if applied != Some(light) {
        let theme = if light { Theme::Light } else { Theme::Dark };
        ctx.set_theme(theme);
        ctx.style_mut_of(theme, |style| restyle(style, Palette::of(preferences)));
        ctx.data_mut(|data| data.insert_temp(id, light));
        ctx.request_repaint();
    }
    let animation_time = if preferences.reduced_motion { 0.0 } else { 0.1 };
    ctx.global_style_mut(|style| style.animation_time = animation_time);
    ctx.set_zoom_factor(zoom(preferences.text_size, window));
    ctx.fonts(|fonts| fonts.families().contains(&bold(1.0).family))
}

/// The chosen text size, or less where the bars would crowd out the maze, as on a phone held sideways.
fn zoom(text_size: u32, window: Vec2) -> f32 {
    // In steps, because each size has its glyphs drawn anew. The hair keeps rounding from flickering.
    let fitting = (100.01 * (window / LEAST_ROOM).min_elem()) as u32 / 5 * 5;
    text_size.min(fitting).max(SMALLEST_TEXT) as f32 / 100.0
}

fn restyle(style: &mut egui::Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, plain(11.0)),
        (TextStyle::Body, plain(13.0)),
        (TextStyle::Button, plain(13.0)),
        (TextStyle::Heading, bold(17.0)),
        (TextStyle::Monospace, FontId::monospace(11.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(6.0, 5.0);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.interact_size.y = 24.0;
    style.spacing.slider_rail_height = 4.0;
    style.spacing.combo_height = 520.0;
    style.spacing.tooltip_width = 280.0;
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    // bevy_egui blends in linear light, where dark text needs this heavier edge too.
    visuals.text_options = egui::Visuals::dark().text_options;
    visuals.panel_fill = palette.surface;
    visuals.window_fill = palette.surface;
    visuals.window_stroke = Stroke::new(1.0, palette.hovered);
    visuals.window_corner_radius = CornerRadius::same(CARD_RADIUS);
    visuals.extreme_bg_color = palette.background;
    visuals.text_edit_bg_color = Some(palette.raised);
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.accent;
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, palette.surface),
        (&mut widgets.inactive, palette.raised),
        (&mut widgets.hovered, palette.hovered),
        (&mut widgets.active, palette.hovered),
        (&mut widgets.open, palette.hovered),
    ] {
        (state.weak_bg_fill, state.bg_fill) = (fill, palette.hovered);
        (state.bg_stroke, state.fg_stroke) = (Stroke::NONE, Stroke::new(1.5, palette.text));
        (state.corner_radius, state.expansion) = (CornerRadius::same(3), 0.0);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.raised);
    // This is also how a widget with the keyboard's focus looks.
    widgets.active.bg_stroke = Stroke::new(1.0, palette.text);
}
