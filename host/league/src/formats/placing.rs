//! Whom a ladder's teams challenge.
//!
//! While it is small, everybody. After that each makes a few challenges at a time, among teams that are ever nearer to
//! it in the table: the first ones find its level, and the last ones, against equals, tell the most.

use std::collections::HashSet;

use touchline_match::Stream;

/// The size up to which everybody meets everybody, on a new ladder.
pub const PLACES_ABOVE: u32 = 64;
/// How many a team has made once it is placed. It makes more when those opponents leave.
const CHALLENGES: usize = 12;
/// A team that has been challenged so often makes no more of its own.
const ENOUGH_OPPONENTS: usize = 2 * CHALLENGES;
/// How many it makes before it waits for their results.
pub(crate) const AT_ONCE: usize = 2;
/// It chooses among at least so many, so that the graph of who has met stays in one piece.
const NARROWEST: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Challenge {
    /// The challenger first.
    pub teams: [usize; 2],
    pub is_played: bool,
}

#[derive(Clone, Default)]
struct Climber {
    opponents: HashSet<usize>,
    made: usize,
    /// Of those that it has made.
    unplayed: usize,
}

pub(crate) struct Climbers(Vec<Climber>);

impl Climbers {
    pub fn new(teams: usize, challenges: impl Iterator<Item = Challenge>) -> Climbers {
        let mut climbers = Climbers(vec![Climber::default(); teams]);
        challenges.for_each(|challenge| climbers.add(challenge));
        climbers
    }

    /// The challenges that are missing for everybody to have met.
    pub fn among_everybody(&self) -> Vec<[usize; 2]> {
        let all = (0..self.0.len()).flat_map(|a| (a + 1..self.0.len()).map(move |b| [a, b]));
        all.filter(|[a, b]| !self.0[*a].opponents.contains(b)).collect()
    }

    /// Whether [`Self::near_their_level`] would give any.
    pub fn is_any_due(&self) -> bool {
        (0..self.0.len()).any(|team| self.due(team) > 0)
    }

    /// The challenges that are due now.
    pub fn near_their_level(mut self, ratings: &[f64], random: &mut Stream) -> Vec<[usize; 2]> {
        let (teams, mut challenges) = (self.0.len(), Vec::new());
        let mut table = Vec::from_iter(0..teams);
        table.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
        for (place, &team) in table.iter().enumerate() {
            let (due, climber) = (self.due(team), &self.0[team]);
            let either_side = (1..teams).flat_map(|away| [place.checked_sub(away), Some(place + away)]).flatten();
            let nearest = either_side.filter_map(|at| table.get(at)).filter(|one| !climber.opponents.contains(one));
            let width = if due == 0 { 0 } else { (teams >> (climber.made / AT_ONCE).min(16)).max(NARROWEST) };
            let mut candidates = Vec::from_iter(nearest.take(width).copied());
            for _ in 0..due {
                let teams = [team, candidates.swap_remove(random.below(candidates.len() as u32) as usize)];
                self.add(Challenge { teams, is_played: false });
                challenges.push(teams);
            }
        }
        challenges
    }

    /// One challenge may be outstanding, so that a slow opponent holds nobody up.
    fn due(&self, team: usize) -> usize {
        let Climber { opponents, made, unplayed } = &self.0[team];
        let room = ENOUGH_OPPONENTS.min(self.0.len() - 1).saturating_sub(opponents.len());
        if *unplayed > 1 { 0 } else { CHALLENGES.saturating_sub(*made).min(room).min(AT_ONCE) }
    }

    fn add(&mut self, Challenge { teams: [challenger, opponent], is_played }: Challenge) {
        self.0[opponent].opponents.insert(challenger);
        let climber = &mut self.0[challenger];
        climber.opponents.insert(opponent);
        climber.made += 1;
        climber.unplayed += usize::from(!is_played);
    }
}
