//! A match of football: the state, with what is worked out from it and counted beside it.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};
use touchline_match::scene::{Backdrop, Scene};
use touchline_match::{About, Controls, Ending, Event, Flaw, Game, Pad, Referee, Setup, Side, Statistic, Stream};

use super::ball::Fate;
use super::command::{Action, Command, Commands, Kick};
use super::forecast::Forecasts;
use super::instruction::{Advice, Instruction};
use super::options::{Models, Options, TeamOptions};
use super::pitch::{SQUAD, THEIR_GOAL, TICKS_PER_SECOND};
use super::position::Layout;
use super::snapshot::SNAPSHOT_TICKS;
use super::state::{Chance, State};
use super::statistics::Statistics;
use super::strategy::Strategy;
use super::vec2::Vec2;
use super::view::View;
use super::{knowledge, scene, steering, trace};

#[derive(Clone, Serialize, Deserialize)]
pub struct Football {
    state: State,
    models: Models,
    chance: Chance,
    /// The codes of the strategies that each team reported on the last tick.
    strategies: [[u8; SQUAD]; 2],
    /// Advice that arrived on this tick, to see whether it is followed.
    just_advised: Vec<(Side, Advice)>,
    statistics: Statistics,
    #[serde(skip)]
    forecasts: Forecasts,
    #[serde(skip)]
    views: [View; 2],
}

impl Game for Football {
    const ABOUT: &About = &About {
        name: "football",
        summary: "four a side on a walled pitch, all moving at once",
        modes: &[],
        versions: &[1],
        tick_rate: TICKS_PER_SECOND,
        ending: Ending::FirstTo,
        goals: 7,
        ticks: |_| 180 * TICKS_PER_SECOND,
        statistics: &[
            Statistic::share("possession_ticks", "Possession"),
            Statistic::count("passes", "Passes"),
            Statistic::count("shots", "Shots"),
        ],
    };

    const CONTROLS: Option<&Controls> = Some(&steering::CONTROLS);
    const SHOWS_THE_END: bool = false;
    const SEEN_EVERY: u32 = SNAPSHOT_TICKS;

    type Options = Options;
    type TeamOptions = TeamOptions;
    type View = View;
    type Command = Commands;
    type Input = Instruction;
    type Event = Advice;

    fn start(setup: &Setup<Football>, referee: &mut Referee<Advice>) -> Football {
        let mut game = Football {
            state: State::default(),
            models: Models::new(&setup.options, &setup.teams),
            chance: Chance::new(setup.luck),
            strategies: Default::default(),
            just_advised: Vec::new(),
            statistics: Statistics::default(),
            forecasts: Forecasts::default(),
            views: Default::default(),
        };
        game.state.kick_off(&mut game.chance);
        referee.digest(bytemuck::bytes_of(&game.state));
        game.refresh(referee);
        game
    }

    #[inline]
    fn observe(&self, side: Side, _: &Referee<Advice>) -> impl Borrow<View> {
        &self.views[side]
    }

    #[inline]
    fn step(&mut self, commands: &[Commands; 2], referee: &mut Referee<Advice>) {
        self.note_strategies(commands);
        let incidents = self.state.step(commands, &self.models.physics, || self.chance.direction());
        referee.digest(bytemuck::bytes_of(&self.state));
        if incidents.is_disturbed {
            referee.touch();
        }
        if let Some(scorer) = incidents.scorer {
            self.statistics.count(&self.state, &incidents, Fate::GoalFor.seen_from(scorer));
            referee.goal(scorer);
            if !referee.is_over() {
                self.state.kick_off(&mut self.chance);
                self.forecasts.advance(self.state.ball);
            }
        } else {
            self.forecasts.advance(self.state.ball);
            self.statistics.count(&self.state, &incidents, self.forecasts.truth().flight().fate);
        }
    }

    #[inline]
    fn update_views(&mut self) {
        knowledge::refresh(&mut self.views, &self.state, &self.forecasts);
    }

    fn backdrop(&self) -> Backdrop {
        scene::backdrop()
    }

