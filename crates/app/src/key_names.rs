//! Keys as they are written on a keyboard.

use mazewing_game::Control;

use crate::shell::Shell;

/// The first key of each control, as it is written on the keyboard.
pub fn keys_of(shell: &Shell, controls: &[Control]) -> String {
    let first = |&control: &Control| {
        shell.settings().keys(control).first().map(|key| key_label(shell, key))
    };
    controls.iter().filter_map(first).collect::<Vec<_>>().join(" ")
}

pub fn key_label(shell: &Shell, key: &str) -> String {
    match key {
        "Up" | "Down" | "Left" | "Right" | "Space" => {
            shell.say(&format!("keycap-{}", key.to_lowercase()))
        }
        "Comma" => ",".into(),
        "Period" => ".".into(),
        _ => key.into(),
    }
}
