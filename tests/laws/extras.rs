//! Each extra changes a maze by just what it says.

use mazewright::{Cell, Maze, Recipe, RecipeError, Solver};
use proptest::prelude::*;

use crate::cases::{percentages, plain_recipes, recipe, seeded};
use crate::oracle::{cells, dead_ends, is_inner, open_beside, open_cells, passages};

fn share(total: usize, percent: u32) -> usize {
    (total as f64 * f64::from(percent) / 100.0).round() as usize
}

fn before_and_after(plain: &Recipe, amended: Recipe) -> (Maze, Maze) {
    (plain.generate().unwrap(), amended.generate().unwrap())
}

fn inner_solid_tiles(maze: &Maze) -> usize {
    cells(maze).filter(|&cell| is_inner(maze, cell) && maze.cost(cell).is_none()).count()
}

fn has_same_border(one: &Maze, other: &Maze) -> bool {
    cells(one).all(|cell| is_inner(one, cell) || one.cost(cell) == other.cost(cell))
}

/// Whether removing one thin wall, or one inner solid tile, would give a dead end a second exit.
fn can_be_opened(maze: &Maze, tiled: bool, end: Cell) -> bool {
    if !tiled {
        return open_beside(maze, end).count() > 1;
    }
    let mut tiles = cells(maze).filter(|&tile| is_inner(maze, tile) && maze.cost(tile).is_none());
    tiles.any(|tile| {
        open_beside(maze, tile).any(|near| near == end) && open_beside(maze, tile).count() > 1
    })
}

fn muddy_cells(maze: &Maze) -> Vec<Cell> {
    cells(maze).filter(|&cell| maze.cost(cell) == Some(5)).collect()
}

fn are_apart([(x, y), (other_x, other_y)]: [(u32, u32); 2]) -> bool {
    x.abs_diff(other_x) > 1 || y.abs_diff(other_y) > 1
}

/// The most pairs that do not touch, by trying every way.
fn most_pairs(cells: &[Cell]) -> u32 {
    let Some((first, rest)) = cells.split_first() else { return 0 };
    let partners = rest.iter().filter(|cell| are_apart([(first.x, first.y), (cell.x, cell.y)]));
    let paired = partners.map(|partner| {
        1 + most_pairs(&rest.iter().copied().filter(|cell| cell != partner).collect::<Vec<_>>())
    });
    paired.fold(most_pairs(rest), u32::max)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn braid_opens_its_share_of_dead_ends(
        (by, plain) in plain_recipes(),
        percent in percentages(),
    ) {
        let (before, after) = before_and_after(&plain, plain.clone().with_braid(percent));
        prop_assert!(passages(&before).is_subset(&passages(&after)));
        prop_assert!(has_same_border(&before, &after));
        let (total, left) = (dead_ends(&before).len(), dead_ends(&after));
        let spared = total - share(total, percent);
        // The last opening serves every dead end that it touches.
        let overshoot = if by.makes_tiles() { 3 } else { 1 };
        prop_assert!(left.len() + overshoot >= spared);
        if left.len() > spared {
            let is_openable = |maze, end| can_be_opened(maze, by.makes_tiles(), end);
            let was_missed = |&end: &Cell| is_openable(&before, end) && is_openable(&after, end);
            prop_assert!(!left.iter().any(was_missed));
        }
    }

    #[test]
    fn loops_removes_its_share_of_what_braid_left(
        (by, plain) in plain_recipes(),
        braid in prop_oneof![Just(0), percentages()],
        percent in percentages(),
    ) {
        let braided = plain.with_braid(braid);
        let (before, after) = before_and_after(&braided, braided.clone().with_loops(percent));
        let sides = 2 * before.width() * before.height() - before.width() - before.height();
        let standing = |maze| match by.makes_tiles() {
            true => inner_solid_tiles(maze),
            false => sides as usize - passages(maze).len(),
        };
        prop_assert_eq!(standing(&before) - standing(&after), share(standing(&before), percent));
        prop_assert!(passages(&before).is_subset(&passages(&after)));
        prop_assert!(has_same_border(&before, &after));
    }

    #[test]
    fn blocks_closes_that_many_passages((_, plain) in plain_recipes(), percent in percentages()) {
        let looped = plain.with_loops(20);
        let before = looped.generate().unwrap();
        let room = passages(&before).len();
        let count = share(room, percent);
        let after = looped.clone().with_blocks(count as u32).generate().unwrap();
        prop_assert!(passages(&after).is_subset(&passages(&before)));
        prop_assert_eq!(passages(&after).len(), room - count);
        prop_assert_eq!(open_cells(&after), open_cells(&before));
        let refusal = looped.with_blocks(room as u32 + 1).generate();
        prop_assert!(matches!(refusal, Err(RecipeError::NoRoom { .. })), "{refusal:?}");
    }

    #[test]
    fn mud_covers_its_share((_, plain) in plain_recipes(), percent in percentages()) {
        let (before, after) = before_and_after(&plain, plain.clone().with_mud(percent));
        prop_assert_eq!(muddy_cells(&after).len(), share(open_cells(&before).len(), percent));
        prop_assert!(cells(&after).all(|cell| matches!(after.cost(cell), None | Some(1 | 5))));
        prop_assert_eq!(passages(&after), passages(&before));
    }

    #[test]
    fn portals_join_distinct_cells_that_do_not_touch(
        (_, plain) in plain_recipes(),
        percent in percentages(),
    ) {
        // At most four cells all touch each other, so the rest can always be paired.
        let before = plain.generate().unwrap();
        let pairs = share(open_cells(&before).len().saturating_sub(3) / 2, percent);
        let after = plain.with_portals(pairs as u32).generate().unwrap();
        let added = &passages(&after) - &passages(&before);
        let ends: std::collections::BTreeSet<_> = added.iter().flatten().collect();
        prop_assert_eq!((added.len(), ends.len()), (pairs, 2 * pairs));
        prop_assert!(added.into_iter().all(are_apart));
        prop_assert!(passages(&before).is_subset(&passages(&after)));
    }
}

