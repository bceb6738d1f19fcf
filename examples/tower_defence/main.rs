//! A small tower defence in Bevy: `cargo run --example tower-defence`
//!
//! Three kinds of creep cross one map to your keep, and never share a tile. Click a tile, and the
//! builder walks there and builds a tower, or takes one down. Space sounds his horn, which stuns the
//! creeps on the pale tiles. S saves, L loads and R begins again.
//!
//! | File | Shows |
//! |---|---|
//! | `map` | Rules for each kind of unit, and a field for each |
//! | `creeps` | A crowd, whose fields mend themselves |
//! | `builder` | A route to beside a tile, avoiding others; whether a tower would cut the way; range |
//! | `towers` | Field of view |
//! | `saving` | A saved game |
//!
//! A game of your own would depend on Mazewright with `default-features = false, features = ["serde"]`.

mod builder;
mod creeps;
mod drawing;
mod map;
mod saving;
mod score;
mod towers;

use bevy::prelude::*;

const STEPS_A_SECOND: f64 = 5.0;

fn main() {
    let step = (creeps::arrive, creeps::spawn, creeps::walk, builder::work, towers::shoot).chain();
    App::new()
        .add_plugins(DefaultPlugins)
        .add_plugins((saving::plugin, drawing::plugin))
        .insert_resource(Time::<Fixed>::from_hz(STEPS_A_SECOND))
        .add_systems(Update, builder::take_orders)
        .add_systems(FixedUpdate, step.run_if(|score: Res<score::Score>| score.lives > 0))
        .run();
}
