//! Try: an experiment takes the board and the panes, until the user goes back to their own.

use bevy_egui::egui::TextFormat;
use bevy_egui::egui::text::LayoutJob;

use crate::game::board::{Board, ChangeMaze, Snapshot};
use crate::game::generation::{MakeMaze, MazeStarted};
use crate::game::opening::MazeOpened;
use crate::game::pathfinding::Searches;
use crate::game::prelude::*;
use crate::game::storage::{NotePlace, Part, Place};
use crate::game::widgets::{
    AddSection, Controls, Describe, Slot, bold, chip, finger_size, heading, paragraph, plain,
};

pub(super) fn plugin(app: &mut App) {
    // A link's own solvers must stay.
    let forget = |opened: On<MazeOpened>, mut trying: ResMut<Trying>| {
        trying.lent.take_if(|_| opened.0.as_ref().is_some_and(|view| !view.solvers.is_empty()));
    };
    let following = (begin, lend_solvers).chain().in_set(Phase::Prepare);
    let describing = describe.after(Phase::Describe).run_if(in_state(Screen::Compare));
    app.init_resource::<Trying>()
        .add_systems(Update, (following, describing))
        .add_systems(PostStartup, resume)
        .add_systems(Last, note.in_set(NotePlace))
        .add_section(Screen::Compare, Slot::BelowSpeed, chips)
        .add_section(Screen::Compare, Slot::Above, card)
        .add_observer(ask)
        .add_observer(forget);
}

#[derive(Event, Clone, Debug)]
pub(crate) struct TryExperiment(pub Experiment);

#[derive(Resource, Default)]
struct Trying {
    /// It waits for the maze that is being carved, so that undo can bring that back.
    wanted: Option<Experiment>,
    lent: Option<LentPanes>,
}

/// The experiment that has the panes, and the solvers that had them before.
#[derive(Clone, Serialize, Deserialize)]
struct LentPanes {
    #[serde(with = "As::<DisplayFromStr>")]
    to: Experiment,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    own_solvers: Vec<Solver>,
    /// Whether the panel's recipe makes the user's maze again. A restart forgets what undo had.
    was_generated: bool,
}

impl Part for LentPanes {
    const NAME: &str = "experiment";
}

fn ask(
    asked: On<TryExperiment>,
    mut trying: ResMut<Trying>,
    mut board: ResMut<Board>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    trying.wanted = Some(asked.0);
    board.hurry_carving();
    dialog.set(Dialog::None);
}

fn begin(
    mut trying: ResMut<Trying>,
    mut board: ResMut<Board>,
    mut preferences: ResMut<Preferences>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    trying.wanted.take_if(|_| *screen != Screen::Compare);
    if let Some(experiment) = trying.wanted.take_if(|_| board.carving.is_none()) {
        board.begin_experiment(experiment);
        trying.lend(experiment, &board, &mut preferences);
        commands.trigger(MazeStarted { preset: None, is_chosen: false });
    }
}

impl Trying {
    fn lend(&mut self, to: Experiment, board: &Board, preferences: &mut Preferences) {
        let before = std::mem::replace(&mut preferences.compared, to.solvers().into());
        let was_generated = board.before_experiment().is_some_and(Snapshot::is_only_a_recipe);
        let first = LentPanes { to, own_solvers: before, was_generated };
        self.lent = Some(LentPanes { to, ..self.lent.take().unwrap_or(first) });
    }
}

/// The solvers come and go with the experiment's maze, by undo and redo too.
fn lend_solvers(mut trying: ResMut<Trying>, board: Res<Board>, mut chosen: ResMut<Preferences>) {
    match board.own().experiment() {
        on_board if on_board == trying.lent.as_ref().map(|lent| lent.to) => {}
        Some(experiment) => trying.lend(experiment, board.own(), &mut chosen),
        None => {
            // Those that the user has chosen since then stay.
            let lent = trying.lent.take().filter(|lent| chosen.compared == lent.to.solvers());
            lent.into_iter().for_each(|lent| chosen.compared = lent.own_solvers);
        }
    }
}

