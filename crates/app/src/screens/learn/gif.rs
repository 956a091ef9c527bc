//! Saving a lane's whole run as an animation.

use mazewing_files::{Animation, AnimationOptions};

use super::Learn;
use super::method::Method;
use crate::shell::{Shell, Then};

impl Learn {
    pub(super) fn save_gif(&mut self, shell: &mut Shell, method: Method) {
        self.clock.is_playing = false;
        let first = match self.setup.begin(method) {
            Ok(first) => first,
            Err(error) => {
                return shell.tell(shell.say("cannot-do"), error.describe(shell.style.text));
            }
        };
        let mut options = AnimationOptions::default();
        options.dark = shell.style.palette.is_dark;
        let mut unfinished = Some(Animation::new(first, &options, Vec::new()));
        shell.work(shell.say("learn-drawing-gif"), move |progress| {
            let advanced =
                unfinished.take()?.and_then(|mut animation| Ok((animation.advance()?, animation)));
            let gif = match advanced {
                Ok((false, animation)) => {
                    progress.set(animation.progress());
                    unfinished = Some(Ok(animation));
                    return None;
                }
                Ok((true, animation)) => animation.finish(),
                Err(error) => Err(error),
            };
            let then: Then = Box::new(move |shell| match gif {
                Ok(bytes) => shell.save_file(
                    &format!("{}.gif", method.algorithm.name()),
                    || Ok((bytes, Vec::new())),
                    |_| {},
                ),
                Err(error) => {
                    shell.tell(shell.say("cannot-do"), shell.style.text.phrase(error.phrase()));
                }
            });
            Some(then)
        });
    }
}
