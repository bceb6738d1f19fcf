//! The result of a daily level or board of Hedges, as text to pass on, and the link in it.

use bevy_egui::EguiClipboard;
use time::Date;

use crate::game::prelude::*;
use crate::game::screens::adventure::commands::{
    AdventureAction, ChosenLevel, PlayLevel, ShowOnMap,
};
use crate::game::screens::adventure::day::Day;
use crate::game::screens::adventure::level_id::{HedgesId, LevelId};
use crate::game::screens::adventure::scene::medal_name;
use crate::game::storage::{Open, Place, Progress, Purpose, platform};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(follow_link);
}

/// A longer text is not a result or a link.
const MOST_BYTES: usize = 2000;

/// The date follows it, as 2027-01-31.
fn link_to(level: LevelId) -> &'static str {
    if level.screen() == Screen::Hedges { "#hedges=" } else { "#daily=" }
}

/// It tells of the best run, and gives nothing of the level away.
pub(crate) fn result_to_copy(level: LevelId, progress: &Progress) -> Option<String> {
    let (day, record) = level.day().zip(level.record(progress))?;
    let prize = match level.medal(progress) {
        Some(medal) => {
            format!("{} {}", ['🥉', '🥈', '🥇', '👑'][medal as usize - 1], medal_name(medal))
        }
        None => (0..3).map(|star| if star < record.stars { '★' } else { '☆' }).collect(),
    };
    let mut parts = vec![t!("name"), level.number(), prize];
    parts.extend(record.moves.map(|count| t!("count-of-moves", count)));
    parts.extend((!level.was_won_late(progress)).then(|| format!("🔥{}", level.streak(progress))));
    let page = platform::page_address().unwrap_or_default();
    parts.push(format!("{page}{}{}", link_to(level), day.date()));
    Some(parts.join(" · "))
}

fn copy(
    asked: On<AdventureAction>,
    chosen: Res<ChosenLevel>,
    progress: Res<Progress>,
    inbox: Res<Inbox>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
) {
    if *asked == AdventureAction::CopyResult
        && let Some(result) = result_to_copy(chosen.0, &progress)
    {
        platform::copy_result(&result, inbox.sender(), clipboard.as_deref_mut());
    }
}

/// Such a link holds no maze, so it is taken before anything tries to read one from it.
fn follow_link(mut next: On<Intercept>, mut place: ResMut<Place>) {
    let (text, is_address) = match next.0.as_ref().and_then(Action::get::<Open>) {
        Some(Open::ReadAddress(link)) => (link.as_str().into(), true),
        Some(Open::Read(Purpose::Maze, _, bytes)) if bytes.len() <= MOST_BYTES => {
            (String::from_utf8_lossy(bytes), false)
        }
        _ => return,
    };
    let today = Day::today();
    let mut kinds = [LevelId::Daily(today), LevelId::Hedges(HedgesId::Daily(today))].into_iter();
    let Some((kind, date)) = kinds.find_map(|it| Some((it, text.split_once(link_to(it))?.1)))
    else {
        return;
    };
    next.0 = Some(match day_at_the_start_of(date) {
        Some(day) if day > today => ShowOnMap(kind.on_day(day)).into(),
        Some(day) => PlayLevel(kind.on_day(day)).into(),
        None => {
            let example = format!("{}{}", link_to(kind), today.date());
            Notice::problem(t!("notice-not-a-day", example)).into()
        }
    });
    // A reload must go on where the player is by then.
    if is_address {
        platform::forget_link();
        place.is_urgent = true;
    }
}

fn day_at_the_start_of(text: &str) -> Option<Day> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    let year = numbers.next()?.parse().ok()?;
    let [month, day] = [numbers.next()?, numbers.next()?].map(str::parse::<u8>);
    let date = Date::from_calendar_date(year, month.ok()?.try_into().ok()?, day.ok()?).ok()?;
    Some(Day(date.to_julian_day())).filter(|day| *day >= Day::FIRST)
}
