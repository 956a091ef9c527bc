//! SVG to pixels. Nothing outside the file is loaded, and text and embedded pictures are not drawn.

use mazewing_core::internal::ensure_memory;
use resvg::usvg::{self, Group, ImageHrefResolver, Node, Tree};
use tiny_skia::{Pixmap, Transform};

use crate::error::failure;
use crate::{Error, limits};

/// A drawing is enlarged to this many pixels at least, as its units may be whole cells.
const LEAST_SIDE: f32 = 1000.0;
/// It is never drawn larger than this, which is room for 2,000 cells a side.
const MOST_SIDE: f32 = 8192.0;
/// The width in pixels at which a line has a core of its own colour, wherever it falls.
const LEAST_LINE: f32 = 2.0;

/// Whether the first element is `svg`.
pub fn is_svg(bytes: &[u8]) -> bool {
    /// Room for a licence in a comment, and for a list of entities.
    const HEAD: usize = 1 << 14;
    let head = bytes[..bytes.len().min(HEAD)].strip_prefix(b"\xef\xbb\xbf");
    let mut rest = head.unwrap_or(&bytes[..bytes.len().min(HEAD)]).trim_ascii_start();
    if !rest.starts_with(b"<") {
        return false;
    }
    while let Some(at) = memchr::memchr(b'<', rest) {
        rest = &rest[at + 1..];
        if rest.starts_with(b"!--") {
            rest = memchr::memmem::find(rest, b"-->").map_or(&[], |end| &rest[end..]);
        } else if !rest.starts_with(b"?") && !rest.starts_with(b"!") {
            return rest.starts_with(b"svg");
        }
    }
    false
}

/// Draws an SVG on nothing, with its longer side `longest` pixels. With `None` it is enlarged by a
/// whole factor that makes its thinnest line plain.
pub fn render(bytes: &[u8], longest: Option<u32>) -> Result<Pixmap, Error> {
    let tree = parse(bytes)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let side = width.max(height);
    let legible = (LEAST_SIDE / side).max(LEAST_LINE / thinnest_line(tree.root())).ceil();
    let scale = longest.map_or(legible, |longest| longest as f32 / side).min(MOST_SIDE / side);
    let [width, height] = [width, height].map(|side| (side * scale).round().max(1.0) as u32);
    ensure_memory(8 * u64::from(width) * u64::from(height))?;
    let mut pixmap =
        Pixmap::new(width, height).ok_or_else(|| failure!(Malformed, "picture-empty"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn parse(bytes: &[u8]) -> Result<Tree, Error> {
    limits::check_markup_size(bytes.len())?;
    let options = usvg::Options {
        // Shadows and blurs are no walls, and one of them can take minutes to draw.
        style_sheet: Some("* { filter: none !important }".into()),
        max_depth: limits::MAX_NESTING as u32,
        ..usvg::Options::default()
    };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let text = String::from_utf8_lossy(bytes);
    Tree::from_str(&text, &options, &usvg::Resolvers { image_href }).map_err(|error| {
        let cause: String =
            error.to_string().chars().filter(|c| !c.is_control()).take(200).collect();
        failure!(Malformed, "picture-damaged", cause = cause)
    })
}

/// In the units of the drawing; infinite if it has no lines.
fn thinnest_line(root: &Group) -> f32 {
    let mut thinnest = f32::INFINITY;
    let mut groups = vec![root];
    while let Some(group) = groups.pop() {
        for node in group.children() {
            match node {
                Node::Group(inner) => groups.push(inner),
                Node::Path(path) => {
                    let (across, down) = path.abs_transform().get_scale();
                    let width = path.stroke().map(|stroke| stroke.width().get() * across.min(down));
                    thinnest = thinnest.min(width.unwrap_or(f32::INFINITY));
                }
                _ => {}
            }
        }
    }
    thinnest
}
