//! From a file to a game if its reading is beyond doubt, and to the preview if not.

pub mod attempt;
pub mod wording;

use std::sync::Arc;

use mazewing_core::Maze;
use mazewing_files::internal::{Placement, Sliced, Thumbnail, code_in, thumbnail};
use mazewing_files::{Error, Reading, Warning};
use mazewing_game::{Origin, Source};

use crate::files::Picked;
use crate::navigation::Route;
use crate::shell::Shell;
use attempt::{SolvedReading, read_unaided};

/// The range of the longer side of the picture that is shown. Making a texture cannot be done in
/// slices, so it is no larger than its corridors need.
const SHOWN_SIDES: [f64; 2] = [2048.0, 4096.0];
/// What they need, in pixels.
const SHOWN_CORRIDOR: f64 = 16.0;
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

async fn read(file: Arc<Picked>, always_preview: bool, most_side: u32) -> Result<Opened, Error> {
    let (reading, options) = read_unaided(&file.bytes).await?;
    let is_sure = reading.warnings().is_empty() && !options.pixels && options.costs.is_none();
    if is_sure && !always_preview {
        return Ok(Opened::Sure(reading.into()));
    }
    let picture = match reading.placement().map(shown_side) {
        Some(side) => Some(thumbnail(&file.bytes, side.min(most_side)).await?),
        None => None,
    };
    let attempt = SolvedReading::solved(reading, options).await?;
    Ok(Opened::Doubtful(DoubtfulFile { file, attempt, picture }.into()))
}

fn shown_side(placement: &Placement) -> u32 {
    let [width, height] = placement.picture_size();
    let needed = f64::from(width.max(height)) * SHOWN_CORRIDOR / placement.corridor();
    needed.clamp(SHOWN_SIDES[0], SHOWN_SIDES[1]) as u32
}

/// Plays a maze file of any kind, or shows how it was read.
pub fn open(shell: &mut Shell, file: Arc<Picked>, always_preview: bool) {
    let most_side = shell.ctx.input(|input| input.max_texture_side) as u32;
    let mut work = Sliced::new(read(file.clone(), always_preview, most_side));
    shell.work_in_slices(
        shell.say("busy-reading"),
        move |_| work.step(),
        move |shell, opened| {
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
                Ok(Opened::Doubtful(doubtful)) => {
                    // The line that led here would lie on the picture.
                    shell.overlays.toast = None;
                    shell.open(Route::Import(doubtful));
                }
                Err(error) => return shell.cannot_open(&file.name, &error),
            }
            shell.recent.file = Some(file).filter(|file| file.bytes.len() <= MOST_BYTES_KEPT);
        },
    );
}

/// Asks for a maze file for a screen that has no preview, and tells any doubts about it.
pub fn pick_maze(shell: &mut Shell, then: impl FnOnce(&mut Shell, Arc<Maze>) + Send + 'static) {
    shell.pick_file(|shell, Picked { name, bytes }| {
        if let Some(code) = code_in(&bytes) {
            return shell.load(Source::Code(code, Origin::Made), |shell, new| {
                then(shell, new.game.maze().clone());
            });
        }
        let mut work = Sliced::new(async move { read_unaided(&bytes).await });
        shell.work_in_slices(
            shell.say("busy-reading"),
            move |_| work.step(),
            move |shell, reading| match reading {
                Ok((reading, _)) => {
                    let doubts = reading.warnings().iter().map(Warning::phrase);
                    shell.toast(shell.sentences(reading.notes().iter().chain(doubts)));
                    then(shell, reading.into_maze().into());
                }
                Err(error) => shell.cannot_open(&name, &error),
            },
        );
    });
}
