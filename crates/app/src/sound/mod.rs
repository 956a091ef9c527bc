//! Gentle sounds. On Linux they are the feature `sound`, which needs a system package to build.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
#[cfg_attr(target_arch = "wasm32", path = "web_audio.rs")]
mod speaker;
#[cfg(any(test, feature = "sound", not(target_os = "linux")))]
mod synth;

pub const IS_BUILT_IN: bool = cfg!(any(feature = "sound", not(target_os = "linux")));

#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Step,
    Bump,
    Locked,
    Flag,
    Nectar,
    Key,
    Slide,
    Portal,
    Caught,
    Win,
}

/// What plays the sounds, if this build can.
pub type Player = Option<Box<dyn FnMut(Cue)>>;

pub fn player() -> Player {
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    return Some(Box::new(speaker::open()));
    #[cfg(not(any(feature = "sound", not(target_os = "linux"))))]
    None
}
