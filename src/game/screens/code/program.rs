//! The program in the editor. It is stored with every key, and no other ever takes its file.

use crate::document::{MAX_CODE_BYTES, decode};
use crate::export::Written;
use crate::game::board::Stamp;
use crate::game::opening::CodeOpened;
use crate::game::prelude::*;
use crate::game::storage::{
    BackupImported, KeptProgram, NotePlace, Part, Place, ProgramFile, Storage, platform,
};
use crate::grading::Program;
use crate::teach::homework::{Algorithm, starter};

pub(super) fn plugin(app: &mut App) {
    let on_backup = |_: On<BackupImported>, mut commands: Commands| {
        commands.run_system_cached(catch_up);
    };
    app.init_resource::<OpenProgram>()
        .add_systems(PostStartup, resume)
        .add_systems(OnEnter(Screen::Code), catch_up)
        .add_systems(Last, (store.before(NotePlace), note.in_set(NotePlace)))
        .add_observer(type_code)
        .add_observer(change)
        .add_observer(start_from)
        .add_observer(open_file)
        .add_observer(on_backup);
}

/// The name that `grade` looks for, and that tracebacks show.
pub(super) const FILE_NAME: &str = "search.py";

const IN_THE_STARTER: [Algorithm; 5] =
    [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Ucs, Algorithm::Astar, Algorithm::Heuristic];

#[derive(Resource)]
pub(crate) struct OpenProgram {
    /// The function that Run calls.
    pub algorithm: Algorithm,
    /// Changes when the editor is given another text.
    pub identity: Stamp,
    pub file: ProgramFile,
    /// Every stored program, newest first.
    pub stored: Vec<(ProgramFile, KeptProgram)>,
    kept: KeptProgram,
    /// As this tab last read or wrote it.
    code_in_file: String,
    is_to_be_stored: bool,
}

impl Default for OpenProgram {
    fn default() -> Self {
        let kept = new_program(FILE_NAME.into(), starter::functions());
        Self {
            algorithm: Algorithm::Bfs,
            identity: default(),
            file: ProgramFile::fresh(),
            stored: Vec::new(),
            code_in_file: kept.code.clone(),
            kept,
            is_to_be_stored: false,
        }
    }
}

fn new_program(name: String, code: &str) -> KeptProgram {
    KeptProgram { name, saved: unix_seconds(), code: code.into(), starting_code: code.into() }
}

impl OpenProgram {
    pub fn code(&self) -> &str {
        &self.kept.code
    }

    pub fn set_code(&mut self, code: String) {
        (self.kept.code, self.kept.saved, self.is_to_be_stored) = (code, unix_seconds(), true);
    }

    pub fn is_edited(&self) -> bool {
        self.kept.code != self.kept.starting_code
    }

    /// With the starter's ready-made part below it.
    pub fn as_program(&self) -> Program {
        let whole = starter::whole(self.code()).into_bytes();
        Program { files: vec![(FILE_NAME.into(), whole.into())], entry: FILE_NAME.into() }
    }

    /// Where a function begins, counted from 1. Python keeps the last of one name.
    pub fn line_of(&self, algorithm: Algorithm) -> Option<u32> {
        let defines = |line: &str| {
            let named = line.strip_prefix("def ").and_then(|rest| rest.split_once('('));
            named.is_some_and(|(name, _)| name.trim() == algorithm.function())
        };
        self.code().lines().zip(1..).filter(|(line, _)| defines(line)).map(|it| it.1).last()
    }

    /// Those that the code has. If it has none, as while one is being retyped, the starter's.
    pub fn functions(&self) -> Vec<Algorithm> {
        let others = [Algorithm::Greedy, Algorithm::Ids, Algorithm::IdaStar];
        let all = IN_THE_STARTER.into_iter().chain(others);
        let has_none = all.clone().all(|it| self.line_of(it).is_none());
        let is_offered = |&it: &Algorithm| {
            it == self.algorithm
                || self.line_of(it).is_some()
                || (has_none && IN_THE_STARTER.contains(&it))
        };
        all.filter(is_offered).collect()
    }

    fn show(&mut self, (file, kept): (ProgramFile, KeptProgram)) {
        (self.code_in_file, self.identity) = (kept.code.clone(), Stamp::fresh());
        (self.file, self.kept, self.is_to_be_stored) = (file, kept, false);
    }

    fn begin(&mut self, kept: KeptProgram) {
        self.show((ProgramFile::fresh(), kept));
        self.is_to_be_stored = true;
    }

    fn show_newest(&mut self) {
        let starter = || (ProgramFile::fresh(), Self::default().kept);
        self.show(self.stored.first().cloned().unwrap_or_else(starter));
    }

    /// Shows the newest stored program that is `wanted`, and says whether there is one.
    fn show_stored(&mut self, wanted: impl Fn(&ProgramFile, &KeptProgram) -> bool) -> bool {
        let found = self.stored.iter().find(|(file, kept)| wanted(file, kept)).cloned();
        found.map(|found| self.show(found)).is_some()
    }
}

/// The editor's whole text, after a change by the user.
#[derive(Event, Clone, Debug)]
pub(crate) struct TypeCode {
    pub identity: Stamp,
    pub code: String,
}

fn type_code(typed: On<TypeCode>, mut open: ResMut<OpenProgram>) {
    if typed.identity == open.identity {
        open.set_code(typed.code.clone());
    }
}

#[derive(Event, Clone, Debug)]
pub(crate) enum ChangeProgram {
    Choose(Algorithm),
    Open(ProgramFile),
    /// Another program, from the starter.
    New,
    /// Another program, from what this one began as.
    StartAgain,
    Delete,
    Restore(KeptProgram),
    Download,
}

