//! What a game puts in a replay beyond its scenes.

use serde::Serialize;
use touchline_match::AnyMatch;
use touchline_match::scene::Scene;
use touchline_sandbox::{MatchSpec, Plugin};
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::classic::{self, ClassicFrame};
use super::football;
use super::football::frames::{FootballFrame, FrameMaker};
use super::football::recording::FootballRecording;
pub use super::football::recording::{ReplayExtras, Snapshots as Kept};

const MOST_FRAMES: usize = 60_000;

/// Makes a game's frames, for a replay or a live match.
pub enum Framer {
    Plain,
    Painted,
    Classic,
    Football(FrameMaker),
}

pub struct Recording {
    framer: Framer,
    football: Option<Box<FootballRecording>>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum ReplayFrame {
    Plain(PlainFrame),
    Painted(PaintedFrame),
    Classic(ClassicFrame),
    Football(Box<FootballFrame>),
}

/// In a game that has only scenes: `[tick, score]`.
#[derive(Serialize, ToSchema)]
pub struct PlainFrame((u32, [u32; 2]));

/// In a game that has a painter: `[tick, score, pose]`. The game's page of the manual has the pose's numbers.
#[derive(Serialize, ToSchema)]
pub struct PaintedFrame((u32, [u32; 2], Vec<i16>));

impl Framer {
    pub fn new(game: &Plugin) -> Framer {
        match game.name() {
            football::NAME => Framer::Football(FrameMaker::default()),
            classic::NAME => Framer::Classic,
            _ if !game.painter.is_empty() => Framer::Painted,
            _ => Framer::Plain,
        }
    }

    pub fn frame(&mut self, state: &dyn AnyMatch, scene: Option<&Scene>) -> ReplayFrame {
        match (self, state.of(), scene) {
            (Framer::Football(maker), Some(state), _) => ReplayFrame::Football(Box::new(maker.frame(state))),
            (Framer::Classic, _, Some(scene)) => ReplayFrame::Classic(ClassicFrame::new(state, scene)),
            (Framer::Painted, ..) => ReplayFrame::Painted(PaintedFrame((state.tick(), state.score(), state.pose()))),
            _ => ReplayFrame::Plain(PlainFrame((state.tick(), state.score()))),
        }
    }
}

impl Recording {
    pub fn new(game: &Plugin, spec: &MatchSpec) -> Recording {
        let football = (game.name() == football::NAME).then(|| Box::new(FootballRecording::new(spec.seed)));
        Recording { framer: Framer::new(game), football }
    }

    /// A game whose page draws its frames in a way of its own is spared them.
    pub fn needs_scenes(&self) -> bool {
        matches!(self.framer, Framer::Plain | Framer::Classic)
    }

    pub fn most_frames(&self) -> usize {
        if self.football.is_some() { FootballRecording::MOST_FRAMES } else { MOST_FRAMES }
    }

    /// For every tick, whether or not it gets a frame.
    pub fn see(&mut self, state: &dyn AnyMatch) {
        self.football.iter_mut().zip(state.of()).for_each(|(recording, state)| recording.see(state));
    }

    pub fn add(&mut self, state: &dyn AnyMatch, scene: Option<&Scene>) -> ReplayFrame {
        self.football.iter_mut().zip(state.of()).for_each(|(recording, state)| recording.add(state));
        self.framer.frame(state, scene)
    }

    /// Every second frame has been dropped.
    pub fn halve(&mut self) {
        self.football.iter_mut().for_each(|recording| recording.halve());
    }

    pub fn finish(self, with_pictures: bool) -> (ReplayExtras, Kept) {
        self.football.map(|recording| recording.finish(with_pictures)).unwrap_or_default()
    }
}

/// The derive would say `oneOf`, and a shorter frame fits the start of a longer one's layout.
impl PartialSchema for ReplayFrame {
    fn schema() -> RefOr<Schema> {
        let layouts = layouts().map(|(name, _)| Ref::from_schema_name(name));
        Schema::AnyOf(layouts.into_iter().fold(AnyOfBuilder::new(), AnyOfBuilder::item).build()).into()
    }
}

impl ToSchema for ReplayFrame {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        schemas.extend(layouts());
    }
}

fn layouts() -> [(String, RefOr<Schema>); 4] {
    fn layout<T: ToSchema>() -> (String, RefOr<Schema>) {
        (T::name().into(), T::schema())
    }
    [layout::<FootballFrame>(), layout::<ClassicFrame>(), layout::<PaintedFrame>(), layout::<PlainFrame>()]
}
