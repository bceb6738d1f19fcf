//! The screen as the keys and the pointer meet it: what lies where, and what a click there means.

use crate::game::actors::Walker;
use crate::game::board::{
    Board, ChangeMaze, ChangeProblem, Drawable, End, GraphEdit, MazeOnScreen, PointAt, Reach,
    Value, centre_of,
};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::screens::adventure::AdventureAction;
use crate::game::screens::compare::{Predict, Quiz};
use crate::game::screens::play::MidWalk;
use crate::game::view::laboratory::{Canvases, Look};
use crate::game::view::stage::Scenery;
use crate::game::view::{EditValue, Fog, Inspect, Placement, Studying, UseTool, ValueEditor};

/// What the pointer can act on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Surface {
    Pane(usize),
    Stage,
}

/// Positions are in the window's logical pixels.
#[derive(SystemParam)]
pub(super) struct HitTest<'w, 's> {
    queue: ResMut<'w, ActionQueue>,
    pub canvases: Canvases<'w, 's>,
    pub layout: Res<'w, Layout>,

    pub maze: MazeOnScreen<'w, 's>,
    pub screen: Res<'w, State<Screen>>,
    editors: Query<'w, 's, &'static Drawable>,
    pub dialog: Res<'w, State<Dialog>>,
    pub player: Option<Single<'w, 's, (&'static Player, &'static Walker)>>,
    pub preferences: Res<'w, Preferences>,
    shown: Res<'w, Presentation>,
    pub notices: Res<'w, Notices>,
    pub time: Res<'w, Time<Real>>,
    pub board: Res<'w, Board>,
    value_editor: Res<'w, ValueEditor>,
    fog: Fog<'w, 's>,
    quiz: Res<'w, Quiz>,
    studying: Studying<'w, 's>,
    mid_walk: MidWalk<'w, 's>,
    stage: Single<'w, 's, &'static Placement>,
    sceneries: Query<'w, 's, &'static Scenery>,
}

impl HitTest<'_, '_> {
    pub fn send(&mut self, action: impl Into<Action>) {
        self.queue.send(action);
    }

    pub fn send_some(&mut self, action: Option<impl Into<Action>>) {
        self.queue.extend(action.map(Into::into));
    }

    pub fn is_drawable(&self) -> bool {
        !self.editors.is_empty()
    }

    pub fn has_slanted_moves(&self) -> bool {
        !self.maze.grid().is_square() || self.maze.diagonals() != Diagonals::Never
    }

    pub fn surface_at(&self, position: Vec2) -> Option<Surface> {
        let pixel = position * self.layout.window_scale;
        if self.layout.has_menu || self.layout.covers.iter().any(|cover| cover.contains(pixel)) {
            None
        } else if self.sceneries.is_empty() {
            self.canvases.viewports.pane_at(pixel).map(Surface::Pane)
        } else {
            self.stage.pane.contains(pixel).then_some(Surface::Stage)
        }
    }

    pub fn place(&self, surface: Surface, position: Vec2) -> Option<Vec2> {
        let placement = match surface {
            Surface::Pane(pane) => self.canvases.get(pane)?.placement,
            Surface::Stage => **self.stage,
        };
        Some(placement.place_at(position * self.layout.window_scale))
    }

    /// Only in a pane is a cell marked, or the maze zoomed.
    pub fn place_in_pane(&self, position: Vec2) -> Option<Vec2> {
        match self.surface_at(position)? {
            Surface::Stage => None,
            pane => self.place(pane, position),
        }
    }

    /// On the stage, only Hedges has a use for that.
    pub fn place_to_point_at(&self, position: Vec2) -> Option<Vec2> {
        match **self.screen {
            Screen::Hedges => self.place(self.surface_at(position)?, position),
            _ => self.place_in_pane(position),
        }
    }

    pub fn point_at(&mut self, place: Option<Vec2>) {
        self.send(Action::unordered(PointAt(place)));
    }

    pub fn zoom(&mut self, factor: f32, position: Vec2) {
        let zoom = self.place_in_pane(position).map(|about| Look::Zoom { factor, about });
        self.send_some(zoom.map(Action::unordered));
    }

    /// What a click or a tap on the maze means.
    pub fn click_at(&self, surface: Surface, place: Vec2, button: MouseButton) -> Option<Action> {
        let is_guess = self.quiz.is_on && button == MouseButton::Left;
        if self.screen.is_adventure() {
            Some(AdventureAction::GoTo(place).into())
        } else if let Some(value) =
            self.value_at(place).filter(|_| button == MouseButton::Left && !is_guess)
            && let Surface::Pane(pane) = surface
        {
            Some(EditValue::Open(value, pane).into())
        } else if self.studying.click_inspects() && !is_guess {
            Some(Inspect(self.place_at(place)?).into())
        } else {
            self.choose_cell(place, button)
        }
    }

