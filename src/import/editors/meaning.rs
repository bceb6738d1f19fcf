//! What the names and properties of tiles, objects and layers say about them.

use serde_json::Value;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Wall,
    Start,
    Goal,
    Other,
}

impl Meaning {
    /// Of a name or a class. Only its letters count. `None` if it is left empty.
    pub fn of(name: &str) -> Option<Self> {
        let letters = name.replace(|c: char| !c.is_alphabetic(), "").to_ascii_lowercase();
        Some(match letters.as_str() {
            _ if name.is_empty() => return None,
            "wall" | "walls" | "collision" | "collisions" | "collider" | "colliders" | "solid"
            | "solids" => Self::Wall,
            "start" | "player" | "playerstart" | "playerspawn" | "spawn" | "spawnpoint"
            | "startpoint" | "startingpoint" => Self::Start,
            "goal" | "exit" | "end" | "finish" => Self::Goal,
            _ => Self::Other,
        })
    }
}

pub(super) fn names_walls(name: &str) -> bool {
    Meaning::of(name) == Some(Meaning::Wall)
}

/// The custom properties that matter to a maze. Each is `None` unless it is set.
#[derive(Clone, Copy, Default, serde::Deserialize)]
#[serde(from = "Value")]
pub(super) struct Properties {
    collides: Option<bool>,
    solid: Option<bool>,
    pub cost: Option<i64>,
}

impl Properties {
    pub fn add(&mut self, name: &str, value: &str) {
        let is_true = value.trim().eq_ignore_ascii_case("true") || value.trim() == "1";
        match name.trim().to_ascii_lowercase().as_str() {
            "collides" => self.collides = Some(is_true),
            "solid" => self.solid = Some(is_true),
            "cost" => {
                let whole = value.trim().parse().ok().filter(|cost: &f64| cost.fract() == 0.0);
                self.cost = whole.map(|cost| cost as i64);
            }
            _ => {}
        }
    }

    /// The members of a property that is a class count as properties too.
    pub fn add_json(&mut self, name: &str, value: &Value) {
        match value {
            Value::Object(members) => members.iter().for_each(|(key, it)| self.add_json(key, it)),
            Value::String(text) => self.add(name, text),
            Value::Bool(_) | Value::Number(_) => self.add(name, &value.to_string()),
            Value::Null | Value::Array(_) => {}
        }
    }

    /// Takes from `inherited` what it does not set itself.
    pub fn or(self, inherited: Self) -> Self {
        Self {
            collides: self.collides.or(inherited.collides),
            solid: self.solid.or(inherited.solid),
            cost: self.cost.or(inherited.cost),
        }
    }

    pub fn is_wall(self) -> Option<bool> {
        self.collides.max(self.solid)
    }
}

/// Tiled writes a list, and before version 1.2 wrote a table.
impl From<Value> for Properties {
    fn from(json: Value) -> Self {
        let mut properties = Self::default();
        match &json {
            Value::Array(list) => list.iter().for_each(|it| {
                properties.add_json(it["name"].as_str().unwrap_or_default(), &it["value"])
            }),
            table => properties.add_json("", table),
        }
        properties
    }
}
