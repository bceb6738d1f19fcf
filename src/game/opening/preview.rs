//! The preview of a file whose meaning is not certain. The board changes only once it is accepted.

use super::arrival::{Arrival, UncertainFile};
use super::input::{Input, Reading};
use super::open::{MazeOpened, Opening};
use super::sketch::{Backdrop, Sketch};
use crate::document::{Choices, Fault, ReadError};
use crate::game::prelude::*;
use crate::import::{Doubt, Opened};

pub(super) fn plugin(app: &mut App) {
    let close = |_: On<MazeOpened>,
                 mut dialog: ResMut<NextState<Dialog>>,
                 preview: Option<Res<Preview>>| {
        preview.iter().for_each(|_| dialog.set(Dialog::None));
    };
    app.add_systems(
        Update,
        (poll.in_set(Phase::Judge), describe.after(Phase::Describe))
            .run_if(resource_exists::<Preview>),
    )
    .add_systems(OnExit(Dialog::Preview), |mut commands: Commands| {
        commands.remove_resource::<Preview>()
    })
    .add_observer(begin)
    .add_observer(change)
    .add_observer(accept)
    .add_observer(close);
}

#[derive(Resource)]
pub(crate) struct Preview {
    pub input: Input,
    /// The last reading that gave a maze.
    pub shown: Option<Shown>,
    /// Why the latest gave none.
    pub problem: Option<ReadError>,
    pub choices: Choices,
    /// The picture, if the file is one.
    pub backdrop: Option<Arc<Backdrop>>,
    job: Option<Job<(Option<Arc<Backdrop>>, Result<Shown, ReadError>)>>,
}

pub(crate) struct Shown {
    /// With the ends that were dragged.
    pub opened: Opened,
    pub sketch: Arc<Sketch>,
    /// There is none while there is a doubt.
    pub route: Option<Route>,
    pub doubt: Option<Doubt>,
    /// With the file's own.
    as_read: Arc<Opened>,
    reading: Reading,
}

impl Preview {
    pub fn is_reading(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the maze that is shown is the one that would be opened.
    pub fn is_answered(&self) -> bool {
        self.problem.is_none() && self.choices.unknown().is_empty()
    }

    /// Why it cannot be opened yet.
    pub fn obstacle(&self) -> Option<String> {
        match (self.choices.unknown().len(), &self.problem) {
            _ if self.is_reading() => Some(t!("status-reading")),
            (_, Some(problem)) => Some(in_words(problem.cause())),
            (0, None) => {
                let doubt = self.shown.as_ref()?.doubt;
                doubt.filter(|it| it.may_give_false_route()).map(doubt_in_words)
            }
            (count, None) => Some(t!("preview-unknown", count)),
        }
    }

    /// The size and the route of the maze that is shown.
    pub fn summary(&self) -> Option<String> {
        let Shown { opened, route, doubt, .. } = self.shown.as_ref()?;
        let size = map_size_name(&opened.document.problem.map);
        Some(match (route, *doubt) {
            (_, Some(doubt)) => doubt_in_words(doubt),
            (Some(route), None) => t!("preview-route", size, moves = route.moves()),
            (None, None) => t!("preview-no-route", size),
        })
    }

    /// `read` saves reading the file, if that has just been done.
    fn refresh(&mut self, read: Option<Result<Arc<Opened>, ReadError>>) {
        let (input, backdrop) = (self.input.clone(), self.backdrop.clone());
        let has_same_cells =
            |it: &&Shown| it.reading.clone().without_ends() == input.reading.clone().without_ends();
        let same = self
            .shown
            .as_ref()
            .filter(has_same_cells)
            .map(|it| (it.as_read.clone(), it.sketch.clone()));
        let (as_read, sketch) = same.unzip();
        self.job = Some(Job::start(async move {
            let backdrop = match backdrop {
                None => Backdrop::of(&input.bytes).await.map(Arc::new),
                known => known,
            };
            let read = match read.or(as_read.map(Ok)) {
                Some(read) => read,
                None => input.read().await.map(Arc::new),
            };
            let shown = async {
                let (as_read, reading) = (read?, input.reading);
                let maze =
                    as_read.document.maze().map_err(|why| Fault::new(why).of(&input.name))?;
                let sketch = match sketch {
                    Some(sketch) => sketch,
                    None => Sketch::of(&as_read, maze, backdrop.as_deref()).await.into(),
                };
                let mut opened = Opened::clone(&as_read);
                reading.place_ends(&mut opened);
                let solution = opened.document.problem.solve(Solver::BFS).await;
                let doubt = opened.doubt().await;
                let route =
                    solution.ok().and_then(|it| it.route().cloned()).filter(|_| doubt.is_none());
                Ok(Shown { opened, sketch, route, doubt, as_read, reading })
            };
            let shown = shown.await;
            (backdrop, shown)
        }));
    }
}

fn doubt_in_words(doubt: Doubt) -> String {
    match doubt {
        Doubt::NoWalls => t!("preview-no-walls"),
        Doubt::NoOutline => t!("preview-no-outline"),
        Doubt::InParts(count) => t!("preview-in-parts", count),
        Doubt::Crossing(_) => t!("preview-crossing"),
    }
}

fn begin(
    uncertain: On<UncertainFile>,
    mut commands: Commands,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let (UncertainFile(input, read), (shown, problem, choices, backdrop, job)) =
        (uncertain.clone(), default());
    let mut preview = Preview { input, shown, problem, choices, backdrop, job };
    preview.refresh(read);
    commands.insert_resource(preview);
    NextState::set_if_neq(&mut dialog, Dialog::Preview);
}

#[derive(Event, Clone, Debug)]
pub(crate) struct ChangeReading(pub Reading);

fn change(change: On<ChangeReading>, preview: Option<ResMut<Preview>>) {
    if let Some(mut preview) = preview.filter(|it| it.input.reading != change.0) {
        preview.input.reading = change.0.clone();
        preview.refresh(None);
    }
}

fn poll(mut preview: ResMut<Preview>, mut awake: ResMut<Awake>) {
    let Some((backdrop, shown)) = Job::poll(&mut preview.job, &mut awake) else { return };
    (preview.backdrop, preview.problem) = (backdrop, shown.as_ref().err().cloned());
    let choices = shown.as_ref().map_or_else(ReadError::choices, |it| Some(&it.opened.choices));
    if let Some(choices) = choices {
        preview.choices = choices.clone();
    }
    preview.shown = shown.ok().or(preview.shown.take());
}

#[derive(Event, Clone, Debug)]
pub(crate) struct AcceptPreview;

fn accept(
    _: On<AcceptPreview>,
    preview: Option<Res<Preview>>,
    mut opening: Opening,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let Some(Preview { input, shown: Some(shown), .. }) =
        preview.as_deref().filter(|it| it.obstacle().is_none())
    else {
        return;
    };
    opening.user_data.storage.remember_reading(input);
    // The preview has shown them.
    let opened = Opened { notes: Vec::new(), guessed: default(), ..shown.opened.clone() };
    let (input, recipe) = (input.clone(), opening.board.panel_recipe().clone());
    opening.opener.start(async { Ok(Arrival::of_opened(input, opened, recipe).await) });
    dialog.set(Dialog::None);
}

fn describe(preview: Res<Preview>, mut status: ResMut<Status>) {
    *status = default();
    status.say(t!("status-preview", name = preview.input.short_name()));
    status.details.extend(preview.obstacle().or_else(|| preview.summary()));
}
