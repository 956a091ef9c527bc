//! Share codes: any text, and any symbols with a checksum that is right.
#![no_main]

use mazewing_core::{ErrorKind, Maze, Recipe};
use mazewing_files::Format;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::Algorithm {
    width: 20,
    poly: 0xc_1acf,
    init: 0xf_ffff,
    refin: false,
    refout: false,
    xorout: 0,
    check: 0,
    residue: 0,
});

fn code_of(data: &[u8]) -> String {
    let mut symbols: Vec<u8> = [1].into_iter().chain(data.iter().map(|byte| byte & 31)).collect();
    let sum = CHECKSUM.checksum(&symbols);
    symbols.extend([15, 10, 5, 0].map(|shift| (sum >> shift) as u8 & 31));
    "MZ".chars()
        .chain(symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])))
        .collect()
}

libfuzzer_sys::fuzz_target!(
    init: {
        let known = Recipe::new(5, 5).code().expect("a plain recipe has a code");
        let value = |letter| ALPHABET.iter().position(|&symbol| symbol == letter).unwrap_or(0) as u8;
        let data: Vec<u8> = known[3..known.len() - 4].bytes().map(value).collect();
        assert_eq!(code_of(&data), known, "the checksum here is no longer that of share codes");
    },
    |data: &[u8]| {
        for code in [String::from_utf8_lossy(data).into_owned(), code_of(data)] {
            // A code may rightly ask for hours of work, so only small recipes are made.
            let is_large = |recipe: Recipe| u64::from(recipe.rows) * u64::from(recipe.cols) * u64::from(recipe.floors) > 400;
            if Recipe::from_code(&code).is_ok_and(is_large) {
                continue;
            }
            match Maze::from_code(&code) {
                Ok(maze) => {
                    match maze.code() {
                        Ok(again) => assert_eq!(Maze::from_code(&again).as_ref(), Ok(&maze), "{code}"),
                        Err(error) => assert_eq!(error.kind(), ErrorKind::Limit, "{code}"),
                    }
                    mazewing_fuzz::check_round_trip(&maze, Format::Native);
                }
                Err(error) => mazewing_fuzz::check_message(&error.to_string()),
            }
        }
    }
);
