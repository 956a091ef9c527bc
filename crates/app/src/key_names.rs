//! Keys as they are written on a keyboard.

use mazewing_game::Control;

use crate::shell::Shell;
use crate::style::Style;

/// The first key of each control, as it is written on the keyboard.
pub fn keys_of(shell: &Shell, controls: &[Control]) -> String {
    let first = |&control: &Control| {
        shell.settings().keys(control).first().map(|key| key_label(&shell.style, key))
    };
    controls.iter().filter_map(first).collect::<Vec<_>>().join(" ")
}

pub fn key_label(style: &Style, key: &str) -> String {
    match key {
        "Up" | "Down" | "Left" | "Right" | "Space" => {
            style.say(&format!("keycap-{}", key.to_lowercase()))
        }
        "Comma" => ",".into(),
        "Period" => ".".into(),
        _ => key.into(),
    }
}
