//! Planes of wall and road, and the regions that their road falls into.

use super::plane::{Plane, beside};

pub const ROAD: u8 = 0;
pub const OUTSIDE: u8 = 1;
/// Road of the largest region, while it is being told from the rest.
pub const MAIN: u8 = 2;
const SEEN: u8 = 3;
pub const WALL: u8 = 255;

/// Marks the largest region of road as [`MAIN`]. Returns its size, and that of all the road.
pub fn mark_main(slots: &mut Plane) -> (usize, usize) {
    let mut largest = None;
    let mut all = 0;
    let mut from = 0;
    while let Some(seed) = slots.find(ROAD, from) {
        let size = slots.flood(seed, SEEN).0;
        largest = largest.max(Some((size, seed)));
        all += size;
        from = slots.index(seed);
    }
    if let Some((_, seed)) = largest {
        slots.flood(seed, MAIN);
    }
    slots.replace(SEEN, ROAD);
    (largest.map_or(0, |(size, _)| size), all)
}

/// The middle of each stretch where the [`MAIN`] region meets the outside, in reading order.
pub fn openings(slots: &Plane) -> Vec<[usize; 2]> {
    rims(slots).iter().map(|rim| rim[(rim.len() - 1) / 2]).collect()
}

/// The pixels of each such stretch.
pub fn rims(slots: &Plane) -> Vec<Vec<[usize; 2]>> {
    let mut rim = std::collections::BTreeSet::new();
    for y in 0..slots.height {
        for x in memchr::memchr_iter(MAIN, slots.row(y)) {
            if beside([x, y])
                .iter()
                .any(|&[x, y]| slots.get(x, y).is_none_or(|slot| slot == OUTSIDE))
            {
                rim.insert((y, x));
            }
        }
    }
    let mut rims = Vec::new();
    while let Some(first) = rim.pop_first() {
        let mut stretch = vec![first];
        let mut next = 0;
        while let Some(&(y, x)) = stretch.get(next) {
            let around = (y.saturating_sub(1)..=y + 1)
                .flat_map(|y| (x.saturating_sub(1)..=x + 1).map(move |x| (y, x)));
            stretch.extend(around.filter(|place| rim.remove(place)));
            next += 1;
        }
        rims.push(stretch.into_iter().map(|(y, x)| [x, y]).collect());
    }
    rims
}
