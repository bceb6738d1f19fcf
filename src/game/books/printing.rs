//! The settings of anything that is printed.

use crate::export::{Paper, WriteOptions};
use crate::game::prelude::*;
use crate::game::storage::platform;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PrintSettings {
    #[serde(with = "As::<DisplayFromStr>")]
    pub paper: Paper,
    pub title: String,
    pub cat_and_fish: bool,
    /// What a book's mazes spell.
    pub book_name: String,
    pub answers_apart: bool,
}

impl Settings for PrintSettings {}

impl PrintSettings {
    pub fn options(&self) -> WriteOptions {
        WriteOptions {
            title: Some(self.title.trim().to_owned()).filter(|title| !title.is_empty()),
            paper: self.paper,
            language: Language::current(),
            cat_and_fish: self.cat_and_fish,
            answers_apart: self.answers_apart,
            base_url: platform::page_address(),
            ..default()
        }
    }
}

pub(crate) fn choose_paper(ui: &mut Ui, settings: &mut PrintSettings) {
    for paper in Paper::all() {
        ui.radio_value(&mut settings.paper, paper, t!(format!("paper-{paper}")));
    }
}
