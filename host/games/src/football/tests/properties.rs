use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use touchline_match::{
    Controller, Fault, FaultKind, Game, Input, Luck, Match, Offence, Outcome, Outside, Rules, Seed, Setup, Side,
    Stoppage, Stream, Verdict,
};

use super::effects::lopsided;
use super::{MODEL, exact, kick};
use crate::football::pitch::{AREA_RADIUS, OUR_GOAL, THEIR_GOAL};
use crate::football::snapshot::SnapshotHistory;
use crate::football::{
    self, Action, Algorithm, Ball, BallModel, Command, Commands, Football, Instruction, Models, Options, TeamOptions,
    Vec2, View, look_ahead, playbook,
};

type Event = touchline_match::Event<football::Advice>;

/// The same cases on every run, so that a failure is never a surprise in somebody else's change.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Clone, Copy, Debug)]
enum Style {
    Playbook,
    /// Steers by angles, and so would notice a negative zero.
    Angles,
    /// Heads for the ball now and then, and otherwise sends any bits at all.
    Noise,
    FailsOnTick(u32),
    FailsAfterTheWhistle,
}

struct Scripted {
    style: Style,
    model: BallModel,
    random: Stream,
    events: Vec<Event>,
    history: SnapshotHistory,
    snapshots: Vec<(u32, usize)>,
}

impl Controller<Football> for Scripted {
    fn notify(&mut self, _: u32, _: &View, event: &Event) -> Result<(), Stoppage> {
        self.events.push(event.clone());
        if matches!((self.style, event), (Style::FailsAfterTheWhistle, Event::MatchEnd)) {
            Err(offence())
        } else {
            Ok(())
        }
    }

    fn play(&mut self, tick: u32, view: &View) -> Result<Commands, Stoppage> {
        self.history.see(view);
        let newest = View::US.filter_map(|player| self.history.of(player).first());
        self.snapshots.extend(newest.filter(|one| one.tick == tick).map(|one| (tick, one.player)));
        if matches!(self.style, Style::FailsOnTick(tick) if tick == view.tick) {
            return Err(offence());
        }
        Ok([0, 1, 2, 3].map(|me| match self.style {
            Style::Angles => {
                let angle = |vector: Vec2| vector.y.atan2(vector.x);
                let wobble =
                    0.1 * (angle(view.ball.velocity) + angle(view.velocity(me + 4)) + angle(view.ball.position));
                let mut command = kick(Vec2::from_angle(angle(THEIR_GOAL - view.ball.position) + wobble), 1.0, me == 3);
                (command.run, command.effort) =
                    (Vec2::from_angle(angle(view.meeting_point(me) - view.position(me))), 1.0);
                command
            }
            Style::Noise => {
                const ODD: [f32; 8] = [f32::NAN, f32::INFINITY, f32::MAX, f32::MIN, 1e-45, 0.0, -0.0, 1.0];
                let mut word = || {
                    let bits = self.random.bits();
                    if bits >> 63 == 0 { ODD[bits as usize % 8].to_bits() } else { bits as u32 }
                };
                let command: Command =
                    bytemuck::cast([word(), word(), word(), word(), word(), word(), word() & 0xff03]);
                let chase = Command::running(view.ball.position - view.position(me), 1.0);
                if view.tick % 200 < 150 {
                    command.action().map_or(chase, |action| chase.with_action(action))
                } else {
                    command
                }
            }
            _ => {
                let strategy =
                    football::Strategy::ALL[if me == 0 { 0 } else { (view.tick as usize / 300 + 5 * me) % 14 }];
                playbook::command(view, &self.model, me, strategy)
            }
        }))
    }
}

fn offence() -> Stoppage {
    Stoppage::Offence(Box::new(Offence { kind: FaultKind::Trap, message: String::new(), backtrace: Vec::new() }))
}

struct Recording {
    outcome: Outcome,
    ticks: Vec<([View; 2], [Commands; 2])>,
    events: [Vec<Event>; 2],
    snapshots: [Vec<(u32, usize)>; 2],
}

fn record(styles: [Style; 2], luck: Luck, inputs: &[Input]) -> Recording {
    record_with(exact(&MODEL), styles, luck, inputs)
}

fn record_with(models: Models, styles: [Style; 2], luck: Luck, inputs: &[Input]) -> Recording {
    let rules = Rules { ticks: 2500, goals: 3, ..Football::ABOUT.standard_rules() };
    let mut teams = Side::BOTH.map(|side| Scripted {
        style: styles[side],
        model: models.predictors[side].seen_from(side),
        random: luck.team(side),
        events: Vec::new(),
        history: SnapshotHistory::new(luck, side),
        snapshots: Vec::new(),
    });
    let named = |model: &BallModel| Some(Algorithm { name: String::new(), model: model.clone() });
    let options = Options { physics: named(&models.physics), predictor: None };
    let own = models.predictors.each_ref().map(|model| TeamOptions { predictor: named(model), advisor: None });
    let state = Match::<Football>::start(&Setup { rules, luck, options, teams: own });
    let (mut ticks, outside) = (Vec::new(), Outside { recorded: inputs, source: None });
    let mut note = |state: &Match<Football>, _: [&Scripted; 2]| ticks.push((*state.game().views(), state.commands));
    let played = touchline_match::play(state, teams.each_mut(), outside, Some(&mut note));
    Recording {
        outcome: played.unwrap().0,
        ticks,
        snapshots: teams.each_ref().map(|team| team.snapshots.clone()),
        events: teams.map(|team| team.events),
    }
}

