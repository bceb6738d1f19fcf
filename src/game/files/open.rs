//! Opening a file, pasted text, a link or one of My mazes.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{Mail, Mailbox, platform};
use crate::formats::{self, Opened, ReadError, ReadOptions};
use crate::game::action::Action;
use crate::game::awake::Awake;
use crate::game::board::{Board, Snapshot, Stamp};
use crate::game::classroom::School;
use crate::game::job::Job;
use crate::game::mode::Screen;
use crate::game::mode::{Dialog, Mode};
use crate::game::notices::Notices;
use crate::game::pathfinding::Timeline;
use crate::game::preferences::Preferences;
use crate::game::storage::{Backup, Belongings, KeptMaze, MazeId};
use crate::game::words::{sentences, size_name, t};
use crate::generate::{Mask, Recipe};
use crate::launch::MAX_GAME_SIDE;

/// A file's name and bytes, and which digit is the wall if it is a 0/1 matrix.
#[derive(Clone)]
pub(super) struct Input {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    pub wall_digit: u8,
    /// Whether it is the link in the page's address.
    pub is_address: bool,
}

/// What a chosen file is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// A maze or a backup.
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

/// What has been read, and is ready to be shown.
pub(super) enum Arrival {
    File(Input, Opened, Snapshot),
    Kept(MazeId, KeptMaze, Snapshot),
    Mask(Mask),
}

impl Arrival {
    pub async fn of_opened(input: Input, opened: Opened, recipe: Recipe) -> Self {
        let name = input.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let snapshot = Snapshot::of_document(&opened.document, name, recipe).await;
        Self::File(input, opened, snapshot)
    }

    async fn of_input(input: Input, recipe: Recipe) -> Result<Self, ReadError> {
        let options = ReadOptions { wall_digit: Some(input.wall_digit), max_side: MAX_GAME_SIDE };
        let opened = formats::read_in_slices(&input.name, &input.bytes, options).await?;
        Ok(Self::of_opened(input, opened, recipe).await)
    }

    pub async fn of_kept(id: MazeId, kept: KeptMaze, recipe: Recipe) -> Result<Self, ReadError> {
        let mut snapshot = Snapshot::of_document(&kept.document().await?, &kept.name, recipe).await;
        snapshot.mark_as_work();
        Ok(Self::Kept(id, kept, snapshot))
    }
}

#[derive(Resource, Default)]
pub(crate) struct Opener {
    /// In the order that they were asked for.
    reading: VecDeque<Job<Result<Arrival, ReadError>>>,
    /// The matrix on the board, kept so that it can be read the other way round.
    matrix: Option<(Input, Stamp)>,
    /// The board's revision when it last matched the page's address.
    pub(super) linked: Option<Stamp>,
}

impl Opener {
    pub fn is_reading(&self) -> bool {
        !self.reading.is_empty()
    }

    /// Which digit is the wall, if the board came from a matrix.
    pub fn wall_digit(&self, board: &Board) -> Option<u8> {
        let (input, identity) = self.matrix.as_ref()?;
        (*identity == board.identity).then_some(input.wall_digit)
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
    pub belongings: Belongings<'w>,
    timeline: ResMut<'w, Timeline>,
    school: ResMut<'w, School>,
    mailbox: Res<'w, Mailbox>,
}

impl Desk<'_> {
    pub fn receive(&mut self, arrival: Result<Arrival, ReadError>) {
        match arrival {
            Ok(Arrival::File(input, opened, snapshot)) => {
                self.belongings.autosave.keep_original(snapshot.clone());
                self.show(snapshot);
                self.follow_file(input, opened);
            }
            Ok(Arrival::Kept(id, kept, snapshot)) => {
                self.show(snapshot);
                self.belongings.autosave.resume(&self.board, id, &kept);
            }
            Ok(Arrival::Mask(mask)) => {
                let recipe = self.board.panel_recipe().clone().with_mask(mask);
                self.mailbox.post.send(Mail::Do(Action::Adjust { recipe, drag: None }));
            }
            Err(problem) => self.notices.warn(t!("notice-problem", problem = problem.to_string())),
        }
    }

