//! The adventure's rules, its search, and the levels that ship or are invented.

mod levels;
mod rules;
mod search;

use super::best_play::Play;
use super::{Aim, Breed, Level, Lock, Move, Piece, Pieces, Position, Verdict, best_play};
use crate::maze::samples::drawn;
use crate::maze::{Diagonals, Dir, slices};

/// A tile map as [`drawn`] reads it, with pieces: `=` ice, `y` yarn, `k` a key, `L` a cell with a
/// gate on its left, and the dogs `g`, `w`, `b` and `a`.
fn level(rows: &str) -> Level {
    let (maze, mut pieces) = (drawn(rows, Diagonals::Never), Pieces::default());
    for (cell, mark) in (0..).zip(rows.chars().filter(|&mark| mark != '/')) {
        let piece = match mark {
            '=' => Piece::Ice(cell),
            'y' => Piece::Yarn(cell),
            'k' => Piece::Key(Lock::Circle, cell),
            'L' => Piece::gate(Lock::Circle, cell - 1, cell),
            'g' => Piece::Dog(Breed::Greedy, cell),
            'w' => Piece::Dog(Breed::WallFollower, cell),
            'b' => Piece::Dog(Breed::Bfs, cell),
            'a' => Piece::Dog(Breed::Astar, cell),
            _ => continue,
        };
        pieces.add(&maze, piece).unwrap();
    }
    Level::new(&maze, &pieces).unwrap()
}

/// Plays arrows, `.` for a wait and `O` for a portal. It is `None` if a move is refused.
fn after(level: &mut Level, moves: &str) -> Option<(Position, u32)> {
    let go = |x, y| Move::Go(Dir::towards(x, y).unwrap());
    let moves = moves.chars().map(|mark| match mark {
        '<' => go(-1, 0),
        '>' => go(1, 0),
        '^' => go(0, -1),
        'v' => go(0, 1),
        'O' => Move::Go(Dir::PORTAL),
        _ => Move::Wait,
    });
    replay(level, moves)
}

fn replay(level: &mut Level, moves: impl IntoIterator<Item = Move>) -> Option<(Position, u32)> {
    moves.into_iter().try_fold((level.start(), 0), |(at, before), chosen| {
        level.play(at, chosen).map(|(next, turns)| (next, before + turns))
    })
}

fn verdict(level: &mut Level, aim: Aim) -> Verdict {
    slices::finish(best_play(level, level.start(), aim))
}

fn best(level: &mut Level, aim: Aim) -> Play {
    verdict(level, aim).play().expect("it can be won")
}
