//! The screen as the keys and the pointer meet it: what lies where, and what a click there means.

use crate::game::actors::Walker;
use crate::game::board::{Board, ChangeMaze, Drawable, PointAt, cell_under, centre_of};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::screens::compare::{Predict, Quiz};
use crate::game::view::Fog;
use crate::game::view::laboratory::{Canvases, Look, MazeView};
use crate::game::view::stage::{Scenery, StageView};

/// Positions are in the window's logical pixels.
#[derive(SystemParam)]
pub(super) struct HitTest<'w, 's> {
    queue: ResMut<'w, ActionQueue>,
    canvases: Canvases<'w, 's>,
    pub layout: Res<'w, Layout>,
    pub view: Res<'w, MazeView>,
    pub board: Res<'w, Board>,
    pub screen: Res<'w, State<Screen>>,
    editors: Query<'w, 's, &'static Drawable>,
    pub dialog: Res<'w, State<Dialog>>,
    pub player: Option<Single<'w, 's, (&'static Player, &'static Walker)>>,
    pub notices: Res<'w, Notices>,
    pub time: Res<'w, Time<Real>>,
    fog: Fog<'w, 's>,
    quiz: Res<'w, Quiz>,
    stage: Res<'w, StageView>,
    scenery: Option<Single<'w, 's, &'static Scenery>>,
}

impl HitTest<'_, '_> {
    pub fn send(&mut self, action: impl Into<Action>) {
        self.queue.send(action);
    }

    pub fn send_some(&mut self, action: Option<impl Into<Action>>) {
        self.queue.extend(action.map(Into::into));
    }

    pub fn point_at(&mut self, place: Option<Vec2>) {
        self.send(Action::unordered(PointAt(place)));
    }

    pub fn is_drawable(&self) -> bool {
        !self.editors.is_empty()
    }

    pub fn pane_at(&self, position: Vec2) -> Option<usize> {
        self.canvases.viewports.pane_at(position)
    }

    pub fn has_slanted_moves(&self) -> bool {
        let maze = self.scenery.as_ref().map_or(&*self.board.maze, |scenery| &scenery.maze);
        !maze.grid().is_square() || maze.diagonals() != Diagonals::Never
    }

    pub fn place_on_stage(&self, position: Vec2) -> Option<Vec2> {
        let pixel = position * self.layout.window_scale;
        let is_covered = self.layout.covers.iter().any(|cover| cover.contains(pixel));
        let is_on_stage =
            self.scenery.is_some() && self.stage.room().contains(pixel) && !is_covered;
        is_on_stage.then(|| self.stage.place_at(pixel))
    }

    /// In logical pixels.
    fn cell_size(&self) -> Option<f32> {
        Some(self.canvases.get(0)?.logical_cell_size)
    }

    pub fn place(&self, pane: usize, position: Vec2) -> Option<Vec2> {
        Some(self.canvases.get(pane)?.placement.place_at(position * self.layout.window_scale))
    }

    pub fn place_under(&self, position: Vec2) -> Option<Vec2> {
        self.place(self.pane_at(position)?, position)
    }

    pub fn pan(&mut self, by: Vec2) {
        self.send_some(self.cell_size().map(|size| Action::unordered(Look::Pan(by / size))));
    }

    pub fn zoom(&mut self, factor: f32, position: Vec2) {
        let zoom = self.place_under(position).map(|about| Look::Zoom { factor, about });
        self.send_some(zoom.map(Action::unordered));
    }

    /// What a click on the maze means, whether by mouse, finger or key.
    pub fn click_at(&self, place: Vec2, button: MouseButton) -> Option<Action> {
        let id = cell_under(&self.board.maze, place).filter(|&id| self.fog.may_see(id))?;
        let cell = self.board.maze.grid().cell(id);
        match button {
            MouseButton::Left if self.quiz.is_on => Some(Predict::Guess(cell).into()),
            MouseButton::Left => Some(ChangeMaze::SetGoal(cell).into()),
            MouseButton::Right => Some(ChangeMaze::SetStart(cell).into()),
            _ => None,
        }
    }

    /// Whether `position` is on the player, allowing `slop` for a finger.
    pub fn is_on_player(&self, pane: usize, position: Vec2, slop: f32) -> bool {
        let Some(&(player, walker)) = self.player.as_deref() else { return false };
        let Some((size, place)) = self.cell_size().zip(self.place(pane, position)) else {
            return false;
        };
        let centre = centre_of(self.board.maze.grid(), walker.bound_for());
        !player.has_won && place.distance(centre) <= (slop / size).max(0.5)
    }
}
