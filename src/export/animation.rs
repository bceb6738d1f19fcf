//! A maze being generated or searched, sampled into a bounded number of frames.

use super::drawing::{Colour, Figure, Scale};
use super::gif::{GifEncoder, MOST_PIXELS_A_SIDE};
use super::writer::{FormatSpec, Holds, WriteJob};
use crate::document::WriteError;
use crate::generate::{Builder, Progress, Recipe, Shade, lettering};
use crate::maze::{Id, Maze, slices};
use crate::problem::{Problem, ProblemSearch};
use crate::solve::{Event, Solution, Solver};

pub(super) const SPEC: FormatSpec = FormatSpec {
    is_binary: true,
    ..FormatSpec::new("gif", Holds::Animation, |job| Box::pin(write(job)))
};

/// The size to stay within, where the maze allows.
const COMFORTABLE_SIDE: u32 = 720;

/// Every frame is drawn afresh, so larger mazes get fewer.
const CELLS_IN_ALL_FRAMES: u32 = 16_000_000;
const FEWEST_FRAMES: u32 = 4;
const MOST_FRAMES: u32 = 100;

/// In hundredths of a second.
const RUNNING_TIME: u64 = 600;
const LONGEST_FRAME: u64 = 60;
const LAST_FRAME: u16 = 300;

const ADVANCES_IN_A_SLICE: u32 = 1 << 12;

async fn write(WriteJob { out, document, options, notes }: WriteJob<'_>) -> Result<(), WriteError> {
    let (maze, title) = (&**document.maze()?, options.printable_title());
    notes.extend(title.as_deref().and_then(lettering::missing_note));
    let recipe = if options.solvers.is_empty() { document.recipe.as_ref() } else { None };
    let is_thin =
        Scale::needs_thin(maze) || recipe.is_some_and(|recipe| !recipe.generator.makes_tiles());
    let side = COMFORTABLE_SIDE.min(MOST_PIXELS_A_SIDE / options.solvers.len().max(1) as u32);
    let scale = Scale::within(*maze.grid(), is_thin, &[side]);
    let mut animation = Animation { gif: GifEncoder::new(), scale, title };
    if let Some(recipe) = recipe {
        let route = options.route(&document.problem, notes).await?;
        animation.add_generation(recipe).await?;
        animation.add_frame(Figure::new(maze, scale, route.as_ref()), LAST_FRAME).await?;
    } else if options.solvers.is_empty() {
        let solver = Solver::default();
        notes.push(format!(
            "this maze has no recipe to replay, so the GIF shows {solver} searching"
        ));
        animation.add_searches(maze, &document.problem, &[solver]).await?;
    } else {
        animation.add_searches(maze, &document.problem, &options.solvers).await?;
    }
    Ok(out.write_all(&animation.gif.finish()?)?)
}

/// How many steps lie between frames, and how long each frame lasts.
fn pace(maze: &Maze, steps: u64) -> (u64, u16) {
    let frames = (CELLS_IN_ALL_FRAMES / maze.grid().len()).clamp(FEWEST_FRAMES, MOST_FRAMES);
    let stride = steps.div_ceil(frames.into()).max(1);
    (stride, (RUNNING_TIME * stride / steps.max(1)).min(LONGEST_FRAME) as u16)
}

struct Animation {
    gif: GifEncoder,
    scale: Scale,
    title: Option<String>,
}

impl Animation {
    async fn add_frame(&mut self, figure: Figure<'_>, delay: u16) -> Result<(), WriteError> {
        self.gif.add(&[figure.draw().await.titled(self.title.as_deref())], delay).await
    }

