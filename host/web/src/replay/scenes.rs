//! A match's scenes, each kept as what changed since the one before.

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
    /// `[number, x, y]` of each that differs only in its `at`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false, value_type = Vec<(usize, f32, f32)>)]
    moved: Vec<(usize, Coordinate, Coordinate)>,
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

/// Is written without `.0` if it is whole, as every place in a grid is.
#[derive(Clone, Copy, Debug)]
struct Coordinate(f32);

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
        for shape in &mut scene.shapes {
            let round = |point: &mut Point| *point = point.map(|number| (number * self.steps).round() / self.steps);
            round(place(shape));
            if let Figure::Line { to, .. } = &mut shape.figure {
                round(to);
            }
        }
        let change = SceneChange::between(std::mem::take(&mut self.latest), &mut scene);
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
    fn between(before: Scene, after: &mut Scene) -> SceneChange {
        let mut change = SceneChange {
            count: (before.shapes.len() != after.shapes.len()).then_some(after.shapes.len()),
            captions: (before.captions != after.captions).then(|| after.captions.clone()),
            ..SceneChange::default()
        };
        let mut earlier = before.shapes.into_iter();
        for (number, shape) in after.shapes.iter_mut().enumerate() {
            let [x, y] = *place(shape);
            // Once the old shape is in the new one's place, any difference that is left is more than a move.
            let old = earlier.next().map(|mut old| (std::mem::replace(place(&mut old), [x, y]), old));
            match old.filter(|(_, old)| old == shape) {
                Some((from, _)) if from == [x, y] => {}
                Some(_) => change.moved.push((number, Coordinate(x), Coordinate(y))),
                None => change.set.push((number, shape.clone())),
            }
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
        for (number, Coordinate(x), Coordinate(y)) in self.moved {
            *place(&mut shapes[number]) = [x, y];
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

impl Serialize for Coordinate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as i32;
        if whole as f32 == self.0 { serializer.serialize_i32(whole) } else { serializer.serialize_f32(self.0) }
    }
}

fn place(shape: &mut Shape) -> &mut Point {
    let (Figure::Line { at, .. } | Figure::Circle { at, .. } | Figure::Piece { at, .. } | Figure::Text { at, .. }) =
        &mut shape.figure;
    at
}

#[cfg(test)]
mod tests {
    use touchline_match::scene::Ink;

    use super::*;

    fn recorder_of<'a>(scenes: impl IntoIterator<Item = &'a Scene>) -> SceneRecorder {
        let area = Area::Field { length: 100.0, width: 60.0 };
        let mut recorder = SceneRecorder::new(Backdrop { area, shapes: Vec::new() });
        scenes.into_iter().for_each(|scene| recorder.add(scene.clone()));
        recorder
    }

    fn json(recorder: SceneRecorder) -> Vec<String> {
        recorder.changes.iter().map(|change| serde_json::to_string(change).unwrap()).collect()
    }

    fn scenes() -> [Scene; 5] {
        let (ball, word) = (|x| Shape::piece([x, 2.0], 1.0, "o", Ink::Ball), Shape::text([0.0, 0.0], "hi", Ink::Red));
        let caption = Caption { ink: Ink::Left, text: "ahead".into() };
        [
            Scene { shapes: vec![ball(0.0)], captions: Vec::new() },
            Scene { shapes: vec![ball(0.001), ball(f32::NAN)], captions: Vec::new() },
            Scene { shapes: vec![ball(1.2345), word.clone()], captions: vec![caption.clone()] },
            Scene { shapes: vec![word], captions: vec![caption] },
            Scene::default(),
        ]
    }

    #[test]
    fn only_what_can_be_seen_to_change_is_sent() {
        let word = r#"{"kind":"text","at":[0.0,0.0],"text":"hi","ink":"red"}"#;
        let expected = [
            r#"{"count":1,"set":[[0,{"kind":"piece","at":[0.0,2.0],"radius":1.0,"label":"o","ink":"ball"}]]}"#,
            "{}",
            &format!(
                r#"{{"count":2,"set":[[1,{word}]],"moved":[[0,1.23,2]],"captions":[{{"ink":"left","text":"ahead"}}]}}"#
            ),
            &format!(r#"{{"count":1,"set":[[0,{word}]]}}"#),
            r#"{"count":0,"captions":[]}"#,
        ];
        assert_eq!(json(recorder_of(&scenes())), expected);
    }

    #[test]
    fn halving_comes_to_the_same_as_recording_every_second_scene() {
        let scenes = Vec::from_iter(scenes().into_iter().cycle().take(12));
        let mut halved = recorder_of(&scenes);
        halved.halve();
        assert_eq!(json(halved), json(recorder_of(scenes.iter().step_by(2))));
    }
}
