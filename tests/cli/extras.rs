//! The manual pages, completions, desktop entry and icons.

use std::io::Cursor;

use crate::help::commands;
use crate::shell::Folder;

fn installed() -> Folder {
    let folder = Folder::new();
    let listing = folder.ok("extras share").out;
    assert!(listing.lines().all(|path| folder.path(path).is_file()), "{listing}");
    folder
}

fn flags_of(folder: &Folder, command: &str) -> Vec<String> {
    let help = folder.ok(&format!("{command} --help")).out;
    let options =
        help.lines().filter(|line| line.starts_with("      --") || line.starts_with("  -"));
    options
        .filter_map(|line| Some(line.split("--").nth(1)?.split(' ').next()?.to_owned()))
        .collect()
}

/// The side of a square PNG, and its pixels.
fn decoded(bytes: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!(frame.width, frame.height);
    (frame.width, pixels)
}

#[test]
fn each_command_has_a_page_with_all_of_its_flags() {
    let folder = installed();
    let page = |name: &str| {
        String::from_utf8(folder.read(&format!("share/man/man1/{name}.1")))
            .unwrap()
            .replace("\\-", "-")
    };
    assert!(page("mazewing").contains(".SH \"EXIT STATUS\"\n.nf\n0  Done\n"));
    for command in commands(&folder) {
        assert!(page("mazewing").contains(&format!("mazewing-{command}(1)")));
        let own = page(&format!("mazewing-{command}"));
        flags_of(&folder, &command)
            .iter()
            .for_each(|flag| assert!(own.contains(&format!("--{flag}")), "{command} {flag}"));
    }
}

#[test]
fn completions_know_the_flags_and_are_the_ones_installed() {
    let (folder, files) = (
        installed(),
        [
            "bash-completion/completions/mazewing",
            "zsh/site-functions/_mazewing",
            "fish/vendor_completions.d/mazewing.fish",
        ],
    );
    let scripts = ["bash", "zsh", "fish", "powershell", "elvish"]
        .map(|shell| folder.ok(&format!("completions {shell}")).out);
    for flag in flags_of(&folder, "generate") {
        assert!(scripts.iter().all(|script| script.contains(&flag)), "{flag}");
    }
    for (script, file) in scripts.iter().zip(files) {
        assert!(
            script.contains("hunt-and-kill")
                && script.as_bytes() == folder.read(&format!("share/{file}")),
            "{file}"
        );
    }
}

#[test]
fn the_desktop_entry_runs_real_commands_and_names_the_icon() {
    let folder = installed();
    let entry = String::from_utf8(folder.read("share/applications/mazewing.desktop")).unwrap();
    for words in entry.lines().filter_map(|line| line.strip_prefix("Exec=mazewing")) {
        assert!(folder.run(words).err.contains("no terminal to play in"), "{words}");
    }
    let icon = entry.lines().find_map(|line| line.strip_prefix("Icon=")).unwrap();
    for side in [48, 128, 256] {
        assert_eq!(
            decoded(&folder.read(&format!("share/icons/hicolor/{side}x{side}/apps/{icon}.png"))).0,
            side
        );
    }
}

#[test]
fn the_icon_among_the_assets_is_the_one_that_is_drawn() {
    let (_, drawn) = decoded(&installed().read("share/icons/hicolor/256x256/apps/mazewing.png"));
    let (_, kept) = decoded(include_bytes!("../../assets/mazewing.png"));
    // Platforms round the edges of curves differently.
    let differing =
        drawn.iter().zip(&kept).filter(|(drawn, kept)| drawn.abs_diff(**kept) > 16).count();
    assert!(
        drawn.len() == kept.len() && differing < 100,
        "copy the 256x256 icon of `mazewing extras` to assets/"
    );
}
