use std::borrow::Borrow;

use touchline_match::Side::{self, Left as WEST, Right as EAST};
use touchline_match::{
    Acting, Controller, Game, Luck, Match, Never, Options, Outcome, Outside, Rules, Seed, Setup, Stoppage, Stream,
    Verdict,
};

use super::grid::{Cell, Mark};
use super::state::{KICK, State};
use super::{Classic, Sight};

type Event = touchline_match::Event<Never>;

const N: i32 = 1;
const W: i32 = 3;
const E: i32 = 5;
const DO_NOTHING: i32 = 10;

/// The first player of each side is where it is put, and the rest are out of the way.
struct Ground(State, Stream);

impl Ground {
    fn new(west: (i8, i8), east: (i8, i8), ball: (i8, i8)) -> Ground {
        let team =
            |(x, y), aside| [Cell::new(x, y), Cell::new(aside, 21), Cell::new(aside + 1, 21), Cell::new(aside + 2, 21)];
        Ground(
            State::new([team(west, 2), team(east, 70)], Cell::new(ball.0, ball.1)),
            Stream::new(Seed::default(), &[]),
        )
    }

    fn turn(&mut self, side: Side, action: i32) -> &mut Ground {
        self.0.turn(side, 0, action, &mut self.1);
        self
    }

    fn pass_turns(&mut self, turns: usize) -> &mut Ground {
        (0..turns).for_each(|_| _ = self.0.turn(EAST, 3, DO_NOTHING, &mut self.1));
        self
    }

    /// West's first player, East's, and the ball.
    fn places(&self) -> [(i8, i8); 3] {
        let pieces = &self.0.pieces;
        [pieces.players[0][0], pieces.players[1][0], pieces.ball].map(|cell| (cell.x, cell.y))
    }
}

#[test]
fn west_sees_the_field_turned_about_and_itself_as_east() {
    let ground = Ground::new((20, 1), (21, 2), (21, 1));
    assert_eq!(ground.0.sight(EAST, 0), Sight { player: 0, area: 0o000_070_026, ball: 1, position: Cell::new(21, 2) });
    assert_eq!(ground.0.sight(WEST, 0), Sight { player: 0, area: 0o333_072_006, ball: 3, position: Cell::new(58, 21) });
}

#[test]
fn the_heading_is_the_nearest_of_eight() {
    const CLOCKWISE_FROM_EAST: [u8; 8] = [5, 8, 7, 6, 3, 0, 1, 2];
    for (x, y) in (-77..=77).flat_map(|x| (-20..=20).map(move |y| (x, y))).filter(|&offset| offset != (0, 0)) {
        let eighths = (f64::from(y).atan2(f64::from(x)) / std::f64::consts::FRAC_PI_4).round() as i32;
        assert_eq!(Cell::new(0, 0).heading_to(Cell::new(x, y)), CLOCKWISE_FROM_EAST[eighths.rem_euclid(8) as usize]);
    }
}

#[test]
fn a_step_needs_an_empty_cell() {
    assert_eq!(Ground::new((9, 9), (20, 9), (40, 9)).turn(WEST, W).turn(EAST, W).places(), [(10, 9), (19, 9), (40, 9)]);
    for (east, action) in
        [((10, 9), W), ((20, 1), N), ((77, 9), E), ((20, 9), 4), ((20, 9), DO_NOTHING), ((20, 9), -1), ((20, 9), 259)]
    {
        assert_eq!(Ground::new((9, 9), east, (40, 9)).turn(EAST, action).places()[1], east);
    }
}

#[test]
fn a_push_moves_the_ball_one_cell_if_there_is_room() {
    assert_eq!(Ground::new((9, 9), (20, 9), (19, 9)).turn(EAST, W).places(), [(9, 9), (19, 9), (18, 9)]);
    assert_eq!(Ground::new((18, 9), (20, 9), (19, 9)).turn(EAST, W).places(), [(18, 9), (20, 9), (19, 9)]);
    assert_eq!(Ground::new((9, 9), (2, 5), (1, 5)).turn(EAST, KICK).0.scorer(), Some(EAST));
}

#[test]
fn a_pushers_cell_is_marked_empty_until_its_next_turn() {
    let mut ground = Ground::new((19, 8), (20, 9), (19, 9));
    assert_eq!(ground.turn(EAST, W).0.grid[Cell::new(19, 9)], Mark::Empty);
    assert_eq!(ground.turn(WEST, N).places()[..2], [(19, 9); 2]);
    assert_eq!(ground.turn(EAST, DO_NOTHING).0.grid[Cell::new(19, 9)], Mark::East);
}

