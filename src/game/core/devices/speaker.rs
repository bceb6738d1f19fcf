//! Mixes short sounds, and holds the sound device only while there are some.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use tinyaudio::{OutputDeviceParameters, run_output_device};
#[cfg(target_os = "linux")]
use tinyaudio_linux as tinyaudio;

/// An open device keeps the processor busy with silence. This is longer than any sound.
const QUIET_BEFORE_CLOSING: Duration = Duration::from_secs(5);
const BUFFERS_A_SECOND: u32 = 30;

/// Plays one channel, over whatever is still playing. The first call sets the rate for all.
/// Where there is no sound device, nothing happens.
pub(crate) fn play(samples: Vec<f32>, samples_a_second: u32) {
    static SOUNDS: OnceLock<Sender<Vec<f32>>> = OnceLock::new();
    let start = || {
        let (sender, sounds) = channel();
        std::thread::Builder::new().spawn(move || serve(&sounds, samples_a_second)).ok();
        sender
    };
    SOUNDS.get_or_init(start).send(samples).ok();
}

fn serve(sounds: &Receiver<Vec<f32>>, rate: u32) {
    let parameters = OutputDeviceParameters {
        channels_count: 2,
        sample_rate: rate as usize,
        channel_sample_count: (rate / BUFFERS_A_SECOND) as usize,
    };
    while let Ok(first) = sounds.recv() {
        let coming = Arc::new(Mutex::new(VecDeque::from(first)));
        let source = coming.clone();
        let fill = move |buffer: &mut [f32]| {
            let Ok(mut source) = source.lock() else { return };
            buffer.chunks_mut(2).for_each(|both| both.fill(source.pop_front().unwrap_or(0.0)));
        };
        // Trying again for every sound would fill the terminal with the system's complaints.
        let Ok(_device) = run_output_device(parameters, fill) else { return };
        while let Ok(sound) = sounds.recv_timeout(QUIET_BEFORE_CLOSING) {
            coming.lock().iter_mut().for_each(|coming| mix(coming, &sound));
        }
    }
}

fn mix(coming: &mut VecDeque<f32>, sound: &[f32]) {
    coming.resize(coming.len().max(sound.len()), 0.0);
    coming.iter_mut().zip(sound).for_each(|(sum, sample)| *sum = (*sum + sample).clamp(-1.0, 1.0));
}

#[test]
fn sounds_overlap_and_never_pass_full_volume() {
    let mut coming = VecDeque::from([0.25, 0.75]);
    mix(&mut coming, &[0.25, 0.75, -0.5]);
    assert_eq!(coming, [0.5, 1.0, -0.5]);
}
