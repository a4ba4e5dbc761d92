//! What a game puts in a replay beyond its scenes.

use serde::Serialize;
use touchline_match::AnyMatch;
use touchline_match::scene::Scene;
use touchline_sandbox::MatchSpec;
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::classic::{self, ClassicFrame};
use super::football;
use super::football::frames::FootballFrame;
use super::football::recording::FootballRecording;
pub use super::football::recording::{ReplayExtras, Snapshots as Kept};

const MOST_FRAMES: usize = 60_000;

pub enum Recording {
    Plain,
    Classic,
    Football(Box<FootballRecording>),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum ReplayFrame {
    Plain(PlainFrame),
    Classic(ClassicFrame),
    Football(Box<FootballFrame>),
}

/// In a game that has only scenes: `[tick, score]`.
#[derive(Serialize, ToSchema)]
pub struct PlainFrame((u32, [u32; 2]));

impl Recording {
    pub fn new(spec: &MatchSpec) -> Recording {
        match spec.rules.game.as_str() {
            football::NAME => Recording::Football(Box::new(FootballRecording::new(spec.seed))),
            classic::NAME => Recording::Classic,
            _ => Recording::Plain,
        }
    }

    /// A game whose page has a view of its own is spared them.
    pub fn needs_scenes(&self) -> bool {
        !matches!(self, Recording::Football(_))
    }

    pub fn most_frames(&self) -> usize {
        if let Recording::Football(_) = self { FootballRecording::MOST_FRAMES } else { MOST_FRAMES }
    }

    pub fn add(&mut self, state: &dyn AnyMatch, scene: Option<&Scene>) -> ReplayFrame {
        match (self, state.of(), scene) {
            (Recording::Football(recording), Some(state), _) => ReplayFrame::Football(Box::new(recording.add(state))),
            (Recording::Classic, _, Some(scene)) => ReplayFrame::Classic(ClassicFrame::new(state, scene)),
            _ => ReplayFrame::Plain(PlainFrame((state.tick(), state.score()))),
        }
    }

    /// Every second frame has been dropped.
    pub fn halve(&mut self) {
        if let Recording::Football(recording) = self {
            recording.halve();
        }
    }

    pub fn finish(self, with_pictures: bool) -> (ReplayExtras, Kept) {
        if let Recording::Football(recording) = self { recording.finish(with_pictures) } else { Default::default() }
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

fn layouts() -> [(String, RefOr<Schema>); 3] {
    fn layout<T: ToSchema>() -> (String, RefOr<Schema>) {
        (T::name().into(), T::schema())
    }
    [layout::<FootballFrame>(), layout::<ClassicFrame>(), layout::<PlainFrame>()]
}
