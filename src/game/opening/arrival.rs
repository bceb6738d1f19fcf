//! What a file turns out to be, once it has been read.

use super::input::Input;
use super::readings::Trust;
use crate::document::answer::{self, AnswerFile};
use crate::document::{Choices, ReadError, Symbol, SymbolUse};
use crate::game::board::Snapshot;
use crate::game::prelude::*;
use crate::game::storage::{KeptMaze, MazeId};
use crate::import::{Doubt, Opened, is_graph_or_problem, is_level};

/// What has been read, and is ready to be shown.
pub(crate) enum Arrival {
    File(Input, Box<Opened>, Snapshot),
    /// The file on the board, after another program has saved it.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page watches no file"))]
    Saved(Input, Box<Opened>, Snapshot),
    Uncertain(UncertainFile),
    Kept(MazeId, KeptMaze, Snapshot),
    Mask(Mask),
    Answer(AnswerOpened),
}

/// A file whose meaning is not certain, and what came of reading it if that has been tried.
#[derive(Event, Clone)]
pub(crate) struct UncertainFile(pub Input, pub Option<Result<Arc<Opened>, ReadError>>);

/// A student's answer has been read. It is for the maze that is on the board.
#[derive(Event)]
pub(crate) struct AnswerOpened {
    pub name: String,
    pub file: AnswerFile,
}

/// A Python file has been opened. Nothing runs it.
#[derive(Event)]
pub(crate) struct CodeOpened(pub Input);

/// A zip has been opened, which should be a class's download.
#[derive(Event)]
pub(crate) struct ClassOpened(pub Input);

impl Arrival {
    pub async fn of_opened(input: Input, mut opened: Opened, recipe: Recipe) -> Self {
        input.reading.place_ends(&mut opened);
        let snapshot = Snapshot::of_document(&opened.document, input.short_name(), recipe).await;
        Self::File(input, Box::new(opened), snapshot)
    }

    pub(super) async fn of_input(
        input: Input,
        trust: Trust,
        recipe: Recipe,
    ) -> Result<Self, ReadError> {
        let is_map = is_level(&input.bytes) || is_graph_or_problem(&input.bytes);
        if is_map || !answer::has_its_keys(&input.bytes) {
            let may_be_answer = !is_map && answer::resembles(&input.name, &input.bytes);
            let is_number = |it: &&SymbolUse| matches!(it.symbol, Symbol::Number(_));
            let is_maze =
                |choices: &Choices| !may_be_answer || choices.unknown().iter().all(is_number);
            match input.read().await {
                Ok(opened) if is_maze(&opened.choices) => {
                    let asks = trust == Trust::Outdated
                        || trust == Trust::Unasked && opened.is_doubtful
                        || is_misread(&input, &opened).await;
                    return Ok(match asks || !opened.choices.unknown().is_empty() {
                        true => Self::Uncertain(UncertainFile(input, Some(Ok(opened.into())))),
                        false => Self::of_opened(input, opened, recipe).await,
                    });
                }
                Err(problem) if !may_be_answer && problem.choices().is_some() => {
                    return Ok(Self::Uncertain(UncertainFile(input, Some(Err(problem)))));
                }
                Err(problem) if !may_be_answer => return Err(problem),
                _ => {}
            }
        }
        let file = answer::read(&input.name, &input.bytes)?;
        Ok(Self::Answer(AnswerOpened { name: input.short_name().into(), file }))
    }

    pub async fn of_kept(id: MazeId, kept: KeptMaze, recipe: Recipe) -> Result<Self, ReadError> {
        let mut snapshot = Snapshot::of_document(&kept.document().await?, &kept.name, recipe).await;
        snapshot.mark_as_work();
        Ok(Self::Kept(id, kept, snapshot))
    }
}

/// A picture may have changed, or be read otherwise, since its reading was chosen.
async fn is_misread(input: &Input, opened: &Opened) -> bool {
    let Some(mut opened) = opened.placement.is_some().then(|| opened.clone()) else { return false };
    input.reading.place_ends(&mut opened);
    opened.doubt().await.is_some_and(Doubt::may_give_false_route)
}
