//! The lanes beside the same questions put plainly, one number at a time.

use fearless_simd::Level;
use touchline_match::{Seed, Stream};

use super::race::race_with;
use super::{Meeting, Pass, Passer};
use crate::football::pitch::{OUR_GOAL, THEIR_GOAL, inside_pitch};
use crate::football::tests::{Ground, MODEL, at, lopsided};
use crate::football::{Ball, BallModel, Fate, Flight, Kick, Vec2, View};

struct Plain<'a> {
    view: &'a View,
    reaction: f32,
}

impl Plain<'_> {
    fn approach(&self, number: usize, point: Vec2) -> Option<(f32, f32, f32)> {
        let velocity = self.view.velocity(number);
        let offset = point - (self.view.position(number) + velocity * self.reaction);
        let speed = (offset.x * velocity.x + offset.y * velocity.y) / offset.length().max(1.0);
        let is_barred =
            !number.is_multiple_of(4) && (point - [OUR_GOAL, THEIR_GOAL][number / 4]).length_squared() < 6400.0;
        (!is_barred).then(|| (offset.length(), speed, (velocity.length_squared() - speed * speed) * (0.22 / 0.4)))
    }

    fn shortfall(&self, number: usize, ticks: f32, point: Vec2) -> f32 {
        let able = self.approach(number, point).filter(|_| self.view.wait[number] <= ticks);
        able.map_or(1000.0, |(distance, speed, swerve)| {
            let running = (ticks - self.reaction).max(0.0);
            let gaining = running.min((3.0 - speed) * 2.5);
            let covered = gaining * (speed + gaining * 0.2) + (running - gaining) * 3.0;
            distance - 20.0 - (covered - swerve * (running / 6.0).min(1.0))
        })
    }

    fn arrival(&self, number: usize, flight: &Flight) -> f32 {
        self.approach(number, flight.end).map_or(f32::INFINITY, |(distance, speed, swerve)| {
            let lost = (3.0 - speed) * (3.0 - speed) * 1.25 + swerve;
            ((distance - 20.0 + lost) / 3.0 + self.reaction).max(self.view.wait[number]).max(flight.ticks as f32)
        })
    }

    /// The first of these players to the ball.
    fn first(&self, numbers: &[usize], path: &[(f32, Vec2)], flight: &Flight) -> Option<Meeting> {
        let best = |value: &dyn Fn(usize) -> f32| {
            numbers.iter().map(|&number| (number % 4, value(number))).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
        };
        let on_the_way = path.iter().find_map(|&(ticks, position)| {
            let (player, shortfall) = best(&|number| self.shortfall(number, ticks, position));
            (shortfall <= 0.0).then_some(Meeting { player, ticks, position })
        });
        let (player, ticks) = best(&|number| self.arrival(number, flight));
        let at_the_end = Meeting { player, ticks, position: flight.end };
        on_the_way.or((ticks.is_finite() && !flight.fate.is_goal()).then_some(at_the_end))
    }

    fn pass(&self, ball: Ball, model: &BallModel) -> Pass {
        let (path, flight) = playable(ball, model);
        let [ours, theirs] = [[0, 1, 2, 3], [4, 5, 6, 7]].map(|numbers| self.first(&numbers, &path, &flight));
        let before = path.iter().copied().filter(|&(ticks, _)| ours.is_none_or(|ours| ticks <= ours.ticks));
        let moments = before.chain(ours.map(|ours| (ours.ticks, ours.position)));
        let shortfalls = moments.flat_map(|(ticks, at)| (4..8).map(move |number| self.shortfall(number, ticks, at)));
        Pass { flight, ours, theirs, margin: shortfalls.fold(1000.0, f32::min) }
    }
}

fn playable(ball: Ball, model: &BallModel) -> (Vec<(f32, Vec2)>, Flight) {
    let mut path = Vec::new();
    let flight = model.follow(ball, |ticks, ball, fate| {
        path.extend((ball.is_low() && !fate.is_goal()).then_some((ticks as f32, ball.position)));
    });
    (path, flight)
}

/// Often crowded, and often near a wall or a goal.
fn any_view(random: &mut Stream) -> View {
    let centre = at(random.between(-600.0, 600.0), random.between(-330.0, 330.0));
    let mut near = |spread: f32, top_speed: f32| {
        let place = inside_pitch(centre + Vec2::random_direction(random) * random.between(0.0, spread), 12.0);
        (place, Vec2::random_direction(random) * random.between(-top_speed, 2.0 * top_speed).clamp(0.0, top_speed))
    };
    let (place, velocity) = near(50.0, 20.0);
    let mut view = Ground::new(place, velocity).view();
    for number in 0..8 {
        let (place, velocity) = near(if number % 2 == 0 { 700.0 } else { 150.0 }, 3.0);
        (view.position[0][number], view.position[1][number]) = (place.x, place.y);
        (view.velocity[0][number], view.velocity[1][number]) = (velocity.x, velocity.y);
    }
    view.wait = std::array::from_fn(|_| random.below(60).saturating_sub(44) as f32);
    view
}

#[test]
fn every_processor_gives_the_plain_answers_to_the_bit() {
    let mut random = Stream::new(Seed::default(), &[]);
    let slippery = BallModel { friction: 1.0, bounce: 1.2, stop_below: 0.0, mass: 0.5, horizon: 70, ..MODEL.clone() };
    let mut fates = Vec::new();
    for model in [&MODEL, &MODEL, &slippery, &lopsided()].into_iter().cycle().take(2000) {
        let (mut view, kicker) = (any_view(&mut random), random.below(4) as usize);
        let kicks = Vec::from_iter((0..random.below(20)).map(|_| Kick {
            direction: Vec2::random_direction(&mut random) * random.below(20) as f32,
            power: random.between(-0.1, 1.5),
            lift: random.below(3) == 0,
        }));

        let (mut path, flight) = playable(view.ball, model);
        path.insert(0, (0.0, view.ball.position));
        let race =
            [0, 1, 2, 3, 4, 5, 6, 7].map(|one| Plain { view: &view, reaction: 0.0 }.first(&[one], &path, &flight));
        let (passer, before) = (Passer::new(&view, model, kicker), view);
        view.wait[kicker] = 15.0;
        let struck = kicks.iter().map(|kick| kick.strike(view.ball, view.velocity(kicker), model));
        let passes = Vec::from_iter(struck.map(|ball| Plain { view: &view, reaction: 1.0 }.pass(ball, model)));

        // Their text tells −0 from 0.
        for level in [Level::new(), Level::baseline()] {
            assert_eq!(format!("{:?}", race_with(level, &before, model)), format!("{race:?}"));
            assert_eq!(format!("{:?}", passer.evaluate_with(level, &kicks)), format!("{passes:?}"));
        }
        fates.extend(passes.iter().map(|pass| pass.flight.fate));
    }
    assert!([Fate::Stopped, Fate::Moving, Fate::GoalFor, Fate::GoalAgainst].iter().all(|fate| fates.contains(fate)));
}
