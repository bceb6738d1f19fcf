//! The fields of a level: `dog`, `key`, `gate`, `yarn`, `ice` and `fog`. A board of Hedges adds
//! `hedges`, `against`, `tries` and `bone`.

use std::str::FromStr;

use super::error::Fault;
use super::lines::excerpt;
use crate::adventure::{HedgeRules, Piece, Pieces};
use crate::maze::{Cell, Grid, Maze};

const KEYS: [&str; 10] =
    ["dog", "key", "gate", "yarn", "ice", "fog", "hedges", "against", "tries", "bone"];

/// The fields as they are written. They are checked once there is a maze to put the pieces in.
#[derive(Default)]
pub(crate) struct PieceFields(pub Vec<(&'static str, String)>);

impl PieceFields {
    pub fn of(pieces: &Pieces, grid: &Grid) -> Self {
        let at = |cell| grid.cell(cell);
        let fields = pieces.iter().map(|piece| match piece {
            Piece::Ice(cell) => ("ice", at(cell).to_string()),
            Piece::Yarn(cell) => ("yarn", at(cell).to_string()),
            Piece::Key(lock, cell) => ("key", format!("{lock}:{}", at(cell))),
            Piece::Gate(lock, [a, b]) => ("gate", format!("{lock}:{}-{}", at(a), at(b))),
            Piece::Dog(breed, cell) => ("dog", format!("{breed}:{}", at(cell))),
            Piece::Bone(number, cell) => ("bone", format!("{number}:{}", at(cell))),
        });
        let mut fields: Vec<_> = fields.chain(pieces.fog.then(|| ("fog", "on".into()))).collect();
        if let Some(HedgeRules { hedges, opponent, order }) = pieces.hedges {
            fields.extend([("hedges", hedges.to_string()), ("against", opponent.to_string())]);
            fields.extend((!order.is_usual()).then(|| ("tries", order.to_string())));
        }
        Self(fields)
    }

    /// Says whether the key is one of a level's.
    pub fn take(&mut self, key: &str, value: &str) -> bool {
        let known = KEYS.into_iter().find(|&known| known == key);
        self.0.extend(known.map(|key| (key, value.into())));
        known.is_some()
    }

    pub fn place(self, maze: &Maze) -> Result<Pieces, Fault> {
        let mut pieces = Pieces::default();
        for (key, value) in self.0 {
            let placed = place(&mut pieces, maze, key, &value);
            placed.map_err(|cause| Fault::new(format!("{key} {}: {cause}", excerpt(&value))))?;
        }
        Ok(pieces)
    }
}

type Cause = Box<dyn std::error::Error>;

fn place(pieces: &mut Pieces, maze: &Maze, key: &str, value: &str) -> Result<(), Cause> {
    let cell = |text: &str| -> Result<_, Cause> { Ok(maze.open_id(Cell::from_str(text)?)?) };
    let named = |form| value.split_once(':').ok_or(format!("it is written {form}"));
    let piece = match key {
        "ice" => Piece::Ice(cell(value)?),
        "yarn" => Piece::Yarn(cell(value)?),
        "key" => {
            let (lock, at) = named("SHAPE:X,Y")?;
            Piece::Key(lock.parse()?, cell(at)?)
        }
        "dog" => {
            let (breed, at) = named("BREED:X,Y")?;
            Piece::Dog(breed.parse()?, cell(at)?)
        }
        "bone" => {
            let (number, at) = named("NUMBER:X,Y")?;
            Piece::Bone(number.trim().parse().map_err(|_| "it is written NUMBER:X,Y")?, cell(at)?)
        }
        "hedges" | "against" | "tries" => {
            return set_rule(pieces.hedges.get_or_insert_default(), key, value);
        }
        "gate" => {
            let (lock, cells) = named("SHAPE:X,Y-X,Y")?;
            let (one, other) = cells.split_once('-').ok_or("it needs two cells, X,Y-X,Y")?;
            Piece::gate(lock.parse()?, cell(one)?, cell(other)?)
        }
        _ => {
            pieces.fog =
                value.eq_ignore_ascii_case("on").then_some(true).ok_or("it can only be on")?;
            return Ok(());
        }
    };
    Ok(pieces.add(maze, piece)?)
}

fn set_rule(rules: &mut HedgeRules, key: &str, value: &str) -> Result<(), Cause> {
    let (least, most) = HedgeRules::HEDGES.into_inner();
    match key {
        "against" => rules.opponent = value.parse()?,
        "tries" => rules.order = value.parse()?,
        _ => {
            let count = value.parse().ok().filter(|count| HedgeRules::HEDGES.contains(count));
            rules.hedges = count.ok_or(format!("it is a number from {least} to {most}"))?;
        }
    }
    Ok(())
}
