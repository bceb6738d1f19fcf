//! The ending: the cat asleep after its supper, with the dogs round it.

use super::commands::{AdventureAction, ShowLevels};
use super::hud::{Hud, HudButton, INK, inside, tall_pill, words};
use super::level_id::LevelId;
use super::scene::{Burst, set_scene};
use crate::adventure::Breed;
use crate::document::WORLDS;
use crate::game::prelude::*;
use crate::game::storage::Progress;
use crate::game::view::Sound;
use crate::game::view::stage::{Layer, Scenery, StageSprite, Theme};
use crate::game::widgets::{AddSection, Art, DogPose, Slot, bold};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ending), spawn)
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::Ending)))
        .add_section(Screen::Ending, Slot::Centre, show)
        .add_observer(leave.run_if(in_state(Screen::Ending)));
}

fn spawn(mut commands: Commands) {
    let maze = Maze::open(Grid::new(5, 3).expect("the size is valid"));
    set_scene(&mut commands, Scenery { maze: maze.into(), ice: Vec::new(), theme: Theme::Garden });
    let (middle, pink) = (Vec2::new(2.5, 1.6), hex(0xff6f9c));
    commands.spawn(StageSprite::new(Art::GLOW, Layer::Floor, middle, 2.8));
    commands.spawn(StageSprite::new(Art::SLEEPING_CAT, Layer::Animals, middle, 1.7));
    for (breed, place) in Breed::all().zip([[0.9, 0.85], [4.1, 0.85], [0.9, 2.2], [4.1, 2.2]]) {
        let (art, place) = (Art::dog(breed, DogPose::Triumphant), Vec2::from(place));
        commands.spawn(StageSprite::new(art, Layer::Animals, place, 1.05));
        let heart = place.move_towards(middle, 0.65) - Vec2::new(0.0, 0.35);
        commands.spawn(StageSprite::new(Art::HEART, Layer::Air, heart, 0.3).tinted(pink));
    }
    for x in [2.05, 2.5, 2.95] {
        commands.spawn(StageSprite::new(Art::YARN, Layer::Things, Vec2::new(x, 2.62), 0.42));
    }
    commands.trigger(Burst { art: Art::HEART, tint: pink, at: middle, count: 20, reach: 3.0 });
    commands.trigger(Sound::Win);
}

fn describe(mut status: ResMut<Status>, progress: Res<Progress>) {
    let levels = (0..WORLDS.len()).flat_map(LevelId::all_in);
    let stars: u32 = levels.clone().map(|level| u32::from(level.stars(&progress))).sum();
    status.say(t!("ending", stars, most = 3 * levels.count()));
}

fn show(InMut(ui): InMut<Ui>, mut hud: Hud) {
    let title = words(ui, &[(&t!("ending-title"), bold(22.0), INK)]);
    let top = tall_pill(ui, inside(ui).center_top(), Align2::CENTER_TOP, title).bottom();
    let bottom = hud.footer(ui, &[HudButton::main(t!("to-map"))]);
    hud.leave_room(ui, top, bottom);
}

fn leave(asked: On<AdventureAction>, mut commands: Commands) {
    if matches!(*asked, AdventureAction::Confirm | AdventureAction::Back | AdventureAction::Escape)
    {
        commands.trigger(ShowLevels);
    }
}
