//! Writing a GIF, with progress.

use std::io::Write;

use mazewing_files::{Animation, Error};

use crate::progress::{self, Progress};

/// Does all the work of `animation`. There is no telling how many steps an algorithm takes until it
/// has run once, so a spinner comes before the bar.
pub fn finish(mut animation: Animation<impl Write>) -> Result<(), Error> {
    progress::while_spinning("Counting the steps", true, || {
        while animation.is_counting() {
            animation.advance()?;
        }
        Ok::<(), Error>(())
    })?;
    let mut progress = Progress::new("Drawing");
    while !animation.advance()? {
        progress.update(|| animation.progress());
    }
    animation.finish().map(drop)
}
