use std::collections::HashMap;

use mazewing_core::{Ends, Generator, Maze, Recipe, Shape};
use mazewing_files::print::{Length, PageOptions, Silhouette, WallWidth};
use mazewing_files::{Format, WriteOptions};

use crate::{attempt, bytes, every_kind, options};

type Corner = [f32; 3];

fn triangles(maze: &Maze, options: &WriteOptions) -> Vec<[Corner; 3]> {
    let stl = bytes(maze, Format::Stl, options);
    let count = u32::from_le_bytes(stl[80..84].try_into().unwrap());
    assert_eq!(stl.len(), 84 + 50 * count as usize);
    let triangle = |record: &[u8]| {
        let number =
            |index: usize| f32::from_le_bytes(record[4 * index..][..4].try_into().unwrap());
        [1, 2, 3].map(|corner| [0, 1, 2].map(|axis| number(3 * corner + axis)))
    };
    stl[84..].chunks(50).map(triangle).collect()
}

/// Checks that every edge is run along once each way, and gives the volume within.
fn watertight_volume(triangles: &[[Corner; 3]], name: &str) -> f64 {
    let mut edges = HashMap::new();
    let mut volume = 0.0;
    for &[a, b, c] in triangles {
        for edge in [[a, b], [b, c], [c, a]] {
            *edges.entry(edge.map(|corner| corner.map(f32::to_bits))).or_insert(0) += 1;
        }
        let [a, b, c] = [a, b, c].map(|corner| corner.map(f64::from));
        let term = |(i, j, k): (usize, usize, usize)| a[i] * (b[j] * c[k] - b[k] * c[j]);
        volume += [(0, 1, 2), (1, 2, 0), (2, 0, 1)].map(term).iter().sum::<f64>() / 6.0;
    }
    assert!(
        edges.iter().all(|(&[a, b], &count)| count == 1 && edges.get(&[b, a]) == Some(&1)),
        "{name} leaks"
    );
    volume
}

fn extent(triangles: &[[Corner; 3]], axis: usize) -> f32 {
    triangles.iter().flatten().map(|corner| corner[axis]).fold(0.0, f32::max)
}

#[test]
fn every_maze_on_one_floor_is_watertight() {
    let more = (0..4).flat_map(|seed| {
        let recipe = Recipe::new(9, 9).seed(seed);
        [
            recipe.clone().shape(Shape::Circle).ends(Ends::Centre),
            recipe.clone().loops(100).shape(Shape::Triangle),
            Recipe::new(21, 21).seed(seed).generator(Generator::Cave),
        ]
    });
    for maze in every_kind().into_iter().chain(more.map(|recipe| recipe.generate().unwrap())) {
        if Format::Stl.holds(&maze) {
            assert!(
                watertight_volume(
                    &triangles(&maze, &WriteOptions::default()),
                    &format!("{maze:?}")
                ) > 0.0
            );
        } else {
            let message =
                attempt(&maze, Format::Stl, &WriteOptions::default()).unwrap_err().to_string();
            assert!(message.contains("one floor with no crossings"), "{message}");
        }
    }
}

#[test]
fn silhouettes_and_words_are_watertight() {
    let word = Silhouette::word("Zoë", &PageOptions::default()).unwrap();
    let named = Silhouette::NAMES.iter().map(|&name| (name, Silhouette::named(name).unwrap()));
    for (index, (name, silhouette)) in named.chain([("a word", word)]).enumerate() {
        let recipe = Recipe::new(2, 2).shape([Shape::Square, Shape::Hex][index % 2]);
        let (maze, artwork) = silhouette.generate(&recipe, Some(14), None).unwrap();
        let options = options(|it| (it.artwork, it.solid.closed) = (artwork, index % 3 == 0));
        assert!(watertight_volume(&triangles(&maze, &options), name) > 0.0);
    }
}

#[test]
fn a_solid_has_the_measures_that_were_given() {
    let maze = Recipe::new(5, 8).generate().unwrap();
    let given = options(|it| {
        it.style.cell_size = Some(Length::mm(12.0));
        it.style.wall_width = Some(WallWidth::Fixed(Length::mm(2.0)));
        it.solid.wall_height = Some(Length::mm(7.0));
        it.solid.base = Some(Length::mm(3.0));
        it.solid.closed = true;
    });
    let triangles = triangles(&maze, &given);
    // The cells, half a wall and a lip of 1 mm on each side.
    for (axis, length) in [100.0, 64.0, 10.0].into_iter().enumerate() {
        assert!((extent(&triangles, axis) - length).abs() < 0.06, "{}", extent(&triangles, axis));
    }
    // A closed perfect maze has as many walls as its grid has corners.
    let expected = 100.0 * 64.0 * 3.0 + (6.0 * 9.0) * 12.0 * 2.0 * 7.0;
    let volume = watertight_volume(&triangles, "it");
    assert!((volume / expected - 1.0).abs() < 0.01, "{volume}");
}