fn note(mut place: ResMut<Place>, trying: Res<Trying>) {
    place.note(trying.lent.clone());
}

fn resume(mut place: ResMut<Place>, mut trying: ResMut<Trying>) {
    let is_possible = |lent: &LentPanes| (1..=MOST_PANES).contains(&lent.own_solvers.len());
    trying.lent = place.take().filter(is_possible);
}

/// What to watch is said only while it is true.
fn is_as_set(experiment: Experiment, board: &Board, preferences: &Preferences) -> bool {
    let (set, now) = (experiment.problem(), board.problem());
    // Changing h is the challenge itself.
    let is_same = if experiment == Experiment::Challenge { set.map == now.map } else { set == now };
    preferences.compared == experiment.solvers() && is_same
}

/// Its name, and its sentence.
fn words(experiment: Experiment, is_as_set: bool) -> [String; 2] {
    let name = format!("experiment-{experiment}");
    [t!(name), if is_as_set { t!(format!("{name}-watch")) } else { t!("experiment-changed") }]
}

fn describe(
    mut status: ResMut<Status>,
    board: Res<Board>,
    preferences: Res<Preferences>,
    searches: Res<Searches>,
) {
    let Some(experiment) = board.experiment() else { return };
    let [name, sentence] = words(experiment, is_as_set(experiment, &board, &preferences));
    status.details.push(format!("{name}: {sentence}"));
    if let Some(next) = experiment.next().filter(|_| searches.are_played_out()) {
        let label = t!("experiment-next", name = t!(format!("experiment-{next}")));
        status.offers.insert(0, (label, TryExperiment(next).into()));
    }
}

fn chips(InMut(ui): InMut<Ui>, mut controls: Controls, board: Res<Board>) {
    heading(ui, t!("try"));
    ui.horizontal_wrapped(|ui| {
        for experiment in Experiment::all() {
            let name = format!("experiment-{experiment}");
            let fill = (board.experiment() == Some(experiment)).then_some(controls.palette.accent);
            let chip = chip(ui, t!(name), fill).explained(t!(format!("{name}-watch")));
            controls.send_if(chip, TryExperiment(experiment));
        }
    });
    ui.add_space(4.0);
}

fn card(
    InMut(ui): InMut<Ui>,
    mut controls: Controls,
    board: Res<Board>,
    trying: Res<Trying>,
    layout: Res<Layout>,
) {
    let Some(experiment) = board.experiment() else { return };
    let is_as_set = is_as_set(experiment, &board, &controls.preferences);
    let [name, sentence] = words(experiment, is_as_set);
    let is_wide = ui.available_width() > 600.0;
    let back = if is_wide { t!("experiment-leave") } else { t!("experiment-leave-short") };
    let (back, way_back): (_, Action) = match &trying.lent {
        _ if board.before_experiment().is_some() => (back, ChangeMaze::UndoExperiment.into()),
        Some(lent) if lent.was_generated => (back, MakeMaze::Carve(board.recipe.clone()).into()),
        _ => (t!("my-mazes"), ToggleDialog(Dialog::MyMazes).into()),
    };
    let row = vec2(ui.available_width(), finger_size(ui).max(28.0));
    ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(Align::Center), |ui| {
        controls.button(ui, back, "", way_back);
        if !is_as_set {
            controls.button(ui, t!("again"), "", TryExperiment(experiment));
        }
        let size = if is_wide { 13.5 * layout.text_scale } else { 12.5 };
        let mut text = LayoutJob::default();
        text.append(&name, 0.0, TextFormat::simple(bold(size), controls.palette.highlight));
        text.append(&sentence, 8.0, TextFormat::simple(plain(size), controls.palette.text));
        ui.vertical(|ui| {
            // Level with the button's label.
            ui.add_space(if is_wide { 5.0 } else { 0.0 });
            paragraph(ui, text);
        });
    });
}
