//! A recipe gives the same maze on every platform and in every release.
//!
//! Links and worksheets hold only recipes, so an entry of `golden.txt` never changes. A new
//! generator or extra adds one: the failure prints it.

use mazewright::{Cell, Difficulty, Generator, Mask, Maze, Recipe, Shape};

use crate::cases::{Ground, recipe};
use crate::oracle::{cells, next_cells, open_cells};

type Addition = fn(Recipe) -> Recipe;

/// What is pinned, as a name, a generator and what to add to the recipe.
type Case = (String, &'static str, Addition);

fn cases() -> Vec<Case> {
    let extras: [(&str, Addition); 6] = [
        ("braid 50", |recipe| recipe.with_braid(50)),
        ("loops 25", |recipe| recipe.with_loops(25)),
        ("blocks 4", |recipe| recipe.with_blocks(4)),
        ("mud 30", |recipe| recipe.with_mud(30)),
        ("portals 3", |recipe| recipe.with_portals(3)),
        ("all extras", |r| {
            r.with_braid(30).with_loops(10).with_blocks(2).with_mud(20).with_portals(2)
        }),
    ];
    let mut cases: Vec<Case> = Vec::new();
    for generator in Generator::all() {
        cases.push((generator.to_string(), generator.name(), |recipe| recipe));
    }
    cases.push(("growing-tree, branching 10".into(), "growing-tree", |r| r.with_branching(10)));
    cases.push(("obstacles, 9 of them".into(), "obstacles", |r| r.with_obstacles(9)));
    for generator in ["kruskal", "tile-prim"] {
        cases.extend(extras.map(|(name, add)| (format!("{generator}, {name}"), generator, add)));
    }
    cases
}

/// Draws everything about a maze: `#` is solid, `~` mud, and a portal's ends share a letter.
fn picture(maze: &Maze) -> String {
    let joined = |one, other| next_cells(maze, one).any(|next| next == other);
    let partner = |cell: Cell| {
        next_cells(maze, cell).find(|to| to.x.abs_diff(cell.x) + to.y.abs_diff(cell.y) > 1)
    };
    let portals: Vec<Cell> = cells(maze).filter(|&cell| partner(cell).is_some()).collect();
    let mut text = format!("+{}\n", "---+".repeat(maze.width() as usize));
    for y in 0..maze.height() {
        let (mut row, mut below) = (String::from("|"), String::from("+"));
        for x in 0..maze.width() {
            let cell = Cell::new(x, y);
            let ground = maze.cost(cell).map_or('#', |cost| if cost == 1 { ' ' } else { '~' });
            let end = match cell {
                _ if cell == maze.start() => 'S',
                _ if maze.goals().any(|goal| goal == cell) => 'G',
                _ => ground,
            };
            let pair = portals.iter().position(|&end| end == cell || partner(end) == Some(cell));
            let portal = pair.map_or(ground, |index| char::from(b'a' + index as u8));
            let wall = if joined(cell, Cell::new(x + 1, y)) { ' ' } else { '|' };
            row.extend([ground, end, portal, wall]);
            below += if joined(cell, Cell::new(x, y + 1)) { "   +" } else { "---+" };
        }
        text += &format!("{row}\n{below}\n");
    }
    text
}

/// FNV-1a, since the standard library's hash may change between releases.
fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[test]
fn every_generator_and_extra_gives_its_pinned_maze() {
    let pinned = include_str!("golden.txt").replace('\r', "");
    let entries = cases().into_iter().map(|(name, generator, add)| {
        let draw = |width, height, seed| {
            picture(&add(recipe(generator, width, height, seed)).generate().unwrap())
        };
        let others = [(61, 47, u64::MAX), (30, 20, 2), (3, 90, 3)];
        let others = others.map(|(width, height, seed)| draw(width, height, seed)).concat();
        format!("[{name}] larger mazes hash to {:016x}\n{}\n", hash(&others), draw(12, 6, 1))
    });
    let unpinned: String = entries.filter(|entry| !pinned.contains(entry.trim_end())).collect();
    assert!(unpinned.is_empty(), "these are not in golden.txt:\n{unpinned}");
}

/// Everything about a maze of any shape: its ends, and each open cell with its cost and moves.
fn listing(maze: &Maze) -> String {
    let line = |cell| {
        let next: String = next_cells(maze, cell).map(|next| format!(" {next}")).collect();
        format!("{cell} costs {}:{next}\n", maze.cost(cell).unwrap())
    };
    let ends = format!("{} to {}\n", maze.start(), maze.goals().next().unwrap());
    ends + &open_cells(maze).into_iter().map(line).collect::<String>()
}

#[test]
fn every_shape_and_outline_gives_its_pinned_mazes() {
    let pinned = include_str!("golden-shapes.txt");
    let general = Generator::all().filter(|generator| generator.works_on(Shape::Hex, true));
    let mut entries = Vec::new();
    for shape in Shape::all() {
        let mut pin = |name: String, mask: Option<Mask>, by: Generator, add: Addition| {
            let mazes = [((12, 9), 1), ((61, 26), u64::MAX)].map(|(size, seed)| {
                let ground = Ground { shape, size, mask: mask.clone() };
                listing(&add(ground.recipe(by.name(), seed)).generate().unwrap())
            });
            entries.push(format!("[{shape}, {name}] {:016x}", hash(&mazes.concat())));
        };
        for by in general.clone() {
            pin(by.to_string(), None, by, |plain| plain);
            pin(format!("{by}, ring"), "ring".parse().ok(), by, |plain| plain);
        }
        for mask in Mask::outlines().filter(|mask| !mask.keeps_proportions()) {
            pin(format!("{mask}, all extras"), Some(mask), Generator::default(), |r| {
                r.with_braid(30).with_loops(10).with_blocks(2).with_mud(20).with_portals(2)
            });
        }
    }
    entries.retain(|entry| !pinned.contains(entry));
    assert!(entries.is_empty(), "these are not in golden-shapes.txt:\n{}", entries.join("\n"));
}

#[test]
fn weaves_farthest_ends_and_difficulties_give_their_pinned_mazes() {
    let additions: [(&str, Addition); 5] = [
        ("weave 40", |r| r.with_weave(40)),
        ("weave 100, ring", |r| r.with_weave(100).with_mask("ring".parse().unwrap())),
        ("weave 70, all extras", |r| {
            r.with_weave(70)
                .with_braid(30)
                .with_loops(10)
                .with_blocks(2)
                .with_mud(20)
                .with_portals(2)
        }),
        ("farthest ends", |r| r.with_loops(5).with_farthest_ends()),
        ("difficulty 4", |r| r.with_loops(5).at_difficulty(Difficulty::new(4).unwrap()).unwrap()),
    ];
    let mut entries = Vec::new();
    for by in Generator::all().filter(|generator| generator.can_weave()) {
        for (name, add) in additions {
            let mazes = [(12, 9, 1), (61, 26, u64::MAX)].map(|(width, height, seed)| {
                listing(&add(Recipe::new(by, width, height, seed)).generate().unwrap())
            });
            entries.push(format!("[{by}, {name}] {:016x}", hash(&mazes.concat())));
        }
    }
    entries.retain(|entry| !include_str!("golden-shapes.txt").contains(entry));
    assert!(entries.is_empty(), "these are not in golden-shapes.txt:\n{}", entries.join("\n"));
}

/// The grids are large enough to show any change to a figure.
#[test]
fn every_mask_that_keeps_its_proportions_gives_its_pinned_mazes() {
    let pinned = include_str!("golden-shapes.txt");
    let outlines = Mask::outlines().filter(Mask::keeps_proportions).map(|it| (it.to_string(), it));
    let texts = ["Emil", "José 8"].map(|it| (format!("text {it}"), Mask::from_text(it).unwrap()));
    let mut entries = Vec::new();
    for (name, mask) in outlines.chain(texts) {
        for shape in Shape::all() {
            let mazes = [((24, 24), 1), ((97, 41), u64::MAX)].map(|(size, seed)| {
                let ground = Ground { shape, size, mask: Some(mask.clone()) };
                listing(&ground.recipe("kruskal", seed).generate().unwrap())
            });
            entries.push(format!("[{shape}, {name}] {:016x}", hash(&mazes.concat())));
        }
    }
    entries.retain(|entry| !pinned.contains(entry));
    assert!(entries.is_empty(), "these are not in golden-shapes.txt:\n{}", entries.join("\n"));
}
