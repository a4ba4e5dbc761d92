//! The other games' models are their engines too. Football has tests of its own.

use std::borrow::Borrow;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use touchline_match::{Game, Luck, Match, Options, Rules, Seed, Setup, Side, Stream};

use super::Span;
use crate::classic::{self, Classic};
use crate::duel::{self, Duel};
use crate::gridiron::{self, Gridiron};

const ONE_TICK: Span = Span { ticks: 1, command_ticks: 0, commanded: u32::MAX };

struct Trial<G: Game> {
    state: Match<G>,
    chance: Stream,
}

impl<G: Game> Trial<G> {
    fn new(rules: &Rules, seed: u64) -> Trial<G> {
        let (luck, none) = (Luck::new(Seed::from_bits(seed)), Options::default());
        let setup = Setup::read(&Rules { ticks: 1500, ..rules.clone() }, luck, &none, [&none; 2]).unwrap();
        Trial { state: Match::start(&setup), chance: luck.team(Side::Left) }
    }

    fn view(&self, side: Side) -> G::View {
        *self.state.observe(side).borrow()
    }

    /// Gives the commands that it played, until the match is over.
    fn step(&mut self) -> Option<[G::Command; 2]> {
        self.state.commands = Side::BOTH.map(|side| G::random_command(&self.view(side), &mut self.chance));
        self.state.step();
        (!self.state.referee().is_over()).then_some(self.state.commands)
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_duels_model_is_its_engine_until_the_next_serve(seed: u64, mode in 0..3_usize, side in prop::sample::select(&Side::BOTH[..])) {
        const WHISTLE: usize = 6;
        let mut trial = Trial::<Duel>::new(&Duel::ABOUT.variants()[mode], seed);
        let mut world = trial.view(side);
        while let Some(commands) = trial.step() {
            let theirs = touchline_duel::Command::unpack(commands[side.other()]).mirrored().pack();
            let was_due = world[WHISTLE] == 1;
            world = duel::model::roll_out(&world, &duel::model::Plan { span: ONE_TICK, commands: [commands[side], theirs] }).0;
            let real = trial.view(side);
            if world[duel::model::GOAL] != 0 {
                prop_assert_eq!(&world[..4], &real[..4]);
            }
            if world[duel::model::GOAL] != 0 || was_due {
                world = real;
            }
            world[WHISTLE] = real[WHISTLE];
            prop_assert_eq!(world, real);
        }
    }

    #[test]
    fn gridirons_model_is_its_engine_until_the_next_play(seed: u64) {
        let mut trial = Trial::<Gridiron>::new(&Gridiron::ABOUT.standard_rules(), seed);
        let mut world = trial.view(Side::Left);
        while let Some([left, right]) = trial.step() {
            let (offence, defence) = if touchline_gridiron::View::unpack(&world).is_attacking { (left, right) } else { (right, left) };
            let directions = [&offence[..7], &defence[..]].concat().try_into().unwrap();
            world = gridiron::model::roll_out(&world, &gridiron::model::Plan { span: ONE_TICK, directions }).0;
            let real = trial.view(Side::Left);
            prop_assert_eq!(world[1][gridiron::model::END] != 0, real[0][1] == 0);
            if real[0][1] == 0 {
                world = real;
            }
            prop_assert_eq!(world, real);
        }
    }

    #[test]
    fn classics_model_is_its_engine_until_the_ball_is_nudged(seed: u64, side in prop::sample::select(&Side::BOTH[..])) {
        let mut trial = Trial::<Classic>::new(&Classic::ABOUT.standard_rules(), seed);
        let copy = |trial: &Trial<Classic>| {
            let (tick, is_ours) = (trial.state.referee().tick(), trial.state.acting().includes(side));
            classic::model::World::of(&trial.state.game().state, side, tick / 2 % 4 + if is_ours { 0 } else { 4 })
        };
        let mut world = copy(&trial);
        while let Some(actions) = trial.step() {
            let (ours, theirs) = (actions[side], actions[side.other()]);
            let action = if world.next < 4 { ours } else if theirs <= 8 { 8 - theirs } else { theirs };
            let was_due = world.stuck == 20;
            world = world.roll_out(&classic::model::Plan { span: ONE_TICK, actions: [action; 8] }).0;
            if world.goal != 0 || was_due {
                world = copy(&trial);
            }
            prop_assert_eq!(world, copy(&trial));
        }
    }

    #[test]
    fn any_bytes_are_survived(bytes in prop::collection::vec(prop::sample::select(&[0_u8, 0, 1, 0x43, 0x7f, 0x80, 0xff][..]), 700)) {
        fn read<T: bytemuck::Pod>(bytes: &[u8]) -> T {
            bytemuck::pod_read_unaligned(&bytes[..size_of::<T>()])
        }
        let (mut world, plan) = (bytes[..480].to_vec(), &bytes[480..]);
        // Or most would be over already.
        world[12..16].fill(0);
        world[28..32].fill(0);
        let (duel, ticks) = duel::model::roll_out(&read(&world), &read(plan));
        prop_assert!(ticks <= 1200 && duel[8..14].iter().all(|&bits| f32::from_bits(bits).is_finite()));
        let (gridiron, _) = gridiron::model::roll_out(&read(&world), &read(plan));
        prop_assert!(gridiron[2..].iter().all(|row| f32::from_bits(row[0]).is_finite()));
        let (classic, _) = read::<classic::model::World>(&world).roll_out(&read(plan));
        prop_assert!((1..22).contains(&classic.ball[1]));
    }
}
