//! Reads what was asked for in a job, and puts it on the board.

use bevy_egui::EguiClipboard;

use super::arrival::{Arrival, ClassOpened, CodeOpened, UncertainFile};
use super::input::Input;
use crate::document::{ReadError, View};
use crate::game::board::{Board, ChangeProblem, GraphEdit, MovedEnds, Snapshot, Stamp};
use crate::game::generation::MakeMaze;
use crate::game::prelude::*;
use crate::game::storage::{Backup, MazeId, Open, Place, Purpose, UserData, platform};
use crate::import::{Opened, OwnPicture, Placement, read_mask_in_slices};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opener>()
        .add_systems(PreUpdate, poll)
        .add_systems(Update, forget_old_link.in_set(Phase::Announce))
        .add_observer(open)
        .add_observer(visit_every_goal)
        .add_observer(show_arrival);
}

/// The file that a maze was read from.
pub(crate) struct OpenFile {
    pub input: Input,
    pub placement: Option<Placement>,
    /// The tilesets and levels that it names.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page watches no files"))]
    pub linked_files: Vec<String>,
    /// Whether the preview has anything to choose for it.
    pub has_choices: bool,
    /// As it was read.
    map: Map,
    /// The maze's, on the board.
    pub(super) identity: Stamp,
}

#[derive(Resource, Default)]
pub(crate) struct Opener {
    /// In the order that they were asked for.
    reading: VecDeque<Job<Result<Arrival, ReadError>>>,
    arrived: VecDeque<Result<Arrival, ReadError>>,
    pub(super) file: Option<OpenFile>,
    /// The board's revision when it last matched the page's address.
    pub linked: Option<Stamp>,
    /// A maze from before a reload, which matches the address as soon as it is carved.
    pub resumed: Option<Stamp>,
}

impl Opener {
    pub fn is_reading(&self) -> bool {
        !self.reading.is_empty() || !self.arrived.is_empty()
    }

    /// The file that the maze on the board came from.
    pub fn file(&self, board: &Board) -> Option<&OpenFile> {
        self.file.as_ref().filter(|file| file.identity == board.identity)
    }

    /// The picture that it came from, unless its size has been changed since.
    pub fn picture(&self, board: &Board) -> Option<OwnPicture> {
        let file = self
            .file(board)
            .filter(|file| file.map.maze().is_some_and(|it| it.grid() == board.maze.grid()))?;
        Some(OwnPicture { bytes: file.input.bytes.clone(), placement: file.placement.clone()? })
    }

    pub(super) fn start(
        &mut self,
        read: impl Future<Output = Result<Arrival, ReadError>> + Send + 'static,
    ) {
        self.reading.push_back(Job::start(read));
    }
}

/// A maze has been opened. A link also says what was on screen.
#[derive(Event)]
pub(crate) struct MazeOpened(pub Option<View>);

/// Compare, with a route through all the goals of the file that was just opened.
#[derive(Event, Clone, Debug)]
struct VisitEveryGoal;

fn visit_every_goal(_: On<VisitEveryGoal>, mut commands: Commands) {
    commands.trigger(ChangeProblem::SetCollecting(true));
    commands.trigger(ShowScreen(Screen::Compare));
}

/// A file could not be read, as a maze or as an answer.
#[derive(Event)]
pub(crate) struct NotOpened;

/// All that opening a maze may change.
#[derive(SystemParam)]
pub(crate) struct Opening<'w, 's> {
    pub board: ResMut<'w, Board>,

    pub notices: ResMut<'w, Notices>,
    pub user_data: UserData<'w>,
    pub commands: Commands<'w, 's>,
    pub opener: ResMut<'w, Opener>,
    queue: ResMut<'w, ActionQueue>,
}

impl Opening<'_, '_> {
    pub fn receive(&mut self, arrival: Result<Arrival, ReadError>) {
        match arrival {
            Ok(Arrival::File(input, opened, snapshot)) => {
                self.user_data.autosave.keep_original(snapshot.clone());
                self.board.replace(snapshot);
                self.report(&input, &opened);
                self.keep_file(input, *opened);
            }
            Ok(Arrival::Saved(input, opened, snapshot)) => self.update(input, *opened, snapshot),
            Ok(Arrival::Uncertain(uncertain)) => self.commands.trigger(uncertain),
            Ok(Arrival::Kept(id, kept, snapshot)) => {
                self.board.replace(snapshot);
                self.user_data.autosave.resume(&self.board, id, &kept.maze);
                self.commands.trigger(MazeOpened(None));
            }
            Ok(Arrival::Mask(mask)) => {
                let recipe =
                    self.board.panel_recipe().clone().with_mask(mask.with_proportions(true));
                self.queue.send(MakeMaze::Adjust { recipe, drag: None });
            }
            Ok(Arrival::Answer(opened)) => self.commands.trigger(opened),
            Err(problem) => {
                self.notices.warn(in_words(problem));
                self.commands.trigger(NotOpened);
            }
        }
    }

