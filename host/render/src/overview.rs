//! Any game's scene, as a picture of the whole field. It has no words.

use image::{Rgb, RgbImage};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};
use touchline_match::scene::{Area, Backdrop, Figure, Ink, Scene, Shape};

const WIDTH: f32 = 640.0;
const MARGIN: f32 = 8.0;
const LINE: f32 = 1.5;
/// A ball is often smaller than a pixel or two.
const SMALLEST_PIECE: f32 = 2.5;

pub fn overview(backdrop: &Backdrop, scene: &Scene) -> RgbImage {
    let ([length, width], middle) = match backdrop.area {
        Area::Field { length, width } => ([length, width], [0.0; 2]),
        Area::Grid { columns, rows } => {
            ([columns, rows].map(f32::from), [columns, rows].map(|n| f32::from(n - 1) / 2.0))
        }
    };
    let scale = (WIDTH - 2.0 * MARGIN) / length;
    // Video encoders want a multiple of 16.
    let height = ((width * scale + 2.0 * MARGIN) / 16.0).ceil() * 16.0;
    let mut pixmap = Pixmap::new(WIDTH as u32, height as u32).expect("a field has a size");
    pixmap.fill(Color::from_rgba8(0x17, 0x6b, 0x3a, 255));
    let place = Transform::from_translate(-middle[0], -middle[1]).post_scale(scale, scale);
    let place = place.post_translate(WIDTH / 2.0, height / 2.0);
    let stroke = Stroke { width: LINE / scale, ..Stroke::default() };

    if let (Area::Field { .. }, Some(walls)) =
        (backdrop.area, Rect::from_xywh(-length / 2.0, -width / 2.0, length, width))
    {
        pixmap.stroke_path(&PathBuilder::from_rect(walls), &paint(Ink::Marking), &stroke, place, None);
    }
    for Shape { figure, ink, .. } in backdrop.shapes.iter().chain(&scene.shapes) {
        let mut path = PathBuilder::new();
        match *figure {
            Figure::Line { at, to } => {
                path.move_to(at[0], at[1]);
                path.line_to(to[0], to[1]);
            }
            Figure::Circle { at: [x, y], radius } => path.push_circle(x, y, radius),
            Figure::Piece { at: [x, y], radius, .. } => path.push_circle(x, y, radius.max(SMALLEST_PIECE / scale)),
            Figure::Text { .. } => {}
        }
        match (path.finish(), figure) {
            (Some(path), Figure::Piece { .. }) => pixmap.fill_path(&path, &paint(*ink), FillRule::Winding, place, None),
            (Some(path), _) => pixmap.stroke_path(&path, &paint(*ink), &stroke, place, None),
            (None, _) => {}
        }
    }
    RgbImage::from_fn(pixmap.width(), pixmap.height(), |x, y| {
        let pixel = pixmap.pixels()[(y * pixmap.width() + x) as usize];
        Rgb([pixel.red(), pixel.green(), pixel.blue()])
    })
}

fn paint(ink: Ink) -> Paint<'static> {
    let ([red, green, blue, alpha], mut paint) = (colour(ink), Paint::default());
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// As the page's viewer has it, with its alpha.
pub(crate) fn colour(ink: Ink) -> [u8; 4] {
    u32::to_be_bytes(match ink {
        Ink::White | Ink::Ball => 0xffffffff,
        Ink::Red => 0xff6b6bff,
        Ink::Yellow => 0xffe14dff,
        Ink::Green => 0x8dff9bff,
        Ink::Blue => 0x8cc4ffff,
        Ink::Magenta => 0xff8cf5ff,
        Ink::Left => 0x3d8bffff,
        Ink::Right => 0xf2484fff,
        Ink::Marking => 0xffffff99,
        Ink::Faint => 0xffffff55,
        Ink::Highlight => 0xffb020ff,
    })
}
