//! Opening a file, pasted text, a link or one of My mazes.

use bevy_egui::EguiClipboard;

use super::backup::{Backup, UserData};
use super::kept_maze::{KeptMaze, MazeId};
use super::platform;
use super::requests::{Open, Purpose};
use crate::formats::answer::{self, AnswerFile};
use crate::formats::{self, Opened, ReadError, ReadOptions, View};
use crate::game::{board::*, generation::*, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opener>()
        .add_systems(PreUpdate, poll)
        .add_systems(Update, forget_old_link.in_set(Phase::Announce))
        .add_observer(open)
        .add_observer(show_arrival);
}

/// A file's name and bytes, and which digit is the wall if it is a 0/1 matrix.
#[derive(Clone)]
pub(crate) struct Input {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    pub wall_digit: u8,
    /// Whether it is the link in the page's address.
    pub is_address: bool,
}

/// What has been read, and is ready to be shown.
pub(crate) enum Arrival {
    File(Input, Box<Opened>, Snapshot),
    Kept(MazeId, KeptMaze, Snapshot),
    Mask(Mask),
    Answer(AnswerOpened),
}

impl Arrival {
    pub async fn of_opened(input: Input, opened: Opened, recipe: Recipe) -> Self {
        let name = input.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let snapshot = Snapshot::of_document(&opened.document, name, recipe).await;
        Self::File(input, Box::new(opened), snapshot)
    }

    async fn of_input(input: Input, recipe: Recipe) -> Result<Self, ReadError> {
        let options = ReadOptions { wall_digit: Some(input.wall_digit), max_side: MAX_GAME_SIDE };
        if !answer::has_its_keys(&input.bytes) {
            match formats::read_in_slices(&input.name, &input.bytes, options).await {
                Ok(opened) => return Ok(Self::of_opened(input, opened, recipe).await),
                Err(problem) if !answer::resembles(&input.name, &input.bytes) => {
                    return Err(problem);
                }
                Err(_) => {}
            }
        }
        let file = answer::read(&input.name, &input.bytes)?;
        let name = input.name.rsplit(['/', '\\']).next().unwrap_or_default().into();
        Ok(Self::Answer(AnswerOpened { name, file }))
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
    arrived: VecDeque<Result<Arrival, ReadError>>,
    /// The matrix on the board, kept so that it can be read the other way round.
    matrix: Option<(Input, Stamp)>,
    /// The board's revision when it last matched the page's address.
    pub(super) linked: Option<Stamp>,
}

impl Opener {
    pub fn is_reading(&self) -> bool {
        !self.reading.is_empty() || !self.arrived.is_empty()
    }

    /// Leaves a link in the page's address although the board has changed, as a lesson's does.
    pub fn keep_link(&mut self, board: &Board) {
        self.linked = self.linked.and(Some(board.revision()));
    }

    /// Which digit is the wall, if the board came from a matrix.
    pub fn wall_digit(&self, board: &Board) -> Option<u8> {
        let (input, identity) = self.matrix.as_ref()?;
        (*identity == board.identity).then_some(input.wall_digit)
    }
}

/// A maze has been opened. A link also says what was on screen.
#[derive(Event)]
pub(crate) struct MazeOpened(pub Option<View>);

/// A student's answer has been read. It is for the maze that is on the board.
#[derive(Event)]
pub(crate) struct AnswerOpened {
    pub name: String,
    pub file: AnswerFile,
}

/// All that opening a maze may change.
#[derive(SystemParam)]
pub(crate) struct Opening<'w, 's> {
    pub board: ResMut<'w, Board>,
    pub preferences: ResMut<'w, Preferences>,
    pub notices: ResMut<'w, Notices>,
    pub user_data: UserData<'w>,
    pub commands: Commands<'w, 's>,
    opener: ResMut<'w, Opener>,
    queue: ResMut<'w, ActionQueue>,
}

impl Opening<'_, '_> {
    pub fn receive(&mut self, arrival: Result<Arrival, ReadError>) {
        match arrival {
            Ok(Arrival::File(input, opened, snapshot)) => {
                self.user_data.autosave.keep_original(snapshot.clone());
                self.board.replace(snapshot);
                self.report(input, *opened);
            }
            Ok(Arrival::Kept(id, kept, snapshot)) => {
                self.board.replace(snapshot);
                self.user_data.autosave.resume(&self.board, id, &kept);
                self.commands.trigger(MazeOpened(None));
            }
            Ok(Arrival::Mask(mask)) => {
                let recipe = self.board.panel_recipe().clone().with_mask(mask);
                self.queue.send(MakeMaze::Adjust { recipe, drag: None });
            }
            Ok(Arrival::Answer(opened)) => self.commands.trigger(opened),
            Err(problem) => self.notices.warn(in_words(problem)),
        }
    }