fn styles() -> impl Strategy<Value = [Style; 2]> {
    prop::array::uniform2(prop::sample::select(&[Style::Playbook, Style::Angles, Style::Noise][..]))
}

pub fn model() -> impl Strategy<Value = BallModel> {
    let rolling_on = BallModel { friction: 0.995, horizon: 40, ..lopsided() };
    prop::sample::select(vec![BallModel::STANDARD, BallModel::STANDARD, lopsided(), rolling_on])
}

fn luck() -> impl Strategy<Value = Luck> {
    any::<u64>().prop_map(|bits| Luck::new(Seed::from_bits(bits)))
}

fn orders() -> impl Strategy<Value = Vec<Input>> {
    let order = |(tick, (side, sector)): (u32, (usize, u8))| {
        Input::new(tick, Side::BOTH[side], &Instruction::Order(sector.try_into().unwrap()))
    };
    prop::collection::btree_map(0..2500_u32, (0..2_usize, 0..9_u8), 0..12)
        .prop_map(move |all| all.into_iter().map(order).collect())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn mirroring_the_luck_and_swapping_the_teams_mirrors_the_match(
        styles in styles(),
        luck in luck(),
        orders in orders(),
        models in [model(), model(), model()],
    ) {
        let swapped = Vec::from_iter(orders.iter().map(|order| Input::new(order.tick, order.team.other(), &order.read::<Instruction>().unwrap())));
        let ([physics, left, right], turned) = (models.clone(), models.map(|model| model.seen_from(Side::Right)));
        let original = record_with(Models { physics, predictors: [left, right] }, styles, luck, &orders);
        let [physics, right, left] = turned;
        let models = Models { physics, predictors: [left, right] };
        let mirror = record_with(models, [styles[1], styles[0]], luck.mirrored(), &swapped);
        prop_assert_eq!(original.ticks.len(), mirror.ticks.len());
        for ((views, _), (mirrored, _)) in original.ticks.iter().zip(&mirror.ticks) {
            // As bytes, which tells the zeros apart.
            let mirrored = [mirrored[1], mirrored[0]];
            prop_assert!(bytemuck::bytes_of(views) == bytemuck::bytes_of(&mirrored), "tick {}", views[0].tick);
        }
        prop_assert_eq!(&original.snapshots[0], &mirror.snapshots[1]);
        prop_assert!(original.outcome.stats.iter().eq(mirror.outcome.stats.iter().rev()));
        prop_assert_eq!(original.outcome.score, [mirror.outcome.score[1], mirror.outcome.score[0]]);
    }

    #[test]
    fn the_predicted_path_is_the_played_one_until_the_ball_is_touched(
        styles in styles(),
        luck in luck(),
        end in 0..2_usize,
        (physics, other) in (model(), model()),
    ) {
        // What the other team believes is no concern of this one's.
        let mut models = exact(&physics);
        models.predictors[1 - end] = other;
        let (ticks, model) = (record_with(models, styles, luck, &[]).ticks, physics.seen_from(Side::BOTH[end]));
        let is_disturbed = |(views, commands): &([View; 2], [Commands; 2])| {
            let plays = |team: usize| {
                View::US.into_iter().any(|me| views[team].can_play(me) && commands[team][me].action().is_some())
            };
            plays(0) || plays(1) || views[0].ticks_to_nudge == 1
        };
        let mut compared = 0;
        for (now, (views, _)) in ticks.iter().enumerate().step_by(3) {
            let view = &views[end];
            let path = look_ahead::ball_path(view.ball, &model);
            let last = path[path.len() - 1];
            prop_assert_eq!((view.flight().end, view.flight().ticks), (last.position, last.ticks));

            let untouched = ticks[now..].iter().take_while(|tick| !is_disturbed(tick)).take(200).count();
            for sample in path.iter().filter(|sample| sample.ticks as usize <= untouched) {
                match ticks.get(now + sample.ticks as usize).map(|(views, _)| &views[end]) {
                    Some(later) if later.score == view.score => {
                        prop_assert_eq!((later.ball.position, later.ball.height), (sample.position, sample.height));
                        compared += sample.ticks.min(1);
                    }
                    Some(_) => prop_assert!(view.flight().fate.is_goal() && *sample == last),
                    None => {}
                }
            }
        }
        prop_assert!(compared > 20);
    }

    #[test]
    fn no_command_takes_anything_off_the_pitch_or_makes_a_nan(other in styles(), luck in luck(), orders in orders()) {
        for (views, _) in record([Style::Noise, other[1]], luck, &orders).ticks {
            for view in &views {
                let words: &[f32] = bytemuck::cast_slice(bytemuck::bytes_of(view));
                prop_assert!(words[8..18].iter().chain(&words[24..]).all(|number| number.is_finite()));
                let Ball { position, velocity, height, .. } = view.ball;
                prop_assert!(position.x.abs() <= 492.0 && position.y.abs() <= 292.0);
                prop_assert!(velocity.length() <= 28.0 && height >= 0.0);
                for me in View::US {
                    let position = view.position(me);
                    prop_assert!(position.x.abs() <= 488.0 && position.y.abs() <= 288.0);
                    prop_assert!(view.velocity(me).length() < 3.001);
                    prop_assert!(me == 0 || position.distance(OUR_GOAL) > AREA_RADIUS - 0.001);
                }
            }
        }
    }
}

