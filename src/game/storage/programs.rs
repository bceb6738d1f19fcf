//! The programs of the Code screen: a file each, until the user deletes it.

use std::cmp::Reverse;

use super::guard::{Storage, parse_versioned};
use crate::game::prelude::*;

const FOLDER: &str = "programs";
const VERSION: u32 = 1;

/// The field names are those of the stored file, so they must stay as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptProgram {
    pub name: String,
    /// When it last changed, in seconds since 1970.
    pub saved: i64,
    pub code: String,
    /// What it grew from, so that a teacher's link finds the work that was done on it.
    pub starting_code: String,
}

/// The name of a program's file. A new one is random, so that two tabs never choose the same.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProgramFile(String);

impl ProgramFile {
    pub fn fresh() -> Self {
        Self(format!("{:016x}.json", rand::random::<u64>()))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    fn path(&self) -> String {
        format!("{FOLDER}/{}", self.0)
    }
}

impl Storage {
    /// Newest first.
    pub fn programs(&mut self) -> Vec<(ProgramFile, KeptProgram)> {
        let files = self.list(FOLDER).into_iter().filter(|name| name.ends_with(".json"));
        let loaded = |file| self.load_program(&file).map(|program| (file, program));
        let mut all: Vec<_> = files.map(ProgramFile).filter_map(loaded).collect();
        all.sort_by_key(|(_, program)| Reverse(program.saved));
        all
    }

    pub fn load_program(&mut self, file: &ProgramFile) -> Option<KeptProgram> {
        self.load(&file.path(), |bytes| parse_versioned(bytes, VERSION))
    }

    /// Says whether it was written.
    pub fn write_program(&mut self, file: &ProgramFile, program: &KeptProgram) -> bool {
        self.write(&file.path(), VERSION, program)
    }

    /// Says whether it is gone.
    pub fn remove_program(&mut self, file: &ProgramFile) -> bool {
        self.remove(&file.path())
    }

    /// Adds those whose code is not here yet, and says how many that was.
    pub(super) fn add_programs(&mut self, programs: Vec<KeptProgram>) -> usize {
        let here = self.programs();
        let is_new = |program: &&KeptProgram| here.iter().all(|(_, it)| it.code != program.code);
        let new = programs.iter().filter(is_new);
        new.filter(|program| self.write_program(&ProgramFile::fresh(), program)).count()
    }
}