fn change(
    request: On<ChangeProgram>,
    mut open: ResMut<OpenProgram>,
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    inbox: Res<Inbox>,
) {
    match request.clone() {
        ChangeProgram::Choose(algorithm) => open.algorithm = algorithm,
        ChangeProgram::Open(wanted) => {
            open.stored = storage.programs();
            open.show_stored(|file, _| *file == wanted);
        }
        ChangeProgram::New => open.begin(OpenProgram::default().kept),
        ChangeProgram::StartAgain => {
            let again = new_program(open.kept.name.clone(), &open.kept.starting_code);
            open.begin(again);
            notices.tell(t!("code-started-again"));
        }
        ChangeProgram::Delete if storage.remove_program(&open.file) => {
            notices.warn(t!("code-deleted", name = open.kept.name.as_str()));
            notices.offer(t!("code-restore"), ChangeProgram::Restore(open.kept.clone()));
            open.stored = storage.programs();
            open.show_newest();
        }
        ChangeProgram::Delete => {}
        ChangeProgram::Restore(kept) => {
            notices.clear();
            open.begin(kept);
        }
        ChangeProgram::Download => {
            let written = Written { bytes: starter::whole(open.code()).into(), ..default() };
            platform::save(FILE_NAME.into(), written, inbox.sender());
        }
    }
}

/// A link's task and starting code.
#[derive(Event)]
pub(crate) struct StartFrom {
    pub algorithm: Algorithm,
    pub code: String,
}

fn start_from(
    link: On<StartFrom>,
    mut open: ResMut<OpenProgram>,
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let code = link.code.replace("\r\n", "\n");
    // The two have one function.
    let is_ucs = link.algorithm == Algorithm::Dijkstra;
    open.algorithm = if is_ucs { Algorithm::Ucs } else { link.algorithm };
    open.stored = storage.programs();
    if !open.show_stored(|_, kept| kept.starting_code == code || kept.code == code) {
        let name = t!("code-from-link", function = open.algorithm.function());
        open.begin(new_program(name, &code));
    }
    if open.code() != code {
        notices.tell(t!("code-continued"));
        notices.offer(t!("code-start-again"), ChangeProgram::StartAgain);
    }
    commands.trigger(ShowScreen(Screen::Code));
}

fn open_file(
    opened: On<CodeOpened>,
    mut open: ResMut<OpenProgram>,
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let name = opened.0.short_name();
    if opened.0.bytes.len() > MAX_CODE_BYTES {
        return notices.warn(t!("code-too-long", name, most = MAX_CODE_BYTES));
    }
    let file = decode(&opened.0.bytes).replace("\r\n", "\n");
    let code = starter::own_part(&file);
    open.stored = storage.programs();
    if !open.show_stored(|_, kept| kept.code == code) {
        open.begin(new_program(name.into(), code));
    }
    if open.line_of(open.algorithm).is_none() {
        let written = open.functions().into_iter().find(|&it| open.line_of(it).is_some());
        open.algorithm = written.unwrap_or(open.algorithm);
    }
    notices.tell(t!("code-opened", name));
    commands.trigger(ShowScreen(Screen::Code));
}

/// Takes up what another tab has typed, or a backup has brought.
fn catch_up(mut open: ResMut<OpenProgram>, mut storage: ResMut<Storage>) {
    open.stored = storage.programs();
    let (own, seen) = (open.file.clone(), open.code_in_file.clone());
    if open.is_to_be_stored || open.code() != seen {
        return;
    }
    if open.stored.iter().any(|(file, _)| *file == own) {
        open.show_stored(|file, kept| *file == own && kept.code != seen);
    } else if open.code() == starter::functions() && !open.stored.is_empty() {
        open.show_newest();
    }
}

fn store(mut open: ResMut<OpenProgram>, mut storage: ResMut<Storage>) {
    if !open.is_to_be_stored {
        return;
    }
    let open = &mut *open;
    open.is_to_be_stored = false;
    if storage.load_program(&open.file).is_some_and(|it| it.code != open.code_in_file) {
        open.file = ProgramFile::fresh();
        storage.problems.tell(t!("code-changed-elsewhere"));
    }
    if storage.write_program(&open.file, &open.kept) {
        open.code_in_file.clone_from(&open.kept.code);
        match open.stored.iter_mut().find(|(file, _)| *file == open.file) {
            Some((_, listed)) => *listed = open.kept.clone(),
            None => open.stored = storage.programs(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredCode {
    file: Option<String>,
    #[serde(with = "As::<DisplayFromStr>")]
    function: Algorithm,
}

impl Part for StoredCode {
    const NAME: &str = "code";
}

fn note(mut place: ResMut<Place>, open: Res<OpenProgram>) {
    let file = open.stored.iter().find(|(file, _)| *file == open.file);
    let file = file.map(|(file, _)| file.name().into());
    place.note(Some(StoredCode { file, function: open.algorithm }));
}

fn resume(mut place: ResMut<Place>, mut open: ResMut<OpenProgram>, mut storage: ResMut<Storage>) {
    let stored = place.take::<StoredCode>();
    // The game may have been launched with a link.
    if open.identity != default() {
        return;
    }
    open.stored = storage.programs();
    open.algorithm = stored.as_ref().map_or(open.algorithm, |it| it.function);
    let wanted = stored.and_then(|it| it.file);
    if !open.show_stored(|file, _| Some(file.name()) == wanted.as_deref()) {
        open.show_newest();
    }
}
