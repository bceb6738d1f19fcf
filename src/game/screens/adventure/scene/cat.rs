//! How the cat looks: it turns, walks and blinks, and dozes off when it is left alone.

use super::timing::{ANIMAL_GAIT, frame_seconds};
use crate::game::actors::{Pose, Protagonist, Walker};
use crate::game::prelude::*;
use crate::game::view::stage::{Layer, StageSprite};
use crate::game::widgets::{Art, CatPose, CatView};

pub(super) fn plugin(app: &mut App) {
    let wake = |_: On<Intercept>, mut cat: Single<&mut Cat>| cat.seconds_alone = 0.0;
    app.add_systems(Update, (pass_time.in_set(Phase::Move), draw.in_set(Phase::Describe)))
        .add_observer(wake);
}

/// In cells.
const SIZE: f32 = 0.92;
const SECONDS_BETWEEN_BLINKS: f32 = 3.0;
const SECONDS_A_BLINK: f32 = 0.16;
const SECONDS_A_BUMP: f32 = 0.18;
/// From then on its eyes stay shut, so the game need not wake for it.
const SECONDS_TO_DOZE: f32 = 14.0;

#[derive(Component, Default)]
#[require(Protagonist)]
pub(crate) struct Cat {
    pub mood: Mood,
    /// Seconds left of a bump against what it faces.
    bump: f32,
    seconds_alone: f32,
    /// Negative while its eyes are shut.
    since_blink: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Happy,
    Startled,
}

impl Cat {
    pub fn at(cell: Id) -> impl Bundle {
        let art = Art::cat(CatView::Front, CatPose::Standing);
        (
            Self::default(),
            Walker::at(cell, ANIMAL_GAIT),
            StageSprite::new(art, Layer::Animals, Vec2::ZERO, SIZE),
        )
    }

    pub fn bump(&mut self) {
        self.bump = SECONDS_A_BUMP;
    }
}

fn pass_time(
    mut cat: Single<&mut Cat>,
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
    mut awake: ResMut<Awake>,
) {
    cat.bump = (cat.bump - frame_seconds(&time, &chosen)).max(0.0);
    cat.seconds_alone += time.delta_secs();
    cat.since_blink += time.delta_secs();
    if chosen.reduced_motion {
        (cat.seconds_alone, cat.since_blink) = (0.0, 0.0);
    } else if cat.seconds_alone < SECONDS_TO_DOZE {
        if cat.since_blink > SECONDS_BETWEEN_BLINKS {
            cat.since_blink = -SECONDS_A_BLINK;
        }
        awake.every_second();
        awake.keep_if(cat.since_blink < 0.0 || cat.bump > 0.0);
    }
}

fn draw(cat: Single<(&Cat, &Walker, &Pose, &mut StageSprite)>) {
    let (cat, walker, &Pose { scale, .. }, mut sprite) = cat.into_inner();
    let is_dozing = cat.seconds_alone >= SECONDS_TO_DOZE;
    let view = match walker.facing {
        Vec2 { x, .. } if x.abs() > 0.4 && !is_dozing => CatView::Side,
        Vec2 { y, .. } if y < 0.0 && !is_dozing => CatView::Back,
        _ => CatView::Front,
    };
    let pose = match walker.stride() {
        Some((_, ..0.5)) => CatPose::OnLeftFoot,
        Some(_) => CatPose::OnRightFoot,
        _ if is_dozing || cat.since_blink < 0.0 => CatPose::Blinking,
        _ => CatPose::Standing,
    };

    let nudge = (cat.bump / SECONDS_A_BUMP * std::f32::consts::PI).sin() * 0.13 * walker.facing;
    let (art, aside) = match cat.mood {
        Mood::Calm => (Art::cat(view, pose), Vec2::ZERO),
        Mood::Happy => (Art::HAPPY_CAT, Vec2::ZERO),
        // Clear of the dog in its cell.
        Mood::Startled => (Art::STARTLED_CAT, Vec2::new(-0.22, 0.06)),
    };
    let mirror = if view == CatView::Side && walker.facing.x < 0.0 { -1.0 } else { 1.0 };
    sprite.art = art;
    sprite.place += nudge + aside - Vec2::new(0.0, 0.06);
    sprite.size = Vec2::new(mirror, 1.0) * SIZE * scale;
}
