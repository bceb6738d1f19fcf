//! Files in the making. Each is an entity, so any number are made side by side.

use super::platform;
use crate::document::WriteError;
use crate::export::Written;
use crate::game::board::{Board, Source};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save_finished.in_set(Phase::Judge));
}

#[derive(Component)]
pub(crate) struct Writing(pub Job<Result<Written, WriteError>>);

/// The name that is offered for what is being written.
#[derive(Component)]
pub(crate) struct SaveAs(pub String);

fn save_finished(
    files: Query<(Entity, &Writing, &SaveAs)>,
    inbox: Res<Inbox>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (file, Writing(job), SaveAs(name)) in files {
        let Some(result) = job.result(&mut awake) else { continue };
        match result {
            Ok(written) => platform::save(name.clone(), written, inbox.sender()),
            Err(problem) => notices.warn(in_words(problem)),
        }
        commands.entity(file).despawn();
    }
}

/// What the names of files made from the maze on the board begin with.
pub(crate) fn file_stem(board: &Board) -> String {
    match board.origin() {
        Source::Opened { name, .. } => {
            let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
            stem.replace(['/', '\\', ':'], "-")
        }
        Source::Generated => format!("{}-{}", board.recipe.generator, board.recipe.seed),
        Source::Example(example) => example.to_string(),
        Source::Exercise(seed) => format!("graph-{seed}"),
        _ if board.graph.is_some() => "graph".into(),
        _ => "maze".into(),
    }
}
