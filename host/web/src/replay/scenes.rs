//! A match's scenes, each kept as what changed since the one before.

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};
use touchline_match::scene::{Area, Backdrop, Caption, Figure, Point, Scene, Shape};
use utoipa::ToSchema;

/// Roughly, as JSON.
const MOST_BYTES: usize = 12 << 20;
const MOVE_BYTES: usize = 14;
const SHAPE_BYTES: usize = 80;
/// Places are rounded to at least this many steps across the area, which is finer than a screen.
const STEPS: f32 = 5000.0;

/// How a frame's scene differs from the one before; before the first, there are no shapes and no captions. Shapes
/// are numbered from 0, and later ones cover earlier ones. A field that is left out changes nothing.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct SceneChange {
    /// How many shapes there are now.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    count: Option<usize>,
    /// `[number, shape]` of each that is new, or different.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    set: Vec<(usize, Shape)>,
    /// `[number, x, y]` of each that differs only in its `at`. For a line, the x and y of its `to` follow.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false, value_type = Vec<Vec<f32>>)]
    moved: Vec<Move>,
    /// All of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    captions: Option<Vec<Caption>>,
}

pub struct SceneRecorder {
    backdrop: Backdrop,
    changes: Vec<SceneChange>,
    latest: Scene,
    /// Steps in one of the game's units: a power of ten, so that places are short in decimal.
    steps: f32,
    bytes: usize,
}

#[derive(Debug)]
struct Move {
    number: usize,
    at: Point,
    /// Only a line has one.
    to: Option<Point>,
}

impl SceneRecorder {
    pub fn new(backdrop: Backdrop) -> SceneRecorder {
        let across = match backdrop.area {
            Area::Grid { columns, rows } => columns.max(rows).into(),
            Area::Field { length, width } => length.max(width),
        };
        let steps = 10_f32.powi((STEPS / across).log10().ceil().clamp(0.0, 9.0) as i32);
        SceneRecorder { backdrop, changes: Vec::new(), latest: Scene::default(), steps, bytes: 0 }
    }

    pub fn add(&mut self, mut scene: Scene) {
        scene.shapes.retain(Shape::is_finite);
        let round = |point: Point| point.map(|number| (number * self.steps).round() / self.steps);
        for shape in &mut scene.shapes {
            let (at, to) = place(shape);
            put(shape, round(at), to.map(round));
        }
        let change = SceneChange::between(std::mem::take(&mut self.latest), &scene);
        self.bytes += change.bytes();
        self.changes.push(change);
        self.latest = scene;
    }

    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    /// Keeps the first scene, the third, and so on.
    pub fn halve(&mut self) {
        let (all, mut scene) = (std::mem::replace(self, SceneRecorder::new(self.backdrop.clone())), Scene::default());
        for (number, change) in all.changes.into_iter().enumerate() {
            change.apply(&mut scene);
            if number.is_multiple_of(2) {
                self.add(scene.clone());
            }
        }
    }

    pub fn finish(self) -> (Backdrop, Vec<SceneChange>) {
        (self.backdrop, self.changes)
    }
}

impl SceneChange {
    fn between(before: Scene, after: &Scene) -> SceneChange {
        let mut change = SceneChange {
            count: (before.shapes.len() != after.shapes.len()).then_some(after.shapes.len()),
            captions: (before.captions != after.captions).then(|| after.captions.clone()),
            ..SceneChange::default()
        };
        let mut earlier = before.shapes.into_iter();
        for (number, shape) in after.shapes.iter().enumerate() {
            let (old, (at, to)) = (earlier.next(), place(shape));
            if old.as_ref() == Some(shape) {
                continue;
            }
            let is_move = old.is_some_and(|mut old| {
                put(&mut old, at, to);
                old == *shape
            });
            if is_move { change.moved.push(Move { number, at, to }) } else { change.set.push((number, shape.clone())) }
        }
        change
    }

    fn apply(self, Scene { shapes, captions }: &mut Scene) {
        shapes.truncate(self.count.unwrap_or(shapes.len()));
        for (number, shape) in self.set {
            match shapes.get_mut(number) {
                Some(old) => *old = shape,
                None => shapes.push(shape),
            }
        }
        for Move { number, at, to } in self.moved {
            put(&mut shapes[number], at, to);
        }
        if let Some(new) = self.captions {
            *captions = new;
        }
    }

    fn bytes(&self) -> usize {
        let captions = self.captions.iter().flatten().map(|caption| SHAPE_BYTES / 2 + caption.text.len());
        self.moved.len() * MOVE_BYTES + self.set.len() * SHAPE_BYTES + captions.sum::<usize>()
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut numbers = serializer.serialize_seq(None)?;
        numbers.serialize_element(&self.number)?;
        for &coordinate in self.at.iter().chain(self.to.iter().flatten()) {
            // Every place in a grid is whole, and is shorter without its `.0`.
            match coordinate as i32 {
                whole if whole as f32 == coordinate => numbers.serialize_element(&whole)?,
                _ => numbers.serialize_element(&coordinate)?,
            }
        }
        numbers.end()
    }
}

/// A shape's `at`, and a line's `to`.
fn place(shape: &Shape) -> (Point, Option<Point>) {
    match shape.figure {
        Figure::Line { at, to } => (at, Some(to)),
        Figure::Circle { at, .. } | Figure::Piece { at, .. } | Figure::Text { at, .. } => (at, None),
    }
}

fn put(shape: &mut Shape, new_at: Point, new_to: Option<Point>) {
    match &mut shape.figure {
        Figure::Line { at, to } => (*at, *to) = (new_at, new_to.unwrap_or(*to)),
        Figure::Circle { at, .. } | Figure::Piece { at, .. } | Figure::Text { at, .. } => *at = new_at,
    }
}

#[cfg(test)]
mod tests;
