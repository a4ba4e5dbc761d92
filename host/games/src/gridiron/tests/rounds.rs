use std::borrow::Borrow;

use touchline_gridiron::{PackedCommand, View, pack_command};
use touchline_match::{
    AnyMatch, Controller, Event, Game, Input, Luck, Match, Never, Options, Outcome, Outside, Pad, Rules, Seed, Setup,
    Side, Stoppage,
};

use super::*;
use crate::gridiron::Gridiron;

/// Its runner goes backward for so many ticks in each round, and its defence never moves. So it loses more than the
/// 5 yards of standing still, by an amount that the test chooses.
struct Retreater {
    ticks: &'static [u32],
    heard: Vec<Event<Never>>,
    /// As each play started.
    views: Vec<View>,
}

impl Controller<Gridiron> for Retreater {
    fn notify(&mut self, _: u32, _: &<Gridiron as Game>::View, event: &Event<Never>) -> Result<(), Stoppage> {
        self.heard.push(event.clone());
        Ok(())
    }

    fn play(&mut self, _: u32, view: &<Gridiron as Game>::View) -> Result<PackedCommand, Stoppage> {
        let view = View::unpack(view);
        self.views.extend((view.play.tick == 0).then_some(view));
        let retreats = view.is_attacking && view.play.tick < self.ticks[view.round as usize];
        Ok(pack_command([NORTH * -f32::from(retreats)]))
    }
}

fn start(rules: &Rules, seed: u64) -> Match<Gridiron> {
    let none = Options::default();
    Match::start(&Setup::read(rules, Luck::new(Seed::from_bits(seed)), &none, [&none; 2]).unwrap())
}