    fn scene(&self, commands: &[Commands; 2]) -> Scene {
        scene::scene(&self.views, commands)
    }

    fn steer(&self, side: Side, pad: Pad, commands: &mut Commands) {
        commands[steering::STEERED] = steering::command(&self.views[side], side, pad);
    }

    fn statistics(&self, side: Side) -> Vec<(&'static str, i64)> {
        self.statistics.counts[side].by_key().into_iter().map(|(key, count)| (key, count.into())).collect()
    }

    fn receive(&mut self, side: Side, instruction: Instruction, referee: &mut Referee<Advice>) {
        match instruction {
            Instruction::Order(sector) => {
                let state = &mut self.state;
                state.orders[side].give(sector, &state.squads[side], state.ball.position.seen_from(side));
                self.update_views();
            }
            Instruction::Advice(advice) if usize::from(advice.player) < SQUAD => {
                referee.tell(side, Event::Own(advice.clone()));
                self.just_advised.push((side, advice));
            }
            Instruction::Advice(_) | Instruction::NoAdvice { .. } => self.statistics.counts[side].advice_failed += 1,
        }
    }

    fn tidy(options: Options) -> Options {
        options.tidy()
    }

    fn refresh(&mut self, referee: &Referee<Advice>) {
        self.state.score = referee.score();
        self.forecasts = Forecasts::new(self.state.ball, &self.models);
        self.views = [View::new(referee.rules(), &self.models.physics); 2];
        self.views.iter_mut().zip(self.strategies).for_each(|(view, strategies)| view.strategies = strategies);
        self.update_views();
    }

    fn position(&self, _: &Referee<Advice>) -> touchline_match::Options {
        touchline_match::Options::of(&Layout::of(&self.state))
    }

    fn place(&mut self, state: &touchline_match::Options, referee: &Referee<Advice>) -> Result<(), Flaw> {
        self.state = State { tick: referee.tick(), ..Flaw::read::<Layout>(&state.0)?.state()? };
        Ok(())
    }

    fn streams(&mut self) -> Vec<&mut Stream> {
        self.chance.streams()
    }

    fn trace(&self, _: &Referee<Advice>, commands: &[Commands; 2], fuel: [u64; 2]) -> impl Serialize {
        trace::line(&self.views, commands, fuel)
    }

    /// Each player makes roughly for the ball, and plays it roughly toward their goal.
    fn random_command(view: &View, chance: &mut Stream) -> Commands {
        std::array::from_fn(|player| {
            let mut roughly = |way: Vec2| way.unit() + Vec2::random_direction(chance) * 0.5;
            let (run, direction) =
                (roughly(view.meeting_point(player) - view.position(player)), roughly(THEIR_GOAL - view.ball.position));
            let action = match chance.below(8) {
                0 => Action::Stop,
                draw => Action::Kick(Kick { direction, power: chance.between(0.3, 1.2), lift: draw == 1 }),
            };
            let strategy = Strategy::ALL[chance.below(Strategy::ALL.len() as u32) as usize];
            Command::running(run, chance.between(0.5, 1.2)).with_action(action).with_strategy(strategy)
        })
    }
}

impl Football {
    /// What each team sees now.
    pub fn views(&self) -> &[View; 2] {
        &self.views
    }

    /// Whether an order that this team was given now would be taken, and not lapse.
    pub fn has_a_free_player(&self, side: Side) -> bool {
        let (state, ball) = (&self.state, self.state.ball.position.seen_from(side));
        state.orders[side].nearest_free(ball, &state.squads[side], ball).is_some()
    }

    pub fn models(&self) -> &Models {
        &self.models
    }

    #[inline]
    fn note_strategies(&mut self, commands: &[Commands; 2]) {
        for side in Side::BOTH {
            self.strategies[side] = commands[side].each_ref().map(|one| one.strategy().map_or(0, Strategy::code));
            self.views[side].strategies = self.strategies[side];
        }
        while let Some((side, advice)) = self.just_advised.pop() {
            self.statistics.count_advice(side, &advice, &commands[side]);
        }
    }
}
