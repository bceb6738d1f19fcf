//! The generators against those of knossos and amaze, and against themselves on a larger grid.

use std::env;
use std::process::Command;

use amaze::generators::{Kruskal4, MazeGenerator2D, Prim4, RecursiveBacktracker4};
use amaze::preamble::GridCoord2D;
use knossos::maze::{Algorithm, AsciiBroad, OrthogonalMazeBuilder, Prim, RecursiveBacktracking};
use mazewright::{Cell, Generator, Maze, Recipe};

use crate::{Fallible, Row, Target, timed};

const SIDE: u32 = 1024;
const LARGE_SIDE: u32 = 3240;
const SEEDS: u32 = 3;
/// Each contestant runs this many times, in turn with the others, and its best time counts.
const ROUNDS: u32 = 5;

/// Makes a maze from a seed, checks it, and gives the seconds that making it took.
type Peer = (&'static str, fn(u64) -> Fallible<f64>);

/// The Kruskal of knossos takes minutes at this size.
const CONTESTS: [(&str, &[Peer]); 3] = [
    (
        "backtracker",
        &[
            ("amaze", time_amaze::<RecursiveBacktracker4>),
            ("knossos", |seed| time_knossos(Box::new(RecursiveBacktracking), seed)),
        ],
    ),
    (
        "prim",
        &[
            ("amaze", time_amaze::<Prim4>),
            ("knossos", |seed| time_knossos(Box::new(Prim::new()), seed)),
        ],
    ),
    ("kruskal", &[("amaze", time_amaze::<Kruskal4>)]),
];

/// With this set to a generator, a contestant and a seed, the benchmark times just that.
pub const AS_A_CONTESTANT: &str = "MAZEWRIGHT_BENCH_AS_A_CONTESTANT";

pub fn be_a_contestant(words: &str) -> Fallible<()> {
    let [name, who, seed] = words.split(' ').collect::<Vec<_>>()[..] else {
        return Err(format!("not a contestant: {words}").into());
    };
    let mut peers =
        CONTESTS.iter().filter(|contest| contest.0 == name).flat_map(|contest| contest.1);
    let seconds = match peers.find(|peer| peer.0 == who) {
        Some((_, time)) => time(seed.parse()?)?,
        None => time_ours(name.parse()?, SIDE, seed.parse()?)?,
    };
    println!("{seconds}");
    Ok(())
}

/// In a fresh process, where no contestant finds memory that an earlier one has already asked for.
fn time_afresh(name: &str, who: &str, seed: u32) -> Fallible<f64> {
    let mut command = Command::new(env::current_exe()?);
    let output = command.env(AS_A_CONTESTANT, format!("{name} {who} {seed}")).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}

pub fn against_peers() -> Fallible<Vec<Row>> {
    let mut rows = Vec::new();
    for (name, peers) in CONTESTS {
        let (mut ours, mut theirs) = (f64::INFINITY, vec![f64::INFINITY; peers.len()]);
        for seed in 1..=ROUNDS {
            ours = ours.min(time_afresh(name, "mazewright", seed)?);
            for ((peer, _), best) in peers.iter().zip(&mut theirs) {
                *best = best.min(time_afresh(name, peer, seed)?);
            }
        }
        print!("{name:<15} {:6.1} ms", 1e3 * ours);
        for ((peer, _), seconds) in peers.iter().zip(&theirs) {
            print!("   {peer} {:6.1} ms", 1e3 * seconds);
        }
        println!();
        rows.push(Row {
            what: format!("`{name}` at {SIDE}x{SIDE} against the faster peer"),
            measured: theirs.into_iter().fold(f64::INFINITY, f64::min) / ours,
            target: Target::TimesAtLeast(3.0),
        });
    }
    Ok(rows)
}

pub fn scaling() -> Fallible<Vec<Row>> {
    let mut rows = Vec::new();
    for generator in Generator::all() {
        // Means, not best times, because the length of a random walk depends on the seed.
        let mut nanoseconds = [0.0; 2];
        for seed in 1..=SEEDS.into() {
            for (side, mean) in [SIDE, LARGE_SIDE].into_iter().zip(&mut nanoseconds) {
                *mean += 1e9 * time_ours(generator, side, seed)? / f64::from(SEEDS * side * side);
            }
        }
        let (name, [small, large]) = (generator.name(), nanoseconds);
        println!("{name:<15} {small:6.1} ns a cell at {SIDE}, {large:6.1} ns at {LARGE_SIDE}");
        let is_scattered = ["kruskal", "wilson", "aldous-broder"].contains(&name);
        rows.push(Row {
            what: format!("`{name}`, time per cell at {LARGE_SIDE} over {SIDE} a side"),
            measured: large / small,
            target: Target::TimesAtMost(if is_scattered { 4.0 } else { 2.0 }),
        });
    }
    Ok(rows)
}

fn time_ours(generator: Generator, side: u32, seed: u64) -> Fallible<f64> {
    let (maze, seconds) = timed(|| Recipe::new(generator, side, side, seed).generate());
    let maze = maze?;
    let (reached, passages) =
        flood(side, maze.start(), |cell| maze.moves(cell).map(|(next, _)| next));
    let is_right = match generator.name() {
        "obstacles" => open_cells(&maze) == side * side - side * side * 5 / 16,
        "caves" | "empty" => reached == open_cells(&maze),
        _ => reached == open_cells(&maze) && passages == reached - 1,
    };
    checked(generator.name(), is_right, seconds)
}

fn time_amaze<G: MazeGenerator2D>(seed: u64) -> Fallible<f64> {
    let (maze, seconds) = timed(|| G::new_from_seed(seed).generate(SIDE as usize, SIDE as usize));
    let found = flood(SIDE, Cell::new(0, 0), |Cell { x, y }| {
        let beside = maze.open_neighbors(GridCoord2D::new(x as usize, y as usize));
        beside.map(|next| Cell::new(next.x as u32, next.y as u32))
    });
    checked("amaze", found == (SIDE * SIDE, SIDE * SIDE - 1), seconds)
}

fn time_knossos(algorithm: Box<dyn Algorithm>, seed: u64) -> Fallible<f64> {
    let builder = OrthogonalMazeBuilder::new().width(SIDE as usize).height(SIDE as usize);
    let (maze, seconds) = timed(|| builder.algorithm(algorithm).seed(Some(seed)).build());
    // Its own `is_valid` takes the square of the number of cells.
    let file = tempfile::NamedTempFile::new()?;
    maze.save(&file.path().to_string_lossy(), AsciiBroad).map_err(|error| error.to_string())?;
    let maze = Maze::from_bytes("knossos", &std::fs::read(file.path())?)?;
    let found = flood(SIDE, maze.start(), |cell| maze.moves(cell).map(|(next, _)| next));
    checked("knossos", found == (SIDE * SIDE, SIDE * SIDE - 1), seconds)
}

fn checked(who: &str, is_right: bool, seconds: f64) -> Fallible<f64> {
    if is_right { Ok(seconds) } else { Err(format!("{who} made a wrong maze").into()) }
}

fn open_cells(maze: &Maze) -> u32 {
    let cells = (0..maze.height()).flat_map(|y| (0..maze.width()).map(move |x| Cell::new(x, y)));
    cells.filter_map(|cell| maze.cost(cell)).count() as u32
}

/// How many cells can be reached from `start`, and how many passages join them.
fn flood<I: Iterator<Item = Cell>>(
    side: u32,
    start: Cell,
    next_to: impl Fn(Cell) -> I,
) -> (u32, u32) {
    let mut seen = vec![false; (side * side) as usize];
    let mut is_new = |Cell { x, y }| !std::mem::replace(&mut seen[(y * side + x) as usize], true);
    is_new(start);
    let (mut waiting, mut reached, mut exits) = (vec![start], 0, 0);
    while let Some(cell) = waiting.pop() {
        reached += 1;
        waiting.extend(next_to(cell).inspect(|_| exits += 1).filter(|&next| is_new(next)));
    }
    (reached, exits / 2)
}
