//! A first look along some rows and columns: the two colours that meet most often, and how wide
//! each runs.

use super::tint::Palette;
use crate::read::picture::decode::{Raster, luma};
use crate::read::picture::plane::{quantile, spread};

const LINES: usize = 160;

/// The darker or the lighter of a picture's two main colours.
#[derive(Clone, Copy, Debug)]
pub struct Shade {
    pub colour: [u8; 3],
    /// The width of its lines or corridors.
    pub width: f64,
    /// The median of its runs, whichever way they cross it.
    pub median_run: f64,
    /// Nine in ten of its runs are no longer.
    pub long_run: f64,
    /// As a wall, how much of the road's light it takes away.
    pub contrast: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Survey {
    pub dark: Shade,
    pub light: Shade,
}

/// A passage between dark and light.
struct Swing {
    /// The dark side and the light.
    colours: [[u8; 3]; 2],
    /// The length of the run that it ends, unless that began off the picture.
    run: Option<f64>,
    brightens: bool,
}

impl Survey {
    /// `None` if the picture is blank.
    pub fn of(raster: &Raster) -> Option<Self> {
        let Raster { width, height, .. } = *raster;
        let rows = spread(0, height, LINES).map(|y| (0..width).map(|x| raster.rgb(x, y)).collect());
        let cols = spread(0, width, LINES).map(|x| (0..height).map(|y| raster.rgb(x, y)).collect());
        let lines: Vec<Vec<[u8; 3]>> = rows.chain(cols).collect();
        let least = least_swing(&lines);
        let all: Vec<Swing> = lines.iter().flat_map(|line| swings(line, least)).collect();
        if all.is_empty() {
            return None;
        }
        let median = |swings: &[&Swing], of: &dyn Fn(&[[u8; 3]; 2]) -> f64| {
            let some = swings.iter().step_by(swings.len().div_ceil(20_000));
            quantile(&mut some.map(|swing| of(&swing.colours)).collect::<Vec<_>>(), 0.5)
        };
        let every: Vec<&Swing> = all.iter().collect();
        let colours = [0, 1].map(|side| {
            [0, 1, 2].map(|at| median(&every, &|colours| colours[side][at].into()) as u8)
        });
        // Spots and drawn solutions say nothing about the widths of walls and corridors.
        let palette = Palette::new(colours[0], colours[1]);
        let is_plain =
            |swing: &Swing| swing.colours.iter().all(|&colour| !palette.tint(colour).is_vivid());
        let mut plain: Vec<&Swing> =
            all.windows(2).filter(|pair| pair.iter().all(is_plain)).map(|pair| &pair[1]).collect();
        if plain.len() <= every.len() / 8 {
            plain = every;
        }
        let [dark, light] = [0, 1].map(|side| {
            let level =
                |colour| f64::from(if side == 0 { luma(colour) } else { 255 - luma(colour) });
            let ending = plain.iter().filter(|swing| swing.brightens == (side == 0));
            let runs = &mut ending.filter_map(|swing| swing.run).collect::<Vec<_>>();
            Shade {
                colour: colours[side],
                width: usual_width(runs),
                long_run: quantile(runs, 0.9),
                median_run: quantile(runs, 0.5),
                contrast: median(&plain, &|colours| {
                    1.0 - level(colours[side]) / level(colours[1 - side]).max(1.0)
                }),
            }
        });
        Some(Self { dark, light })
    }

    /// The wall and the road.
    pub fn roles(&self, light_walls: bool) -> (Shade, Shade) {
        if light_walls { (self.light, self.dark) } else { (self.dark, self.light) }
    }

    /// Whether the walls are lines, as against blocks.
    pub fn has_thin_walls(&self, light_walls: bool) -> bool {
        let (wall, road) = self.roles(light_walls);
        wall.width < 0.5 * road.width
    }

    /// Whether wall and road are both a single pixel wide.
    pub fn is_one_block_a_pixel(&self) -> bool {
        /// Runs are measured to a fraction, and some are longer than a block.
        const ONE_PIXEL: f64 = 1.35;
        /// Grain has runs of one pixel too, but is paler.
        const LEAST_CONTRAST: f64 = 0.4;
        self.dark.width.max(self.light.width) < ONE_PIXEL && self.dark.contrast > LEAST_CONTRAST
    }

