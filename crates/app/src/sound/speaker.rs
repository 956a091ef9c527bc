//! A desktop's sound device.

use std::num::NonZero;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

use super::{Cue, synth};

/// An open device keeps the processor busy, so it is closed after this much silence.
const SILENCE: Duration = Duration::from_secs(5);

/// Plays on a thread of its own, as a device can be slow to open. With no device, the game is
/// silent.
pub fn open() -> impl FnMut(Cue) {
    let (sender, cues) = channel();
    std::thread::spawn(move || {
        let Some(rate) = NonZero::new(synth::RATE) else { return };
        while let Ok(first) = cues.recv() {
            let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { return };
            device.log_on_drop(false);
            let mut next: Result<Cue, RecvTimeoutError> =
                Ok(cues.try_iter().last().unwrap_or(first));
            for count in 0.. {
                let Ok(cue) = next else { break };
                device.mixer().add(SamplesBuffer::new(
                    NonZero::<u16>::MIN,
                    rate,
                    synth::samples(cue, count),
                ));
                next = cues.recv_timeout(SILENCE);
            }
        }
    });
    move |cue| sender.send(cue).unwrap_or_default()
}
