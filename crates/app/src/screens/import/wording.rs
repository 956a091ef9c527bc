//! The readers' sentences, for somebody who has buttons instead of flags.

use mazewing_core::internal::Phrase;
use mazewing_files::{Error, Reading};

use crate::shell::Shell;

const FLAGS: [&str; 6] = ["--start", "--goal", "--wall", "--invert", "--pixels", "--scenarios"];

/// A sentence without its last clause, if that only names a flag.
fn without_flags(sentence: &str) -> &str {
    let parts = sentence.rsplit_once("; ").or_else(|| sentence.rsplit_once('；'));
    parts
        .filter(|(_, advice)| FLAGS.iter().any(|flag| advice.contains(flag)))
        .map_or(sentence, |(fact, _)| fact)
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn sentence(shell: &Shell, phrase: &Phrase) -> String {
    capitalised(without_flags(&shell.text.phrase(phrase)))
}

/// How a file was read, in one line.
pub fn description(shell: &Shell, reading: &Reading) -> String {
    let notes: Vec<String> = reading.notes().iter().map(|note| sentence(shell, note)).collect();
    notes.join(" · ")
}

pub fn refusal(shell: &Shell, file: &str, error: &Error) -> String {
    without_flags(&shell.file_error(file, error)).to_owned()
}

#[cfg(test)]
mod tests {
    use super::without_flags;

    #[test]
    fn only_advice_about_flags_is_dropped() {
        assert_eq!(
            without_flags("\"; \" was taken as wall; settle it with --wall"),
            "\"; \" was taken as wall"
        );
        assert_eq!(without_flags("已把 \"x\" 当作墙；请用 --wall 确定"), "已把 \"x\" 当作墙");
        let cropping = "there is more than one maze; crop it to choose another";
        assert_eq!(without_flags(cropping), cropping);
    }
}
