//! The result of a daily level, as text to pass on.

use bevy_egui::EguiClipboard;

use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{AdventureAction, ChosenLevel};
use crate::game::screens::adventure::level_id::{Day, LevelId};
use crate::game::storage::{Progress, platform};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy);
}

/// It tells of the best run, and gives nothing of the level away.
pub(crate) fn result_to_copy(day: Day, progress: &Progress) -> Option<String> {
    let record = LevelId::Daily(day).record(progress)?;
    let stars: String = (0..3).map(|star| if star < record.stars { '★' } else { '☆' }).collect();
    let mut parts = vec![t!("name"), LevelId::Daily(day).number(), stars];
    parts.extend(record.moves.map(|count| t!("count-of-moves", count)));
    let is_late = progress.done.contains(&day.late_key());
    parts.extend((!is_late).then(|| format!("🔥{}", day.streak(progress))));
    parts.extend(platform::page_address());
    Some(parts.join(" · "))
}

fn copy(
    asked: On<AdventureAction>,
    chosen: Res<ChosenLevel>,
    progress: Res<Progress>,
    inbox: Res<Inbox>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
) {
    if let (AdventureAction::CopyResult, LevelId::Daily(day)) = (*asked, chosen.0)
        && let Some(result) = result_to_copy(day, &progress)
    {
        platform::copy_result(&result, inbox.sender(), clipboard.as_deref_mut());
    }
}