    /// What a click at the keyboard's cursor means. That inspects without one, and cannot be put on
    /// a node's h.
    pub fn click_at_cursor(&self, button: MouseButton) -> Option<Action> {
        let is_left = button == MouseButton::Left;
        if is_left && (self.is_drawable() || *self.screen == Screen::Hedges) {
            return Some(UseTool.into());
        }
        let place = self.canvases.pointed.place?;
        let node = self.board.graph.as_ref().and_then(|graph| graph.node_under(place));
        match node {
            _ if self.screen.is_adventure() => is_left.then(|| AdventureAction::GoTo(place).into()),
            Some(node)
                if is_left && self.shown.heuristic && !self.shown.yarn && !self.quiz.is_on =>
            {
                Some(EditValue::Open(Value::H(node), 0).into())
            }
            _ => self.choose_cell(place, button),
        }
    }

    /// Sets an end there, or guesses that cell.
    fn choose_cell(&self, place: Vec2, button: MouseButton) -> Option<Action> {
        let id = self.place_at(place)?;
        let cell = || self.maze.grid().cell(id);
        Some(match (button, self.board.graph.is_some()) {
            (MouseButton::Left, _) if self.quiz.is_on => Predict::Guess(id).into(),
            // A graph's h is for its own goal, so that is moved only in Edit.
            (MouseButton::Left, true) => Inspect(id).into(),
            (MouseButton::Right, true) => ChangeProblem::EditGraph(GraphEdit::SetStart(id)).into(),
            (MouseButton::Left, false) if self.value_editor.click_sets_h => {
                EditValue::Open(Value::H(id), 0).into()
            }
            (MouseButton::Left, false) => {
                self.mid_walk.sparing_the_run(ChangeMaze::SetGoal(cell()))
            }
            (MouseButton::Right, false) => {
                self.mid_walk.sparing_the_run(ChangeMaze::SetStart(cell()))
            }
            _ => return None,
        })
    }

    /// The cell or the node.
    fn place_at(&self, place: Vec2) -> Option<Id> {
        self.board.place_under(place).filter(|&id| self.fog.may_see(id))
    }

    /// What a click there would type over.
    fn value_at(&self, place: Vec2) -> Option<Value> {
        match &self.board.graph {
            Some(graph) if graph.node_under(place).is_none() => graph.number_under(place),
            Some(_) => None,
            None => {
                let cell = self.place_at(place).filter(|&cell| self.maze.is_open(cell));
                cell.filter(|_| self.value_editor.click_sets_h).map(Value::H)
            }
        }
    }

    /// The end that a drag from here takes along. A finger in mid-walk swipes instead.
    pub fn end_at(&self, surface: Surface, position: Vec2, is_finger: bool) -> Option<End> {
        // The ends are not drawn until the maze is carved.
        let has_marks =
            surface != Surface::Stage && self.board.carving.is_none() && self.board.graph.is_none();
        if !has_marks || (is_finger && self.mid_walk.is_now()) {
            return None;
        }
        // Where a finger can swipe, it must be right on the mark.
        let reach =
            if is_finger && self.player.is_none() { Reach::OF_A_FINGER } else { Reach::OF_A_MOUSE };
        Reach::new(reach, self.cell_size()?).end_at(&self.maze, self.place(surface, position)?)
    }

    /// What letting go of an end means. Outside the maze it goes back.
    pub fn put_down(&self, end: End, position: Vec2) -> Option<Action> {
        let reach = Reach::new(Reach::OF_A_MOUSE, self.cell_size()?);
        let id = reach.open_cell_at(&self.maze, self.place_in_pane(position)?)?;
        let is_there =
            if end == End::Start { id == self.maze.start_id() } else { self.maze.is_goal(id) };
        let change = ChangeMaze::MoveEnd(end, self.maze.grid().cell(id));
        (self.fog.may_see(id) && !is_there).then(|| self.mid_walk.sparing_the_run(change))
    }

    /// In logical pixels.
    fn cell_size(&self) -> Option<f32> {
        Some(self.canvases.get(0)?.logical_cell_size)
    }

    pub fn pan(&mut self, by: Vec2) {
        self.send_some(self.cell_size().map(|size| Action::unordered(Look::Pan(by / size))));
    }

    /// Whether `position` is on the player, allowing `slop` for a finger.
    pub fn is_on_player(&self, surface: Surface, position: Vec2, slop: f32) -> bool {
        let Some(&(player, walker)) = self.player.as_deref() else { return false };
        let Some((size, place)) = self.cell_size().zip(self.place(surface, position)) else {
            return false;
        };
        let centre = centre_of(self.maze.grid(), walker.bound_for());
        !player.has_won && place.distance(centre) <= (slop / size).max(0.5)
    }
}
