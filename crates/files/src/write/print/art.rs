//! Our own drawings, which are SVG files in `art/`. They use flat colours and round pens only.

use mazewing_draw::{Canvas, Colour, Drawing, Path, Point, Rect, Region, point};
use resvg::usvg::tiny_skia_path::{self, PathSegment};
use resvg::usvg::{self, Group, Node, Paint, Tree};

/// Curves become straight pieces this long, in drawings that are 100 or 200 units wide.
const STEP: f64 = 1.5;

/// One shape of a file.
pub(super) struct Shape {
    /// Its own id, or that of the nearest group that has one.
    pub id: String,
    /// Where it is drawn.
    pub path: Path,
    /// The same before any transform.
    pub own_path: Path,
    pub fill: Option<Colour>,
    /// The pen's width and colour.
    pub stroke: Option<(f64, Colour)>,
}

impl Shape {
    pub fn draw(&self, canvas: &mut dyn Canvas) {
        if let Some(colour) = self.fill {
            canvas.fill(&self.path, colour);
        }
        if let Some((width, colour)) = self.stroke {
            canvas.stroke(&self.path, width, colour);
        }
    }

    /// What it fills or, if it is only a line, what its pen covers.
    pub fn region(&self) -> Region {
        match (self.fill, self.stroke) {
            (None, Some((width, _))) => Region::stroked(&self.path, width, STEP),
            _ => Region::filled(&self.path, STEP),
        }
    }
}

/// The shapes of one of our files, in the order that they are drawn.
pub(super) fn shapes(svg: &str) -> Vec<Shape> {
    let tree = Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default());
    let mut shapes = Vec::new();
    add_shapes(tree.expect("our own art is sound SVG").root(), "", &mut shapes);
    shapes
}

/// One of our files as a drawing, in the unit square round the origin.
pub(super) fn icon(svg: &str) -> Drawing {
    let shapes = shapes(svg);
    let mut drawing = Drawing::default();
    shapes.iter().for_each(|shape| shape.draw(&mut drawing));
    let bounds = shapes.iter().map(|shape| bounds_of(&shape.path, STEP)).reduce(Rect::union);
    let bounds = bounds.unwrap_or_default().grown(2.0);
    let scale = 1.0 / bounds.size().x.max(bounds.size().y);
    drawing.placed(bounds.centre() * -scale, scale)
}

/// The rectangle round the lines of a path, whatever their width.
pub(super) fn bounds_of(path: &Path, step: f64) -> Rect {
    Rect::enclosing(path.flattened(step).into_iter().flatten()).unwrap_or_default()
}

fn add_shapes(group: &Group, id: &str, shapes: &mut Vec<Shape>) {
    for node in group.children() {
        let id = if node.id().is_empty() { id } else { node.id() };
        match node {
            Node::Group(inner) => add_shapes(inner, id, shapes),
            Node::Path(shape) => {
                let transform = shape.abs_transform();
                let scale = f64::from(transform.get_scale().0);
                let pen = |stroke: &usvg::Stroke| {
                    Some((scale * f64::from(stroke.width().get()), colour_of(stroke.paint())?))
                };
                shapes.push(Shape {
                    id: id.to_owned(),
                    path: path_of(shape.data(), transform),
                    own_path: path_of(shape.data(), usvg::Transform::identity()),
                    fill: shape.fill().and_then(|fill| colour_of(fill.paint())),
                    stroke: shape.stroke().and_then(pen),
                });
            }
            _ => {}
        }
    }
}

fn colour_of(paint: &Paint) -> Option<Colour> {
    let Paint::Color(colour) = paint else { return None };
    Some(Colour([colour.red, colour.green, colour.blue, 255]))
}

fn path_of(data: &tiny_skia_path::Path, transform: usvg::Transform) -> Path {
    let place = |mut at: tiny_skia_path::Point| {
        transform.map_point(&mut at);
        point(at.x.into(), at.y.into())
    };
    let mut path = Path::new();
    let mut pen = Point::default();
    for segment in data.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(place(to)),
            PathSegment::LineTo(to) => path.line_to(place(to)),
            PathSegment::QuadTo(control, to) => {
                let [first, second] =
                    [pen, place(to)].map(|end| end.toward(place(control), 2.0 / 3.0));
                path.curve_to(first, second, place(to))
            }
            PathSegment::CubicTo(first, second, to) => {
                path.curve_to(place(first), place(second), place(to))
            }
            PathSegment::Close => path.close(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(_, _, to) = segment
        {
            pen = place(to);
        }
    }
    path
}

/// The text of a file of `art/`, by its folder and its name.
macro_rules! art_file {
    ($folder:literal, $name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/art/", $folder, "/", $name, ".svg"))
    };
}
pub(super) use art_file;
