//! Looking again where the first fit suggests that something in the picture has misled it: walls
//! of many colours, pale walls, graph paper, or lines ruled between blocks.

use super::fit::{GridFit, as_good_as};
use super::plan::Outline;
use super::{find, find_with};
use crate::read::picture::decode::Raster;
use crate::read::picture::ink::{Tones, ruling};
use crate::read::picture::plane::{X, Y};

/// The most misfit of blocks that were found only once lines were rubbed out.
const MOST_MISFIT: f64 = 0.06;
/// Thin walls with more of their cells filled in than this are likelier blocks.
const MOST_FILLED: f64 = 0.15;

/// A fit, with the tones that it was made on.
pub struct Fitted {
    pub tones: Tones,
    pub fit: GridFit,
}

/// The grid of a picture. With `invert`, the shade that seems to be the road is the wall.
pub async fn best_fit(raster: &Raster, mut tones: Tones, invert: bool) -> Option<Fitted> {
    /// What the fringes of coloured walls add to the misfit.
    const SMEAR: f64 = 0.015;
    let mut fit = find(&tones).await;
    let penalty = |fit: &Option<GridFit>| fit.as_ref().map_or(f64::INFINITY, GridFit::penalty);
    if penalty(&fit) > as_good_as::RECTANGLE && tones.is_colourful() {
        // Walls of several colours may have been taken for marks.
        let colour = tones.colour.take();
        let plain = find(&tones).await;
        if penalty(&plain) < as_good_as::TWO_GAPS + SMEAR {
            fit = plain;
        } else {
            tones.colour = colour;
        }
    }
    let has_flaws = |fit: &GridFit| {
        !fit.unclear.is_empty() || fit.penalty() > as_good_as::RECTANGLE && !fit.is_graph_paper()
    };
    if fit.as_ref().is_none_or(has_flaws) && tones.may_have_pale_lines() {
        tones.restores_lines = true;
        let restored = find_with(&tones, tones.survey.has_light_lines()).await;
        tones.restores_lines = penalty(&restored) < penalty(&fit)
            && restored.as_ref().is_some_and(|fit| !fit.is_graph_paper());
        fit = if tones.restores_lines { restored } else { fit };
    }
    let better = match &fit {
        Some(first) if first.is_graph_paper() => off_graph_paper(raster, &tones).await,
        _ => None,
    };
    let better = match better {
        None if fit.as_ref().is_none_or(may_be_ruled) => {
            without_ruling(raster, &tones, fit.as_ref()).await
        }
        better => better,
    };
    let Fitted { tones, fit } = better.or(fit.map(|fit| Fitted { tones, fit }))?;
    let fit = if invert { find_with(&tones, !fit.light_walls).await? } else { fit };
    Some(Fitted { tones, fit })
}

async fn fitted(raster: &Raster) -> Option<Fitted> {
    let tones = Tones::of(raster, None)?;
    let fit = find(&tones).await?;
    Some(Fitted { tones, fit })
}

/// What is drawn darker than the rules of the paper, if that is a maze.
async fn off_graph_paper(raster: &Raster, tones: &Tones) -> Option<Fitted> {
    let drawn = fitted(&ruling::bleached(raster.clone(), &tones.survey)?).await?;
    (drawn.fit.is_whole() && !drawn.fit.is_graph_paper()).then_some(drawn)
}

/// Whether it is what lines ruled between blocks would give: a finer grid, or thin walls with
/// many cells filled in.
fn may_be_ruled(fit: &GridFit) -> bool {
    fit.is_fine || fit.plan.outline == Outline::Open || fit.plan.filled_share() > MOST_FILLED
}

/// The picture without its thin lines, if that leaves blocks that are a better reading than
/// `first`.
async fn without_ruling(raster: &Raster, tones: &Tones, first: Option<&GridFit>) -> Option<Fitted> {
    if tones.levels.data.len() > ruling::most_pixels(first.is_some())
        || tones.survey.is_one_block_a_pixel()
    {
        return None;
    }
    let mut plain = raster.clone();
    ruling::rub_out(&mut plain);
    // In a plot, only the axes part light walls from the page. On a dark ground they need none.
    let in_axes =
        ruling::axes(&tones.levels).map(|axes| plain.on_ground(axes, tones.survey.dark.colour));
    let mut fits = Vec::new();
    for raster in [Some(plain), in_axes].into_iter().flatten() {
        fits.extend(fitted(&raster).await.filter(|blocks| explains_ruled(&blocks.fit, first)));
    }
    fits.into_iter().min_by(|one, other| one.fit.penalty().total_cmp(&other.fit.penalty()))
}

/// Whether these blocks make a maze by themselves, or cover what `first` does and explain it.
fn explains_ruled(blocks: &GridFit, first: Option<&GridFit>) -> bool {
    let is_same_maze = |first: &GridFit| {
        let is_near = |axis: usize| {
            first.frame.side(axis).abs_diff(blocks.frame.side(axis)) * 8 < first.frame.side(axis)
        };
        is_near(X) && is_near(Y) && (first.is_fine || first.plan.size() == blocks.plan.size())
    };
    let is_clean = blocks.plan.blocks && !blocks.is_fine && blocks.misfit < MOST_MISFIT;
    let is_framed = blocks.plan.outline == Outline::Rectangle
        && blocks.plan.size().iter().all(|&side| side >= 7)
        && blocks.penalty() < as_good_as::SILHOUETTE;
    is_clean && (is_framed || first.is_some_and(is_same_maze))
}
