//! What the colours and shapes in the panes mean, and what the mouse does.

use bevy_egui::egui::{Rect, Shape};

use crate::game::actors::{Figure, InLegend, Pen, Speck};
use crate::game::board::Board;
use crate::game::pathfinding::{Contestant, Heat, HeuristicCheck, Pane, Searches};
use crate::game::player::Player;
use crate::game::prelude::*;
use crate::game::view::Studying;
use crate::game::view::laboratory::RouteLine;
use crate::game::widgets::{fish, plain, star, text_width, yarn};

pub(super) fn legend(
    InMut(ui): InMut<Ui>,
    board: Res<Board>,
    shown: Res<Presentation>,
    palette: Res<Palette>,
    heat: Res<Heat>,
    check: Res<HeuristicCheck>,
    searches: Res<Searches>,
    studying: Studying,
    mode: Single<&TimelineMode>,
    route_lines: Query<&RouteLine>,
    panes: Query<(&Pane, &Contestant)>,
    players: Query<(), With<Player>>,
    figures: Query<(&InLegend, &Figure)>,
    specks: Query<&Speck>,
) {
    let height = ui.spacing().interact_size.y;
    let mut entry = |label: String, shape: &dyn Fn(Rect) -> Shape| {
        let text = ui.painter().layout_no_wrap(label, plain(12.0), palette.muted);
        let (rect, _) = ui.allocate_exact_size(vec2(text.size().x + 24.0, height), Sense::hover());
        let middle = rect.left_center();
        ui.painter().add(shape(Rect::from_center_size(middle + vec2(7.0, 0.0), vec2(11.0, 11.0))));
        ui.painter().galley(middle + vec2(18.0, -text.size().y / 2.0), text, palette.muted);
    };
    let square = |colour: Color32| move |rect| Shape::rect_filled(rect, 1, colour);
    let line =
        |colour: Color32| move |r: Rect| Shape::hline(r.x_range(), r.center().y, (3.0, colour));
    if board.carving.is_some() {
        entry(t!("legend-working"), &square(palette.text));
        entry(t!("legend-active"), &square(palette.tint(palette.accent, 0.6)));
        entry(t!("legend-unreached"), &square(palette.tint(palette.wall, 0.3)));
    } else {
        entry(t!("legend-start"), &|rect| Shape::circle_filled(rect.center(), 4.5, palette.start));
        entry(if shown.yarn { t!("legend-yarn") } else { t!("legend-goal") }, &|rect| match board
            .has_cat_and_fish()
        {
            _ if shown.yarn => yarn(rect.center(), 5.0, &palette),
            true => fish(rect.center(), 7.0, palette.goal),
            false => star(rect.center(), 6.5, palette.goal, Stroke::NONE),
        });
        if !players.is_empty() {
            entry(t!("legend-trail"), &line(palette.accent));
        }
        let kinds: BTreeMap<_, _> = figures.iter().map(|(name, figure)| (name.0, figure)).collect();
        for (name, figure) in kinds {
            let pen =
                |at| Pen { at, cell_size: 0.0, scale: 0.9, has_numbers: false, palette: &palette };
            entry(t!(name).to_lowercase(), &|rect| figure.draw(&pen(rect.center())));
        }
        let second = panes.iter().sort::<&Pane>().take(2).next_back();
        if shown.search
            && let Some((_, contestant)) = second
        {
            let colour = contestant.colour(&palette);
            let has_states = searches.runs.iter().any(|run| run.trace.has_states());
            let things = if has_states && board.graph.is_none() {
                "states"
            } else {
                places_of(&board.map())
            };
            entry(t!("legend-expanded", things), &square(palette.tint(colour, 0.45)));
            if !shown.yarn || board.graph.is_some() {
                entry(t!("legend-open"), &|at| {
                    Shape::circle_stroke(at.center(), 4.0, (1.2, colour))
                });
            }
        }
        if shown.route {
            entry(
                t!("legend-route"),
                &line(if shown.waypoints { palette.muted } else { palette.text }),
            );
        } else if !route_lines.is_empty() {
            entry(t!("legend-route"), &line(palette.start));
        }
        if shown.best_route && searches.runs.iter().any(|run| searches.better_route(run).is_some())
        {
            entry(t!("legend-best-route"), &line(palette.start));
        }
        if shown.route && shown.waypoints {
            entry(t!("legend-waypoints"), &|at| {
                Shape::circle_filled(at.center(), 4.0, palette.text)
            });
        }
        if let Some(judged) = check.judged.as_ref().filter(|_| board.graph.is_none()) {
            if !judged.is_admissible() {
                entry(t!("legend-too-high"), &|at| {
                    Shape::convex_polygon(
                        vec![at.left_top(), at.right_top(), at.right_bottom()],
                        palette.problem,
                        Stroke::NONE,
                    )
                });
            }
            if !judged.is_consistent() {
                entry(t!("legend-drop"), &|at| {
                    Shape::line(
                        vec![at.center_top(), at.right_center(), at.center_bottom()],
                        (2.0, palette.problem),
                    )
                });
            }
        }
        let looks: BTreeSet<_> =
            specks.iter().map(|it| (it.is_stuck, it.swims && !it.is_stuck)).collect();
        for (is_stuck, swims) in looks {
            let speck = Speck { is_stuck, swims, ..default() };
            let name = match (is_stuck, swims) {
                (true, _) => t!("legend-stuck"),
                (false, true) => t!("legend-swimmer"),
                (false, false) => t!("legend-unit"),
            };
            entry(name, &|at| speck.shape(at.center(), 5.5, &palette));
        }
        if !board.maze.has_equal_costs() && !shown.fog {
            entry(t!("legend-mud"), &square(palette.mud));
        }
        if board.maze.tunnel_count() > 0 && !shown.fog {
            entry(t!("legend-bridge"), &|at| {
                let deck = at.shrink2(vec2(2.0, 0.0));
                let rail = |x| Shape::vline(x, deck.y_range(), (1.5, palette.text));
                let planks = Shape::rect_filled(deck, 0, palette.tint(palette.wall, 0.5));
                Shape::Vec(vec![planks, rail(deck.left()), rail(deck.right())])
            });
        }
        if !shown.fog
            && let Some(map) = &heat.map
        {
            let label = t!("legend-heat", farthest = amount(map.farthest));
            entry(label, &square(Color32::from_rgb(217, 77, 102)));
        }
    }
    // While the timeline is held, a click is a prediction.
    let inspects =
        studying.click_inspects() && **mode != TimelineMode::Held && board.graph.is_none();
    let hint = t!(if inspects { "hint-inspect" } else { shown.mouse_hint });
    if ui.available_size_before_wrap().x
        > text_width(ui.painter(), hint.clone(), plain(12.0)) + 20.0
    {
        let hint = RichText::new(hint).size(12.0).weak();
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| ui.label(hint));
    }
}
