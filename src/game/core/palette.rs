//! The colours of both themes.

use bevy::prelude::*;
use bevy_egui::egui::ecolor::Hsva;
use bevy_egui::egui::{Color32, Rgba};

use super::phase::Phase;
use super::preferences::Preferences;
use crate::solve::{Revisit, Solver};

pub(super) fn plugin(app: &mut App) {
    let choose = |preferences: Res<Preferences>, mut palette: ResMut<Palette>| {
        *palette = if preferences.light_theme { LIGHT } else { DARK };
    };
    app.insert_resource(DARK).add_systems(Update, choose.in_set(Phase::Prepare));
}

#[derive(Resource)]
pub(crate) struct Palette {
    pub background: Color32,
    pub surface: Color32,
    /// Buttons and fields.
    pub raised: Color32,
    pub hovered: Color32,
    /// The outline of a field, a list or a box to tick.
    pub edge: Color32,
    pub floor: Color32,
    pub wall: Color32,
    /// A wall beside a cell that a solver has coloured.
    pub strong_wall: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub start: Color32,
    pub goal: Color32,
    pub goal_edge: Color32,
    pub mud: Color32,
    pub problem: Color32,
    /// The search from the goal, and filled dead ends.
    pub second_side: Color32,
    /// What the eye should find first: a task, or a generator's trail.
    pub highlight: Color32,
    /// In the order of `Solver::all`. The first five are told apart with any colour blindness.
    solvers: [u32; 14],
}

pub(crate) const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// From 1 to 21, as WCAG defines it. Text needs 4.5, and a mark 3.
pub(crate) fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other]
        .map(Rgba::from)
        .map(|linear| 0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05);
    one.max(other) / one.min(other)
}

const DARK: Palette = Palette {
    background: hex(0x0f131a),
    surface: hex(0x181e28),
    raised: hex(0x252e3d),
    hovered: hex(0x323e53),
    edge: hex(0x6b778d),
    floor: hex(0x0f131a),
    wall: hex(0x7d8aa0),
    strong_wall: hex(0xaab7cc),
    text: hex(0xe3e9f2),
    muted: hex(0xa0acbe),
    accent: hex(0x2f6fde),
    start: hex(0x19c394),
    goal: hex(0xf0e442),
    goal_edge: hex(0x0f131a),
    mud: hex(0xa8743f),
    problem: hex(0xff8a75),
    second_side: hex(0xa79bf5),
    highlight: hex(0x56b4e9),
    solvers: [
        0xe69f00, 0x56b4e9, 0xcc79a7, 0x009e73, 0xe8702a, 0xe5607f, 0x3fcfc4, 0xaac63f, 0x8aa2ff,
        0xd6b08a, 0xc88af5, 0x7fd67f, 0xf3e779, 0x009e73,
    ],
};

const LIGHT: Palette = Palette {
    background: hex(0xe4e8ef),
    surface: hex(0xf8fafc),
    raised: hex(0xe0e5ed),
    hovered: hex(0xccd4e1),
    edge: hex(0x737f93),
    floor: hex(0xffffff),
    wall: hex(0x354052),
    strong_wall: hex(0x354052),
    text: hex(0x141a24),
    muted: hex(0x4f5b6e),
    start: hex(0x00684c),
    goal: hex(0xb58903),
    goal_edge: hex(0x354052),
    mud: hex(0x8a5522),
    problem: hex(0xad231b),
    second_side: hex(0x6f5bd6),
    highlight: hex(0x106ba0),
    solvers: [
        0xa06600, 0x1278b4, 0xb54e88, 0x00835d, 0xc44d00, 0xc73a5c, 0x09807a, 0x627c00, 0x4a66d8,
        0x936a3c, 0x9447cf, 0x2b832b, 0x27357a, 0x00835d,
    ],
    ..DARK
};

impl Palette {
    #[cfg(test)]
    pub const BOTH: [Self; 2] = [DARK, LIGHT];

    /// The ground of a notice.
    pub fn wash(&self, colour: Color32) -> Color32 {
        self.surface.lerp_to_gamma(colour, 0.3)
    }

    /// A mark's colour, brought nearer to the text's if it is too faint to read.
    pub fn as_text(&self, colour: Color32) -> Color32 {
        self.standing_out(colour, self.surface, 4.5)
    }

    pub fn portal(&self, pair: usize) -> Color32 {
        let colour = Hsva::new((0.78 + 0.723 * pair as f32).fract(), 0.75, 0.95, 1.0);
        self.standing_out(colour.into(), self.floor, 3.0)
    }

    fn standing_out(&self, colour: Color32, ground: Color32, ratio: f32) -> Color32 {
        let mut mixes =
            (0..20u8).map(|part| colour.lerp_to_gamma(self.text, f32::from(part) / 20.0));
        mixes.find(|&mix| contrast(mix, ground) >= ratio).unwrap_or(self.text)
    }

    /// The floor with some `colour` in it. A translucent colour would go grey on a light floor.
    pub fn tint(&self, colour: Color32, share: f32) -> Color32 {
        self.floor.lerp_to_gamma(colour, share)
    }

    /// A solver has the same colour wherever it is, however it is tuned. One that revisits takes the
    /// colour of a solver that only mazes have, to stand out beside its plain self.
    pub fn solver(&self, solver: Solver) -> Color32 {
        let like = match solver.conventions.revisit {
            Some(Revisit::Cheaper) => Solver::BI_BFS,
            Some(Revisit::Always) => Solver::WALL_FOLLOWER,
            Some(Revisit::Never) | None => solver.untuned(),
        };
        let place = Solver::all().position(|listed| listed == like).unwrap_or(0);
        hex(self.solvers[place % self.solvers.len()])
    }
}

#[cfg(test)]
mod tests {
    use super::{DARK, LIGHT};
    use crate::solve::Solver;

    #[test]
    fn bfs_and_ida_star_are_far_apart_in_both_themes() {
        for palette in [DARK, LIGHT] {
            let [one, other] = [Solver::BFS, Solver::IDA_STAR].map(|it| palette.solver(it));
            let gap: u32 = (0..3).map(|part| u32::from(one[part].abs_diff(other[part]))).sum();
            assert!(gap > 150, "{gap}");
        }
    }
}
