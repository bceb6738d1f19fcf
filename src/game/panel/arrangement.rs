//! Divides a room into the cards of the panes, so that the mazes are as large as can be.

use bevy::math::FloatOrd;
use bevy_egui::egui::{Rect, Vec2};

use crate::game::board::Board;
use crate::game::prelude::*;
use crate::game::widgets::{GAP, PADDING};

const HEADER: f32 = 25.0;
/// Between a maze and the right or the bottom of its card.
const EDGE: f32 = 4.0;
/// The counts beside the maze, and below it.
const COUNTS: Vec2 = vec2(100.0, 40.0);
/// The height that they grow to, where the maze has no use for it.
const LARGE_COUNTS: f32 = 56.0;
/// The least that an inspector needs with its list below the code, and beside it.
const TALL_INSPECTOR: Vec2 = vec2(230.0, 190.0);
pub(super) const WIDE_INSPECTOR: Vec2 = vec2(400.0, 124.0);
/// What a tall inspector gets beside a maze.
const INSPECTOR_WIDTH: f32 = 286.0;
/// In a smaller pane than this, a maze would be a speck.
const LEAST_MAZE: f32 = 70.0;

/// A larger maze's search tree would be a blur.
pub(super) const MOST_CELLS_IN_A_TREE: u32 = 400;

/// The parts of one pane's card.
#[derive(Component, Clone, Copy)]
pub(crate) struct PaneCard {
    pub card: Rect,
    pub header: Rect,
    pub maze: Rect,
    pub counts: Option<Rect>,
    pub inspector: Option<Rect>,
    pub tree: Option<Rect>,
}

/// What each card must hold.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    /// In cells.
    pub maze_size: Vec2,
    /// The room for row and column numbers.
    pub rulers: Vec2,
    pub has_counts: bool,
    /// A graph's are its cost and its order, which needs a row.
    pub has_wide_counts: bool,
    pub has_inspector: bool,
    pub text_scale: f32,
}

#[derive(Clone, Copy)]
enum Place {
    Nowhere,
    Below(f32),
    Beside(f32),
}

impl Place {
    /// Cuts its part off `rest`.
    fn take(self, rest: &mut Rect) -> Option<Rect> {
        let (kept, taken) = match self {
            Self::Nowhere => return None,
            Self::Below(height) => rest.split_top_bottom_at_y(rest.bottom() - height),
            Self::Beside(width) => {
                let (left, right) = rest.split_left_right_at_x(rest.right() - width);
                (left.with_max_x(left.right() - GAP), right)
            }
        };
        *rest = kept;
        Some(taken)
    }
}

impl PaneCard {
    fn new(card: Rect, counts: Place, inspector: Place, contents: Contents) -> Self {
        let Contents { maze_size, rulers, text_scale, .. } = contents;
        let (header, whole) =
            card.shrink2(vec2(PADDING, 0.0)).split_top_bottom_at_y(card.top() + HEADER);
        let whole = whole.with_max_y(whole.bottom() - EDGE);
        let divide = |counts: Place, inspector: Place| {
            let mut rest = whole;
            let (inspector, counts) = (inspector.take(&mut rest), counts.take(&mut rest));
            // The maze and its rulers reach into the card's padding.
            let right =
                if rest.right() == whole.right() { card.right() - EDGE } else { rest.right() };
            let corner = pos2(card.left(), rest.top()) + rulers;
            let maze = Rect::from_min_max(corner, pos2(right, rest.bottom()));
            Self { card, header, maze, counts, inspector, tree: None }
        };
        let tight = divide(counts, inspector);
        // The height that the maze cannot use goes to what is below it.
        let used = (tight.scale(maze_size) * maze_size.y + GAP).max(LEAST_MAZE + 1.0);
        let spare = (tight.maze.height() - used).max(0.0).floor();
        match (counts, inspector) {
            (_, Place::Below(height)) => divide(counts, Place::Below(height + spare)),
            (Place::Below(height), _) => {
                divide(Place::Below((height + spare).min(LARGE_COUNTS * text_scale)), inspector)
            }
            _ => tight,
        }
    }

    fn scale(&self, maze_size: Vec2) -> f32 {
        (self.maze.size() / maze_size).min_elem()
    }

    fn is_legible(&self) -> bool {
        let holds = |rect: Rect, least: Vec2| (rect.size() - least).min_elem() >= 0.0;
        let holds_inspector = |rect| holds(rect, TALL_INSPECTOR) || holds(rect, WIDE_INSPECTOR);
        holds(self.maze, Vec2::splat(LEAST_MAZE)) && self.inspector.is_none_or(holds_inspector)
    }
}