#[test]
fn each_team_is_told_what_its_own_predictor_says() {
    let physics = lopsided();
    let models = Models { physics: physics.clone(), predictors: [physics.clone(), MODEL.clone()] };
    let ticks = record_with(models, [Style::Playbook; 2], Luck::new(Seed::default()), &[]).ticks;
    for ([left, right], _) in &ticks {
        assert_eq!(left.flight(), look_ahead::flight(left.ball, &physics));
        assert_eq!(right.flight(), look_ahead::flight(right.ball, &MODEL));
    }
    let disagree = |([left, right], _): &&([View; 2], _)| left.meeting_point(1) != -right.meeting_point(5);
    assert!(ticks.iter().filter(disagree).count() > ticks.len() / 2);
}

#[test]
fn a_team_is_told_of_every_point_in_order() {
    let Recording { outcome, events, .. } = record([Style::Playbook, Style::Noise], Luck::new(Seed::default()), &[]);
    assert_eq!(outcome.score, [3, 0]);
    let points = |result: Event| [Event::PointStart, result].into_iter().cycle().take(6);
    let whole = |result| Vec::from_iter([Event::MatchStart].into_iter().chain(points(result)).chain([Event::MatchEnd]));
    assert_eq!(events, [whole(Event::PointWon), whole(Event::PointLost)]);
}

#[test]
fn every_30_ticks_the_next_of_the_eight_gets_a_snapshot() {
    let mut snapshots = record([Style::Playbook; 2], Luck::new(Seed::default()), &[]).snapshots;
    snapshots.sort();
    assert_eq!(snapshots[0][..5], [(0, 0), (60, 1), (120, 2), (180, 3), (240, 0)]);
    assert_eq!(snapshots[1][..5], [(30, 0), (90, 1), (150, 2), (210, 3), (270, 0)]);
}

#[test]
fn a_goal_clears_the_orders() {
    let luck = Luck::new(Seed::default());
    let styles = [Style::Playbook, Style::Noise];
    let goal = record(styles, luck, &[]).outcome.goals[0].tick;
    let order = Input::new(goal - 1, Side::Right, &Instruction::Order(0.try_into().unwrap()));
    let ticks = record(styles, luck, &[order]).ticks;
    let under_orders = |tick: u32| View::US.filter_map(|me| ticks[tick as usize].0[1].order(me)).count();
    assert_eq!([under_orders(goal - 1), under_orders(goal)], [1, 0]);
}

#[test]
fn a_fault_forfeits_by_the_goal_limit_to_nil_unless_the_whistle_has_gone() {
    let ending = |styles| {
        let outcome = record(styles, Luck::new(Seed::default()), &[]).outcome;
        (
            outcome.score,
            outcome.verdicts(),
            Vec::from_iter(outcome.faults.iter().map(|Fault { team, tick, .. }| (*team, *tick))),
        )
    };
    let (loss, win) = (Verdict::Loss, Verdict::Win);
    assert_eq!(ending([Style::FailsOnTick(9), Style::FailsOnTick(10)]), ([0, 3], [loss, win], vec![(Side::Left, 9)]));
    assert_eq!(ending([Style::FailsOnTick(9); 2]), ([0, 0], [loss; 2], vec![(Side::Left, 9), (Side::Right, 9)]));
    assert_eq!(ending([Style::FailsAfterTheWhistle, Style::Noise]), ending([Style::Playbook, Style::Noise]));
}

#[test]
fn a_pass_is_a_kick_that_a_teammate_plays_next_from_60_away() {
    use super::{Ground, at};
    use crate::football::statistics::Statistics;

    let passes = |receiver: usize, x| {
        let mut ground = Ground::new(Vec2::ZERO, Vec2::ZERO).with(&[(1, at(-15.0, 0.0)), (receiver, at(x, 0.0))]);
        let mut statistics = Statistics::default();
        for _ in 0..30 {
            let told = [(1, kick(at(1.0, 0.0), 1.0, false)), (receiver, Command::default().with_action(Action::Stop))];
            let incidents = ground.step(&told);
            statistics.count(&ground.state, &incidents, ground.view().flight().fate);
        }
        statistics.counts.map(|counts| counts.passes)
    };
    assert_eq!([passes(2, 100.0), passes(2, 55.0), passes(6, 100.0)], [[1, 0], [0, 0], [0, 0]]);
}
