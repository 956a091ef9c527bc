//! A plan as closed outlines for a laser cutter: the walls, and beside them the base to glue them to.

use std::io::{self, Write};

use mazewing_draw::{Point, Region, point};

use super::Plan;

/// Between the parts and round them, in millimetres.
const GAP: f64 = 5.0;

pub(super) struct Layer {
    name: &'static str,
    /// Cutters tell jobs apart by colour: red is cut through, and blue only scored.
    pub is_cut: bool,
    pub region: Region,
}

/// The layers in the order to make them, since a part that is cut out may move. And their size.
pub(super) fn layers(plan: &Plan) -> ([Layer; 4], Point) {
    let size = plan.base.bounds().size();
    let first = point(GAP, GAP);
    // The sheet is as near square as may be.
    let second = first
        + if size.x > 1.5 * size.y { point(0.0, size.y + GAP) } else { point(size.x + GAP, 0.0) };
    let layer =
        |name, is_cut, region: &Region, at| Layer { name, is_cut, region: region.placed(at, 1.0) };
    let layers = [
        layer("GUIDE", false, &plan.walls, second),
        layer("MARKS", false, &plan.marks, second),
        layer("WALLS", true, &plan.walls, first),
        layer("BASE", true, &plan.base, second),
    ];
    (layers, second + size + first)
}

pub(super) fn write_svg(plan: &Plan, out: &mut dyn Write) -> io::Result<()> {
    let (layers, Point { x: width, y: height }) = layers(plan);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" fill="none" stroke-width="0.1" "#)?;
    write!(out, r#"width="{width:.3}mm" height="{height:.3}mm" "#)?;
    writeln!(out, r#"viewBox="0 0 {width:.3} {height:.3}">"#)?;
    for Layer { name, is_cut, region } in layers {
        let colour = if is_cut { "#ff0000" } else { "#0000ff" };
        writeln!(out, r#"<g id="{}" stroke="{colour}">"#, name.to_lowercase())?;
        for contour in region.contours() {
            write!(out, r#"<path d="M"#)?;
            for Point { x, y } in contour {
                write!(out, "{x:.3} {y:.3} ")?;
            }
            writeln!(out, r#"Z"/>"#)?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// DXF is pairs of lines: a number that says what follows, and a value.
fn pairs(out: &mut dyn Write, pairs: &[(u16, &str)]) -> io::Result<()> {
    pairs.iter().try_for_each(|(code, value)| writeln!(out, "{code}\n{value}"))
}

/// Release 12 of the format, which every program reads.
pub(super) fn write_dxf(plan: &Plan, out: &mut dyn Write) -> io::Result<()> {
    const MILLIMETRES: &str = "4";
    const CLOSED: &str = "1";
    let (layers, size) = layers(plan);
    pairs(out, &[(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")])?;
    pairs(out, &[(9, "$INSUNITS"), (70, MILLIMETRES), (0, "ENDSEC")])?;
    pairs(out, &[(0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LAYER"), (70, "4")])?;
    for layer in &layers {
        let colour = if layer.is_cut { "1" } else { "5" };
        pairs(out, &[(0, "LAYER"), (2, layer.name), (70, "0"), (62, colour), (6, "CONTINUOUS")])?;
    }
    pairs(out, &[(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")])?;
    for Layer { name, region, .. } in layers {
        for contour in region.contours() {
            pairs(out, &[(0, "POLYLINE"), (8, name), (66, "1"), (70, CLOSED)])?;
            pairs(out, &[(10, "0"), (20, "0"), (30, "0")])?;
            for at in contour {
                let [x, y] = [at.x, size.y - at.y].map(|length| format!("{length:.3}"));
                pairs(out, &[(0, "VERTEX"), (8, name), (10, &x), (20, &y)])?;
            }
            pairs(out, &[(0, "SEQEND"), (8, name)])?;
        }
    }
    pairs(out, &[(0, "ENDSEC"), (0, "EOF")])
}