fn play_under(rules: Rules, ticks: [&'static [u32]; 2]) -> (Outcome, [Retreater; 2]) {
    let mut teams = ticks.map(|ticks| Retreater { ticks, heard: Vec::new(), views: Vec::new() });
    let played = touchline_match::play(start(&rules, 1), teams.each_mut(), Outside::default(), None);
    (played.unwrap().0, teams)
}

fn play(ticks: [&'static [u32]; 2]) -> (Outcome, [Retreater; 2]) {
    play_under(Gridiron::ABOUT.rules_to(ticks[0].len() as u32), ticks)
}

fn view(state: &Match<Gridiron>, side: Side) -> View {
    View::unpack(state.observe(side).borrow())
}

#[test]
fn a_match_is_ten_rounds_and_at_most_24_000_ticks_and_equal_gains_give_a_point_to_each() {
    assert_eq!(Gridiron::ABOUT.standard_rules(), Gridiron::ABOUT.rules_to(10));
    let (outcome, _) = play([&[0; 10]; 2]);
    assert_eq!((outcome.score, outcome.ticks), ([10, 10], 24_000));
    let counts = ["yards", "touchdowns", "longest_run"].map(|key| outcome.stats[0].count(key));
    assert_eq!(counts, [-50, 0, -5]);
}

#[test]
fn rounds_count_before_yards_and_every_round_is_played() {
    let (outcome, [left, _]) = play([&[0, 0, 0, 200], &[1, 1, 1, 0]]);
    assert_eq!(outcome.score, [3, 1]);
    assert!(outcome.stats[0].count("yards") < outcome.stats[1].count("yards"));
    let round = |result| [Event::PointStart, Event::PointStart, result];
    let rounds = [Event::PointWon, Event::PointWon, Event::PointWon, Event::PointLost].map(round).concat();
    assert_eq!(left.heard, [&[Event::MatchStart], &rounds[..], &[Event::MatchEnd]].concat());
}

#[test]
fn yards_decide_a_level_match_by_inches_and_otherwise_it_is_drawn() {
    assert_eq!(play([&[0, 3], &[2, 0]]).0.score, [1, 2]);
    assert_eq!(play([&[0, 2], &[3, 0]]).0.score, [2, 1]);
    assert_eq!(play([&[0, 2], &[2, 0]]).0.score, [1, 1]);
}

#[test]
fn a_round_that_the_tick_limit_cuts_short_counts_for_nothing() {
    let rules = Rules { ticks: 2 * 2400 + 1300, ..Gridiron::ABOUT.rules_to(4) };
    let (outcome, _) = play_under(rules, [&[0, 2, 100, 0], &[3, 0, 200, 0]]);
    assert_eq!((outcome.score, outcome.ticks, outcome.stats[0].count("yards")), ([2, 1], 6100, -10));
}

#[test]
fn going_first_alternates_and_the_second_knows_the_gain_and_meets_the_same_paces() {
    let (_, [left, right]) = play([&[0; 4]; 2]);
    let first = left.views[0].is_attacking;
    let attacks = Vec::from_iter(left.views.iter().map(|view| view.is_attacking == first));
    assert_eq!(attacks, [true, false, false, true, true, false, false, true]);
    for (at, (ours, theirs)) in left.views.iter().zip(&right.views).enumerate() {
        assert!(ours.is_attacking != theirs.is_attacking && ours.play == theirs.play);
        assert_eq!((ours.round, ours.rounds, ours.us.yards), (at as u32 / 2, 4, -5.0 * (at / 2) as f32));
        assert_eq!(ours.gain_to_beat, (at % 2 == 1).then_some(-5.0));
    }
    assert!(left.views[0].play == left.views[1].play && left.views[1].play != left.views[2].play);
}

#[test]
fn the_coin_is_fair_and_paces_are_normal() {
    let views = Vec::from_iter((0..2000).map(|seed| view(&start(&Gridiron::ABOUT.standard_rules(), seed), Side::Left)));
    let share = |holds: &dyn Fn(&View) -> bool| views.iter().filter(|view| holds(view)).count() as f32 / 2000.0;
    // The shares of a normal distribution below −1, 0, +0.5 and +1 deviation.
    for (pace, below) in [(0.6001, 0.159), (0.7, 0.5), (0.75, 0.691), (0.7999, 0.841)] {
        assert!((share(&|view| view.play.defence[5].pace < pace) - below).abs() < 0.035, "{pace}");
    }
    assert!((share(&|view| view.is_attacking) - 0.5).abs() < 0.035);
}

#[test]
fn a_touchdown_gains_75_and_two_of_them_share_the_round() {
    let mut state = start(&Gridiron::ABOUT.rules_to(1), 1);
    while !AnyMatch::is_over(&state) {
        // The defence runs for the sidelines.
        let defence =
            view(&state, Side::Left).play.defence.map(|one| Vec2::new((one.position.x - 25.9).signum(), -0.3));
        let attacker = state.game().rounds.attacker;
        state.commands[attacker] = pack_command([NORTH]);
        state.commands[attacker.other()] = pack_command(defence);
        state.step();
    }
    let outcome = state.outcome();
    assert_eq!(outcome.score, [1, 1]);
    assert_eq!(["yards", "touchdowns", "longest_run"].map(|key| outcome.stats[1].count(key)), [75, 1, 75]);
}

#[test]
fn a_person_has_the_runner_until_they_hand_it_back_and_a_linebacker_while_they_steer() {
    let state = start(&Gridiron::ABOUT.standard_rules(), 1);
    let attacker = state.game().rounds.attacker;
    let overruled = |side, x, buttons| {
        let mut state = state.clone();
        state.commands = [[[0.5; 2]; 11]; 2];
        state.receive(&Input::steering(0, side, Some(Pad { x, y: 0, buttons }))).unwrap();
        state.steer();
        Vec::from_iter(state.commands[side].into_iter().enumerate().filter(|(_, direction)| *direction != [0.5; 2]))
    };
    assert_eq!(overruled(attacker, -100, 0), [(0, [-1.0, 0.0])]);
    assert_eq!(overruled(attacker, 0, 0), [(0, [0.0, 0.0])]);
    assert_eq!(overruled(attacker.other(), 100, 0), [(5, [1.0, 0.0])]);
    assert_eq!([overruled(attacker, -100, 1), overruled(attacker.other(), 0, 0)], [[], []]);
}
