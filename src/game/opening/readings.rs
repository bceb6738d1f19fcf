//! `imports.json`: what was chosen in the preview for each of the latest files.

use super::input::{Input, Reading};
use crate::game::prelude::*;
use crate::game::storage::{Storage, parse_versioned};
use crate::import::Opened;

const FILE: &str = "imports.json";
const VERSION: u32 = 1;
const MOST_FILES: usize = 200;

#[derive(Default, Serialize, Deserialize)]
struct Readings {
    /// The latest first.
    files: Vec<Remembered>,
}

#[derive(Serialize, Deserialize)]
struct Remembered {
    name: String,
    /// The CRC-32 of its bytes, and how many they are.
    content: [u32; 2],
    #[serde(flatten)]
    reading: Reading,
}

/// How far the reading that a file comes with can be trusted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trust {
    /// Nothing was chosen, so any doubt is shown.
    Unasked,
    /// It was chosen for a file of this name, which has changed or is another.
    Outdated,
    Chosen,
}

fn content(bytes: &[u8]) -> [u32; 2] {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    [sum.sum(), sum.amount()]
}

impl Storage {
    fn load_readings(&mut self) -> Readings {
        self.load(FILE, |bytes| parse_versioned(bytes, VERSION)).unwrap_or_default()
    }

    /// Gives a file the reading that was chosen for it.
    pub(super) fn recall_reading(&mut self, input: &mut Input) -> Trust {
        let (Readings { files }, content) = (self.load_readings(), content(&input.bytes));
        if let Some(same) = files.iter().find(|it| it.content == content) {
            input.reading = same.reading.clone();
            return Trust::Chosen;
        }
        // What is pasted has no name of its own.
        let namesake = files.into_iter().find(|it| it.name == input.name && it.name.contains('.'));
        let Some(Reading { legend, layer, .. }) = namesake.map(|it| it.reading) else {
            return Trust::Unasked;
        };
        input.reading = Reading { legend, layer, ..default() };
        if input.reading == default() { Trust::Unasked } else { Trust::Outdated }
    }

    /// Reads a file that the command line has opened again, if a reading was once chosen for it.
    pub fn follow_chosen_reading(&mut self, input: &mut Input, opened: &mut Opened) {
        let mut chosen = input.clone();
        if self.recall_reading(&mut chosen) == Trust::Chosen
            && let Ok(again) = slices::finish(chosen.read())
        {
            (*input, *opened) = (chosen, again);
        }
    }

    pub(super) fn remember_reading(&mut self, input: &Input) {
        let (mut all, content) = (self.load_readings(), content(&input.bytes));
        all.files.retain(|it| it.content != content);
        all.files.insert(
            0,
            Remembered { name: input.name.clone(), content, reading: input.reading.clone() },
        );
        all.files.truncate(MOST_FILES);
        self.write(FILE, VERSION, &all);
    }
}