/// The outlines of one layer of the SVG for a laser.
fn outlines(svg: &str, layer: &str) -> Vec<Vec<[f64; 2]>> {
    let group = svg.split(&format!("id=\"{layer}\"")).nth(1).unwrap().split("</g>").next().unwrap();
    let outline = |path: &str| {
        let numbers: Vec<f64> = path
            .split_once('Z')
            .unwrap()
            .0
            .split_whitespace()
            .map(|it| it.parse().unwrap())
            .collect();
        numbers.as_chunks().0.to_vec()
    };
    group.split("d=\"M").skip(1).map(outline).collect()
}

/// The least distance from a corner of one outline to a side of another.
fn distance(one: &[[f64; 2]], other: &[[f64; 2]]) -> f64 {
    let to_side = |[x, y]: [f64; 2], [ax, ay]: [f64; 2], [bx, by]: [f64; 2]| {
        let (dx, dy) = (bx - ax, by - ay);
        let share = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        (ax + share * dx - x).hypot(ay + share * dy - y)
    };
    let sides = || other.iter().zip(other.iter().cycle().skip(1));
    one.iter()
        .flat_map(|&at| sides().map(move |(&a, &b)| to_side(at, a, b)))
        .fold(f64::MAX, f64::min)
}

#[test]
fn a_marble_fits_between_the_two_halves_of_the_wall() {
    for (seed, &shape) in (0..).zip(Shape::ALL.iter().cycle().take(15)) {
        let recipe = Recipe::new(5, 6).shape(shape).seed(seed);
        let name = ["heart", "apple", "car"][seed as usize % 3];
        let (maze, artwork) = match seed < 5 {
            true => (recipe.generate().unwrap(), None),
            false => Silhouette::named(name).unwrap().generate(&recipe, Some(7), None).unwrap(),
        };
        let options =
            options(|it| (it.artwork, it.solid.marble) = (artwork, Some(Length::mm(16.0))));
        // The route divides the walls of a perfect maze in two, and passes everywhere between them.
        let walls =
            outlines(&String::from_utf8(bytes(&maze, Format::Laser, &options)).unwrap(), "walls");
        assert_eq!(walls.len(), 2, "{name} of {shape}");
        let gap = distance(&walls[0], &walls[1]).min(distance(&walls[1], &walls[0]));
        assert!((16.5..30.0).contains(&gap), "{name} of {shape}, {seed}: {gap} mm");
    }
}

#[test]
fn dxf_has_the_outlines_of_the_svg_closed() {
    let maze = Recipe::new(6, 6).loops(50).generate().unwrap();
    let text = |format| String::from_utf8(bytes(&maze, format, &WriteOptions::default())).unwrap();
    let (svg, dxf) = (text(Format::Laser), text(Format::Dxf));
    for layer in ["walls", "base", "guide", "marks"] {
        let outlines = outlines(&svg, layer);
        let count = |start: &str, end: &str| {
            dxf.matches(&format!("0\n{start}\n8\n{}\n{end}", layer.to_uppercase())).count()
        };
        assert_eq!(count("POLYLINE", "66\n1\n70\n1\n"), outlines.len());
        assert_eq!(count("VERTEX", ""), outlines.concat().len());
    }
    assert!(dxf.ends_with("0\nEOF\n"));
}

#[test]
fn measures_that_cannot_work_name_their_cause() {
    type Change = fn(&mut WriteOptions);
    let cases: [(Change, &str); 3] = [
        (|it| it.solid.base = Some(Length::mm(0.0)), "0.2 mm"),
        (|it| it.style.wall_width = Some(WallWidth::Fixed(Length::mm(10.0))), "close the passages"),
        (
            |it| {
                it.style.cell_size = Some(Length::mm(12.0));
                it.solid.marble = Some(Length::mm(16.0));
            },
            "is 10 mm",
        ),
    ];
    let maze = Recipe::new(4, 4).generate().unwrap();
    for (change, cause) in cases {
        let message = attempt(&maze, Format::Stl, &options(change)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let fine = options(|it| it.style.cell_size = Some(Length::mm(3.0)));
    assert!(attempt(&maze, Format::Stl, &fine).unwrap().1[0].contains("break easily"));
}
