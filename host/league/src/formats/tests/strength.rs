//! How near a table comes to the truth, among 1,000 teams of known strength. `docs/contests.md` has the figures.

use touchline_match::{Seed, Stream};

use super::{Played, Trial, field};
use crate::formats::Format;
use crate::formats::placing::{Challenge, Climbers, PLACES_ABOVE};
use crate::formats::swiss::Swiss;
use crate::statistics::pairs::{ELO_PER_LOGIT, logistic};
use crate::statistics::ratings::{Evidence, rate_quickly};

const TEAMS: usize = 1000;
/// Of one round.
const ROUND_ROBIN: f64 = (TEAMS * (TEAMS - 1)) as f64;
/// The standard deviations of the strengths, in Elo. A narrower field is harder to sort.
const SPREADS: [f64; 3] = [200.0, 300.0, 500.0];

struct World {
    spread: f64,
    strengths: Vec<f64>,
    random: Stream,
}

/// A ladder whose challenges are played as soon as they are made.
#[derive(Default)]
struct Ladder {
    teams: usize,
    challenges: Vec<Challenge>,
    evidence: Evidence,
}

impl World {
    fn new(spread: f64) -> World {
        let mut random = Stream::new(Seed::from_bits(spread as u64), &[]);
        let mut normal = || (0..12).map(|_| f64::from(random.between(0.0, 1.0))).sum::<f64>() - 6.0;
        World { spread, strengths: (0..TEAMS).map(|_| spread * normal()).collect(), random }
    }

    /// Between equals, one match in five is drawn.
    fn play(&mut self, [a, b]: [usize; 2]) -> Played {
        let expected = logistic((self.strengths[a] - self.strengths[b]) / ELO_PER_LOGIT);
        let (roll, half_draw) = (f64::from(self.random.between(0.0, 1.0)), 0.2 * expected.min(1.0 - expected));
        ([roll < expected - half_draw, roll > expected + half_draw].map(u32::from), [false; 2])
    }

    /// `table` is best first.
    #[track_caller]
    fn assert_sorted(&self, what: &str, table: impl Iterator<Item = usize>, matches: usize) {
        let true_place = |team: usize| self.strengths.iter().filter(|&&other| other > self.strengths[team]).count();
        let squares: usize = table.enumerate().map(|(place, team)| place.abs_diff(true_place(team)).pow(2)).sum();
        let spearman = 1.0 - 6.0 * squares as f64 / (TEAMS * (TEAMS * TEAMS - 1)) as f64;
        let share = matches as f64 / ROUND_ROBIN;
        println!("{what}, spread {}: {spearman:.3} on {:.2}% of a round robin", self.spread, 100.0 * share);
        assert!(spearman >= 0.95 && share <= 0.03);
    }
}

impl Ladder {
    fn ratings(&self) -> Vec<f64> {
        rate_quickly(self.teams, &self.evidence).iter().map(|elo| elo.estimate).collect()
    }

    fn admit(&mut self, newcomers: usize, world: &mut World) {
        self.teams += newcomers;
        loop {
            let new = match Climbers::new(self.teams, self.challenges.iter().copied()) {
                climbers if self.teams <= PLACES_ABOVE as usize => climbers.among_everybody(),
                climbers if climbers.is_any_due() => climbers.near_their_level(&self.ratings(), &mut world.random),
                _ => Vec::new(),
            };
            if new.is_empty() {
                return;
            }
            for teams in new {
                let halves = [(); 2].map(|()| world.play(teams).0).map(|[ours, theirs]| 1 + ours - theirs);
                let mut pairs = crate::Pentanomial::default();
                pairs.0[(halves[0] + halves[1]) as usize] = 1;
                self.evidence.push((teams.into(), pairs));
                self.challenges.push(Challenge { teams, is_played: true });
            }
        }
    }
}

#[test]
fn a_swiss_sorts_a_thousand_teams_on_few_matches() {
    for spread in SPREADS {
        let (mut world, mut field) = (World::new(spread), field(TEAMS, Swiss.usual_rounds(TEAMS)));
        field.entrants.iter_mut().for_each(|one| one.seeded = None);
        let trial = Trial::new(&Swiss, field).play(|_, entrants| world.play(entrants));
        world.assert_sorted("Swiss", trial.course().places.iter().map(|place| place.entrant), trial.results.len());
    }
}

#[test]
fn a_large_ladder_sorts_a_thousand_teams_on_few_matches() {
    for (spread, at_a_time) in SPREADS.into_iter().flat_map(|spread| [(spread, TEAMS), (spread, 8)]) {
        let (mut world, mut ladder) = (World::new(spread), Ladder::default());
        (0..TEAMS / at_a_time).for_each(|_| ladder.admit(at_a_time, &mut world));
        let (ratings, mut table) = (ladder.ratings(), Vec::from_iter(0..TEAMS));
        table.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
        world.assert_sorted(
            &format!("a ladder, {at_a_time} at a time"),
            table.into_iter(),
            2 * ladder.challenges.len(),
        );
    }
}