    fn show(&mut self, snapshot: Snapshot) {
        self.school.leave(&mut self.board);
        self.board.replace(snapshot);
        self.mode.solution_shown = false;
        if self.mode.screen == Screen::Learn {
            self.mode.screen = Screen::Compare;
        }
    }

    /// Shows what the file was showing, and says how it was read.
    fn follow_file(&mut self, input: Input, opened: Opened) {
        let Self { opener, board, mode, preferences, notices, timeline, .. } = self;
        let Opened { document, notes, is_matrix, .. } = opened;
        if input.is_address {
            opener.linked = Some(board.revision());
        }
        if let Some(view) = document.view {
            let screen = view.screen.parse().unwrap_or_default();
            mode.screen = if screen == Screen::Learn { Screen::Compare } else { screen };
            match (screen, &view.solvers[..]) {
                (_, []) => {}
                (Screen::Play | Screen::Edit, &[solver, ..]) => preferences.solver = solver,
                (_, solvers) => preferences.compared = solvers.to_vec(),
            }
            (timeline.opens_at, mode.solution_shown) = (view.step, view.step.is_some());
        }

        let name = input.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let mut said =
            vec![t!("notice-opened", name = name, size = size_name(document.maze.grid()))];
        said.extend((!notes.is_empty()).then(|| sentences(&notes)));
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

    fn read(&mut self, input: Input) {
        if !Backup::begins(&input.bytes) {
            let recipe = self.board.panel_recipe().clone();
            return self.opener.reading.push_back(Job::start(Arrival::of_input(input, recipe)));
        }
        match Backup::parse(&input.name, &input.bytes) {
            Ok(backup) => {
                self.belongings.import(backup, &mut self.preferences, &mut self.notices);
                self.notices.offer(t!("my-mazes"), Action::ToggleDialog(Dialog::MyMazes));
            }
            Err(problem) => self.notices.warn(problem),
        }
    }

    fn read_kept(&mut self, id: &MazeId) {
        let Belongings { mazes, storage, .. } = &mut self.belongings;
        let Some(kept) = mazes.latest(id, storage, &mut self.notices) else {
            return self.notices.tell(t!("notice-kept-is-gone"));
        };
        let recipe = self.board.panel_recipe().clone();
        self.opener.reading.push_back(Job::start(Arrival::of_kept(id.clone(), kept, recipe)));
    }
}

pub(super) fn open(
    mut actions: MessageReader<Action>,
    mut desk: Desk,
    mut awake: ResMut<Awake>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
) {
    for action in actions.read() {
        let post = || desk.mailbox.post.clone();
        match action.clone() {
            Action::ChooseFile(purpose) => platform::choose_file(post(), purpose),
            Action::Paste => platform::paste(post(), clipboard.as_deref_mut()),
            Action::Read { name, bytes } => {
                if !desk.opener.is_reading() {
                    desk.notices.clear();
                }
                desk.read(Input { name, bytes, wall_digit: 1, is_address: false });
            }
            Action::ReadAddress(link) => {
                let (name, bytes) = (t!("the-link"), Arc::new(link.into()));
                desk.read(Input { name, bytes, wall_digit: 1, is_address: true });
            }
            Action::SetWallDigit(wall_digit) => {
                if let Some((input, _)) = desk.opener.matrix.clone() {
                    desk.read(Input { wall_digit, ..input });
                }
            }
            Action::ReadMask { name, bytes } => {
                let read = async move {
                    formats::read_mask_in_slices(&name, &bytes).await.map(Arrival::Mask)
                };
                desk.opener.reading.push_back(Job::start(read));
            }
            Action::OpenKept(id) => desk.read_kept(&id),
            _ => {}
        }
    }
    if let Some(arrival) = desk.opener.reading.front().and_then(|job| job.result(&mut awake)) {
        desk.opener.reading.pop_front();
        desk.receive(arrival);
    }
    // An address that no longer describes the maze would undo the changes on a reload.
    let revision = desk.board.revision();
    if desk.opener.linked.take_if(|linked| *linked != revision).is_some() {
        platform::forget_link();
    }
}
