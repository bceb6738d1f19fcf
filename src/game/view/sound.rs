//! Short sounds, each made of a few notes that are worked out when it is played.

use std::f32::consts::TAU;

use crate::game::prelude::*;
use crate::game::widgets::unless;

pub(super) fn plugin(app: &mut App) {
    app.add_settings::<SoundSettings>();
}

pub(super) fn speaker_plugin(app: &mut App) {
    app.add_observer(|sound: On<Sound>, chosen: Res<SoundSettings>| {
        if devices::HAS_SOUND && !chosen.mute {
            devices::play(sound.samples(), SAMPLES_A_SECOND);
        }
    });
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SoundSettings {
    pub mute: bool,
}

impl Settings for SoundSettings {}

impl SoundSettings {
    pub fn checkbox(&mut self, ui: &mut Ui) {
        let mut has_sound = !self.mute && devices::HAS_SOUND;
        let obstacle = (!devices::HAS_SOUND).then(|| t!("built-without-sound"));
        if unless(ui, obstacle, |ui| ui.checkbox(&mut has_sound, t!("sound"))).changed() {
            self.mute = !has_sound;
        }
    }
}

const SAMPLES_A_SECOND: u32 = 44_100;
/// A note that began at full volume would click.
const SECONDS_TO_RISE: f32 = 0.004;

#[derive(Event, Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub(crate) enum Sound {
    Step,
    Squelch,
    Slide,
    Bump,
    Junction,
    Wait,
    Undo,
    Yarn,
    Key,
    Gate,
    Plant,
    Portal,
    Bark,
    Win,
}

/// The strength of each harmonic, from the first.
type Timbre = &'static [f32];
const SOFT: Timbre = &[1.0];
const BELL: Timbre = &[0.7, 0.0, 0.2, 0.1];
const ROUGH: Timbre = &[0.35, 0.3, 0.2, 0.15, 0.12, 0.08];

/// When it begins and how long it lasts, in seconds, and the pitches that it glides between.
struct Note(f32, f32, [f32; 2]);

/// Notes of one length, one after another.
fn tune(gap: f32, seconds: f32, pitches: &[f32]) -> Vec<Note> {
    pitches.iter().zip(0..).map(|(&hertz, n)| Note(n as f32 * gap, seconds, [hertz; 2])).collect()
}

impl Sound {
    /// The volume, the timbre and the notes.
    fn score(self) -> (f32, Timbre, Vec<Note>) {
        let glide = |seconds, from, to| vec![Note(0.0, seconds, [from, to])];
        match self {
            Self::Step => (0.1, SOFT, glide(0.06, 330.0, 220.0)),
            Self::Squelch => (0.2, ROUGH, glide(0.2, 70.0, 170.0)),
            Self::Slide => (0.07, BELL, glide(0.3, 1500.0, 800.0)),
            Self::Bump => (0.25, SOFT, glide(0.09, 150.0, 80.0)),
            Self::Junction => (0.07, SOFT, tune(0.04, 0.06, &[660.0, 880.0])),
            Self::Wait => (0.08, BELL, tune(0.09, 0.05, &[880.0, 660.0])),
            Self::Undo => (0.1, SOFT, glide(0.1, 300.0, 520.0)),
            Self::Yarn => (0.22, BELL, tune(0.07, 0.22, &[784.0, 1175.0])),
            Self::Key => (0.18, BELL, tune(0.06, 0.3, &[1047.0, 1319.0, 1568.0, 2093.0])),
            Self::Gate => (0.14, ROUGH, glide(0.28, 160.0, 250.0)),
            Self::Plant => (0.18, SOFT, tune(0.04, 0.09, &[294.0, 440.0])),
            Self::Portal => (0.16, BELL, glide(0.35, 260.0, 1250.0)),
            Self::Bark => (
                0.4,
                ROUGH,
                vec![Note(0.0, 0.13, [340.0, 170.0]), Note(0.19, 0.17, [310.0, 140.0])],
            ),
            Self::Win => {
                (0.2, BELL, tune(0.11, 0.5, &[523.0, 659.0, 784.0, 1047.0, 784.0, 1319.0]))
            }
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let ((volume, timbre, notes), rate) = (self.score(), SAMPLES_A_SECOND as f32);
        let mut samples = Vec::new();
        for Note(begins, seconds, [from, to]) in notes {
            let (first, count) = ((begins * rate) as usize, (seconds * rate) as usize);
            samples.resize(samples.len().max(first + count), 0.0);
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let (time, share) = (index as f32 / rate, index as f32 / count as f32);
                let angle = TAU * time * (from + (to - from) * share / 2.0);
                let harmonics = timbre.iter().zip(1..).map(|(it, n)| it * (n as f32 * angle).sin());
                let loudness = (time / SECONDS_TO_RISE).min(1.0) * (1.0 - share).powi(2);
                *sample += volume * loudness * harmonics.sum::<f32>();
            }
        }
        samples
    }
}
