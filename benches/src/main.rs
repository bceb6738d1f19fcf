//! Measures Mazewright against other crates and against itself. `scripts/bench` runs it, and
//! `docs/performance.md` describes the method.

mod crowds;
mod gaming;
mod generating;
mod level;
mod maps;
mod memory;
#[cfg(feature = "northstar")]
mod northstar;
mod pathfinders;
mod searching;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, thread};

use cpu_time::ThreadTime;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

const PARTS: [&str; 5] = ["search", "game", "generate", "scale", "memory"];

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
    let (mut parts, folders): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|word| PARTS.contains(&word.as_str()));
    if folders.len() > 1 || folders.iter().any(|word| word.starts_with('-')) {
        return Err(format!("usage: scripts/bench [FOLDER] [{}]...", PARTS.join("|")).into());
    }
    if parts.is_empty() {
        parts = PARTS.map(String::from).into();
    }
    let mut rows = Vec::new();
    for part in parts {
        match (part.as_str(), folders.first().map(PathBuf::from)) {
            ("search", Some(folder)) => rows.extend(searching::against_peer(&folder)?),
            ("game", Some(folder)) => rows.extend(gaming::against_peers(&folder)?),
            ("search" | "game", None) => eprintln!("No folder of Moving AI maps: skipping {part}."),
            ("generate", _) => rows.extend(generating::against_peers()?),
            ("scale", _) => rows.extend(generating::scaling()?),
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
