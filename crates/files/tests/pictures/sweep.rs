//! Random pictures must read back exactly.
//!
//! `MAZEWING_PICTURES=500` tries that many of each kind, from the seed `MAZEWING_FIRST`.
//! With `--nocapture` the counts are shown,
//! and `MAZEWING_KEEP=FOLDER` keeps the pictures that failed.

use std::{env, fs};

use mazewing_files::{ReadOptions, Reading, read};
use tiny_skia::LineCap;

use crate::camera::Camera;
use crate::drawing::{BLACK, BLUE, GREEN, ORANGE, RED, Style, WHITE, jpeg, png};
use crate::model::{Dice, Model};

pub struct Case {
    pub bytes: Vec<u8>,
    pub remark: String,
    /// What is wrong with a reading, if anything.
    pub fault_in: Box<Judge>,
}

/// The fault of a reading that has the right route, from its goal to its start.
pub const REVERSED: &str = "reversed";

type Judge = dyn Fn(&Reading) -> Option<String>;

impl Case {
    /// A photo that is turned may be read any way up. If it is read on its pixels, it is wrong.
    fn new(model: Model, style: Style, bytes: Vec<u8>, remark: &str, turns: usize) -> Self {
        let remark = format!("{} × {} {style:?} {remark}", model.rows, model.cols);
        let fault_in = move |reading: &Reading| {
            let turned = std::iter::successors(Some(model.clone()), |model| Some(model.turned()));
            let faults = turned.take(turns).map(|model| {
                model.fault_in(reading.maze(), style.wall.is_none(), style.spots.is_some())
            });
            // A fault in the ends means that the walls were right at that turn.
            faults
                .min_by_key(|fault| fault.as_ref().map(|fault| !fault.starts_with("ends")))
                .flatten()
        };
        Self { bytes, remark, fault_in: Box::new(fault_in) }
    }
}

/// None may be wrong without a warning, and `least_percent` of a long sweep must be exact. So must
/// all of the usual one, but for one picture where less than 90 percent is asked.
pub fn sweep(kind: &str, usual_count: u64, least_percent: u64, make: impl Fn(&mut Dice) -> Case) {
    let number = |name| env::var(name).ok().and_then(|number| number.parse().ok());
    let count = number("MAZEWING_PICTURES").unwrap_or(usual_count);
    let first = number("MAZEWING_FIRST").unwrap_or(0);
    let [mut doubted, mut reversed, mut flagged, mut silent] = [0; 4];
    for seed in first..first + count {
        let Case { bytes, remark, fault_in } = make(&mut Dice::new(seed));
        let (fault, said) = match read(&bytes, &ReadOptions::default()) {
            Ok(reading) => {
                (fault_in(&reading), reading.warnings().first().map(ToString::to_string))
            }
            Err(error) => (Some("refused".to_owned()), Some(error.to_string())),
        };
        match (&fault, &said) {
            (None, None) => continue,
            (None, Some(_)) => doubted += 1,
            (Some(fault), _) if fault == REVERSED => reversed += 1,
            (Some(_), Some(_)) => flagged += 1,
            (Some(_), None) => silent += 1,
        }
        println!("{kind} {seed}: {fault:?} {said:?}\n    {remark}");
        if let Ok(folder) = env::var("MAZEWING_KEEP") {
            let ending = if bytes.starts_with(b"\x89PNG") { "png" } else { "jpg" };
            fs::write(format!("{folder}/{kind}-{seed}.{ending}"), bytes)
                .expect("a folder to keep pictures in");
        }
    }
    let exact = count - reversed - flagged - silent;
    println!("{kind}: {exact} of {count} exact ({doubted} with a warning), {reversed} reversed");
    println!("{kind}: {flagged} wrong or refused aloud, {silent} wrong silently");
    assert_eq!(silent, 0, "no misreading may pass without a warning");
    let least = if count <= usual_count {
        count - u64::from(least_percent < 90)
    } else {
        (count * least_percent).div_ceil(100)
    };
    assert!(exact >= least, "too few were exact");
}

/// For seeds that were once misread with no warning.
pub fn are_right_or_doubted(seeds: &[u64], make: impl Fn(&mut Dice) -> Case) {
    for &seed in seeds {
        let Case { bytes, fault_in, .. } = make(&mut Dice::new(seed));
        let Ok(reading) = read(&bytes, &ReadOptions::default()) else { continue };
        assert_eq!(fault_in(&reading).filter(|_| reading.warnings().is_empty()), None, "{seed}");
    }
}

/// A maze of up to `most` cells a side, with gaps, spots or both.
fn maze(most: f32, style: &mut Style, dice: &mut Dice) -> Model {
    let rows = dice.scale(2.0, most) as usize;
    let cols = if dice.chance(40) { rows } else { dice.scale(2.0, most) as usize };
    let mut model = Model::carve(rows, cols, dice.pick(&[0, 0, 10, 40]), dice);
    if dice.chance(25) {
        model.scatter_ends(dice);
        style.spots = Some(dice.pick(&[[GREEN, RED], [RED, BLUE]]));
    } else {
        model.open_gaps(dice);
        style.spots = dice.chance(25).then_some([GREEN, RED]);
    }
    if dice.chance(25) {
        style.solution = Some(if style.spots.is_some() {
            ORANGE
        } else {
            dice.pick(&[RED, BLUE, GREEN, ORANGE])
        });
    }
    model
}

