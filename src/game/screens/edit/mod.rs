//! Edit: drawing on the maze, with the route kept up to date.

mod brush;
mod editor;
mod sections;

pub(crate) use editor::*;

use crate::game::{board::*, pathfinding::*, prelude::*, widgets::*};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (present.in_set(Phase::Present), describe.run_if(not(is_carving)).in_set(Phase::Describe));
    app.add_plugins(editor::plugin)
        .add_systems(Update, systems.run_if(in_state(Screen::Edit)))
        .add_section(Screen::Edit, Slot::Side, sections::tools)
        .add_section(Screen::Edit, Slot::Controls, sections::history)
        .add_section(Screen::Edit, Slot::Centre, sections::wall_cursor);
}

fn present(
    (mut shown, mut panes): (ResMut<Presentation>, Panes),
    (preferences, editor): (Res<Preferences>, Res<Editor>),
) {
    panes.show(Screen::Edit, [Contestant::Solver(preferences.solver)]);
    (shown.editing, shown.is_drawing) = (true, editor.is_drawing());
    (shown.route, shown.timeline) = (true, TimelineMode::AtEnd);
    (shown.settings, shown.mouse_hint) = (SharedSettings::FOR_ONE_SOLVER, "hint-edit");
}

fn describe(editor: Res<Editor>, searches: Res<Searches>, mut status: ResMut<Status>) {
    status.say(match editor.loose_portal {
        Some(_) => t!("tool-portal-second"),
        None => t!(format!("tool-{}-hint", editor.tool)),
    });
    let Some(run) = searches.runs.first() else { return };
    let solver = run.solver.map(solver_name).unwrap_or_default();
    status.say(match &run.end {
        Some(Ok(Outcome::Found(route))) => {
            t!("status-route", solver, moves = route.moves(), cost = amount(route.cost()))
        }
        Some(Ok(Outcome::NoPath)) => t!("verdict-unreachable"),
        _ => run.failure(&solver).unwrap_or_else(|| t!("status-routing")),
    });
}
