//! The readers' sentences in the preview, whose controls can put a doubtful reading right.

use mazewing_files::{Reading, Warning};
use mazewing_game::Text;

/// Whether the preview has a switch for each symbol. Swapping wall and road is enough for two.
pub fn has_symbol_switches(reading: &Reading) -> bool {
    reading.symbols().len() > 2
}

/// A doubt about `reading`, with the control that settles it.
pub fn warning(text: Text, reading: &Reading, warning: &Warning) -> String {
    let phrase = warning.phrase();
    let control = match phrase.remedy {
        Some("choose-ends" | "choose-either-end" | "place-ends") => "preview-move-ends",
        Some("choose-start") => "preview-move-start",
        Some("choose-goal") => "preview-move-goal",
        Some("confirm-walls" | "name-every-wall") if has_symbol_switches(reading) => {
            "preview-symbols"
        }
        Some("confirm-walls" | "invert") => "preview-swap",
        Some("read-pixels") => "preview-pixels",
        Some("crop") => "preview-other-maze",
        Some("check-closest") => "preview-closest",
        _ => return text.phrase(phrase),
    };
    text.phrase_with_remedy(phrase, Some(text.get(control)))
}

/// How a file was read, in one line.
pub fn description(text: Text, reading: &Reading) -> String {
    let notes: Vec<String> = reading.notes().iter().map(|note| text.phrase(note)).collect();
    notes.join(" ")
}

#[cfg(test)]
mod tests {
    use mazewing_files::{ReadOptions, read};
    use mazewing_game::{Language, Text};

    fn warnings(language: Language, file: &str) -> String {
        let reading = read(file.as_bytes(), &ReadOptions::default()).unwrap();
        let worded = |warning| super::warning(Text(language), &reading, warning);
        reading.warnings().iter().map(worded).collect()
    }

    #[test]
    fn a_doubt_names_the_control_that_settles_it() {
        let no_goal = "#####\n#S  #\n# # #\n#   #\n#####\n";
        assert_eq!(
            warnings(Language::English, no_goal),
            "The file shows no goal, so one was guessed; if that is wrong, use “Move the goal”."
        );
        assert!(warnings(Language::Chinese, no_goal).ends_with("请使用“移动终点”。"));
        let odd_symbols = "#######\n#S q q#\n# # #q#\n#q   E#\n#######\n";
        assert!(warnings(Language::English, odd_symbols).ends_with("symbols under “Walls”."));
    }
}
