//! The peak memory of generating and solving the largest maze on the command line.

use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use mazewright::{Generator, Solver};

use crate::{Fallible, Row, Target};

/// With this set, the benchmark is the `mazewright` program, and then reports its own peak.
pub const AS_THE_PROGRAM: &str = "MAZEWRIGHT_BENCH_AS_THE_PROGRAM";

const STATUS: &str = "/proc/self/status";
const SIDE: u32 = 4096;

pub fn be_the_program() -> Fallible<ExitCode> {
    let code = mazewright::run();
    eprint!("{}", fs::read_to_string(STATUS)?);
    Ok(code)
}

pub fn peaks() -> Fallible<Vec<Row>> {
    if !fs::exists(STATUS)? {
        eprintln!("There is no {STATUS}: skipping the memory.");
        return Ok(Vec::new());
    }
    let generators = Generator::all().map(|generator| (generator, Solver::default()));
    // `jps` refuses thin walls.
    let (plain, tiled) = (Generator::default(), "tile-prim".parse()?);
    // Iterative deepening would take days at this size.
    let solvers = Solver::all().filter(|s| !["ids", "ida-star"].contains(&s.name()));
    let solvers = solvers.map(|s| (if s.name() == "jps" { tiled } else { plain }, s));
    Ok(vec![worst("generator", generators)?, worst("solver", solvers)?])
}

fn worst(of: &str, pairs: impl Iterator<Item = (Generator, Solver)>) -> Fallible<Row> {
    let mut measured: f64 = 0.0;
    for (generator, solver) in pairs {
        let bytes = bytes_a_cell(generator, solver)?;
        println!("{:<15} {solver:<15} {bytes:4.1} bytes a cell", generator.name());
        measured = measured.max(bytes);
    }
    let what = format!("Peak memory a cell at {SIDE}x{SIDE}, worst {of}");
    Ok(Row { what, measured, target: Target::BytesAtMost(20.0) })
}

fn bytes_a_cell(generator: Generator, solver: Solver) -> Fallible<f64> {
    let output = Command::new(env::current_exe()?)
        .env(AS_THE_PROGRAM, "1")
        .args(["solve", "--json", "--seed", "1", "--size", &format!("{SIDE}x{SIDE}")])
        .args(["--generator", generator.name(), "--solver", solver.name()])
        .stdout(Stdio::null())
        .output()?;
    let notes = String::from_utf8_lossy(&output.stderr);
    let may_have_no_route = generator.name() == "obstacles" && output.status.code() == Some(1);
    if !output.status.success() && !may_have_no_route {
        return Err(format!("{solver} did not solve {}: {notes}", generator.name()).into());
    }
    let peak = notes.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kilobytes: f64 = peak.ok_or("the system reports no peak memory")?.trim().parse()?;
    Ok(1024.0 * kilobytes / f64::from(SIDE * SIDE))
}
