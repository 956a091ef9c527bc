//! From a file to a game if its reading is beyond doubt, and to the preview if not.

pub mod attempt;
pub mod wording;

use std::sync::Arc;

use mazewing_core::Maze;
use mazewing_files::internal::{Thumbnail, code_in, thumbnail};
use mazewing_files::{Error, ReadOptions, Reading, Warning};
use mazewing_game::{Origin, Source};

use crate::files::Picked;
use crate::navigation::Route;
use crate::shell::Shell;
use attempt::{SolvedReading, read_unaided};

/// The most pixels along a side of the picture that is shown.
const LONGEST_SIDE: usize = 4096;
/// A larger file is not kept for a second look while its maze is played.
const MOST_BYTES_KEPT: usize = 100_000_000;

/// A file whose reading the player should look at before it is played.
pub struct DoubtfulFile {
    pub file: Arc<Picked>,
    pub attempt: SolvedReading,
    pub picture: Option<Thumbnail>,
}

enum Opened {
    Sure(Box<Reading>),
    Doubtful(Arc<DoubtfulFile>),
}

fn read(file: Arc<Picked>, always_preview: bool, longest_side: u32) -> Result<Opened, Error> {
    let (reading, options) = read_unaided(&file.bytes)?;
    if reading.warnings().is_empty() && !options.pixels && !always_preview {
        return Ok(Opened::Sure(reading.into()));
    }
    let picture = reading.is_picture().then(|| thumbnail(&file.bytes, longest_side)).transpose()?;
    let attempt = SolvedReading::solved(reading, options)?;
    Ok(Opened::Doubtful(DoubtfulFile { file, attempt, picture }.into()))
}

/// Plays a maze file of any kind, or shows how it was read.
pub fn open(shell: &mut Shell, file: Arc<Picked>, always_preview: bool) {
    let longest_side = shell.ctx.input(|input| input.max_texture_side).min(LONGEST_SIDE);
    let source = file.clone();
    let work = move || read(source, always_preview, longest_side as u32);
    shell.work_once(shell.say("busy-reading"), work, move |shell, opened| {
        match opened {
            Ok(Opened::Sure(reading)) => {
                let mut news = wording::description(shell.style.text, &reading);
                if reading.is_picture() {
                    news += &format!("\n{}", shell.say("import-second-look"));
                }
                shell.toast(news);
                shell.play(Source::Maze(
                    reading.into_maze().into(),
                    Origin::File(file.name.clone()),
                ));
            }
            Ok(Opened::Doubtful(doubtful)) => shell.open(Route::Import(doubtful)),
            Err(error) => return shell.cannot_open(&file.name, &error),
        }
        shell.recent.file = Some(file).filter(|file| file.bytes.len() <= MOST_BYTES_KEPT);
    });
}

/// Asks for a maze file for a screen that has no preview, and tells any doubts about it.
pub fn pick_maze(shell: &mut Shell, then: impl FnOnce(&mut Shell, Arc<Maze>) + Send + 'static) {
    shell.pick_file(|shell, Picked { name, bytes }| {
        if let Some(code) = code_in(&bytes) {
            return shell.load(Source::Code(code, Origin::Made), |shell, new| {
                then(shell, new.game.maze().clone());
            });
        }
        let read = move || mazewing_files::read(&bytes, &ReadOptions::default());
        shell.work_once(shell.say("busy-reading"), read, move |shell, reading| match reading {
            Ok(reading) => {
                let doubts = reading.warnings().iter().map(Warning::phrase);
                shell.toast(shell.sentences(reading.notes().iter().chain(doubts)));
                then(shell, reading.into_maze().into());
            }
            Err(error) => shell.cannot_open(&name, &error),
        });
    });
}