    /// Says what the file was showing, and how it was read.
    fn report(&mut self, input: Input, opened: Opened) {
        let Self { opener, board, notices, commands, .. } = self;
        let Opened { document, notes, is_matrix, .. } = opened;
        if input.is_address {
            opener.linked = Some(board.revision());
        }
        // A lesson's card and an answer's verdict say what was opened.
        let speaks_for_itself = document.view.as_ref().is_some_and(View::has_long_fields);
        commands.trigger(MazeOpened(document.view));
        let name = input.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let mut said = vec![t!("notice-opened", name, size = size_name(document.maze.grid()))];
        said.extend((!notes.is_empty()).then(|| sentences(&notes)));
        let other = 1 - input.wall_digit;
        said.extend(is_matrix.then(|| t!("notice-wall-digit", digit = input.wall_digit)));
        if !speaks_for_itself {
            notices.tell(said.join(" "));
        }
        if is_matrix {
            notices.offer(t!("use-wall-digit", digit = other), Open::SetWallDigit(other));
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
                self.user_data.import(backup, &mut self.preferences, &mut self.notices);
                self.notices.offer(t!("my-mazes"), ToggleDialog(Dialog::MyMazes));
            }
            Err(problem) => self.notices.warn(problem),
        }
    }

    fn read_kept(&mut self, id: &MazeId) {
        let UserData { mazes, storage, .. } = &mut self.user_data;
        let Some(kept) = mazes.latest(id, storage) else {
            return self.notices.tell(t!("notice-kept-is-gone"));
        };
        let recipe = self.board.panel_recipe().clone();
        self.opener.reading.push_back(Job::start(Arrival::of_kept(id.clone(), kept, recipe)));
    }
}

fn open(
    request: On<Open>,
    mut opening: Opening,
    (inbox, mut dialog): (Res<Inbox>, ResMut<NextState<Dialog>>),
    mut clipboard: Option<ResMut<EguiClipboard>>,
) {
    if matches!(*request, Open::ChooseFile(_) | Open::Paste | Open::Kept(_)) {
        dialog.set(Dialog::None);
    }
    match request.clone() {
        Open::ChooseFile(purpose) => platform::choose_file(inbox.sender(), purpose),
        Open::Paste => platform::paste(inbox.sender(), clipboard.as_deref_mut()),
        Open::Read(Purpose::Maze, name, bytes) => {
            if !opening.opener.is_reading() {
                opening.notices.clear();
            }
            opening.read(Input { name, bytes, wall_digit: 1, is_address: false });
        }
        Open::ReadAddress(link) => {
            let (name, bytes) = (t!("the-link"), Arc::new(link.into()));
            opening.read(Input { name, bytes, wall_digit: 1, is_address: true });
        }
        Open::SetWallDigit(wall_digit) => {
            if let Some((input, _)) = opening.opener.matrix.clone() {
                opening.read(Input { wall_digit, ..input });
            }
        }
        Open::Read(Purpose::Mask, name, bytes) => {
            let read =
                async move { formats::read_mask_in_slices(&name, &bytes).await.map(Arrival::Mask) };
            opening.opener.reading.push_back(Job::start(read));
        }
        Open::Kept(id) => opening.read_kept(&id),
    }
}

/// Puts the oldest finished read on the board. It is an action, to take its turn among the others.
#[derive(Event, Clone, Debug)]
struct ShowArrival;

fn show_arrival(_: On<ShowArrival>, mut opening: Opening) {
    if let Some(arrival) = opening.opener.arrived.pop_front() {
        opening.receive(arrival);
    }
}

fn poll(mut opener: ResMut<Opener>, mut queue: ResMut<ActionQueue>, mut awake: ResMut<Awake>) {
    if let Some(arrival) = opener.reading.front().and_then(|job| job.result(&mut awake)) {
        opener.reading.pop_front();
        opener.arrived.push_back(arrival);
        queue.send(ShowArrival);
    }
}

/// An address that no longer describes the maze would undo the changes on a reload.
fn forget_old_link(mut opener: ResMut<Opener>, board: Res<Board>) {
    if opener.linked.take_if(|linked| *linked != board.revision()).is_some() {
        platform::forget_link();
    }
}