#[test]
fn a_kick_is_a_push_and_then_ten_turns_of_flight_unless_blocked() {
    let mut ground = Ground::new((9, 3), (41, 9), (40, 9));
    assert_eq!(ground.turn(EAST, KICK).places()[1..], [(40, 9), (38, 9)]);
    assert_eq!(ground.pass_turns(15).places()[2], (29, 9));

    let mut blocked = Ground::new((35, 9), (41, 9), (40, 9));
    blocked.turn(EAST, KICK).pass_turns(3).turn(WEST, N);
    assert_eq!(blocked.pass_turns(5).places()[2], (36, 9));
}

#[test]
fn a_kick_at_nothing_is_a_step_to_true_north_for_both_sides() {
    assert_eq!(
        Ground::new((9, 9), (20, 9), (40, 9)).turn(WEST, KICK).turn(EAST, KICK).places()[..2],
        [(9, 8), (20, 8)]
    );
}

#[test]
fn a_ball_that_stays_beside_a_player_for_21_turns_is_nudged_along_its_column() {
    let mut ground = Ground::new((9, 9), (41, 9), (40, 9));
    assert_eq!(ground.pass_turns(20).places()[2], (40, 9));
    assert!(matches!(ground.pass_turns(1).places()[2], (40, row) if row != 9));
    assert_eq!(Ground::new((9, 9), (42, 9), (40, 9)).pass_turns(100).places()[2], (40, 9));
}

/// Answers at random from `actions`, or else heads for the ball.
struct Scripted {
    random: Stream,
    actions: &'static [i32],
    events: Vec<(u32, Event)>,
}

impl Controller<Classic> for Scripted {
    fn notify(&mut self, tick: u32, _: &Sight, event: &Event) -> Result<(), Stoppage> {
        self.events.push((tick, event.clone()));
        Ok(())
    }

    fn play(&mut self, _: u32, sight: &Sight) -> Result<i32, Stoppage> {
        let action = self.actions[self.random.below(self.actions.len() as u32) as usize];
        Ok(if action == i32::MAX { sight.ball.into() } else { action })
    }
}

fn play(rules: &Rules, luck: Luck, teams: &mut [Scripted; 2], mut spectator: impl FnMut(&Match<Classic>)) -> Outcome {
    let none = Options::default();
    let state = Match::start(&Setup::read(rules, luck, &none, [&none; 2]).unwrap());
    touchline_match::play(state, teams.each_mut(), Outside::default(), Some(&mut |state, _| spectator(state)))
        .unwrap()
        .0
}

fn teams(luck: Luck, actions: &'static [i32]) -> [Scripted; 2] {
    Side::BOTH.map(|side| Scripted { random: luck.team(side), actions, events: Vec::new() })
}

#[test]
fn after_3000_turns_without_a_point_both_are_told_that_they_lost_one() {
    let (luck, rules) = (Luck::new(Seed::default()), Rules { ticks: 7000, ..Classic::ABOUT.standard_rules() });
    let mut teams = teams(luck, &[DO_NOTHING]);
    let outcome = play(&rules, luck, &mut teams, |_| {});
    assert_eq!((outcome.score, outcome.verdicts()), ([0, 0], [Verdict::Draw; 2]));
    let told = [
        (0, Event::MatchStart),
        (0, Event::PointStart),
        (3000, Event::PointLost),
        (6000, Event::PointLost),
        (7000, Event::MatchEnd),
    ];
    assert_eq!(teams.map(|team| team.events), [told.clone(), told]);
}

#[test]
fn whatever_the_teams_answer_turns_go_in_order_and_nothing_leaves_the_field() {
    for luck in (0..40).map(|seed| Luck::new(Seed::from_bits(seed))) {
        let mut teams =
            teams(luck, &[i32::MAX, i32::MAX, i32::MAX, i32::MAX, KICK, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, i32::MIN]);
        let mut turn = 0;
        let outcome = play(&Classic::ABOUT.standard_rules(), luck, &mut teams, |state| {
            let side = [EAST, WEST][turn % 2];
            assert_eq!(
                (state.acting(), state.observe(side).borrow().player),
                (Acting::Only(side), (turn / 2 % 4) as u8)
            );
            let pieces = &state.game().state.pieces;
            let mut cells = pieces.players.as_flattened().iter().chain([&pieces.ball]);
            assert!(cells.all(|cell| (1..78).contains(&cell.x) && (1..22).contains(&cell.y)));
            turn += 1;
        });
        assert!(outcome.goals.len() >= 2);
    }
}
