//! Fonts that the caller brings, as this crate never reads the disk.

use std::fmt;
use std::sync::Arc;

use mazewing_draw::page::Face;

use crate::Error;
use crate::error::failure;

/// Sans-serif families with Chinese that suit Noto Sans, from Linux, macOS and Windows.
const FAVOURITES: [&str; 8] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
    "SimHei",
];

/// A TrueType or OpenType font. Clones share its bytes.
#[derive(Clone, PartialEq)]
pub struct Font(pub(crate) Face);

impl Font {
    /// The font in a file's bytes. `index` picks one from a collection, and is otherwise 0.
    ///
    /// # Errors
    /// If there is no such font in them.
    pub fn new(bytes: Vec<u8>, index: u32) -> Result<Self, Error> {
        let not_a_font = || failure!(Malformed, "not-a-font");
        Face::new(Arc::new(bytes), index).map(Self).ok_or_else(not_a_font)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Font").finish_non_exhaustive()
    }
}

/// An upright font that could be loaded.
pub struct Installed<Id> {
    /// What the loader knows it by.
    pub id: Id,
    /// Its family's name.
    pub family: String,
    /// 400 is regular and 700 bold.
    pub weight: u16,
}

/// A few of `installed` that between them have as many of `missing` as can be had, each with its
/// bold if there is one.
///
/// `inspect` shows a font's bytes and index to its second argument, so that only those chosen need
/// be copied.
pub fn choose_fonts<Id>(
    missing: &[char],
    mut installed: Vec<Installed<Id>>,
    inspect: impl Fn(&Id, &mut dyn FnMut(&[u8], u32)),
) -> Vec<Font> {
    installed.sort_by_cached_key(|font| {
        let favour =
            FAVOURITES.iter().position(|&name| name == font.family).unwrap_or(FAVOURITES.len());
        (favour, !font.family.contains("Sans"), font.family.clone(), font.weight.abs_diff(400))
    });
    let load = |font: &Installed<Id>, wanted: &[char]| {
        let mut loaded = None;
        inspect(&font.id, &mut |bytes, index| {
            if wanted.iter().any(|&letter| Face::file_has(bytes, index, letter)) {
                loaded = Font::new(bytes.to_vec(), index).ok();
            }
        });
        loaded
    };
    let mut wanted = missing.to_vec();
    let mut chosen = Vec::new();
    for family in installed.chunk_by(|one, other| one.family == other.family) {
        if wanted.is_empty() {
            break;
        }
        let Some(regular) = load(&family[0], &wanted) else { continue };
        let bold = family[1..]
            .iter()
            .filter(|font| font.weight >= 600)
            .min_by_key(|font| font.weight.abs_diff(700));
        let bold = bold.and_then(|bold| load(bold, &wanted));
        wanted.retain(|&letter| !regular.0.has(letter));
        chosen.extend([regular].into_iter().chain(bold));
    }
    chosen
}