#[test]
fn portals_are_refused_only_when_no_pairing_exists() {
    let sizes = [(1, 1), (2, 1), (3, 1), (4, 1), (1, 6), (2, 2), (2, 3), (4, 2), (3, 3), (5, 2)];
    let fields = sizes.map(|(width, height)| ("empty", width, height));
    for (generator, width, height) in fields.into_iter().chain([("obstacles", 4, 3)]) {
        for seed in 0..300 {
            let plain = recipe(generator, width, height, seed);
            let most = most_pairs(&open_cells(&plain.generate().unwrap()));
            assert!(
                plain.clone().with_portals(most).generate().is_ok(),
                "{most} pairs in {plain:?}"
            );
            let refusal = plain.clone().with_portals(most + 1).generate();
            assert!(matches!(refusal, Err(RecipeError::NoRoom { .. })), "{plain:?}");
        }
    }
}

#[test]
fn mud_comes_in_patches() {
    for (width, height) in [(30, 20), (100, 100)] {
        let maze = recipe("prim", width, height, 1).with_mud(20).generate().unwrap();
        let mud = muddy_cells(&maze);
        let beside_mud: Vec<Cell> = mud.iter().flat_map(|&cell| open_beside(&maze, cell)).collect();
        let also_mud = beside_mud.iter().filter(|&&cell| maze.cost(cell) == Some(5)).count();
        // Scattered at random, a fifth of them would be.
        assert!(also_mud * 3 > beside_mud.len() * 2, "{also_mud} of {}", beside_mud.len());
    }
}

#[test]
fn a_percentage_over_100_is_refused_by_name() {
    let plain = recipe("growing-tree", 5, 5, 1);
    for (name, recipe) in [
        ("branching", plain.clone().with_branching(101)),
        ("braid", plain.clone().with_braid(101)),
        ("loops", plain.clone().with_loops(101)),
        ("mud", plain.clone().with_mud(u32::MAX)),
    ] {
        let refusal = recipe.generate();
        assert!(matches!(refusal, Err(RecipeError::NotAPercentage { what, .. }) if what == name));
    }
}

#[test]
fn loops_in_caves_move_an_end_only_out_of_a_sealed_pocket() {
    let has_route = |maze: &Maze| Solver::default().solve(maze).unwrap().route().is_some();
    let ends = |maze: &Maze| [maze.start(), maze.goals().next().unwrap()];
    let mut moved = 0;
    for (seed, (loops, portals)) in (0..600).zip([(10, 0), (40, 0), (10, 30)].into_iter().cycle()) {
        let recipe = recipe("caves", 30, 20, seed).with_loops(loops).with_portals(portals);
        let maze = recipe.generate().unwrap();
        assert!(has_route(&maze), "{recipe:?}");
        assert_eq!(ends(&recipe.clone().with_blocks(200).generate().unwrap()), ends(&maze));

        let open = open_cells(&maze);
        let outermost = [open[0], open[open.len() - 1]];
        let mut unmoved = maze.clone();
        unmoved.set_start(outermost[0]).unwrap();
        unmoved.set_goals([outermost[1]]).unwrap();
        for (old, new) in outermost.into_iter().zip(ends(&maze)).filter(|(old, new)| old != new) {
            assert!(!has_route(&unmoved), "{recipe:?}");
            let mut between = maze.clone();
            between.set_start(old).unwrap();
            between.set_goals([new]).unwrap();
            assert!(!has_route(&between), "{recipe:?}");
            moved += 1;
        }
    }
    assert!(moved > 50, "{moved}");
}