    /// Whether it looks like light lines on a dark ground.
    pub fn has_light_lines(&self) -> bool {
        /// Blur makes blocks of one size differ by less.
        const THINNER: f64 = 0.75;
        self.light.width > 0.0 && self.light.width < THINNER * self.dark.width
    }
}

/// The commonest length of run. Longer ones count for more, so that small print does not outvote
/// thick walls.
fn usual_width(runs: &mut [f64]) -> f64 {
    /// The share of the best weight that a shorter run needs.
    const AS_COMMON: f64 = 0.6;
    runs.sort_unstable_by(f64::total_cmp);
    let alike = |length: f64| {
        let (least, most) = (0.8 * length, (1.25 * length).max(length + 0.5));
        &runs[runs.partition_point(|&run| run < least)..runs.partition_point(|&run| run <= most)]
    };
    let weight = |length: &f64| alike(*length).len() as f64 * length.sqrt();
    let tried = runs.iter().copied().step_by(runs.len().div_ceil(200).max(1));
    let Some(best) = tried.max_by(|one, other| weight(one).total_cmp(&weight(other))) else {
        return 0.0;
    };
    // Runs along a corridor are two or three times as long as those across it, and may weigh as
    // much.
    let shorter = [3.0, 2.0]
        .map(|times| best / times)
        .into_iter()
        .find(|part| weight(part) > AS_COMMON * weight(&best));
    let usual = alike(shorter.unwrap_or(best));
    usual.iter().sum::<f64>() / usual.len().max(1) as f64
}

/// The least change of brightness that is an edge, and not grain or faint ruling.
fn least_swing(lines: &[Vec<[u8; 3]>]) -> i32 {
    let (mut levels, mut steps) = ([0_usize; 256], [0_usize; 256]);
    for line in lines {
        line.iter().for_each(|&pixel| levels[usize::from(luma(pixel))] += 1);
        line.windows(5)
            .for_each(|five| steps[usize::from(luma(five[0]).abs_diff(luma(five[4])))] += 1);
    }
    let level_at = |counts: &[usize; 256], share: f64| {
        let wanted = counts.iter().sum::<usize>() as f64 * share;
        let mut seen = 0;
        let reached = counts.iter().position(|count| {
            seen += count;
            seen as f64 > wanted
        });
        reached.unwrap_or(0) as i32
    };
    let range = level_at(&levels, 0.9995) - level_at(&levels, 0.0005);
    (range / 4).max(16 * level_at(&steps, 0.25)).min(range * 2 / 5).max(16)
}

fn swings(line: &[[u8; 3]], least: i32) -> Vec<Swing> {
    let levels: Vec<i32> = line.iter().map(|&pixel| luma(pixel).into()).collect();
    let mut last_crossing = None;
    let swing = |pair: &[usize]| {
        let (from, to) = (pair[0], pair[1]);
        let brightens = levels[to] > levels[from];
        let middle = f64::from(levels[from] + levels[to]) / 2.0;
        let past =
            (from + 1..to).find(|&at| (f64::from(levels[at]) > middle) == brightens).unwrap_or(to);
        let before = f64::from(levels[past - 1]);
        let after = f64::from(levels[past]);
        let crossing = past as f64 + (middle - before) / (after - before);
        let colours = if brightens { [line[from], line[to]] } else { [line[to], line[from]] };
        Swing {
            colours,
            run: last_crossing.replace(crossing).map(|last| crossing - last),
            brightens,
        }
    };
    turning_points(&levels, least).windows(2).map(swing).collect()
}

/// The peaks and troughs, in turn, that differ by at least `least`.
fn turning_points(levels: &[i32], least: i32) -> Vec<usize> {
    let mut points = Vec::new();
    let mut low = 0;
    let mut high = 0;
    let mut rising = None;
    for (at, &level) in levels.iter().enumerate() {
        low = if level < levels[low] { at } else { low };
        high = if level > levels[high] { at } else { high };
        if rising != Some(true) && level - levels[low] >= least {
            points.push(low);
            rising = Some(true);
            high = at;
        } else if rising != Some(false) && levels[high] - level >= least {
            points.push(high);
            rising = Some(false);
            low = at;
        }
    }
    points.extend(rising.map(|rising| if rising { high } else { low }));
    points
}
