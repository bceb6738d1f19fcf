//! The result of a daily level, as text to pass on, and the link in it.

use bevy_egui::EguiClipboard;
use time::Date;

use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{
    AdventureAction, ChosenLevel, PlayLevel, ShowOnMap,
};
use crate::game::screens::adventure::level_id::{Day, LevelId};
use crate::game::storage::{Open, Progress, Purpose, platform};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(follow_link);
}

/// The date follows it, as 2027-01-31.
const LINK: &str = "#daily=";
/// A longer text is not a result or a link.
const MOST_BYTES: usize = 2000;

/// It tells of the best run, and gives nothing of the level away.
pub(crate) fn result_to_copy(day: Day, progress: &Progress) -> Option<String> {
    let record = LevelId::Daily(day).record(progress)?;
    let stars: String = (0..3).map(|star| if star < record.stars { '★' } else { '☆' }).collect();
    let mut parts = vec![t!("name"), LevelId::Daily(day).number(), stars];
    parts.extend(record.moves.map(|count| t!("count-of-moves", count)));
    let is_late = progress.done.contains(&day.late_key());
    parts.extend((!is_late).then(|| format!("🔥{}", day.streak(progress))));
    parts.push(format!("{}{LINK}{}", platform::page_address().unwrap_or_default(), day.date()));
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

/// Such a link holds no maze, so it is taken before anything tries to read one from it.
fn follow_link(mut next: On<Intercept>) {
    let (text, is_address) = match next.0.as_ref().and_then(Action::get::<Open>) {
        Some(Open::ReadAddress(link)) => (link.as_str().into(), true),
        Some(Open::Read(Purpose::Maze, _, bytes)) if bytes.len() <= MOST_BYTES => {
            (String::from_utf8_lossy(bytes), false)
        }
        _ => return,
    };
    let Some((_, date)) = text.split_once(LINK) else { return };
    next.0 = Some(match day_at_the_start_of(date) {
        Some(day) if day > Day::today() => ShowOnMap(LevelId::Daily(day)).into(),
        Some(day) => PlayLevel(LevelId::Daily(day)).into(),
        None => Notice::problem(t!("notice-not-a-day", example = Day::today().date().to_string()))
            .into(),
    });
    // A reload must go on where the player is by then.
    if is_address {
        platform::forget_link();
    }
}

fn day_at_the_start_of(text: &str) -> Option<Day> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    let year = numbers.next()?.parse().ok()?;
    let [month, day] = [numbers.next()?, numbers.next()?].map(str::parse::<u8>);
    let date = Date::from_calendar_date(year, month.ok()?.try_into().ok()?, day.ok()?).ok()?;
    Some(Day(date.to_julian_day())).filter(|day| *day >= Day::FIRST)
}
