//! Opening a file, pasted text or a link.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{Mail, Mailbox, platform};
use crate::formats::{self, Opened, ReadError, ReadOptions, Screen};
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::{Board, Snapshot, Stamp};
use crate::game::classroom::School;
use crate::game::job::Job;
use crate::game::mode::Mode;
use crate::game::notices::Notices;
use crate::game::pathfinding::Timeline;
use crate::game::preferences::Preferences;
use crate::game::words::{size_name, t};
use crate::generate::Mask;
use crate::launch::MAX_GAME_SIDE;

/// A file's name and bytes, and which digit is the wall if it is a 0/1 matrix.
#[derive(Clone)]
pub(super) struct Input {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    pub wall_digit: u8,
}

/// What a chosen file is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    Maze,
    Mask,
}

impl Purpose {
    pub(super) fn read(self, name: String, bytes: Vec<u8>) -> Action {
        match self {
            Self::Maze => Action::Read { name, bytes: Arc::new(bytes) },
            Self::Mask => Action::ReadMask { name, bytes: Arc::new(bytes) },
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Opener {
    reading_mask: Option<Job<Result<Mask, ReadError>>>,
    reading: Option<Job<(Input, Result<Opened, ReadError>)>>,
    /// The matrix on the board, kept so that it can be read the other way round.
    matrix: Option<(Input, Stamp)>,
    /// The board's revision when it last matched the page's address.
    pub(super) linked: Option<Stamp>,
}

impl Opener {
    pub fn is_reading(&self) -> bool {
        self.reading.is_some() || self.reading_mask.is_some()
    }

    /// Which digit is the wall, if the board came from a matrix.
    pub fn wall_digit(&self, board: &Board) -> Option<u8> {
        let (input, identity) = self.matrix.as_ref()?;
        (*identity == board.identity).then_some(input.wall_digit)
    }

    fn read(&mut self, input: Input) {
        self.reading = Some(Job::start(async move {
            let options =
                ReadOptions { wall_digit: Some(input.wall_digit), max_side: MAX_GAME_SIDE };
            let opened = formats::read_in_slices(&input.name, &input.bytes, options).await;
            (input, opened)
        }));
    }
}

/// All that opening a maze may change.
#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    pub opener: ResMut<'w, Opener>,
    pub board: ResMut<'w, Board>,
    pub mode: ResMut<'w, Mode>,
    pub preferences: ResMut<'w, Preferences>,
    pub notices: ResMut<'w, Notices>,
    timeline: ResMut<'w, Timeline>,
    school: ResMut<'w, School>,
}

impl Desk<'_> {
    pub fn show(&mut self, input: Input, opened: Opened) {
        let Self { opener, board, mode, preferences, notices, timeline, school } = self;
        let Opened { document, notes, is_matrix } = opened;
        school.leave(board);
        let name = input.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let snapshot = Snapshot::of_document(&document, name, board.recipe.clone());
        board.replace(snapshot);
        opener.linked = Some(board.revision());
        mode.solution_shown = false;
        if let Some(view) = document.view {
            mode.screen = view.screen;
            match (view.screen, &view.solvers[..]) {
                (_, []) => {}
                (Screen::Play | Screen::Edit, &[solver, ..]) => preferences.solver = solver,
                (_, solvers) => preferences.compared = solvers.to_vec(),
            }
            (timeline.opens_at, mode.solution_shown) = (view.step, view.step.is_some());
        } else if mode.screen == Screen::Study {
            mode.screen = Screen::Play;
        }
        if mode.screen == Screen::Learn {
            mode.screen = Screen::Compare;
        }

        let mut said =
            vec![t!("notice-opened", name = name, size = size_name(document.maze.grid()))];
        said.extend(notes);
        let other_digit = 1 - input.wall_digit;
        said.extend(is_matrix.then(|| t!("notice-wall-digit", digit = input.wall_digit)));
        notices.tell(said.join(" "));
        if is_matrix {
            notices.offer(
                t!("use-wall-digit", digit = other_digit),
                Action::SetWallDigit(other_digit),
            );
        }
        opener.matrix = is_matrix.then(|| (input, board.identity));
    }
}

pub(super) fn open(
    mut actions: MessageReader<Action>,
    mut desk: Desk,
    mut awake: ResMut<Awake>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mailbox: Res<Mailbox>,
) {
    for action in actions.read() {
        match action {
            &Action::ChooseFile(purpose) => platform::choose_file(mailbox.post.clone(), purpose),
            Action::ReadMask { name, bytes } => {
                let (name, bytes) = (name.clone(), bytes.clone());
                let read = async move { formats::read_mask_in_slices(&name, &bytes).await };
                desk.opener.reading_mask = Some(Job::start(read));
            }
            Action::Paste => platform::paste(mailbox.post.clone(), clipboard.as_deref_mut()),
            Action::Read { name, bytes } => {
                desk.notices.clear();
                desk.opener.read(Input { name: name.clone(), bytes: bytes.clone(), wall_digit: 1 });
            }
            &Action::SetWallDigit(wall_digit) => {
                if let Some((input, _)) = desk.opener.matrix.clone() {
                    desk.opener.read(Input { wall_digit, ..input });
                }
            }
            _ => {}
        }
    }
    match Job::poll(&mut desk.opener.reading, &mut awake) {
        Some((input, Ok(opened))) => desk.show(input, opened),
        Some((_, Err(problem))) => {
            desk.notices.warn(t!("notice-problem", problem = problem.to_string()));
        }
        None => {}
    }
    match Job::poll(&mut desk.opener.reading_mask, &mut awake) {
        Some(Ok(mask)) => {
            mailbox.post.send(Mail::Do(Action::Carve(desk.board.recipe.clone().with_mask(mask))))
        }
        Some(Err(problem)) => {
            desk.notices.warn(t!("notice-problem", problem = problem.to_string()))
        }
        None => {}
    }
    // An address that no longer describes the maze would undo the changes on a reload.
    let revision = desk.board.revision();
    if desk.opener.linked.take_if(|linked| *linked != revision).is_some() {
        platform::forget_link();
    }
}
