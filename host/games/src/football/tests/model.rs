//! The forward model is the engine.

use proptest::prelude::*;
use touchline_match::{Game, Input, Luck, Match, Seed, Setup, Side};

use super::properties::{model, seeded};
use crate::football::model::{Plan, World};
use crate::football::{Algorithm, BallModel, Command, Football, Instruction, Options, Strategy, View, playbook};
use crate::roll_out::Span;

fn start(physics: &BallModel, luck: Luck) -> Match<Football> {
    let options = Options { physics: Some(Algorithm { name: String::new(), model: physics.clone() }), predictor: None };
    Match::start(&Setup { rules: Football::ABOUT.standard_rules(), luck, options, teams: Default::default() })
}

fn models(physics: &BallModel, side: Side) -> [BallModel; 2] {
    [physics.seen_from(side), physics.seen_from(side.other())]
}

/// A kick-off, a contest and a nudge each leave the ball nobody's.
fn has_drawn_luck(state: &Match<Football>, before: &View) -> bool {
    let now = &state.game().views()[0];
    let has_played = |player: usize| now.wait[player] > before.wait[player];
    now.last_touch().is_none() && (now.ticks_to_nudge == 240 || (0..8).any(has_played))
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The model is never put right between draws of luck, so any difference would grow.
    #[test]
    fn a_step_is_the_engines_bit_for_bit_until_luck_is_drawn(seed: u64, physics in model(), is_left: bool) {
        let (luck, side) = (Luck::new(Seed::from_bits(seed)), Side::BOTH[usize::from(is_left)]);
        let (mut state, mut chance, models) = (start(&physics, luck), luck.team(side), models(&physics, side));
        state.receive(&Input::new(0, side, &Instruction::Order(2.try_into().unwrap()))).unwrap();
        let (mut world, mut compared) = (World::of(&state.game().views()[side]), 0);
        while state.referee().tick() < 1500 && !state.referee().is_over() {
            let views = *state.game().views();
            state.commands = views.map(|view| Football::random_command(&view, &mut chance));
            let commands = [state.commands[side], state.commands[side.other()].map(Command::mirrored)];
            let plan = Plan { span: Span { ticks: 1, command_ticks: 0, commanded: 0xff }, commands, ..Plan::default() };
            world = world.roll_out(&plan, &views[side], &models).0;
            state.step();

            let real = &state.game().views()[side];
            prop_assert_eq!((world.score, world.goal != 0), (real.score, real.score != views[side].score));
            if world.goal != 0 || has_drawn_luck(&state, &views[0]) {
                world = World::of(real);
                continue;
            }
            prop_assert_eq!(bytemuck::bytes_of(&world), bytemuck::bytes_of(&World::of(real)).to_vec());
            prop_assert_eq!(world.views(real, &models[0])[0].packed().to_vec(), real.packed());
            compared += 1;
        }
        prop_assert!(compared > 200);
    }

    #[test]
    fn the_playbook_steers_a_roll_out_as_it_would_a_match(seed: u64, physics in model(), codes in prop::array::uniform4(0..14_usize)) {
        let (mut state, strategies) = (start(&physics, Luck::new(Seed::from_bits(seed))), codes.map(|code| Strategy::ALL[code]));
        let (first, models) = (state.game().views()[Side::Right], [Side::Left, Side::Right].map(|side| models(&physics, side)));
        let mut real = first;
        while real.tick < 300 {
            let views = *state.game().views();
            let command = |side: Side, player| playbook::command(&views[side], &models[side][0], player, strategies[player]);
            state.commands = Side::BOTH.map(|side| [0, 1, 2, 3].map(|player| command(side, player)));
            state.step();
            if state.referee().score() != [0; 2] || has_drawn_luck(&state, &views[0]) {
                break;
            }
            real = state.game().views()[Side::Right];
        }
        let span = Span { ticks: real.tick, ..Span::default() };
        let plan = Plan { span, strategies: [strategies.map(Strategy::code); 2], ..Plan::default() };
        let (end, work) = World::of(&first).roll_out(&plan, &first, &models[Side::Right]);
        prop_assert_eq!((end, work.steered), (World::of(&real), 8 * u64::from(real.tick)));
    }

    #[test]
    fn any_bytes_are_survived_as_a_world_and_a_plan(bytes in prop::collection::vec(prop::sample::select(&[0_u8, 1, 0x43, 0x7f, 0x80, 0xc3, 0xff][..]), 484)) {
        let (world, plan) = bytes.split_at(size_of::<World>());
        let world = World { goal: 0, ..bytemuck::pod_read_unaligned(world) };
        let models = [BallModel::STANDARD, BallModel::STANDARD];
        let (end, work) = world.roll_out(&bytemuck::pod_read_unaligned(plan), &View::default(), &models);
        prop_assert!(work.ticks <= 1200);
        for view in [world, end].into_iter().flat_map(|world| world.views(&View::default(), &models[0])) {
            let columns: &[f32] = bytemuck::cast_slice(&view.packed()[96..]);
            prop_assert!(view.ball.position.is_finite() && columns.iter().all(|number| number.is_finite()));
        }
    }
}

#[test]
fn luck_is_the_teams_own_and_a_roll_out_can_stop_at_the_ball() {
    let (physics, models) = (BallModel::STANDARD, [BallModel::STANDARD, BallModel::STANDARD]);
    let view = start(&physics, Luck::new(Seed::default())).game().views()[0];
    let plan = Plan { span: Span { ticks: 500, ..Span::default() }, until_in_reach: 1, ..Plan::default() };
    let at_the_ball = World::of(&view).roll_out(&plan, &view, &models).0;
    assert!(
        at_the_ball.last_touch == -1 && (0..8).any(|player| at_the_ball.views(&view, &physics)[0].can_play(player))
    );

    let one_tick = Plan { span: Span { ticks: 1, ..plan.span }, ..plan };
    let stuck = |luck| World { luck, ticks_to_nudge: 1, ..World::of(&view) }.roll_out(&one_tick, &view, &models).0.ball;
    assert!(stuck(1) == stuck(1) && stuck(1) != stuck(2));
}