/// Tries every grid of `count` cards, and every place in them for what is wanted beside the maze.
/// The inspector gives way before the maze becomes a speck, and then the counts do.
pub(super) fn arrange(room: Rect, count: usize, contents: Contents) -> Vec<PaneCard> {
    let Contents { maze_size, has_counts, has_inspector, .. } = contents;
    use Place::{Below, Beside, Nowhere};
    let card = |index: usize, columns: usize, counts, inspector| {
        let grid = vec2(columns as f32, count.div_ceil(columns) as f32);
        let pitch = ((room.size() + Vec2::splat(GAP)) / grid).floor();
        let corner = room.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        let card = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
        PaneCard::new(card, counts, inspector, contents)
    };
    let best = |counts: &[Place], inspectors: &[Place], must_be_legible: bool| {
        let mut all = Vec::new();
        // Four panes do not stand as three and one.
        for columns in (1..=count).filter(|&columns| (count, columns) != (4, 3)) {
            for &counts in counts {
                all.extend(inspectors.iter().map(|&inspector| (columns, counts, inspector)));
            }
        }
        let first = |&(columns, counts, inspector): &_| card(0, columns, counts, inspector);
        all.retain(|choice| !must_be_legible || first(choice).is_legible());
        all.into_iter().max_by_key(|choice| FloatOrd(first(choice).scale(maze_size)))
    };
    // Of equals the last wins.
    let counts = match has_counts {
        true if contents.has_wide_counts => &[Below(COUNTS.y + 6.0)][..],
        true => &[Beside(COUNTS.x), Below(COUNTS.y)],
        false => &[Nowhere],
    };
    let (wide, tall) = (WIDE_INSPECTOR, TALL_INSPECTOR);
    let inspectors = [Beside(wide.x), Beside(INSPECTOR_WIDTH), Below(wide.y + 30.0), Below(tall.y)];
    let chosen = has_inspector.then(|| best(counts, &inspectors, true)).flatten();
    let chosen = chosen
        .or_else(|| best(counts, &[Nowhere], true))
        .or_else(|| best(&[Nowhere], &[Nowhere], false));
    let Some((columns, counts, inspector)) = chosen else { return Vec::new() };
    (0..count).map(|index| card(index, columns, counts, inspector)).collect()
}

/// The same, where each maze gives half of its room to a search tree, beside it or below it.
pub(super) fn arrange_with_trees(room: Rect, count: usize, contents: Contents) -> Vec<PaneCard> {
    let Contents { maze_size, rulers, .. } = contents;
    let with_trees = |is_beside: bool| {
        let both = maze_size * if is_beside { vec2(2.0, 1.0) } else { vec2(1.0, 2.0) };
        let mut cards = arrange(room, count, Contents { maze_size: both, ..contents });
        for card in &mut cards {
            let used = card.scale(both) * maze_size;
            // The tree also gets the room that the maze cannot use.
            let (maze, tree) = match is_beside {
                true => card.maze.split_left_right_at_x(card.maze.left() + used.x.floor()),
                false => card.maze.split_top_bottom_at_y(card.maze.top() + used.y.floor()),
            };
            let gap = if is_beside { vec2(GAP, -rulers.y) } else { vec2(PADDING - rulers.x, GAP) };
            let corner = pos2(tree.right().min(card.header.right()), tree.bottom() - EDGE);
            (card.maze, card.tree) = (maze, Some(Rect::from_min_max(tree.min + gap, corner)));
        }
        cards
    };
    let merit = |cards: &Vec<PaneCard>| {
        cards.first().map(|card| (card.inspector.is_some(), FloatOrd(card.scale(maze_size))))
    };
    [false, true].map(with_trees).into_iter().max_by_key(merit).unwrap_or_default()
}

pub(super) fn fits_a_tree(board: &Board) -> bool {
    board.graph.as_ref().map_or(board.maze.open_cells(), |it| it.ids().end) <= MOST_CELLS_IN_A_TREE
}

pub(super) fn wants_tree(shown: &Presentation) -> bool {
    shown.search_tree && shown.search
}

pub(super) fn wants_inspector(shown: &Presentation, board: &Board) -> bool {
    shown.inspector && (shown.search || (board.carving.is_some() && !shown.fog))
}
