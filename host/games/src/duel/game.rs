//! Points, views and statistics.

use std::borrow::Borrow;
use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};
use touchline_duel::{
    Ball, Command, Deeds, Mode, PackedCommand, PackedView, Player, Score, TICK, TICKS_PER_SECOND, Vec2, View, World,
};
use touchline_match::scene::{Backdrop, Scene};
use touchline_match::{
    About, Button, Controls, Ending, Event, Flaw, Game, Never, NoOptions, Options, Pad, Referee, Setup, Side,
    Statistic, Stream,
};

use super::position::Layout;
use super::scene;
use super::whistle::{Call, Whistle};

/// How far from the middle the players start.
const START: f32 = 6.93;

#[derive(Clone, Serialize, Deserialize)]
pub struct Duel {
    /// As a spectator sees it, which is also how the right team does.
    pub(super) world: World,
    whistle: Whistle,
    /// With the end from which its draws are seen.
    serves: (Stream, Side),
    /// How far the ball has turned, anticlockwise. Only pictures need it.
    angle: f32,
    counts: [Counts; 2],
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Counts {
    attack_ticks: u32,
    touches: u32,
    kicks: u32,
    jumps: u32,
    /// So that a ball which rests on a player is one touch.
    is_touching: bool,
}

#[derive(Serialize)]
struct TraceLine {
    tick: u32,
    teams: [TraceTeam; 2],
}

#[derive(Serialize)]
struct TraceTeam {
    view: View,
    command: Command,
    fuel: u64,
}

impl Game for Duel {
    const ABOUT: &About = &About {
        name: "duel",
        summary: "one against one, seen from the side",
        modes: &Mode::NAMES,
        versions: &[1],
        tick_rate: TICKS_PER_SECOND,
        ending: Ending::FirstTo,
        goals: 5,
        ticks: |_| 180 * TICKS_PER_SECOND,
        statistics: &[
            Statistic::share("attack_ticks", "Ball at the other end"),
            Statistic::count("touches", "Touches"),
            Statistic::count("kicks", "Kicks and lifts"),
            Statistic::count("jumps", "Jumps"),
        ],
    };
    const CONTROLS: Option<&Controls> = Some(&Controls {
        stick: "Move and aim",
        buttons: &Button::usual(["Jump", "Sprint", "Kick", "Lift", "Stop"]),
        team: "duel-rookie",
        has_teammates: false,
    });

    type Options = NoOptions;
    type TeamOptions = NoOptions;
    type View = PackedView;
    type Command = PackedCommand;
    type Input = Never;
    type Event = Never;

    fn start(setup: &Setup<Duel>, _: &mut Referee<Never>) -> Duel {
        let mode = setup.rules.mode.as_deref().and_then(Mode::named).unwrap_or_default();
        let (world, serves) = (World { mode, ..World::default() }, setup.luck.shared("serve"));
        let mut duel = Duel { world, whistle: Whistle::default(), serves, angle: 0.0, counts: Default::default() };
        duel.serve();
        duel
    }

    #[inline]
    fn observe(&self, side: Side, referee: &Referee<Never>) -> impl Borrow<PackedView> {
        self.view(side, referee).pack()
    }

    #[inline]
    fn step(&mut self, commands: &[PackedCommand; 2], referee: &mut Referee<Never>) {
        let happened = self.world.step(&as_seen(commands));
        referee.digest(bytemuck::bytes_of(&self.numbers()));
        self.count(&happened.deeds);
        if happened.deeds.iter().any(|deeds| deeds.touched || deeds.struck) {
            referee.touch();
        }
        let World { mode, ball, .. } = self.world;
        self.angle += ball.spin * (TICK / mode.arena().radius);
        if self.angle.abs() > TAU {
            self.angle %= TAU;
        }
        let goal = happened.scorer.map(|scorer| Call::Concedes(Side::BOTH[scorer].other()));
        if let Some(call) = goal.or_else(|| self.whistle.watch(mode, ball.position.x)) {
            self.end_point(call, referee);
        }
    }

    fn backdrop(&self) -> Backdrop {
        scene::backdrop(self.world.mode)
    }

    fn scene(&self, _: &[PackedCommand; 2]) -> Scene {
        scene::scene(&self.world, self.whistle.ticks_left(self.world.mode))
    }

    fn pose(&self, commands: &[PackedCommand; 2]) -> Vec<i16> {
        scene::pose(&self.world, self.angle, self.whistle.ticks_left(self.world.mode), &as_seen(commands))
    }

    fn steer(&self, side: Side, pad: Pad, command: &mut PackedCommand) {
        let ([x, y], [jump, sprint, kick, lift, stop]) = (pad.stick(), pad.pressed());
        let seen = Command {
            horizontal: x * self.world.mode.arena().horizontal,
            vertical: -y,
            sprint,
            jump,
            kick,
            lift,
            stop,
        };
        *command = if side == Side::Left { seen.mirrored() } else { seen }.pack();
    }