    /// Says what the file was showing, and how it was read.
    fn report(&mut self, input: &Input, opened: &Opened) {
        let Self { opener, board, notices, commands, .. } = self;
        let Opened { document, notes, .. } = opened;
        if input.is_address {
            opener.linked = Some(board.revision());
        }
        commands.trigger(MazeOpened(document.view.clone()));
        // A lesson's card, an answer's verdict and the editor say what was opened. So does a board
        // of Hedges, where a notice would lie over the garden.
        let says_so =
            |view: &View| view.has_long_fields() || view.screen.parse() == Ok(Screen::Hedges);
        if document.view.as_ref().is_some_and(says_so) {
            return;
        }
        let (name, size) = (input.short_name(), map_size_name(&document.problem.map));
        let mut said = vec![t!("notice-opened", name, size)];
        said.extend((!notes.is_empty()).then(|| sentences(notes)));
        let goals = document.problem.map.goals().len();
        let can_collect = (2..=Problem::MOST_GOALS_TO_COLLECT).contains(&goals)
            && !document.problem.collects
            && document.pieces.is_empty();
        said.extend(
            (goals > 1
                && !document.problem.collects
                && document.view.is_none()
                && document.pieces.is_empty())
            .then(|| t!("verdict-one-of-goals", goals)),
        );
        notices.tell(said.join(" "));
        if can_collect && document.view.is_none() {
            notices.offer(t!("visit-every-goal"), VisitEveryGoal);
        }
        if opened.takes_directed {
            notices.offer(t!("make-one-way"), ChangeProblem::EditGraph(GraphEdit::MakeOneWay));
        }
        if opened.is_doubtful || input.reading != default() || !opened.choices.layers.is_empty() {
            notices.offer(t!("change-reading"), Open::Preview);
        }
    }

    fn keep_file(&mut self, input: Input, opened: Opened) {
        let Opened { document, placement, choices, .. } = opened;
        let has_choices = !choices.symbols.is_empty()
            || !choices.layers.is_empty()
            || opened.possible_ends.is_some();
        let (map, identity, linked_files) =
            (document.problem.map, self.board.identity, choices.linked_files);
        self.opener.file =
            Some(OpenFile { input, placement, linked_files, has_choices, map, identity });
    }

    /// Shows the new cells, and keeps the screen, the ends that were moved and the diagonal rule.
    fn update(&mut self, input: Input, opened: Opened, mut snapshot: Snapshot) {
        let Some(file) = self.opener.file(&self.board) else { return };
        if file.map != opened.document.problem.map {
            let MovedEnds { start, goals } = self.board.moved.clone();
            if opened.takes_legend {
                Arc::make_mut(&mut snapshot.maze).set_diagonals(self.board.maze.diagonals());
            }
            self.board.replace(snapshot);
            if opened.takes_legend && (start.is_some() || !goals.is_empty()) {
                self.board.move_ends(start, goals);
            }
            self.notices.clear();
            self.notices.tell(t!("notice-file-saved", name = input.short_name()));
        }
        self.keep_file(input, opened);
    }

    fn read_anew(&mut self, input: Input) {
        if !self.opener.is_reading() {
            self.notices.clear();
        }
        self.read(input);
    }

    fn read(&mut self, mut input: Input) {
        let name = input.name.to_ascii_lowercase();
        if name.ends_with(".py") {
            return self.commands.trigger(CodeOpened(input));
        } else if name.ends_with(".zip") {
            return self.commands.trigger(ClassOpened(input));
        } else if !Backup::begins(&input.bytes) {
            let trust = self.user_data.storage.recall_reading(&mut input);
            let recipe = self.board.panel_recipe().clone();
            return self.opener.start(Arrival::of_input(input, trust, recipe));
        }
        match Backup::parse(&input.name, &input.bytes, &self.user_data.settings) {
            Ok(backup) => {
                self.user_data.import(backup, &mut self.notices, &mut self.commands);
                let seed = self.board.panel_recipe().seed;
                self.board.set_next_recipe(Recipe { seed, ..self.user_data.chosen.0.clone() });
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
        self.opener.start(Arrival::of_kept(id.clone(), kept, recipe));
    }
}

fn open(
    request: On<Open>,
    mut opening: Opening,
    inbox: Res<Inbox>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
) {
    if matches!(*request, Open::ChooseFile(_) | Open::Paste | Open::Kept(_)) {
        dialog.set(Dialog::None);
    }
    match request.clone() {
        Open::ChooseFile(purpose) => platform::choose_file(inbox.sender(), purpose),
        Open::Paste => platform::paste(inbox.sender(), clipboard.as_deref_mut()),
        Open::Read(Purpose::Maze, name, bytes) => opening.read_anew(Input::new(name, bytes)),
        Open::ReadFile(path, bytes) => {
            let input = Input::new(path.display().to_string(), bytes);
            opening.read_anew(Input { path: Some(path), ..input });
        }
        Open::ReadAddress(link) => {
            opening.read(Input {
                is_address: true,
                ..Input::new(t!("the-link"), Arc::new(link.into()))
            });
        }
        Open::Preview => {
            if let Some(file) = opening.opener.file(&opening.board).filter(|it| it.has_choices) {
                opening.commands.trigger(UncertainFile(file.input.clone(), None));
            }
        }
        Open::Read(Purpose::Mask, name, bytes) => {
            let read = async move { read_mask_in_slices(&name, &bytes).await.map(Arrival::Mask) };
            opening.opener.start(read);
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

/// Whoever copies the address must get the maze that is on the board.
fn forget_old_link(mut opener: ResMut<Opener>, board: Res<Board>, mut place: ResMut<Place>) {
    let is_carved = board.carving.is_none();
    if let Some(resumed) = opener.resumed.take_if(|it| is_carved || *it != board.identity) {
        opener.linked = Some(if resumed == board.identity { board.revision() } else { default() });
    }
    if opener.linked.take_if(|linked| *linked != board.revision()).is_some() {
        platform::forget_link();
        place.is_urgent = true;
    }
}
