//! Text that was saved from a terminal, colours and all.

pub(super) const ESCAPE: char = '\x1b';

/// Removes terminal escapes. A space on a coloured ground is a block: solid in the first colour
/// met, light in others.
pub(super) fn without_escapes(text: &str) -> String {
    let mut pieces = text.split(ESCAPE);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    let mut ground = None;
    let mut first_ground = None;
    for piece in pieces {
        let sequence = piece.strip_prefix('[').and_then(|rest| {
            let end = rest
                .find(|symbol| !matches!(symbol, '0'..='?'))
                .filter(|&end| rest.as_bytes()[end].is_ascii())?;
            Some((&rest[..end], rest.as_bytes()[end], &rest[end + 1..]))
        });
        let (codes, command, shown) = sequence.unwrap_or(("", 0, piece));
        if command == b'm' {
            ground = ground_after(codes, ground);
        }
        if ground.is_some() && shown.contains(' ') {
            first_ground = first_ground.or(ground);
            plain += &shown.replace(' ', if ground == first_ground { "█" } else { "░" });
        } else {
            plain += shown;
        }
    }
    plain
}

/// A number that stands for the ground after these graphic codes, or `None` for the terminal's own.
fn ground_after(codes: &str, mut ground: Option<u32>) -> Option<u32> {
    let mut codes = codes.split(';').map(|code| code.parse().unwrap_or(0u8));
    while let Some(code) = codes.next() {
        match code {
            0 | 27 | 49 => ground = None,
            7 | 40..=47 | 100..=107 => ground = Some(code.into()),
            38 | 48 => {
                let parts = if codes.next() == Some(5) { 1 } else { 3 };
                let colour = codes
                    .by_ref()
                    .take(parts)
                    .fold(1, |colour, part| colour << 8 | u32::from(part));
                ground = if code == 48 { Some(colour) } else { ground };
            }
            _ => {}
        }
    }
    ground
}
