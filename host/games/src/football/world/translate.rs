//! Between the game's types and the contract's.

use touchline_match::Event;
use touchline_sandbox::Description;

pub use self::generated::exports::touchline::api::football_team as team;
pub use self::generated::touchline::api::football_tools as wit;
use crate::football::ball::{Fate, Flight};
use crate::football::command::Kick;
use crate::football::instruction::Advice;
use crate::football::look_ahead::{Meeting, Pass, Sample};
use crate::football::pitch::SQUAD;
use crate::football::snapshot::Snapshot;
use crate::football::snapshot::Subject;
use crate::football::strategy::Strategy;
use crate::football::vec2::Vec2;
use crate::football::view::View;

/// Only its types are used. The functions are linked by hand, since generated ones can neither
/// charge fuel nor read a reply in place.
mod generated {
    wasmtime::component::bindgen!({ path: "../../sdk/wit", world: "football" });
}

pub fn event(event: &Event<Advice>, view: &View) -> team::Event {
    match event {
        Event::MatchStart => team::Event::MatchStart,
        Event::PointStart => team::Event::PointStart,
        Event::PointWon => team::Event::PointWon,
        Event::PointLost => team::Event::PointLost,
        Event::Own(advice) => team::Event::Advice(team::Advice {
            player: advice.player,
            strategy: advice.strategy.into(),
            reasoning: advice.reasoning.clone(),
        }),
        Event::MatchEnd => team::Event::MatchEnd(team::Score { us: view.score[0], them: view.score[1] }),
    }
}

pub fn thought(tick: u32, advice: &Advice) -> wit::Thought {
    wit::Thought { tick, player: advice.player, strategy: advice.strategy.into(), reasoning: advice.reasoning.clone() }
}

/// `team` is 0 for one of ours and 1 for an opponent.
pub fn meeting(meeting: Meeting, team: usize) -> wit::Meeting {
    let player = (team * SQUAD + meeting.player) as u8;
    wit::Meeting { player, ticks: meeting.ticks, position: meeting.position.into() }
}

impl From<team::Description> for Description {
    fn from(said: team::Description) -> Description {
        Description { name: said.name, author: said.author, wants_advice: said.wants_advice, modes: Vec::new() }
    }
}

impl From<wit::Vec2> for Vec2 {
    fn from(vector: wit::Vec2) -> Vec2 {
        Vec2::new(vector.x, vector.y)
    }
}

impl From<Vec2> for wit::Vec2 {
    fn from(vector: Vec2) -> wit::Vec2 {
        wit::Vec2 { x: vector.x, y: vector.y }
    }
}

impl From<wit::Kick> for Kick {
    fn from(kick: wit::Kick) -> Kick {
        Kick { direction: kick.direction.into(), power: kick.power, lift: kick.lift }
    }
}

impl From<Sample> for wit::Sample {
    fn from(sample: Sample) -> wit::Sample {
        wit::Sample { ticks: sample.ticks, position: sample.position.into(), height: sample.height }
    }
}

impl From<&Snapshot> for wit::Snapshot {
    fn from(snapshot: &Snapshot) -> wit::Snapshot {
        let sightings = snapshot.sightings().into_iter().map(|sighting| {
            let (subject, player) = match sighting.subject {
                Subject::Ball => (wit::Subject::Ball, None),
                Subject::Player(number) if number < SQUAD => (wit::Subject::Teammate, Some(number as u8)),
                Subject::Player(number) => (wit::Subject::Opponent, Some(number as u8)),
                Subject::OurGoal => (wit::Subject::OurGoal, None),
                Subject::TheirGoal => (wit::Subject::TheirGoal, None),
            };
            wit::Sighting {
                subject,
                player,
                centre: sighting.centre.into(),
                size: sighting.size.into(),
                distance: sighting.distance,
            }
        });
        wit::Snapshot { tick: snapshot.tick, sightings: sightings.collect() }
    }
}

impl From<Flight> for wit::Flight {
    fn from(flight: Flight) -> wit::Flight {
        let fate = match flight.fate {
            Fate::Stopped => wit::Fate::Stopped,
            Fate::Moving => wit::Fate::Moving,
            Fate::GoalFor => wit::Fate::GoalFor,
            Fate::GoalAgainst => wit::Fate::GoalAgainst,
        };
        wit::Flight { end: flight.end.into(), ticks: flight.ticks, fate }
    }
}

impl From<Pass> for wit::Pass {
    fn from(pass: Pass) -> wit::Pass {
        let (ours, theirs) = (pass.ours.map(|first| meeting(first, 0)), pass.theirs.map(|first| meeting(first, 1)));
        wit::Pass { flight: pass.flight.into(), ours, theirs, margin: pass.margin }
    }
}

impl From<Strategy> for wit::Strategy {
    fn from(strategy: Strategy) -> wit::Strategy {
        match strategy {
            Strategy::Goalkeeping => wit::Strategy::Goalkeeping,
            Strategy::BallPressure => wit::Strategy::BallPressure,
            Strategy::PressForward => wit::Strategy::PressForward,
            Strategy::ForwardSupport => wit::Strategy::ForwardSupport,
            Strategy::Playmaker => wit::Strategy::Playmaker,
            Strategy::CounterAttack => wit::Strategy::CounterAttack,
            Strategy::WingPlay => wit::Strategy::WingPlay,
            Strategy::DefensiveCover => wit::Strategy::DefensiveCover,
            Strategy::MarkPlayer => wit::Strategy::MarkPlayer,
            Strategy::HoldPosition => wit::Strategy::HoldPosition,
            Strategy::ZoneLock => wit::Strategy::ZoneLock,
            Strategy::BoxToBox => wit::Strategy::BoxToBox,
            Strategy::Balanced => wit::Strategy::Balanced,
            Strategy::Possession => wit::Strategy::Possession,
        }
    }
}
