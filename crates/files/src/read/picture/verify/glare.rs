//! Walls that glare may have wiped out.
//!
//! Nothing is left of such a wall to look at. But the paper there is brighter than round about, or
//! the walls near it are pale, and its loss has made a loop or another gap.

use mazewing_core::internal::UnionFind;

use crate::read::picture::grid::plan::{Gap, Plan};
use crate::read::picture::plane::{Plane, Rect, X, Y, beside, pixel, quantile};
use crate::read::picture::regions::{OUTSIDE, ROAD, WALL};

/// Paper is under glare if it has gone this share of the way from its surroundings to white.
const GLARE_SHARE: f64 = 0.3;
/// And by this many levels, which grain does not reach.
const LEAST_RISE: f64 = 10.0;
/// A wall is pale with less than this share of the usual darkness.
const PALE_SHARE: f64 = 0.55;
/// In slots: how far the surroundings reach, and how near a pale wall must be.
const SURROUNDINGS: usize = 7;
const NEAR: usize = 2;

/// The open slots that are in doubt. `looks` has the brightness of each open slot, and the darkness
/// of each wall.
pub fn suspects(plan: &Plan, looks: &Plane, distrusts_pale_walls: bool) -> Vec<[usize; 2]> {
    let slots = &plan.slots;
    let is_post = |[x, y]: [usize; 2]| !plan.blocks && x % 2 == 0 && y % 2 == 0;
    let around = |slot: [usize; 2], reach| Rect::of_pixel(slot).grown(reach, slots.bounds());
    let looks_in = |rect: Rect, kind: u8| {
        let alike = rect.pixels().filter(move |&[x, y]| slots.at(x, y) == kind && !is_post([x, y]));
        alike.map(|[x, y]| f64::from(looks.at(x, y)))
    };
    let usual_darkness = quantile(&mut looks_in(slots.bounds(), WALL).collect::<Vec<_>>(), 0.5);
    let darkest_road = quantile(&mut looks_in(slots.bounds(), ROAD).collect::<Vec<_>>(), 0.3);
    // The edge of a shadow is darker on one side only, so the brightest side counts.
    let surroundings = |slot: [usize; 2]| {
        let whole = around(slot, SURROUNDINGS);
        let side = |axis: usize, is_far: bool| {
            let mut side = whole;
            if is_far {
                side.from[axis] = (slot[axis] + NEAR).min(whole.to[axis]);
            } else {
                side.to[axis] = slot[axis].saturating_sub(NEAR - 1);
            }
            quantile(&mut looks_in(side, ROAD).collect::<Vec<_>>(), 0.4)
        };
        [side(X, false), side(X, true), side(Y, false), side(Y, true)]
            .into_iter()
            .fold(darkest_road, f64::max)
    };
    let is_bright = |slot @ [x, y]: [usize; 2]| {
        let is_above = |usual: f64| {
            f64::from(looks.at(x, y)) - usual > (GLARE_SHARE * (255.0 - usual)).max(LEAST_RISE)
        };
        is_above(darkest_road) && is_above(surroundings(slot))
    };
    let has_pale_wall = |slot| {
        looks_in(around(slot, NEAR), WALL).any(|darkness| darkness < PALE_SHARE * usual_darkness)
    };
    let is_open = |[x, y]: [usize; 2]| slots.at(x, y) == ROAD && !is_post([x, y]);
    // A block under glare is as grey as plain paper, but the road beside it is brighter.
    let mut glare = Plane::new(slots.width, slots.height);
    for slot in slots.bounds().pixels().filter(|&slot| is_open(slot) && is_bright(slot)) {
        around(slot, plan.blocks.into()).pixels().for_each(|[x, y]| glare.set(x, y, 1));
    }
    let is_bright = |[x, y]: [usize; 2]| glare.at(x, y) == 1;
    let open = slots.bounds().pixels().filter(|&slot| is_open(slot));

    let is_doubted = |&slot: &[usize; 2]| {
        is_bright(slot) || distrusts_pale_walls && (has_pale_wall(slot) || widens_gap(plan, slot))
    };
    let (doubted, plain): (Vec<_>, Vec<_>) = open.partition(is_doubted);
    if doubted.is_empty() {
        return doubted;
    }

    let mut regions = UnionFind::new(slots.data.len());
    let mut is_added = Plane::new(slots.width, slots.height);
    let mut closes_loop = |slot @ [x, y]: [usize; 2]| {
        is_added.set(x, y, 1);
        let added = beside(slot).into_iter().filter(|&[x, y]| is_added.get(x, y) == Some(1));
        added.filter(|&next| !regions.union(slots.index(slot), slots.index(next))).count() > 0
    };
    for slot in plain {
        closes_loop(slot);
    }
    let is_gap = |slot| {
        beside(slot).iter().any(|&[x, y]| slots.get(x, y).is_none_or(|slot| slot == OUTSIDE))
    };
    let is_false_gap =
        |slot| is_gap(slot) && (plan.blocks || plan.gaps.len() > 2 || is_bright(slot));
    doubted.into_iter().filter(|&slot| closes_loop(slot) || is_false_gap(slot)).collect()
}

/// Whether an open block of the outer wall has another beside it, though some gap is one block
/// wide or it is the only one. On white paper that is all there is to show for a lost block.
fn widens_gap(plan: &Plan, slot: [usize; 2]) -> bool {
    let slots = &plan.slots;
    let is_in_gap = |[x, y]: [usize; 2]| {
        slots.get(x, y) == Some(ROAD)
            && beside([x, y]).iter().any(|&[x, y]| slots.get(x, y).is_none())
    };
    let is_wide = |slot| is_in_gap(slot) && beside(slot).into_iter().any(is_in_gap);
    let is_narrow = |gap: &Gap| !is_wide(pixel(gap.cell));
    plan.blocks && is_wide(slot) && (plan.gaps.len() == 1 || plan.gaps.iter().any(is_narrow))
}
