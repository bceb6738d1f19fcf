//! Beginning a game, saving it and loading it. The saved game is JSON, kept in memory.

use bevy::prelude::*;
use mazewright::{Cell, CrowdUnit, Searcher};
use serde::{Deserialize, Serialize};

use crate::builder::Builder;
use crate::creeps::{Body, Creep};
use crate::map::{Map, first_searcher};
use crate::score::Score;
use crate::towers::Tower;

const HOME: Cell = Cell::new(30, 13);

pub fn plugin(app: &mut App) {
    let begin = |mut commands: Commands| Game::first()?.set_up(&mut commands);
    app.add_systems(Startup, begin)
        .add_systems(PreUpdate, save_or_load.after(bevy::input::InputSystems));
}

#[derive(Serialize, Deserialize)]
struct Game {
    searcher: Searcher,
    score: Score,
    builder: (Body, Builder),
    creeps: Vec<(Body, Creep)>,
    towers: Vec<Tower>,
}

impl Game {
    fn first() -> Result<Self> {
        let builder = (Body(CrowdUnit::new(HOME, 0)), Builder::default());
        Ok(Self {
            searcher: first_searcher()?,
            score: default(),
            builder,
            creeps: Vec::new(),
            towers: Vec::new(),
        })
    }

    fn set_up(self, commands: &mut Commands) -> Result {
        commands.insert_resource(Map::new(self.searcher)?);
        commands.insert_resource(self.score);
        commands.spawn(self.builder);
        commands.spawn_batch(self.creeps);
        commands.spawn_batch(self.towers);
        Ok(())
    }
}

fn save_or_load(
    keys: Res<ButtonInput<KeyCode>>,
    mut saved: Local<Option<String>>,
    map: Res<Map>,
    mut score: ResMut<Score>,
    builder: Single<(&Body, &Builder)>,
    creeps: Query<(&Body, &Creep)>,
    towers: Query<&Tower>,
    pieces: Query<Entity, Or<(With<Body>, With<Tower>)>>,
    mut commands: Commands,
) -> Result {
    if keys.just_pressed(KeyCode::KeyS) {
        *saved = Some(serde_json::to_string(&Game {
            searcher: map.searcher.clone(),
            score: Score { news: "Loaded.".into(), ..*score },
            builder: (builder.0.clone(), builder.1.clone()),
            creeps: creeps.iter().map(|(body, creep)| (body.clone(), creep.clone())).collect(),
            towers: towers.iter().cloned().collect(),
        })?);
        score.news = "Saved.".into();
    }
    let game = match (keys.just_pressed(KeyCode::KeyL), &*saved) {
        _ if keys.just_pressed(KeyCode::KeyR) => Game::first()?,
        (true, Some(text)) => serde_json::from_str(text)?,
        (true, None) => {
            score.news = "Nothing is saved.".into();
            return Ok(());
        }
        (false, _) => return Ok(()),
    };
    pieces.iter().for_each(|piece| commands.entity(piece).despawn());
    game.set_up(&mut commands)
}
