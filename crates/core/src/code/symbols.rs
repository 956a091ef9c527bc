//! Bits as letters and digits that survive being read aloud, typed and put in a link.

use crate::Error;
use crate::error::refusal;

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const PREFIX: &str = "MZ";
const LATEST_VERSION: u8 = 2;
const CHECK_SYMBOLS: usize = 4;
/// The most that the first field of a count can say.
const HIGH_PLACE: u32 = 15;

/// Twenty bits catch every wrong symbol and every swap of neighbours, and all but a millionth of
/// other slips.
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

fn check_symbols(symbols: &[u8]) -> [u8; CHECK_SYMBOLS] {
    let sum = CHECKSUM.checksum(symbols);
    [15, 10, 5, 0].map(|shift| (sum >> shift) as u8 & 31)
}

pub(super) fn damaged() -> Error {
    refusal!(Malformed, "code-damaged")
}

pub(super) fn too_new() -> Error {
    refusal!(TooNew, "code-too-new")
}

/// The text without spaces and hyphens, in capitals, after its prefix. A link counts from its `#`.
fn after_prefix(text: &str) -> Option<String> {
    let text = text
        .rsplit_once('#')
        .filter(|(link, _)| link.contains("://"))
        .map_or(text, |(_, code)| code);
    let is_stray =
        |symbol: &char| symbol.is_whitespace() || matches!(symbol, '-' | '\u{200b}' | '\u{feff}');
    let bare: String = text
        .chars()
        .filter(|symbol| !is_stray(symbol))
        .map(|symbol| symbol.to_ascii_uppercase())
        .collect();
    bare.strip_prefix(PREFIX).map(str::to_owned)
}

/// Whether `text` is meant as a share code, right or wrong: `MZ`, then only letters and digits, in
/// either case.
pub fn looks_like_code(text: &str) -> bool {
    after_prefix(text).is_some_and(|rest| {
        rest.len() > CHECK_SYMBOLS && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

pub(super) struct SymbolWriter {
    symbols: Vec<u8>,
    /// The bits of the last symbol that are still to be written.
    free_bits: u32,
}

impl SymbolWriter {
    pub fn new(version: u8) -> Self {
        Self { symbols: vec![version], free_bits: 0 }
    }

    pub fn bits(&mut self, value: u64, width: u32) {
        for place in (0..width).rev() {
            if self.free_bits == 0 {
                self.symbols.push(0);
                self.free_bits = 5;
            }
            self.free_bits -= 1;
            let last = self.symbols.len() - 1;
            self.symbols[last] |= ((value >> place & 1) as u8) << self.free_bits;
        }
    }

    pub fn flag(&mut self, flag: bool) {
        self.bits(flag.into(), 1);
    }

    /// A number from 1, in few bits if it is small. Four bits give the place of its top bit, and
    /// from [`HIGH_PLACE`] on four more add to that. The bits below the top one follow.
    pub fn count(&mut self, count: u32) {
        self.bits(count.ilog2().min(HIGH_PLACE).into(), 4);
        if let Some(rest) = count.ilog2().checked_sub(HIGH_PLACE) {
            self.bits(rest.into(), 4);
        }
        self.bits(count.into(), count.ilog2());
    }

    pub fn compressed(&mut self, bytes: &[u8]) {
        let packed = miniz_oxide::deflate::compress_to_vec(bytes, 9);
        self.count(packed.len() as u32);
        for byte in packed {
            self.bits(byte.into(), 8);
        }
    }

    pub fn finish(mut self) -> String {
        self.symbols.extend(check_symbols(&self.symbols));
        PREFIX
            .chars()
            .chain(self.symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])))
            .collect()
    }
}

pub(super) struct SymbolReader {
    symbols: Vec<u8>,
    next_bit: usize,
}

impl SymbolReader {
    pub fn new(text: &str) -> Result<Self, Error> {
        let rest = after_prefix(text).ok_or_else(|| refusal!(Malformed, "not-a-code"))?;
        let value = |letter: u8| match letter {
            b'O' => Some(0),
            b'I' | b'L' => Some(1),
            _ => ALPHABET.iter().position(|&symbol| symbol == letter).map(|value| value as u8),
        };
        let mut symbols: Vec<u8> =
            rest.bytes().map(value).collect::<Option<_>>().ok_or_else(damaged)?;
        let check = symbols.split_off(symbols.len().saturating_sub(CHECK_SYMBOLS));
        if check != check_symbols(&symbols) {
            return Err(damaged());
        }
        if !matches!(symbols.first(), Some(1..=LATEST_VERSION)) {
            return Err(too_new());
        }
        Ok(Self { symbols, next_bit: 5 })
    }

    pub fn version(&self) -> u8 {
        self.symbols[0]
    }

    pub fn bits(&mut self, width: u32) -> Result<u64, Error> {
        let mut value = 0;
        for _ in 0..width {
            let symbol = self.symbols.get(self.next_bit / 5).ok_or_else(damaged)?;
            let bit = (symbol >> (4 - self.next_bit % 5)) & 1;
            value = (value << 1) | u64::from(bit);
            self.next_bit += 1;
        }
        Ok(value)
    }

    pub fn flag(&mut self) -> Result<bool, Error> {
        Ok(self.bits(1)? == 1)
    }

    pub fn count(&mut self) -> Result<u32, Error> {
        let mut width = self.bits(4)? as u32;
        if width == HIGH_PLACE {
            width += self.bits(4)? as u32;
        }
        Ok(1 << width | self.bits(width)? as u32)
    }

    /// One of `choices`, by its place. A place past the end was added by a later version.
    pub fn choice<T: Copy>(&mut self, choices: &[T], width: u32) -> Result<T, Error> {
        choices.get(self.bits(width)? as usize).copied().ok_or_else(too_new)
    }

    pub fn compressed(&mut self, most_bytes: usize) -> Result<Vec<u8>, Error> {
        let packed: Vec<u8> =
            (0..self.count()?).map(|_| Ok(self.bits(8)? as u8)).collect::<Result<_, Error>>()?;
        miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, most_bytes)
            .map_err(|_| damaged())
    }

    /// Whole symbols that are left over belong to a later version.
    pub fn finish(self) -> Result<(), Error> {
        if self.next_bit.div_ceil(5) == self.symbols.len() { Ok(()) } else { Err(too_new()) }
    }
}
