//! Shapes on the pitch, in perspective.

use image::RgbImage;
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};
use touchline_games::football::Vec2;
use touchline_games::football::camera::{Camera, NEAR, Seen};

use crate::size::Size;

pub type Rgb = [u8; 3];

/// A point of the pitch, and a height above it.
pub type Point = (Vec2, f32);

pub struct Canvas {
    pub camera: Camera,
    size: Vec2,
    pixels: Pixmap,
}

impl Canvas {
    pub fn new(camera: Camera, Size { width, height }: Size) -> Canvas {
        let pixels = Pixmap::new(width, height).expect("a Size is neither empty nor huge");
        Canvas { camera, size: Vec2::new(width as f32, height as f32), pixels }
    }

    /// Fills the picture: bands of `sky` from the horizon up, and `ground` below.
    pub fn backdrop(&mut self, sky: impl Fn(f32) -> Rgb, ground: Rgb) {
        let (horizon, width) = (self.camera.horizon(self.size), self.pixels.width() as usize);
        for (row, pixels) in self.pixels.pixels_mut().chunks_mut(width).enumerate() {
            let elevation = (horizon - row as f32) / self.size.x * 2.0;
            pixels.fill(colour(if elevation > 0.0 { sky(elevation) } else { ground }).premultiply().to_color_u8());
        }
    }

    /// A flat shape.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, rgb: Rgb) {
        self.fill(corners, rgb, true);
    }

    /// The same, with hard edges: much faster for a large one, and two that meet leave no seam.
    pub fn surface(&mut self, corners: impl IntoIterator<Item = Point>, rgb: Rgb) {
        self.fill(corners, rgb, false);
    }

    /// A bar that looks `thickness` thick from anywhere, and is never too thin to see.
    pub fn bar(&mut self, from: Point, to: Point, thickness: f32, rgb: Rgb) {
        let ends = self.clip([from, to]);
        let (Some(&a), Some(&b)) = (
            ends.iter().min_by(|a, b| along(a).total_cmp(&along(b))),
            ends.iter().max_by(|a, b| along(a).total_cmp(&along(b))),
        ) else {
            return;
        };
        let (start, end) = (self.project(a), self.project(b));
        let across = Vec2::new(start.y - end.y, end.x - start.x).unit();
        let [near, far] = [a, b].map(|seen| across * (thickness * seen.scale(self.size) / 2.0).max(0.4));
        self.paint([start - near, start + near, end + far, end - far], rgb, true);
    }

    /// A sphere, with `shift` moving its picture by so many radii.
    pub fn disc(&mut self, (point, height): Point, radius: f32, shift: Vec2, rgb: Rgb) {
        let seen = self.camera.see(point, height);
        let Some(centre) = seen.project(self.size) else { return };
        let radius = (radius * seen.scale(self.size)).max(0.6);
        let corner = centre + (shift - Vec2::new(1.0, 1.0)) * radius;
        if let Some(path) =
            Rect::from_xywh(corner.x, corner.y, 2.0 * radius, 2.0 * radius).and_then(PathBuilder::from_oval)
        {
            self.pixels.fill_path(&path, &paint(rgb, true), FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn into_image(self) -> RgbImage {
        let mut image = RgbImage::new(self.pixels.width(), self.pixels.height());
        for (rgb, &[red, green, blue, _]) in image.as_chunks_mut().0.iter_mut().zip(self.pixels.data().as_chunks().0) {
            *rgb = [red, green, blue];
        }
        image
    }

    fn fill(&mut self, corners: impl IntoIterator<Item = Point>, rgb: Rgb, is_smooth: bool) {
        let corners: Vec<Vec2> = self.clip(corners).into_iter().map(|seen| self.project(seen)).collect();
        self.paint(corners, rgb, is_smooth);
    }

    /// Cuts away what is behind the eye or well outside the picture (Sutherland and Hodgman, 1974).
    fn clip(&self, corners: impl IntoIterator<Item = Point>) -> Vec<Seen> {
        let tallness = 1.2 * self.size.y / self.size.x;
        let planes: [&dyn Fn(&Seen) -> f32; 5] = [
            &|seen| seen.depth - 1.01 * NEAR,
            &|seen| 1.2 * seen.depth - seen.right,
            &|seen| 1.2 * seen.depth + seen.right,
            &|seen| tallness * seen.depth - seen.up,
            &|seen| tallness * seen.depth + seen.up,
        ];
        let corners = corners.into_iter().map(|(point, height)| self.camera.see(point, height)).collect();
        planes.into_iter().fold(corners, |corners: Vec<Seen>, inside| {
            let mut kept = Vec::with_capacity(corners.len() + 1);
            for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (here, there) = (inside(a), inside(b));
                kept.extend((here >= 0.0).then_some(*a));
                if (here >= 0.0) != (there >= 0.0) {
                    let mix = |a: f32, b: f32| a + (b - a) * here / (here - there);
                    kept.push(Seen { right: mix(a.right, b.right), up: mix(a.up, b.up), depth: mix(a.depth, b.depth) });
                }
            }
            kept
        })
    }

    fn project(&self, clipped: Seen) -> Vec2 {
        clipped.project(self.size).unwrap_or(self.size * 0.5)
    }

    fn paint(&mut self, corners: impl IntoIterator<Item = Vec2>, rgb: Rgb, is_smooth: bool) {
        let mut path = PathBuilder::new();
        for corner in corners {
            if path.is_empty() { path.move_to(corner.x, corner.y) } else { path.line_to(corner.x, corner.y) }
        }
        path.close();
        if let Some(path) = path.finish() {
            self.pixels.fill_path(&path, &paint(rgb, is_smooth), FillRule::Winding, Transform::identity(), None);
        }
    }
}

/// Orders the points of a straight line, by a direction that no line of a stadium is square to.
fn along(seen: &Seen) -> f32 {
    seen.right + 1.618 * seen.up + 0.371 * seen.depth
}

fn colour([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, 255)
}

fn paint(rgb: Rgb, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint { anti_alias, ..Paint::default() };
    paint.set_color(colour(rgb));
    paint
}
