//! The icon for a desktop's menu: the butterfly in a clearing of the hedge.

use anyhow::Result;
use mazewing_draw::{Canvas, Path, Raster, Rect, Sprite, Theme, Transformed, point};

fn draw(canvas: &mut dyn Canvas) {
    let theme = Theme::GARDEN;
    let mut square = |drop: f64, side: f64, radius: f64, colour| {
        canvas.fill(
            Path::new().rounded_rect(Rect::around(point(0.0, drop), point(side, side)), radius),
            colour,
        );
    };
    square(0.015, 0.92, 0.22, theme.foliage.map_or(theme.wall, |foliage| foliage.shade));
    square(-0.015, 0.92, 0.22, theme.wall);
    square(-0.015, 0.7, 0.12, theme.ground);
    let flowers = [point(-0.39, -0.22), point(0.2, 0.39), point(0.39, 0.2)];
    for (at, petals) in
        flowers.into_iter().zip(theme.foliage.iter().flat_map(|foliage| foliage.petals))
    {
        Sprite::Flower(petals).draw(&mut Transformed::new(canvas, at, 0.11));
    }
    Sprite::Butterfly.draw(&mut Transformed {
        canvas,
        at: point(0.0, 0.0),
        scale: 0.66,
        turn: -0.3,
    });
}

pub fn png(side: u32) -> Result<Vec<u8>> {
    let mut raster = Raster::new(side, side, point(-0.5, -0.5), side.into());
    draw(&mut raster);
    // A raster's colours are multiplied by their opacity, and a PNG's are not.
    for pixel in raster.pixels_mut().chunks_exact_mut(4) {
        let opacity = u32::from(pixel[3]).max(1);
        pixel[..3]
            .iter_mut()
            .for_each(|channel| *channel = (u32::from(*channel) * 255 / opacity) as u8);
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(raster.pixels())?;
    writer.finish()?;
    Ok(bytes)
}
