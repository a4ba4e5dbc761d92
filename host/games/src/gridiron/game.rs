//! Plays, points, views and statistics.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};
use touchline_gridiron::{
    ATTACKERS, DEFENDERS, End, PLAY_TICKS, PackedCommand, PackedView, Play, TICKS_PER_SECOND, Tally, Vec2, View,
    pack_command, unpack_command,
};
use touchline_match::scene::{Backdrop, Scene};
use touchline_match::{
    About, Button, Controls, Ending, Event, Flaw, Game, Never, NoOptions, Options, Pad, Referee, Setup, Side,
    Statistic, Stream,
};

use super::position::Layout;
use super::rounds::{Rounds, Run, Totals};
use super::scene;

/// The defender whom a person steers.
const MIDDLE_LINEBACKER: usize = 5;

#[derive(Clone, Serialize, Deserialize)]
pub struct Gridiron {
    play: Play,
    pub(super) rounds: Rounds,
    /// The defenders' forms in this round, and where the next round's come from.
    forms: [f32; DEFENDERS],
    chance: Stream,
}

#[derive(Serialize)]
struct TraceLine {
    tick: u32,
    teams: [TraceTeam; 2],
}

#[derive(Serialize)]
struct TraceTeam {
    view: View,
    directions: Vec<Vec2>,
    fuel: u64,
}

impl Game for Gridiron {
    const ABOUT: &About = &About {
        name: "gridiron",
        summary: "a runner and six blockers against eleven, in turns",
        modes: &[],
        versions: &[1],
        tick_rate: TICKS_PER_SECOND,
        ending: Ending::Rounds,
        goals: 10,
        ticks: |rounds| rounds.saturating_mul(2 * PLAY_TICKS),
        statistics: &[
            Statistic::count("yards", "Yards"),
            Statistic::count("touchdowns", "Touchdowns"),
            Statistic::count("longest_run", "Longest run"),
        ],
    };
    const CONTROLS: Option<&Controls> = Some(&Controls {
        stick: "Run",
        buttons: &[Button { label: "Brain", keys: [&["KeyV"], &["Numpad0", "Enter"]], gamepad: 0 }],
        team: "gridiron-brains",
        has_teammates: true,
    });

    type Options = NoOptions;
    type TeamOptions = NoOptions;
    type View = PackedView;
    type Command = PackedCommand;
    type Input = Never;
    type Event = Never;

    fn start(setup: &Setup<Gridiron>, _: &mut Referee<Never>) -> Gridiron {
        let (mut chance, _) = setup.luck.shared("paces");
        let (forms, rounds) = (draw_forms(&mut chance), Rounds::new(setup.rules.goals, setup.luck.first("coin")));
        Gridiron { play: Play::start(forms), rounds, forms, chance }
    }

    #[inline]
    fn observe(&self, side: Side, referee: &Referee<Never>) -> impl Borrow<PackedView> {
        self.view(side, referee).pack()
    }

    #[inline]
    fn step(&mut self, commands: &[PackedCommand; 2], referee: &mut Referee<Never>) {
        let attacker = self.rounds.attacker;
        let end = self.play.step(&unpack_command(&commands[attacker]), &unpack_command(&commands[attacker.other()]));
        let seen = self.view(Side::Left, referee).pack();
        referee.digest(bytemuck::bytes_of(&seen));
        if end.is_some() || referee.is_over() {
            self.blow_whistle(end, referee);
        }
    }

    fn backdrop(&self) -> Backdrop {
        scene::backdrop()
    }

    fn scene(&self, _: &[PackedCommand; 2]) -> Scene {
        scene::scene(&self.play, &self.rounds)
    }

    fn pose(&self, _: &[PackedCommand; 2]) -> Vec<i16> {
        scene::pose(&self.play, &self.rounds)
    }

    /// A defender whose stick is at rest is left to its team, so that a person can just watch their defence.
    fn steer(&self, side: Side, pad: Pad, command: &mut PackedCommand) {
        match (pad.pressed(), pad.stick()) {
            ([true], _) => {}
            (_, stick) if side == self.rounds.attacker => command[0] = stick,
            (_, [0.0, 0.0]) => {}
            (_, stick) => command[MIDDLE_LINEBACKER] = stick,
        }
    }

