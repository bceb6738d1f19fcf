//! Panes. Each is an entity with a contestant, its task, and a place in the window.

use super::student_run::StudentRun;
use crate::game::prelude::*;
use crate::solve::Heuristic;

/// Its place in the order of the panes, and of [`Searches::runs`].
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[require(PaneViewport)]
pub(crate) struct Pane(pub usize);

#[derive(Component, Clone, PartialEq)]
pub(crate) enum Contestant {
    Solver(Solver),
    /// The cells of a finished walk.
    Recorded(Arc<[Id]>),
    Student(Arc<StudentRun>),
    /// The pane shows the maze, and no search.
    Nobody,
}

impl Contestant {
    pub fn name(&self) -> String {
        match self {
            Self::Solver(solver) => solver_name(*solver),
            Self::Recorded(_) => t!("you"),
            Self::Student(run) => run.author.clone().unwrap_or_else(|| t!("student")),
            Self::Nobody => String::new(),
        }
    }

    /// Whether the problem's own h is what guides it.
    pub fn goes_by_own_h(&self) -> bool {
        let solver = match self {
            Self::Solver(solver) => *solver,
            Self::Student(run) => run.algorithm.solver(),
            Self::Recorded(_) | Self::Nobody => return false,
        };
        solver.is_tunable() && solver.heuristic == Heuristic::Auto
    }

    /// A person's run has the player's. That is too near A*'s for a program that stands beside it.
    pub fn colour(&self, palette: &Palette) -> Color32 {
        match self {
            Self::Solver(solver) => palette.solver(*solver),
            Self::Student(run) if run.author.is_some() && run.algorithm.solver() != Solver::BFS => {
                palette.solver(Solver::BFS)
            }
            Self::Student(_) | Self::Recorded(_) | Self::Nobody => palette.accent,
        }
    }
}

/// Where a pane draws the maze, in physical pixels, if the panel has found room for it.
#[derive(Component, Default)]
pub(crate) struct PaneViewport(pub Option<Rect>);

#[derive(SystemParam)]
pub(crate) struct Panes<'w, 's> {
    shown: Query<'w, 's, (Entity, &'static Pane, &'static Contestant)>,
    commands: Commands<'w, 's>,
}

impl Panes<'_, '_> {
    /// Gives each contestant a pane of `screen`, unless they have them already.
    pub fn show(&mut self, screen: Screen, contestants: impl IntoIterator<Item = Contestant>) {
        let wanted: Vec<_> = contestants.into_iter().collect();
        if !self.shown.iter().sort::<&Pane>().map(|(.., contestant)| contestant).eq(&wanted) {
            self.shown.iter().for_each(|(pane, ..)| self.commands.entity(pane).despawn());
            for (index, contestant) in wanted.into_iter().enumerate() {
                self.commands.spawn((Pane(index), contestant, DespawnOnExit(screen)));
            }
        }
    }
}
