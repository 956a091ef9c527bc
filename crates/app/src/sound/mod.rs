//! Gentle sounds. On Linux they are the feature `sound`, which needs a system package to build.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
#[cfg_attr(target_arch = "wasm32", path = "web_audio.rs")]
mod speaker;
#[cfg(any(test, feature = "sound", not(target_os = "linux")))]
mod synth;

use crate::shell::Shell;

pub const IS_BUILT_IN: bool = cfg!(any(feature = "sound", not(target_os = "linux")));

#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Step,
    Bump,
    Locked,
    Flag,
    Nectar,
    Key,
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

impl Shell {
    pub fn sound(&mut self, cue: Cue) {
        if let Some(play) = self.speaker.as_mut().filter(|_| !self.profile.settings().muted) {
            play(cue);
        }
    }

    pub fn toggle_mute(&mut self) {
        if !IS_BUILT_IN {
            return self.toast(self.say("no-sound"));
        }
        self.profile.change_settings(|settings| settings.muted ^= true);
        self.toast(self.say(if self.settings().muted { "sound-off" } else { "sound-on" }));
    }
}