    fn statistics(&self, side: Side) -> Vec<(&'static str, i64)> {
        let Totals { yards, touchdowns, longest } = self.rounds.totals[side];
        let longest = longest.unwrap_or(0.0).round() as i64;
        vec![("yards", yards.round() as i64), ("touchdowns", touchdowns.into()), ("longest_run", longest)]
    }

    fn position(&self, _: &Referee<Never>) -> Options {
        Options::of(&Layout::of(&self.play, &self.rounds, self.forms))
    }

    fn place(&mut self, state: &Options, referee: &Referee<Never>) -> Result<(), Flaw> {
        Flaw::read::<Layout>(&state.0)?.place(&mut self.play, &mut self.rounds, &mut self.forms, referee.score())
    }

    fn streams(&mut self) -> Vec<&mut Stream> {
        vec![&mut self.chance]
    }

    fn trace(&self, referee: &Referee<Never>, commands: &[PackedCommand; 2], fuel: [u64; 2]) -> impl Serialize {
        let team = |side| {
            let (view, all) = (self.view(side, referee), unpack_command::<DEFENDERS>(&commands[side]));
            let directions = all[..if view.is_attacking { ATTACKERS } else { DEFENDERS }].into();
            TraceTeam { view, directions, fuel: fuel[side] }
        };
        TraceLine { tick: referee.tick(), teams: Side::BOTH.map(team) }
    }

    /// Roughly north, or roughly at the runner.
    fn random_command(view: &PackedView, chance: &mut Stream) -> PackedCommand {
        let View { is_attacking, play, .. } = View::unpack(view);
        pack_command(play.defence.map(|defender| {
            let way =
                if is_attacking { Vec2::new(0.0, -1.0) } else { (play.runner().position - defender.position).unit() };
            way + Vec2::new(chance.between(-1.0, 1.0), chance.between(-1.0, 1.0))
        }))
    }
}

impl Gridiron {
    #[inline]
    fn view(&self, side: Side, referee: &Referee<Never>) -> View {
        let tally = |side: Side| Tally { points: referee.score()[side], yards: self.rounds.totals[side].yards as f32 };
        View {
            tick: referee.tick(),
            round: self.rounds.finished,
            rounds: self.rounds.length,
            is_attacking: side == self.rounds.attacker,
            gain_to_beat: self.rounds.to_beat.map(|run| run.gain),
            us: tally(side),
            them: tally(side.other()),
            play: self.play,
        }
    }

    /// At the end of a play, or of the match's ticks.
    #[cold]
    fn blow_whistle(&mut self, end: Option<End>, referee: &mut Referee<Never>) {
        if let Some(winners) = end.and_then(|end| self.rounds.add(Run { gain: self.play.gain(), end })) {
            for side in Side::BOTH {
                referee.tell(side, if winners[side] { Event::PointWon } else { Event::PointLost });
                if winners[side] {
                    referee.award(side);
                }
            }
            self.forms = draw_forms(&mut self.chance);
        }
        self.rounds.is_over = referee.is_over() || self.rounds.finished == self.rounds.length;
        if !self.rounds.is_over {
            self.play = Play::start(self.forms);
            return Side::BOTH.into_iter().for_each(|side| referee.tell(side, Event::PointStart));
        }
        // Everything else in Touchline reads the winner from the score, so the yards decide by a point.
        let [left, right] = referee.score();
        if let Some(leader) = self.rounds.leader().filter(|_| left == right) {
            referee.award(leader);
        }
        referee.end();
    }
}

/// Twelve uniform numbers less 6 are nearly normal, and the same on every machine.
fn draw_forms(chance: &mut Stream) -> [f32; DEFENDERS] {
    std::array::from_fn(|_| (0..12).map(|_| chance.between(0.0, 1.0)).sum::<f32>() - 6.0)
}
