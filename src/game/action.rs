//! Everything that a user can ask for. Keys, pointer, touch and panel all send these.

use std::sync::Arc;

use bevy::prelude::*;

use super::arcade::Challenge;
use super::editor::Tool;
use super::files::{Export, Purpose};
use super::mode::Dialog;
use super::player::Heading;
use super::preferences::Preferences;
use crate::formats::Screen;
use crate::generate::Recipe;
use crate::maze::{Cell, Diagonals, Dir};
use crate::preset::Preset;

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
    NewMaze,
    UsePreset(Preset),
    AddLoops,
    SetDiagonals(Diagonals),
    SetStart(Cell),
    SetGoal(Cell),
    SwapEnds,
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
    ClearGrid,

    // The classroom.
    TogglePredict,
    Guess(Cell),
    OpenLesson(usize),
    RunStudy,
    CancelStudy,

    // Files.
    ChooseFile(Purpose),
    Paste,
    Read {
        name: String,
        bytes: Arc<Vec<u8>>,
    },
    ReadMask {
        name: String,
        bytes: Arc<Vec<u8>>,
    },
    SetWallDigit(u8),
    Save(Export),
    CopyLink,
    Quit,
}