fn lines(pitch: f32, least_wall: f32, dice: &mut Dice) -> Style {
    let cap = dice.pick(&[LineCap::Butt, LineCap::Round, LineCap::Square]);
    Style { cap, ..Style::lines(pitch, (pitch * dice.scale(0.04, 0.35)).max(least_wall)) }
}

fn lay_out(style: &mut Style, model: &Model, least_margin: f32, dice: &mut Dice) {
    let side = style.pitch * model.rows.min(model.cols) as f32;
    style.margin = [(); 2]
        .map(|()| least_margin * side + dice.pick(&[0.0, 1.0, 1.0]) * dice.between(0.0, 40.0));
    if side > 120.0 && dice.chance(30) {
        style.captions = true;
        style.margin[1] += (side * dice.between(0.15, 0.3)).max(40.0);
    } else if dice.chance(10) {
        style.border = true;
        style.margin = style.margin.map(|margin| margin + 2.2 * style.pitch);
    }
}

fn on_screen(mut style: Style, dice: &mut Dice) -> Case {
    let model = maze((900.0 / style.pitch).min(60.0), &mut style, dice);
    lay_out(&mut style, &model, 0.0, dice);
    style.smooth = dice.chance(75);
    (style.ink, style.ground) = match dice.below(10) {
        0 if style.margin.iter().all(|&margin| margin > style.pitch) => (WHITE, Some([20, 20, 30])),
        1 => (BLACK, None),
        2 => ([30, 40, 90], Some([250, 245, 225])),
        3 => ([110; 3], Some(WHITE)),
        _ => (BLACK, Some(WHITE)),
    };
    let (picture, quality) = (style.draw(&model), dice.between(35.0, 95.0) as u8);
    let is_jpeg = style.ground.is_some() && dice.chance(50);
    let (bytes, remark) = if is_jpeg {
        (jpeg(picture, quality), format!("quality {quality}"))
    } else {
        (png(picture), String::new())
    };
    Case::new(model, style, bytes, &remark, 1)
}

fn photographed(mut style: Style, camera: fn(&mut Dice) -> Camera, dice: &mut Dice) -> Case {
    let model = maze((700.0 / style.pitch).min(45.0), &mut style, dice);
    lay_out(&mut style, &model, 0.08, dice);
    style.margin = style.margin.map(|margin| margin + 8.0);
    let (camera, quality) = (camera(dice), dice.between(50.0, 95.0) as u8);
    let bytes = jpeg(camera.shoot(&style.draw(&model), dice), quality);
    let turns = if camera.degrees.abs() > 10.0 { 4 } else { 1 };
    Case::new(model, style, bytes, &format!("{camera:?} quality {quality}"), turns)
}

#[test]
fn thin_walls() {
    sweep("lines", 30, 95, |dice| on_screen(lines(dice.scale(7.0, 60.0), 1.0, dice), dice));
}

#[test]
fn blocks() {
    let make = |dice: &mut Dice| on_screen(Style::blocks(dice.scale(4.0, 30.0)), dice);
    sweep("blocks", 20, 95, make);
    are_right_or_doubted(&[13037, 13050, 15305, 15430, 16172], make);
}

#[test]
fn photos_of_thin_walls() {
    let make = |dice: &mut Dice| {
        photographed(lines(dice.scale(14.0, 70.0), 1.8, dice), Camera::random, dice)
    };
    sweep("photo-lines", 8, 95, make);
    are_right_or_doubted(&[8059], make);
}

#[test]
fn photos_of_blocks() {
    let make =
        |dice: &mut Dice| photographed(Style::blocks(dice.scale(7.0, 30.0)), Camera::random, dice);
    sweep("photo-blocks", 4, 95, make);
    are_right_or_doubted(&[8095, 13050], make);
}

#[test]
fn careless_photos_of_thin_walls() {
    let make = |dice: &mut Dice| {
        photographed(lines(dice.scale(20.0, 70.0), 2.2, dice), Camera::careless, dice)
    };
    sweep("careless-lines", 5, 85, make);
    are_right_or_doubted(&[72, 1007, 8051, 9157], make);
}

#[test]
fn careless_photos_of_blocks() {
    let make = |dice: &mut Dice| {
        photographed(Style::blocks(dice.scale(10.0, 30.0)), Camera::careless, dice)
    };
    sweep("careless-blocks", 3, 85, make);
    are_right_or_doubted(&[9, 1012, 1045, 3078, 6098, 9132, 11049, 11209, 12095, 16043], make);
}

#[test]
fn the_finest_lines_and_blocks() {
    let make = |dice: &mut Dice| {
        let (pitch, wall) = dice.pick(&[
            (3, 1),
            (4, 1),
            (5, 1),
            (5, 2),
            (6, 1),
            (6, 2),
            (7, 2),
            (8, 1),
            (8, 2),
            (4, 2),
            (6, 3),
        ]);
        let mut style = if pitch == 2 * wall {
            Style::blocks(wall as f32)
        } else {
            Style::lines(pitch as f32, wall as f32)
        };
        let model = maze(90.0, &mut style, dice);
        (style.cap, style.margin) = (LineCap::Round, [dice.below(9) as f32; 2]);
        let bytes = png(style.draw(&model));
        Case::new(model, style, bytes, "", 1)
    };
    sweep("fine", 25, 95, make);
    are_right_or_doubted(&[8037, 13091, 13301, 13413, 14016, 15028, 15261, 15455], make);
}