    async fn add_generation(&mut self, recipe: &Recipe) -> Result<(), WriteError> {
        // A first run only counts the steps, so that the frames can be spread evenly.
        let (mut builder, mut maze) = Builder::new(recipe)?;
        let (stride, delay) = {
            let steps = advance(&mut builder, &mut maze, u64::MAX).await?;
            pace(&maze, steps)
        };
        (builder, maze) = Builder::new(recipe)?;
        while builder.is_cutting() {
            builder.hurry(&mut maze)?;
            slices::pause().await;
        }
        loop {
            let tint = |cell| match builder.shade(&maze, cell) {
                Shade::Unreached => Some(Colour::UNREACHED),
                Shade::Frontier => Some(Colour::FRONTIER),
                Shade::Active => Some(Colour::VISITED),
                _ => None,
            };
            let figure =
                Figure { shows_ends: false, tint: &tint, ..Figure::new(&maze, self.scale, None) };
            self.add_frame(figure, delay).await?;
            if advance(&mut builder, &mut maze, stride).await? < stride {
                return Ok(());
            }
        }
    }

    /// The searches advance together, step by step, and each shows its route once it has ended.
    async fn add_searches(
        &mut self,
        maze: &Maze,
        problem: &Problem,
        solvers: &[Solver],
    ) -> Result<(), WriteError> {
        let mut playbacks = Vec::new();
        for &solver in solvers {
            let name = (solvers.len() > 1).then(|| solver.to_string());
            let caption = self
                .title
                .iter()
                .cloned()
                .chain(name)
                .reduce(|title, name| format!("{title}: {name}"));
            playbacks.push(Playback::new(problem, solver, caption).await?);
        }
        let steps =
            playbacks.iter().map(|playback| playback.solution.expanded()).max().unwrap_or(0);
        let (stride, delay) = pace(maze, steps);
        for step in (0..steps).step_by(stride as usize).chain([steps]) {
            let mut drawings = Vec::new();
            for playback in &mut playbacks {
                playback.play_to(step).await;
                let has_ended = step >= playback.solution.expanded();
                let route = if has_ended { playback.solution.route() } else { None };
                let tint = |cell: Id| playback.tints[cell as usize];
                let figure = Figure { tint: &tint, ..Figure::new(maze, self.scale, route) };
                drawings.push(figure.draw().await.titled(playback.caption.as_deref()));
            }
            self.gif.add(&drawings, if step == steps { LAST_FRAME } else { delay }).await?;
        }
        Ok(())
    }
}

/// One solver's search, played forwards.
struct Playback {
    caption: Option<String>,
    solution: Solution,
    /// `None` once it has ended.
    search: Option<ProblemSearch>,
    steps: u64,
    tints: Vec<Option<Colour>>,
}

impl Playback {
    async fn new(
        problem: &Problem,
        solver: Solver,
        caption: Option<String>,
    ) -> Result<Self, WriteError> {
        let (solution, search) = (problem.solve(solver).await?, problem.begin(solver).await?);
        let tints = vec![None; problem.map.len() as usize];
        Ok(Self { caption, solution, search: Some(search), steps: 0, tints })
    }

    async fn play_to(&mut self, step: u64) {
        let mut events = Vec::new();
        while self.steps < step
            && let Some(search) = &mut self.search
        {
            // An advance takes at most one step, so this cannot overshoot.
            let advances = (step - self.steps).min(ADVANCES_IN_A_SLICE.into()) as u32;
            let space = search.space.clone();
            if search.record(advances, &mut events).is_some() {
                self.search = None;
            }
            for event in events.drain(..) {
                match event {
                    Event::Taken { cell, .. } => {
                        self.steps += 1;
                        self.tints[space.place(cell) as usize] = Some(Colour::VISITED);
                    }
                    Event::Reached { cell, .. } => {
                        _ = self.tints[space.place(cell) as usize].get_or_insert(Colour::FRONTIER)
                    }
                    Event::Pass { .. } => self.tints.fill(None),
                    Event::Dropped { .. } => {}
                }
            }
            slices::pause().await;
        }
    }
}

/// Takes `wanted` visible steps, or fewer if the maze is finished first, and says how many.
async fn advance(builder: &mut Builder, maze: &mut Maze, wanted: u64) -> Result<u64, WriteError> {
    let mut steps = 0;
    loop {
        for _ in 0..ADVANCES_IN_A_SLICE {
            match builder.advance(maze)? {
                Progress::Stepped(_) => steps += 1,
                Progress::Working => {}
                Progress::Done => return Ok(steps),
            }
            if steps == wanted {
                return Ok(steps);
            }
        }
        slices::pause().await;
    }
}
