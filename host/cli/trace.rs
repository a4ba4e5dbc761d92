//! `--trace`: a line of JSON for each tick, with what each team saw and answered, in its own frame.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;
use touchline_game::Side;
use touchline_game::football::{Action, Command, Fate, Strategy, Vec2, View};
use touchline_sandbox::Frame;

pub struct Trace {
    file: BufWriter<File>,
    /// A spectator cannot stop a match, so the first failure waits here.
    status: io::Result<()>,
}

#[derive(Serialize)]
struct Line {
    tick: u32,
    teams: [Turn; 2],
}

#[derive(Serialize)]
struct Turn {
    view: Seen,
    commands: [Told; 4],
    fuel: u64,
}

#[derive(Serialize)]
struct Seen {
    score: [u32; 2],
    ball: Ball,
    us: Vec<Player>,
    them: Vec<Player>,
}

#[derive(Serialize)]
struct Ball {
    position: Vec2,
    velocity: Vec2,
    height: f32,
    climb: f32,
    end: Vec2,
    ticks_to_end: u32,
    fate: Fate,
    last_touch: Option<usize>,
    ticks_to_nudge: u32,
}

#[derive(Serialize)]
struct Player {
    position: Vec2,
    velocity: Vec2,
    wait: f32,
    interception: Option<touchline_game::football::Interception>,
    ticks_to_end: f32,
    strategy: Option<Strategy>,
    sector: Option<u8>,
}

#[derive(Serialize)]
struct Told {
    run: Vec2,
    effort: f32,
    action: Option<&'static str>,
    direction: Option<Vec2>,
    power: Option<f32>,
    strategy: Option<Strategy>,
}

impl Trace {
    pub fn create(path: &Path) -> io::Result<Trace> {
        Ok(Trace { file: BufWriter::new(File::create(path)?), status: Ok(()) })
    }

    pub fn add(&mut self, frame: Frame<'_>) {
        let Frame::Football(frame) = frame;
        let teams = Side::BOTH.map(|side| Turn {
            view: seen(&frame.moment.views[side]),
            commands: frame.moment.commands[side].each_ref().map(told),
            fuel: frame.fuel[side],
        });
        if self.status.is_ok() {
            let written = serde_json::to_writer(&mut self.file, &Line { tick: frame.moment.views[0].tick, teams });
            self.status = written.map_err(Into::into).and_then(|()| writeln!(self.file));
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.status.and_then(|()| self.file.flush())
    }
}

fn seen(view: &View) -> Seen {
    let player = |number: usize| {
        let own = Some(number).filter(|number| View::US.contains(number));
        Player {
            position: view.position(number),
            velocity: view.velocity(number),
            wait: view.wait[number],
            interception: view.interception(number),
            ticks_to_end: view.ticks_to_end[number],
            strategy: own.and_then(|number| view.strategy(number)),
            sector: own.and_then(|number| view.order(number)).map(|(sector, _)| sector.into()),
        }
    };
    let flight = view.flight();
    let ball = Ball {
        position: view.ball.position,
        velocity: view.ball.velocity,
        height: view.ball.height,
        climb: view.ball.climb,
        end: flight.end,
        ticks_to_end: flight.ticks,
        fate: flight.fate,
        last_touch: view.last_touch(),
        ticks_to_nudge: view.ticks_to_nudge,
    };
    Seen { score: view.score, ball, us: View::US.map(player).collect(), them: View::THEM.map(player).collect() }
}

fn told(command: &Command) -> Told {
    let (action, kick) = match command.action() {
        Some(Action::Kick(kick)) => (Some(if kick.lift { "lift" } else { "kick" }), Some(kick)),
        Some(Action::Stop) => (Some("stop"), None),
        None => (None, None),
    };
    let (direction, power) = kick.map(|kick| (kick.direction, kick.power)).unzip();
    Told { run: command.run, effort: command.effort, action, direction, power, strategy: command.strategy() }
}
