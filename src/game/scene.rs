//! A read-only look at the whole game, which is all that the panel and the status line need.

use bevy::prelude::*;

use super::arcade::{Hint, Race, Records};
use super::board::Board;
use super::classroom::{Quiz, School, Study};
use super::editor::Editor;
use super::files::{Exporter, Opener};
use super::mode::Mode;
use super::notices::Notices;
use super::pace::Pace;
use super::pathfinding::{Heat, Searches, Timeline};
use super::player::{Lead, Player};
use super::preferences::Preferences;
use super::storage::{Autosave, Entry, MyMazes, Standing};
use super::view::Camera;

macro_rules! scene {
    ($($field:ident: $resource:ty,)*) => {
        pub(super) struct Scene<'w> {
            $(pub $field: &'w $resource,)*
        }

        impl<'w> Scene<'w> {
            pub fn of(world: &'w World) -> Self {
                Self { $($field: world.resource(),)* }
            }
        }
    };
}

scene! {
    autosave: Autosave,
    board: Board,
    camera: Camera,
    editor: Editor,
    exporter: Exporter,
    heat: Heat,
    hint: Hint,
    lead: Lead,
    mode: Mode,
    my_mazes: MyMazes,
    notices: Notices,
    opener: Opener,
    pace: Pace,
    player: Player,
    preferences: Preferences,
    quiz: Quiz,
    race: Race,
    records: Records,
    school: School,
    searches: Searches,
    study: Study,
    timeline: Timeline,
}

impl Scene<'_> {
    /// The one of My mazes that is on the board.
    pub fn kept(&self) -> Option<&Entry> {
        let entry = self.my_mazes.get(self.autosave.id_of(self.board.identity)?)?;
        (entry.standing != Standing::Deleted).then_some(entry)
    }
}
