//! A maze or a graph as a table, for whoever cannot see its picture. The words are in `handout.ftl`.

use super::drawing::labelled::cost_text;
use super::html::{HtmlPage, TableCell};
use crate::graph::Diagram;
use crate::maze::Id;
use crate::problem::Map;
use crate::teach::Language;

pub(super) struct MapInWords {
    caption: String,
    columns: Vec<String>,
    /// Each place, with its h if that is shown, and then its neighbours.
    rows: Vec<(String, Vec<String>)>,
}

impl MapInWords {
    /// `moves` gives where each move from a place leads and what it costs, in order.
    pub fn new(
        map: &Map,
        name: impl Fn(Id) -> String,
        moves: impl Fn(Id) -> Vec<(Id, f64)>,
        guess: Option<impl Fn(Id) -> f64>,
        language: Language,
    ) -> Self {
        let comma = language.message("list-comma", &[]);
        let amount = |amount| amount_text(map, amount, language);
        let header = |place| {
            let message = match (place == map.start(), map.is_goal(place)) {
                (true, true) => "handout-start-and-goal",
                (true, false) => "handout-start",
                (false, true) => "handout-goal",
                (false, false) => return name(place),
            };
            language.message(message, &[("name", &name(place))])
        };
        let neighbours = |place| {
            let each = moves(place).into_iter().map(|(to, cost)| {
                language.message("handout-move", &[("name", &name(to)), ("cost", &amount(cost))])
            });
            let list = each.reduce(|list, next| list + &comma + &next);
            list.unwrap_or_else(|| language.message("handout-no-moves", &[]))
        };
        let row = |place| {
            let h = guess.as_ref().map(|guess| amount(guess(place)));
            (header(place), h.into_iter().chain([neighbours(place)]).collect())
        };
        let say = |message, variables: &[_]| say_of_places(map, message, variables, language);
        let mut columns = vec![say("handout-cell", &[])];
        columns.extend(guess.is_some().then(|| "h".into()));
        columns.push(say("handout-neighbours", &[]));
        let start = name(map.start());
        let goals = Vec::from_iter(map.goals().iter().map(|&goal| name(goal))).join(&comma);
        let caption = say("handout-in-words", &[("start", &start), ("goals", &goals)]);
        Self { caption, columns, rows: map.places().map(row).collect() }
    }

    pub fn write(self, page: &mut HtmlPage) {
        let row =
            |(place, cells): (_, Vec<_>)| (place, cells.into_iter().map(TableCell::Text).collect());
        page.table(&self.caption, &self.columns, self.rows.into_iter().map(row));
    }
}

/// A cost or an h, rounded as the picture rounds it.
pub(super) fn amount_text(map: &Map, amount: f64, language: Language) -> String {
    let text = if map.maze().is_some() { cost_text } else { Diagram::number_text };
    language.decimal(text(amount))
}

/// A message about cells, or its twin about nodes.
pub(super) fn say_of_places(
    map: &Map,
    message: &str,
    variables: &[(&str, &str)],
    language: Language,
) -> String {
    let ending = if map.graph().is_some() { "-on-graph" } else { "" };
    language.message(&format!("{message}{ending}"), variables)
}
