//! Which values of an IntGrid layer are walls.
//!
//! A layer named Collisions holds whatever a player can touch, ladders and water too. So a value's
//! own name is asked first, then its group's, and the layer's only after those.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::{LayerDefinition, ValueDefinition};
use crate::document::excerpt;
use crate::import::editors::layer::TileProperties;
use crate::import::editors::meaning::{Meaning, names_walls};

/// Words for what can be walked, climbed or swum through, and those that deny a wall.
const OPEN: &str = "acid air background bg bridge checkpoint climbable coin decor decoration door \
    empty fake floor hazard ladder lava liquid mud no non none not open passable path road rope \
    spike stair swamp trap trigger vine walkable water way oneway";

/// Words for what walls are made of, and for other obstacles. These count only on a layer of walls.
const OBSTACLES: &str = "barrier block border boulder box brick ceiling cliff crate dirt fence glass \
    ground hole impassable metal obstacle pillar pit rock steel stone terrain tree void wood";

#[derive(Default)]
pub(super) struct Values {
    pub properties: Arc<BTreeMap<u32, TileProperties>>,
    /// The values that are no walls though their layer is, with their names in quotes.
    pub exceptions: BTreeMap<u32, String>,
    /// The values that are named as a start or a goal.
    pub ends: BTreeMap<u32, Meaning>,
}

impl Values {
    pub fn of(layer: &LayerDefinition) -> Self {
        let groups = layer.int_grid_values_groups.iter();
        let groups: BTreeMap<i64, Name> =
            groups.filter_map(|it| Some((it.uid, Name::of(it.identifier.as_deref()?)))).collect();
        let names = |value: &ValueDefinition| {
            let group = value.group_uid.and_then(|uid| groups.get(&uid)).copied();
            [value.identifier.as_deref().map(Name::of), group]
        };
        let is_walls = names_walls(&layer.identifier);
        let names_its_walls =
            layer.int_grid_values.iter().any(|it| names(it).contains(&Some(Name::Wall)));

        let (mut values, mut properties) = (Self::default(), BTreeMap::new());
        for value in &layer.int_grid_values {
            let is_wall = match names(value) {
                [Some(Name::Open | Name::End(_)), _] => false,
                [Some(Name::Wall), _] | [_, Some(Name::Wall)] => true,
                [_, Some(Name::Open)] => false,
                [None, None] | [Some(Name::Obstacle), _] | [_, Some(Name::Obstacle)] => is_walls,
                // Beside values that are called walls, one that is called something else is not.
                _ => is_walls && !names_its_walls,
            };
            if is_wall != is_walls {
                properties
                    .insert(value.value, TileProperties { is_wall: Some(is_wall), cost: None });
            }
            if is_walls && !is_wall {
                let name = value.identifier.as_deref().map_or(value.value.to_string(), excerpt);
                values.exceptions.insert(value.value, name);
            }
            if let [Some(Name::End(meaning)), _] = names(value) {
                values.ends.insert(value.value, meaning);
            }
        }
        Self { properties: Arc::new(properties), ..values }
    }
}

/// What the name of a value or of a group says.
#[derive(Clone, Copy, PartialEq)]
enum Name {
    End(Meaning),
    Open,
    Wall,
    Obstacle,
    Unknown,
}

impl Name {
    fn of(name: &str) -> Self {
        let spaced = spaced(name);
        let words = || spaced.split_whitespace();
        let has = |list: &str| {
            let is_listed = |word: &str| list.split(' ').any(|it| it == word);
            words().any(|word| is_listed(word) || word.strip_suffix('s').is_some_and(is_listed))
        };
        match Meaning::of(name) {
            Some(end @ (Meaning::Start | Meaning::Goal)) => Self::End(end),
            _ if has(OPEN) => Self::Open,
            _ if words().any(names_walls) => Self::Wall,
            _ if has(OBSTACLES) => Self::Obstacle,
            _ => Self::Unknown,
        }
    }
}

/// The words of a name such as `deepWater` or `Stone_wall2`, in lower case and set apart by spaces.
fn spaced(name: &str) -> String {
    const LONGEST: usize = 100;
    let (mut words, mut previous) = (String::new(), ' ');
    for c in name.chars().take(LONGEST) {
        if previous.is_lowercase() && c.is_uppercase() {
            words.push(' ');
        }
        words.push(if c.is_alphabetic() { c.to_ascii_lowercase() } else { ' ' });
        previous = c;
    }
    words
}
