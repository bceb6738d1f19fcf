//! Finds the program that a command names, and the files that were installed with it.

use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use crate::document::decode;

/// What a program may need beside its `bin`. The rest, such as `share`, can hold a user's own data.
const PARTS: [&str; 9] =
    ["bin", "conf", "include", "jmods", "lib", "lib64", "libexec", "pyvenv.cfg", "release"];

/// Prints the real interpreter, and then the folders that it imports from.
const ASK_PYTHON: &str = "import os, site, sys
paths = [sys.executable, site.getusersitepackages(), *sys.path]
sys.stdout.buffer.write(os.fsencode('\\n'.join(paths)))";

pub(super) struct Installation {
    pub program: PathBuf,
    /// Some may not exist.
    pub paths: Vec<PathBuf>,
}

impl Installation {
    pub fn of(name: impl AsRef<OsStr>) -> io::Result<Self> {
        let found = find(name)?;
        Ok(Self::at(ask(&found), found))
    }

    /// The first Python 3 that works. Windows and macOS have stand-ins that only offer to get one.
    pub fn of_python() -> Option<Self> {
        let found = ["python3", "python", "py"].into_iter().flat_map(find);
        let (told, found) = found.map(|it| (ask(&it), it)).find(|(told, _)| !told.is_empty())?;
        Some(Self::at(told, found))
    }

    fn at(told: Vec<PathBuf>, found: PathBuf) -> Self {
        let mut told = told.into_iter();
        let program = told.next().filter(|it| it.is_file()).unwrap_or_else(|| found.clone());
        let programs = [Some(found), Some(program.clone()), interpreter_of(&program)];
        let paths = programs.iter().flatten().flat_map(|it| links_from(it)).flat_map(around);
        Self { paths: paths.chain(told).collect(), program }
    }
}

fn find(name: impl AsRef<OsStr>) -> io::Result<PathBuf> {
    path::absolute(which::which(name).map_err(|_| io::Error::other("there is no such program"))?)
}

/// A version manager's shim chooses by the marker's folder and environment, which a run does not
/// have. So the interpreter is asked where it really is.
fn ask(program: &Path) -> Vec<PathBuf> {
    let name = program.file_stem().and_then(OsStr::to_str).unwrap_or_default();
    let arguments: &[&str] = match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        // With -I it imports nothing from the working folder, which may be the class's.
        "python" | "py" | "pypy" => &["-I", "-c", ASK_PYTHON],
        "node" | "nodejs" => &["-p", "process.execPath"],
        _ => return Vec::new(),
    };
    let output = Command::new(program).args(arguments).stdin(Stdio::null()).output().ok();
    let said = output.filter(|it| it.status.success()).map(|it| it.stdout).unwrap_or_default();
    decode(&said).lines().map(PathBuf::from).filter(|path| path.is_absolute()).collect()
}

/// What the first line of a script names, directly or after `env`.
fn interpreter_of(script: &Path) -> Option<PathBuf> {
    let mut head = Vec::new();
    File::open(script).ok()?.take(256).read_to_end(&mut head).ok()?;
    let head = decode(&head);
    let mut words = head.strip_prefix("#!")?.lines().next()?.split_whitespace();
    which::which(words.find(|word| !word.ends_with("/env") && !word.starts_with('-'))?).ok()
}

/// The program as it is named, which in a virtual environment is a link, and as it really is.
fn links_from(program: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    [Some(program.to_owned()), program.canonicalize().ok()].into_iter().flatten()
}

fn around(program: PathBuf) -> Vec<PathBuf> {
    let (home, working) = (env::home_dir(), env::current_dir().ok());
    let is_markers =
        |folder: &Path| [&home, &working].iter().any(|it| it.as_deref() == Some(folder));
    let folder = program.parent().and_then(Path::file_name).and_then(OsStr::to_str);
    let mut paths = match (folder, program.ancestors().nth(2)) {
        // A virtual environment may be made right in the working folder.
        (_, Some(prefix)) if is_markers(prefix) => vec![prefix.join("pyvenv.cfg")],
        (Some("bin"), Some(prefix)) => PARTS.map(|part| prefix.join(part)).into(),
        (Some("shims"), Some(version_manager)) => vec![version_manager.into()],
        _ => Vec::new(),
    };
    paths.push(program);
    paths
}
