//! The colours of both themes.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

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

const DARK: Palette = Palette {
    background: hex(0x0f131a),
    surface: hex(0x181e28),
    raised: hex(0x252e3d),
    hovered: hex(0x323e53),
    floor: hex(0x0f131a),
    wall: hex(0x7d8aa0),
    strong_wall: hex(0xaab7cc),
    text: hex(0xe3e9f2),
    muted: hex(0x97a3b6),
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
    floor: hex(0xffffff),
    wall: hex(0x354052),
    strong_wall: hex(0x354052),
    text: hex(0x141a24),
    muted: hex(0x4f5b6e),
    start: hex(0x00966d),
    goal: hex(0xf2b705),
    goal_edge: hex(0x354052),
    mud: hex(0x8a5522),
    problem: hex(0xb3261e),
    second_side: hex(0x6f5bd6),
    highlight: hex(0x1483c4),
    solvers: [
        0xc77f00, 0x1483c4, 0xb8508b, 0x008760, 0xc94f00, 0xc73a5c, 0x0b8f88, 0x6e8a00, 0x4a66d8,
        0x9a6f3f, 0x9447cf, 0x2f8f2f, 0x27357a, 0x008760,
    ],
    ..DARK
};

impl Palette {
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
