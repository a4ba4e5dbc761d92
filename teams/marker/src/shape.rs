//! Where to be when the ball is somebody else's to play. `rehearser` uses this too.

use touchline_sdk::prelude::*;

/// Where each player runs. Whoever is first to the ball decides whether we attack or defend.
pub fn targets(view: &View) -> [Vec2; 4] {
    let race = view.race();
    let soonest = |numbers: std::ops::Range<usize>| {
        let never = Meeting { player: numbers.start as u8, ticks: 999.0, position: view.ball.flight.end };
        race[numbers].iter().flatten().fold(never, |best, &one| if one.ticks < best.ticks { one } else { best })
    };
    let (ours, theirs) = (soonest(1..4), soonest(4..8));
    let (first, mut spots) = if ours.ticks <= theirs.ticks + 2.0 {
        let ahead = (THEIR_GOAL - ours.position).unit();
        let beside = |side: f32| ours.position + ahead * 120.0 + Vec2::new(-ahead.y, ahead.x) * side;
        (ours.position, [beside(-100.0), beside(100.0)])
    } else {
        let others = view.them[1..].iter().filter(|them| them.number != usize::from(theirs.player));
        let danger = others.min_by(|a, b| a.position.x.total_cmp(&b.position.x)).unwrap_or(&view.them[1]);
        let mark = (danger.position + danger.velocity * 10.0).toward(OUR_GOAL, 20.0);
        (theirs.position.toward(OUR_GOAL, 24.0), [mark, theirs.position.toward(OUR_GOAL, 150.0)])
    };
    let [a, b] = [[2, 3], [1, 3], [1, 2]][usize::from(ours.player) - 1];
    let run = |player: usize, spot: usize| view.us[player].position.distance(spots[spot]);
    if run(a, 1) + run(b, 0) < run(a, 0) + run(b, 1) {
        spots.reverse();
    }
    let mut targets = [first; 4];
    (targets[a], targets[b]) = (spots[0], spots[1]);
    targets
}
