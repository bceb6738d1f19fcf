//! The difficulty to ask of new mazes, and that of the maze on screen.

use crate::game::generation::{Rated, Rating};
use crate::game::prelude::*;
use crate::game::widgets::{Choice, Controls, Describe, choose, row, star};

const STAR_RADIUS: f32 = 6.0;

/// Says whether a level was chosen, even if it is the one that was wanted before.
pub(super) fn difficulty(
    ui: &mut Ui,
    controls: &mut Controls,
    rating: &Rating,
    has_fog: bool,
) -> bool {
    let levels = [None].into_iter().chain(Difficulty::all().map(|it| Some(it.level())));
    let choices = levels.map(|level| Choice::new(level, difficulty_name(level)));
    let list = choose(ui, t!("difficulty"), &mut controls.preferences.difficulty, choices);
    list.response.explained(t!("difficulty-about"));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 2.0 * STAR_RADIUS;
        row(ui, t!("this-maze"), |ui| match has_fog {
            // The score would tell of walls that the player has not seen.
            true => ui.label(RichText::new(t!("rating-in-fog")).size(11.5).weak()),
            false => rated(ui, rating.latest, &controls.palette),
        });
    });
    list.inner && controls.preferences.difficulty.is_some()
}

fn rated(ui: &mut Ui, rated: Option<Rated>, palette: &Palette) -> Response {
    if let Some(difficulty) = rated.and_then(|it| it.difficulty) {
        let size = vec2(11.0, 2.0) * STAR_RADIUS;
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        for each in Difficulty::all() {
            let at =
                rect.left_center() + vec2(2.2 * f32::from(each.level()) - 1.2, 0.0) * STAR_RADIUS;
            let (fill, edge) = match each <= difficulty {
                true => (palette.goal, palette.goal_edge),
                false => (palette.raised, palette.hovered),
            };
            ui.painter().add(star(at, STAR_RADIUS, fill, Stroke::new(0.7, edge)));
        }
        let stars = t!("rating-stars", level = difficulty.level());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &stars));
        response.explained(stars);
    }
    let text = match rated.map(|it| it.score) {
        None => "…".into(),
        Some(None) => t!("rating-no-route"),
        Some(Some(score)) => t!("rating-score", score),
    };
    ui.add(Label::new(RichText::new(text).size(11.5)).truncate()).explained(t!("rating-about"))
}
