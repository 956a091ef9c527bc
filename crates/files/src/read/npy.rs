//! NumPy's `.npy`: a header that is a Python literal, and then the values of one array.

use mazewing_core::internal::{ensure_memory, grouped};
use mazewing_core::phrase;

use super::parsed::ParsedMaze;
use super::text::blocks;
use super::text::header::Header;
use super::text::symbol_grid::SymbolGrid;
use super::text::symbols::shown;
use super::text::tokens::{Token, Tokens};
use crate::error::failure;
use crate::{Error, ReadOptions, limits};

const MAGIC: &[u8] = b"\x93NUMPY";

pub(crate) fn is_npy(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// Reads the values as those of any other table are read.
pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<ParsedMaze, Error> {
    let damaged = || failure!(Malformed, "npy-damaged");
    let (header, data) = split(bytes).ok_or_else(damaged)?;
    let layout = Layout::parse(header).ok_or_else(damaged)?;
    let kind = ValueType::parse(layout.descr)
        .ok_or_else(|| failure!(Unsupported, "npy-type", kind = shown(layout.descr)))?;
    let sides: Vec<usize> = layout.shape.iter().copied().filter(|&side| side != 1).collect();
    let [rows, cols] = sides[..] else {
        let sides: Vec<String> = layout.shape.iter().map(|&side| grouped(side as u64)).collect();
        return Err(failure!(Unsupported, "npy-shape", shape = format!("({})", sides.join(" × "))));
    };
    let count = rows.checked_mul(cols).filter(|&count| count > 0).ok_or_else(damaged)?;
    if count > data.len() / kind.bytes {
        return Err(damaged());
    }
    mazewing_core::Grid::new(mazewing_core::Shape::Square, limits::side(rows), limits::side(cols))?;
    ensure_memory(count as u64)?;

    // Spelling a value is slow, and a maze has few.
    let mut spellings: Vec<(&[u8], String)> = Vec::new();
    let mut sheet = SymbolGrid::new(false);
    for row in 0..rows {
        for col in 0..cols {
            let at = if layout.is_column_major { col * rows + row } else { row * cols + col };
            let value = &data[at * kind.bytes..][..kind.bytes];
            let known = spellings.iter().position(|known| known.0 == value);
            if known.is_none() {
                limits::check_symbols(spellings.len() + 1)?;
                spellings.push((value, kind.spell(value)));
            }
            sheet.push_field(&spellings[known.unwrap_or(spellings.len() - 1)].1);
        }
        sheet.end_row(row + 1);
    }
    let mut parsed = match &options.costs {
        Some(costs) => super::costs::read_table(&sheet, costs)?,
        None => blocks::read(sheet, &Header::default(), options)?,
    };
    parsed.note(phrase!("read-npy"));
    Ok(parsed)
}

/// The header and the data.
fn split(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match bytes.strip_prefix(MAGIC)? {
        [1, _, a, b, rest @ ..] => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        [2 | 3, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return None,
    };
    let (header, data) = rest.split_at_checked(length as usize)?;
    Some((str::from_utf8(header).ok()?, data))
}

struct Layout<'a> {
    /// The type of the values, such as `<i8`.
    descr: &'a str,
    is_column_major: bool,
    shape: Vec<usize>,
}

impl<'a> Layout<'a> {
    fn parse(header: &'a str) -> Option<Self> {
        let after =
            |name| Tokens::new(header).skip_while(move |&token| token != Token::Name(name)).skip(1);
        let descr = match after("descr").next()? {
            Token::Text(descr) => descr,
            _ => "record",
        };
        let side = |token| match token {
            Token::Value(side) => Some(side.trim_end_matches('L').parse().ok()),
            _ => None,
        };
        let shape = after("shape").take_while(|&token| token != Token::Close).filter_map(side);
        Some(Self {
            descr,
            is_column_major: after("fortran_order").next()? == Token::Value("True"),
            shape: shape.take(limits::MAX_NESTING).collect::<Option<_>>()?,
        })
    }
}

#[derive(Clone, Copy)]
struct ValueType {
    /// NumPy's letter for it.
    letter: u8,
    bytes: usize,
    is_big_endian: bool,
}

impl ValueType {
    /// `None` for objects, which are pickled, and for what no maze is made of.
    fn parse(descr: &str) -> Option<Self> {
        let &[order, letter, ..] = descr.as_bytes() else { return None };
        let size = usize::from(descr.get(2..)?.parse::<u8>().ok()?);
        let bytes = match (letter, size) {
            (b'b' | b'i' | b'u', 1 | 2 | 4 | 8) | (b'f', 4 | 8) | (b'S', 1..) => size,
            (b'U', 1..) => 4 * size,
            _ => return None,
        };
        Some(Self { letter, bytes, is_big_endian: order == b'>' })
    }

    fn spell(self, value: &[u8]) -> String {
        let append = |bits: u64, byte: &u8| bits << 8 | u64::from(*byte);
        let bits = |bytes: &[u8]| {
            if self.is_big_endian {
                bytes.iter().fold(0, append)
            } else {
                bytes.iter().rfold(0, append)
            }
        };
        match (self.letter, self.bytes) {
            (b'S', _) => String::from_utf8_lossy(value).replace('\0', ""),
            (b'U', _) => {
                let letters = value.chunks(4).filter_map(|unit| char::from_u32(bits(unit) as u32));
                letters.filter(|&letter| letter != '\0').collect()
            }
            (b'f', 4) => f32::from_bits(bits(value) as u32).to_string(),
            (b'f', _) => f64::from_bits(bits(value)).to_string(),
            (b'i', bytes) => {
                let unused = 64 - 8 * bytes;
                ((bits(value) << unused) as i64 >> unused).to_string()
            }
            _ => bits(value).to_string(),
        }
    }
}