    fn statistics(&self, side: Side) -> Vec<(&'static str, i64)> {
        let Counts { attack_ticks, touches, kicks, jumps, .. } = self.counts[side];
        let counts = [("attack_ticks", attack_ticks), ("touches", touches), ("kicks", kicks), ("jumps", jumps)];
        counts.map(|(key, count)| (key, count.into())).into()
    }

    fn position(&self, _: &Referee<Never>) -> Options {
        Options::of(&Layout::of(self.world, self.whistle))
    }

    fn place(&mut self, state: &Options, _: &Referee<Never>) -> Result<(), Flaw> {
        (self.world, self.whistle) = Flaw::read::<Layout>(&state.0)?.world(self.world.mode)?;
        Ok(())
    }

    fn streams(&mut self) -> Vec<&mut Stream> {
        vec![&mut self.serves.0]
    }

    fn trace(&self, referee: &Referee<Never>, commands: &[PackedCommand; 2], fuel: [u64; 2]) -> impl Serialize {
        let team = |side| {
            let view = View::unpack(&self.view(side, referee).pack());
            TraceTeam { view, command: Command::unpack(commands[side]), fuel: fuel[side] }
        };
        TraceLine { tick: referee.tick(), teams: Side::BOTH.map(team) }
    }

    /// Makes roughly for the ball, and presses everything now and then.
    fn random_command(view: &PackedView, chance: &mut Stream) -> PackedCommand {
        let view = View::unpack(view);
        let horizontal = view.ball.position.x - view.me.position.x + chance.between(-1.0, 1.5);
        let [sprint, jump, kick, lift, stop] = [70, 10, 90, 20, 5].map(|percent| chance.below(100) < percent);
        Command { horizontal, vertical: chance.between(-1.0, 2.0), sprint, jump, kick, lift, stop }.pack()
    }
}

impl Duel {
    #[inline]
    fn view(&self, side: Side, referee: &Referee<Never>) -> View {
        let World { mode, ball, players: [other, me] } =
            if side == Side::Left { self.world.mirrored() } else { self.world };
        let (rules, score) = (referee.rules(), referee.score());
        View {
            tick: referee.tick(),
            tick_limit: rules.ticks,
            score: Score { us: score[side], them: score[side.other()] },
            goal_limit: rules.goals,
            mode,
            ticks_to_whistle: self.whistle.ticks_left(mode),
            ball,
            me,
            other,
        }
    }

    /// All of the world, for the digest.
    #[inline]
    fn numbers(&self) -> [[f32; 8]; 3] {
        let Ball { position, velocity, spin } = self.world.ball;
        let [left, right] = self.world.players.map(|player| {
            let Player { position, velocity, facing, aim, charge, jumps_left, holds_jump, holds_lift } = player;
            let buttons = 4 * jumps_left + 2 * u8::from(holds_jump) + u8::from(holds_lift);
            [position.x, position.y, velocity.x, velocity.y, facing, aim, charge, buttons.into()]
        });
        [[position.x, position.y, velocity.x, velocity.y, spin, 0.0, 0.0, 0.0], left, right]
    }

    #[inline]
    fn count(&mut self, deeds: &[Deeds; 2]) {
        let x = self.world.ball.position.x;
        for ((counts, deeds), attacks) in self.counts.iter_mut().zip(deeds).zip([x > 0.0, x < 0.0]) {
            counts.attack_ticks += u32::from(attacks);
            counts.touches += u32::from(deeds.touched && !counts.is_touching);
            counts.kicks += u32::from(deeds.struck);
            counts.jumps += u32::from(deeds.jumped);
            counts.is_touching = deeds.touched;
        }
    }

    #[cold]
    fn end_point(&mut self, call: Call, referee: &mut Referee<Never>) {
        match call {
            Call::Concedes(side) => referee.goal(side.other()),
            Call::Restart if referee.is_over() => {}
            Call::Restart => Side::BOTH.into_iter().for_each(|side| referee.tell(side, Event::PointStart)),
        }
        if !referee.is_over() {
            self.serve();
        }
    }

    fn serve(&mut self) {
        let (stream, end) = &mut self.serves;
        let position = Vec2::new(0.0, stream.between(0.0, 4.0));
        let velocity = match self.world.mode {
            Mode::Volley => Vec2::new(4.0, stream.between(2.0, 4.0)),
            Mode::Football | Mode::Basket => Vec2::new(stream.between(0.5, 1.5), 0.0),
        };
        let is_toward_the_left = Side::BOTH[stream.below(2) as usize] == *end;
        let velocity = if is_toward_the_left { velocity.mirrored() } else { velocity };
        self.world.ball = Ball { position, velocity, spin: 0.0 };
        self.world.players = [-START, START].map(Player::standing_at);
        self.whistle = Whistle::default();
    }
}

/// Each team commands in its own frame.
#[inline]
fn as_seen(&[left, right]: &[PackedCommand; 2]) -> [Command; 2] {
    [Command::unpack(left).mirrored(), Command::unpack(right)]
}
