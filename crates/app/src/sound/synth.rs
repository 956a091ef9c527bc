//! Sounds, made from sine waves.

use std::f32::consts::TAU;

use super::Cue;

pub const RATE: u32 = 44_100;

/// When a note begins, its pitch in semitones above middle C, how long it rings, and how loud it
/// is.
struct Note(f32, f32, f32, f32);

/// Steps wander over a pentatonic scale, so that any run of them is a tune.
const STEP_PITCHES: [f32; 8] = [12.0, 14.0, 16.0, 19.0, 21.0, 19.0, 16.0, 14.0];

fn notes_of(cue: Cue, count: usize) -> Vec<Note> {
    let rising = |pitches: &[f32], gap: f32, ring: f32| {
        pitches
            .iter()
            .enumerate()
            .map(|(index, &pitch)| Note(gap * index as f32, pitch, ring, 0.12))
            .collect()
    };
    match cue {
        Cue::Step => vec![Note(0.0, STEP_PITCHES[count % STEP_PITCHES.len()], 0.09, 0.03)],
        Cue::Bump => vec![Note(0.0, -10.0, 0.12, 0.12)],
        Cue::Locked => rising(&[-1.0, -5.0], 0.1, 0.2),
        Cue::Flag => rising(&[7.0], 0.0, 0.2),
        Cue::Nectar => rising(&[19.0, 24.0], 0.07, 0.35),
        Cue::Key => rising(&[16.0, 19.0, 28.0], 0.06, 0.45),
        Cue::Slide => rising(&[28.0, 26.0, 24.0, 21.0, 19.0], 0.035, 0.14),
        Cue::Portal => rising(&[7.0, 14.0, 21.0, 26.0, 33.0], 0.03, 0.25),
        Cue::Caught => rising(&[7.0, 4.0, 0.0], 0.14, 0.4),
        Cue::Win => rising(&[12.0, 16.0, 19.0, 24.0, 28.0], 0.1, 0.9),
    }
}

/// One channel at [`RATE`]. `count` tells a step from the one before.
pub fn samples(cue: Cue, count: usize) -> Vec<f32> {
    let notes = notes_of(cue, count);
    let seconds = notes.iter().map(|Note(start, _, ring, _)| start + ring).fold(0.0, f32::max);
    let sound = |&Note(start, pitch, ring, level): &Note, time: f32| {
        let age = (time - start).clamp(0.0, ring);
        let hertz = 261.63 * (pitch / 12.0).exp2();
        // A note that began or ended abruptly would click.
        let envelope = (age / 0.006).min(1.0) * (1.0 - age / ring).powi(3);
        level * envelope * ((TAU * hertz * age).sin() + 0.2 * (2.0 * TAU * hertz * age).sin())
    };
    let at = |sample: u32| notes.iter().map(|note| sound(note, sample as f32 / RATE as f32)).sum();
    (0..(seconds * RATE as f32) as u32).map(at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_gentle_and_free_of_clicks() {
        for cue in [
            Cue::Step,
            Cue::Bump,
            Cue::Locked,
            Cue::Flag,
            Cue::Nectar,
            Cue::Key,
            Cue::Slide,
            Cue::Portal,
            Cue::Caught,
            Cue::Win,
        ] {
            let samples = samples(cue, 3);
            let loudest = samples.iter().fold(0.0f32, |loudest, sample| loudest.max(sample.abs()));
            assert!((0.01..0.4).contains(&loudest), "{cue:?}: {loudest}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3, "{cue:?}");
        }
    }
}
