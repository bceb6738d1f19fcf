//! Everything that a user can ask for. Keys, pointer, touch and panel all queue these.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use bevy::prelude::*;

use super::Phase;
use super::arcade::Challenge;
use super::classroom::School;
use super::editor::Tool;
use super::files::{Export, Purpose};
use super::mode::Dialog;
use super::notices::Notices;
use super::player::Heading;
use super::preferences::Preferences;
use super::storage::MazeId;
use crate::game::mode::Screen;
use crate::generate::Recipe;
use crate::maze::{Cell, Diagonals, Dir};
use crate::preset::Preset;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<ActionQueue>()
        .add_systems(Update, dispatch.after(Phase::Input).before(Phase::Prepare));
}

/// Places in the maze are in cells from its top left corner, so 0.5,0.5 is the first cell's centre.
#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Action {
    // What is shown.
    Show(Screen),
    ToggleCompare,
    ToggleSolution,
    ToggleArrows,
    ToggleBestRoute,
    ToggleDialog(Dialog),
    /// Closes the dialog or, if there is none, the notices.
    Dismiss,
    Prefer(Box<Preferences>),
    Zoom {
        factor: f32,
        about: Vec2,
    },
    Pan(Vec2),
    Fit,
    /// The pointer is at this place, or has left the maze.
    Point(Option<Vec2>),
    /// Moves the outlined cell by keyboard.
    MoveCursor(Dir),

    // The maze.
    Carve(Recipe),
    /// A change in the maze's settings. `drag` tells one drag of a slider from the next.
    Adjust {
        recipe: Recipe,
        drag: Option<f64>,
    },
    NewMaze,
    UsePreset(Preset),
    AddLoops,
    SetDiagonals(Diagonals),
    SetStart(Cell),
    SetGoal(Cell),
    SwapEnds,
    /// Takes back the clicks that moved the start and goals.
    ResetEnds,
    Undo,
    Redo,

    // Whatever is animating.
    Finish,
    TogglePause,
    StepOn,
    StepBack,
    Seek(u32),
    SeekDifference,

    // The player.
    Move(Heading),
    /// These keys are now held, or none is.
    Hold(Option<Heading>),
    /// Runs to the next junction.
    Dash(Dir),
    TakePortal,
    /// The pointer takes the lead at once, without resting on the player first.
    Grab,
    Restart,
    WalkForMe,
    Hint,
    /// The window has lost the focus.
    Suspend,
    TakeUp(Challenge),
    /// Opens Compare with the finished run as one of the panes.
    CompareRun,

    // The editor.
    PickTool(Tool),
    BeginStroke(Vec2),
    ContinueStroke(Vec2),
    EndStroke,
    /// Takes back the stroke, which turned out to be the beginning of a pinch.
    CancelStroke,
    ClearGrid,

    // The classroom.
    TogglePredict,
    Guess(Cell),
    OpenLesson(usize),
    RunStudy,
    CancelStudy,
    SaveStudy,

    // Files.
    ChooseFile(Purpose),
    Paste,
    Read {
        name: String,
        bytes: Arc<Vec<u8>>,
    },
    /// Opens the link in the page's address.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a page has one"))]
    ReadAddress(String),
    ReadMask {
        name: String,
        bytes: Arc<Vec<u8>>,
    },
    SetWallDigit(u8),
    Save(Export),
    CopyLink,
    Quit,

    // My mazes.
    OpenKept(MazeId),
    RenameKept(MazeId, String),
    DeleteKept(MazeId),
    RestoreKept(MazeId),
    ExportBackup,
}

/// Actions of one kind are applied by the same systems, and so in the order that they came.
#[derive(PartialEq)]
enum Kind {
    Stroke,
    Walk,
    Other(Discriminant<Action>),
}

impl Action {
    /// `None` for one that only moves the view, whose place in the order does not matter.
    fn kind(&self) -> Option<Kind> {
        use Action::*;
        Some(match self {
            Point(_) | Pan(_) | Zoom { .. } | Fit | MoveCursor(_) => return None,
            PickTool(_) | BeginStroke(_) | ContinueStroke(_) | EndStroke | CancelStroke => {
                Kind::Stroke
            }
            Move(_) | Hold(_) | Dash(_) | TakePortal | Grab | Suspend => Kind::Walk,
            _ => Kind::Other(discriminant(self)),
        })
    }
}

/// What has been asked for and not yet applied, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct ActionQueue(VecDeque<Action>);

/// Sends the actions of one kind at most. Those of another wait a frame, or the order of the
/// systems would decide which came first.
fn dispatch(
    mut queue: ResMut<ActionQueue>,
    mut actions: MessageWriter<Action>,
    mut notices: ResMut<Notices>,
    school: Res<School>,
) {
    let first = queue.iter().find_map(Action::kind);
    let count =
        queue.iter().take_while(|next| next.kind().is_none() || next.kind() == first).count();
    for action in queue.drain(..count) {
        match school.objection(&action) {
            Some(objection) => notices.tell(objection),
            None => drop(actions.write(action)),
        }
    }
}
