//! A browser's sound.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::{Cue, synth};

fn play(context: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    let buffer = context.create_buffer(1, samples.len() as u32, synth::RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    // A browser may have held the context back until the player touched the page.
    drop(context.resume()?);
    source.start()
}

/// With no sound to be had, the game is silent.
pub fn open() -> impl FnMut(Cue) {
    let mut context = None;
    let mut count = 0;
    move |cue| {
        count += 1;
        if let Ok(context) = context.get_or_insert_with(AudioContext::new) {
            play(context, &synth::samples(cue, count)).unwrap_or_default();
        }
    }
}
