//! A stored match, played again once and kept for all who watch it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use serde_json::{Value, json};
use touchline_league::League;
use touchline_match::Side;
use touchline_match::football::Snapshot;
use touchline_match::football::pitch::SQUAD;
use touchline_sandbox::football::{Drawing, Shape};
use touchline_sandbox::{Frame, Viewing};

use crate::app::App;
use crate::failure::{Failure, Result};
use crate::reel::{Recorder, tenths};

/// How long a team may take over a match that somebody is waiting for.
pub const PATIENCE: Duration = Duration::from_secs(90);
/// Of one team in one match. Later ones are left out.
const MOST_DRAWINGS: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub enum MatchId {
    Stored(i64),
    Unrated(i64),
}

pub struct Film {
    /// As JSON.
    pub reel: Bytes,
    /// For each team: its id on the roster, and as JSON what only its owner may see.
    pub private: [(Option<i64>, String); 2],
    scenes: Vec<[Snapshot; 2]>,
}

/// A team's drawings, on each tick on which they changed.
#[derive(Default)]
struct Sketchbook {
    pages: Vec<(u32, Vec<Drawing>)>,
    count: usize,
}

impl App {
    pub async fn film(&self, id: MatchId) -> Result<Arc<Film>> {
        let league = self.league.clone();
        let shoot = async { self.gates.matches.admit(1)?.run(move || Film::shoot(&league, id).map(Arc::new)).await };
        self.films.try_get_with(id, shoot).await.map_err(Arc::unwrap_or_clone)
    }
}

impl Film {
    fn shoot(league: &League, id: MatchId) -> Result<Film> {
        let playable = match id {
            MatchId::Stored(id) => league.stored_match(id),
            MatchId::Unrated(id) => league.unrated_match(id),
        }?;
        let (mut recorder, mut books) = (Recorder::new(&playable.spec), [(); 2].map(|()| Sketchbook::default()));
        let mut spectator = |frame: Frame<'_>| {
            recorder.add(frame);
            if let Frame::Football(frame) = frame {
                Side::BOTH
                    .into_iter()
                    .for_each(|side| books[side].add(frame.moment.views[0].tick, frame.drawings[side]));
            }
        };
        let played = league.play(
            &playable,
            Viewing { spectator: Some(&mut spectator), patience: Some(PATIENCE), ..Viewing::default() },
        )?;
        let private = Side::BOTH.map(|side| {
            let logs = Vec::from_iter(played.reports[side].log.lines().into_iter().map(|line| (line.tick, line.text)));
            let drawings = books[side]
                .pages
                .iter()
                .map(|(tick, page)| (tick, Vec::from_iter(page.iter().map(|one| drawing(one, side)))));
            let fault = played.outcome.faults.iter().find(|fault| fault.team == side);
            (
                playable.team_ids[side],
                json!({ "team": side, "logs": logs, "drawings": Vec::from_iter(drawings), "fault": fault }).to_string(),
            )
        });
        Ok(Film {
            reel: serde_json::to_vec(&recorder.reel).map_err(Failure::internal)?.into(),
            private,
            scenes: recorder.scenes,
        })
    }

    pub fn bytes(&self) -> usize {
        self.reel.len() + self.private.iter().map(|(_, json)| json.len()).sum::<usize>() + size_of_val(&self.scenes[..])
    }

    /// What a player, 0 to 7, saw on the last frame up to that tick.
    pub fn snapshot(&self, tick: u32, player: usize) -> Option<Snapshot> {
        let at = self.scenes.partition_point(|scenes| scenes[0].tick <= tick).checked_sub(1)?;
        Some(Snapshot { player: player % SQUAD, ..*self.scenes[at].get(player / SQUAD)? })
    }
}

impl Sketchbook {
    fn add(&mut self, tick: u32, drawings: &[Drawing]) {
        let drawings = if self.count < MOST_DRAWINGS { drawings } else { &[] };
        if self.pages.last().map_or(&[][..], |(_, last)| last) != drawings {
            self.count += 1 + drawings.len();
            self.pages.push((tick, drawings.into()));
        }
    }
}

fn drawing(Drawing { shape, colour }: &Drawing, side: Side) -> Value {
    let at = |point: &touchline_match::football::Vec2| tenths(point.seen_from(side));
    let colour = *colour as u8;
    match shape {
        Shape::Line { start, end } => json!({ "colour": colour, "at": at(start), "to": at(end) }),
        Shape::Circle { centre, radius } => {
            json!({ "colour": colour, "at": at(centre), "radius": (10.0 * radius.abs()) as i16 })
        }
        Shape::Text { at: place, text } => json!({ "colour": colour, "at": at(place), "text": text }),
    }
}

impl FromStr for MatchId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<MatchId, &'static str> {
        let id = text
            .strip_prefix('f')
            .map_or_else(|| text.parse().map(MatchId::Stored), |number| number.parse().map(MatchId::Unrated));
        id.map_err(|_| "a match is a number, with an f before it if it is a friendly")
    }
}

impl TryFrom<String> for MatchId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<MatchId, &'static str> {
        text.parse()
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MatchId::Stored(id) => write!(f, "{id}"),
            MatchId::Unrated(id) => write!(f, "f{id}"),
        }
    }
}
