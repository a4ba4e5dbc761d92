//! Making a replay of a match as it is played.

use std::ops::Range;

use serde::Serialize;
use touchline_match::About;
use touchline_match::scene::Backdrop;
use touchline_sandbox::{Frame, MatchSpec, Plugin};
use utoipa::ToSchema;

use super::scenes::{SceneChange, SceneRecorder};
use crate::extensions::recording::{Kept, Recording, ReplayExtras, ReplayFrame};

const VERSION: u32 = 1;

/// What a spectator could see of a match, and nothing of either team's code.
#[derive(Serialize, ToSchema)]
pub struct Replay {
    /// Of this layout, which only gains fields.
    #[schema(minimum = 1, maximum = 1)]
    version: u32,
    game: &'static str,
    /// Only a game that has modes has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mode: Option<String>,
    /// Ticks a second.
    rate: u32,
    /// One for each tick, or of a very long match for every second tick, every fourth and so on. Each starts with
    /// its tick and the score.
    frames: Vec<ReplayFrame>,
    /// Comes with `scenes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    backdrop: Option<Backdrop>,
    /// One for each frame. A game whose page draws its frames in a way of its own has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    scenes: Option<Vec<SceneChange>>,
    #[serde(flatten)]
    extras: ReplayExtras,
}

/// A spectator that makes a replay.
pub struct Recorder {
    pub(crate) plugin: &'static Plugin,
    mode: Option<String>,
    frames: Vec<ReplayFrame>,
    /// From the first frame on, if the game is drawn from them.
    scenes: Option<SceneRecorder>,
    recording: Recording,
    /// Only every so many ticks are kept. It doubles whenever the replay is full.
    stride: u32,
    ticks: Range<u32>,
}

impl Recorder {
    pub fn new(plugin: &'static Plugin, spec: &MatchSpec) -> Recorder {
        let (mode, recording) = (spec.rules.mode.clone(), Recording::new(plugin, spec));
        let first_tick = spec.from.as_ref().map_or(0, |from| from.tick);
        Recorder { plugin, mode, frames: Vec::new(), scenes: None, recording, stride: 1, ticks: first_tick..u32::MAX }
    }

    /// Keeps only these ticks, and so every one of them if they are few.
    pub(crate) fn only(self, ticks: Range<u32>) -> Recorder {
        Recorder { ticks: self.ticks.start.max(ticks.start)..ticks.end, ..self }
    }

    pub fn add(&mut self, Frame { state, .. }: Frame<'_>) {
        if !self.ticks.contains(&state.tick()) {
            return;
        }
        self.recording.see(state);
        let played = state.tick() - self.ticks.start;
        let is_due = |stride| played.is_multiple_of(stride);
        if is_due(self.stride) && self.is_full() {
            self.halve();
        }
        if !is_due(self.stride) {
            return;
        }
        let scene = self.recording.needs_scenes().then(|| state.scene());
        self.frames.push(self.recording.add(state, scene.as_ref()));
        if let Some(scene) = scene {
            self.scenes.get_or_insert_with(|| SceneRecorder::new(state.backdrop())).add(scene);
        }
    }

    /// The replay, and what its game's own routes need beside it. A page that stands alone has no route to ask for
    /// pictures, and needs them within.
    pub(crate) fn finish(self, with_pictures: bool) -> (Replay, Kept) {
        let (backdrop, scenes) = self.scenes.map(SceneRecorder::finish).unzip();
        let ((extras, kept), About { name, tick_rate, .. }) = (self.recording.finish(with_pictures), self.plugin.about);
        (
            Replay {
                version: VERSION,
                game: name,
                mode: self.mode,
                rate: *tick_rate,
                frames: self.frames,
                backdrop,
                scenes,
                extras,
            },
            kept,
        )
    }

    fn is_full(&self) -> bool {
        // The first frame is always kept, so halving cannot make one alone any smaller.
        self.frames.len() >= self.recording.most_frames()
            || self.frames.len() > 1 && self.scenes.as_ref().is_some_and(SceneRecorder::is_full)
    }

    fn halve(&mut self) {
        self.stride *= 2;
        self.frames = std::mem::take(&mut self.frames).into_iter().step_by(2).collect();
        self.scenes.iter_mut().for_each(SceneRecorder::halve);
        self.recording.halve();
    }
}

impl Replay {
    /// As JSON that cannot end the `<script>` around it, whatever its scenes say.
    pub fn for_html(&self) -> String {
        serde_json::to_string(self).expect("plain data with string keys is always JSON").replace('<', "\\u003c")
    }
}
