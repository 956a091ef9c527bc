//! From a file to a game if its reading is beyond doubt, and to the preview if not.

use std::sync::Arc;

use eframe::egui::{Id, Ui};
use mazewing_files::internal::{Thumbnail, thumbnail};
use mazewing_files::{Error, Reading};
use mazewing_game::Origin;

use super::attempt::{Attempt, read_unaided};
use super::{Import, wording};
use crate::files::Picked;
use crate::menu;
use crate::shell::Shell;

/// The most pixels along a side of the picture that is shown.
const LONGEST_SIDE: usize = 4096;
/// A larger file is not kept for a second look while its maze is played.
const MOST_BYTES_KEPT: usize = 100_000_000;

enum Opened {
    Sure(Box<Reading>),
    ToCheck(Box<Attempt>, Option<Thumbnail>),
}

fn open(bytes: &[u8], always_check: bool, longest_side: u32) -> Result<Opened, Error> {
    let (reading, options) = read_unaided(bytes)?;
    if reading.warnings().is_empty() && !options.pixels && !always_check {
        return Ok(Opened::Sure(reading.into()));
    }
    let picture = reading.is_picture().then(|| thumbnail(bytes, longest_side)).transpose()?;
    Ok(Opened::ToCheck(Attempt::solved(reading, options)?.into(), picture))
}

/// Where the last file waits for a second look.
fn memory() -> Id {
    Id::unique("import-file")
}

/// Opens a maze file of any kind.
pub fn open_file(shell: &mut Shell, file: Picked) {
    read(shell, file.into(), false);
}

fn read(shell: &mut Shell, file: Arc<Picked>, always_check: bool) {
    let (source, longest_side) =
        (file.clone(), shell.ctx.input(|input| input.max_texture_side).min(LONGEST_SIDE));
    let work = move || open(&source.bytes, always_check, longest_side as u32);
    shell.work_once(shell.say("busy-reading"), work, move |shell, opened| {
        let opened = match opened {
            Ok(opened) => opened,
            Err(error) => {
                return shell.tell(shell.say("cannot-open"), shell.file_error(&file.name, &error));
            }
        };
        let kept = Some(file.clone()).filter(|file| file.bytes.len() <= MOST_BYTES_KEPT);
        shell.ctx.data_mut(|data| data.insert_temp(memory(), kept));
        match opened {
            Opened::Sure(reading) => {
                let hint =
                    reading.is_picture().then(|| format!("\n{}", shell.say("import-second-look")));
                shell.toast(wording::description(shell.text, &reading) + &hint.unwrap_or_default());
                shell.play_maze(reading.into_maze().into(), Origin::File(file.name.clone()));
            }
            Opened::ToCheck(attempt, picture) => {
                let screen = Import::new(shell, file, *attempt, picture);
                shell.open(screen);
            }
        }
    });
}

/// The line of the Game menu that shows how the last file was read.
pub fn menu_item(ui: &mut Ui, shell: &mut Shell) {
    let kept: Option<Arc<Picked>> = shell.ctx.data(|data| data.get_temp(memory())).flatten();
    if let Some(file) = kept
        && menu::item(ui, shell, "import-menu", "")
    {
        read(shell, file, true);
    }
}
