//! Measures Mazewright against other crates and against itself. `scripts/bench` runs it, and
//! `docs/performance.md` describes the method.

mod crowds;
mod edits;
#[cfg(feature = "northstar")]
mod factions;
mod gaming;
mod generating;
mod jostling;
mod level;
mod maps;
mod memory;
#[cfg(feature = "northstar")]
mod northstar;
mod pathfinders;
mod roguelike;
mod searching;
mod short_games;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, thread};

use cpu_time::ThreadTime;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

type Part = fn(&Path) -> Fallible<Vec<Row>>;

/// The parts that need the Moving AI maps.
const ON_MAPS: &[(&str, Part)] = &[
    ("search", searching::against_peer),
    ("cold", short_games::from_cold),
    ("slowest", short_games::slowest_calls),
    ("game", gaming::against_peers),
    #[cfg(feature = "northstar")]
    ("rules", factions::against_peer),
    ("edits", edits::measure),
    ("crowds", jostling::measure),
    ("sight", roguelike::against_peer),
];
const ON_THEIR_OWN: [&str; 3] = ["generate", "scale", "memory"];

/// The backtracker of knossos recurses once for each cell of its trail.
const STACK_BYTES: usize = 1 << 30;

/// A line of the final table.
struct Row {
    what: String,
    measured: f64,
    target: Target,
}

#[derive(Clone, Copy)]
enum Target {
    None,
    TimesAtLeast(f64),
    TimesAtMost(f64),
    BytesAtMost(f64),
}

impl Row {
    fn print(&self) {
        let Self { what, measured, .. } = self;
        let (unit, bound, target, is_met) = match self.target {
            Target::None => return println!("| {what} | {measured:.2}x | | |"),
            Target::TimesAtLeast(least) => ("x", "at least", least, *measured >= least),
            Target::TimesAtMost(most) => ("x", "at most", most, *measured <= most),
            Target::BytesAtMost(most) => (" bytes", "at most", most, *measured <= most),
        };
        let verdict = if is_met { "met" } else { "missed" };
        println!("| {what} | {measured:.2}{unit} | {bound} {target}{unit} | {verdict} |");
    }
}

/// The result of `work` and the CPU seconds that it took, which other programs disturb little.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = ThreadTime::now();
    let result = work();
    (result, began.elapsed().as_secs_f64())
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

fn measure() -> Fallible<()> {
    if let Ok(contestant) = env::var(generating::AS_A_CONTESTANT) {
        return generating::be_a_contestant(&contestant);
    }
    let all: Vec<&str> = ON_MAPS.iter().map(|part| part.0).chain(ON_THEIR_OWN).collect();
    let (mut parts, folders): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|word| all.contains(&word.as_str()));
    if folders.len() > 1 || folders.iter().any(|word| word.starts_with('-')) {
        return Err(format!("usage: scripts/bench [FOLDER] [{}]...", all.join("|")).into());
    }
    if parts.is_empty() {
        parts = all.into_iter().map(String::from).collect();
    }
    let mut rows = Vec::new();
    for part in parts {
        match (ON_MAPS.iter().find(|known| known.0 == part), folders.first()) {
            (Some((_, measure)), Some(folder)) => rows.extend(measure(Path::new(folder))?),
            (Some(_), None) => eprintln!("No folder of Moving AI maps: skipping {part}."),
            _ if part == "generate" => rows.extend(generating::against_peers()?),
            _ if part == "scale" => rows.extend(generating::scaling()?),
            _ => rows.extend(memory::peaks()?),
        }
    }
    println!("\n| What | Measured | Target | |\n|---|---|---|---|");
    rows.iter().for_each(Row::print);
    Ok(())
}

fn main() -> Fallible<ExitCode> {
    if env::var_os(memory::AS_THE_PROGRAM).is_some() {
        return memory::be_the_program();
    }
    let measuring = thread::Builder::new().stack_size(STACK_BYTES).spawn(measure)?;
    match measuring.join() {
        Ok(Ok(())) => return Ok(ExitCode::SUCCESS),
        Ok(Err(problem)) => eprintln!("bench: {problem}"),
        Err(_already_reported) => {}
    }
    Ok(ExitCode::FAILURE)
}
