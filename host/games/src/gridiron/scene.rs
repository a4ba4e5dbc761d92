//! The part of the field around the runner: as shapes for the terminal, and as numbers for the painter.

use touchline_gridiron::{End, LENGTH, PLAY_TICKS, Play, Player, SPOT, TICKS_PER_SECOND, Vec2, WIDTH};
use touchline_match::Side;
use touchline_match::scene::{Area, Backdrop, Caption, Ink, Point, Scene, Shape};

use super::rounds::{Rounds, Run, winners};

/// A scene's units in a yard.
pub const SCALE: f32 = 28.0;
/// Half of what is in the picture, in yards. The whole field would leave a player smaller than a character.
const HALF: Vec2 = Vec2::new(20.0, 12.0);
/// How far ahead of the runner the middle of the picture is, and how much it shows beyond the lines.
const AHEAD: f32 = 5.0;
const MARGIN: f32 = 2.0;
const END_ZONE: f32 = 10.0;
/// In a pose, for a gain that there is not.
const NONE: f32 = -9999.0;

/// The place on the field that is in the middle of the picture.
#[derive(Clone, Copy, Default)]
pub struct Camera(Vec2);

impl Camera {
    pub fn on(runner: Vec2) -> Camera {
        let x = runner.x.clamp(HALF.x - MARGIN, WIDTH + MARGIN - HALF.x);
        Camera(Vec2::new(x, (runner.y - AHEAD).clamp(HALF.y - END_ZONE, LENGTH + END_ZONE + MARGIN - HALF.y)))
    }

    pub fn point(self, place: Vec2) -> Point {
        let Vec2 { x, y } = (place - self.0) * SCALE;
        [x, y]
    }

    fn sees(self, place: Vec2) -> bool {
        (place.x - self.0.x).abs() < HALF.x && (place.y - self.0.y).abs() < HALF.y
    }
}

pub fn backdrop() -> Backdrop {
    Backdrop { area: Area::Field { length: 2.0 * SCALE * HALF.x, width: 2.0 * SCALE * HALF.y }, shapes: Vec::new() }
}

pub fn scene(play: &Play, rounds: &Rounds) -> Scene {
    let (attacker, camera) = (rounds.attacker, Camera::on(play.runner().position));
    let mut shapes = markings(camera, rounds.to_beat);
    let defenders = play.defence.iter().map(|player| (player, "X", attacker.other()));
    let blockers = play.blockers().iter().map(|player| (player, "O", attacker));
    // Those who are held go first, so that they hide nobody.
    let mut players = Vec::from_iter(defenders.chain(blockers).chain([(play.runner(), "@", attacker)]));
    players.sort_by_key(|(player, ..)| !player.is_held);
    for (Player { position, is_held, .. }, label, side) in
        players.into_iter().filter(|(one, ..)| camera.sees(one.position))
    {
        shapes.push(Shape::piece(
            camera.point(*position),
            SCALE / 2.0,
            if *is_held { "#" } else { label },
            Ink::of(side),
        ));
    }
    Scene { shapes, captions: captions(play, rounds) }
}

/// `docs/gridiron.md` lists the numbers.
pub fn pose(play: &Play, rounds: &Rounds) -> Vec<i16> {
    let bits = |players: &[Player]| players.iter().rev().fold(0.0, |bits, one| 2.0 * bits + f32::from(one.is_held));
    let hundredths = |run: Option<Run>| run.map_or(NONE, |run| 100.0 * run.gain);
    let (last_side, last) = rounds.last().unzip();
    let mut numbers = vec![
        f32::from(rounds.attacker as u8),
        rounds.finished as f32,
        rounds.length as f32,
        if rounds.is_over { -1.0 } else { play.tick as f32 },
        hundredths(rounds.to_beat),
        last_side.map_or(-1.0, |side| f32::from(side as u8)),
        last.map_or(-1.0, |run| f32::from(run.end as u8)),
        hundredths(last),
        bits(&play.offence),
        bits(&play.defence),
    ];
    numbers.extend(rounds.totals.map(|totals| totals.yards as f32));
    let places = play.offence.iter().chain(&play.defence).map(|player| player.position);
    numbers.extend(
        [Camera::on(play.runner().position).0].into_iter().chain(places).flat_map(|at| [100.0 * at.x, 100.0 * at.y]),
    );
    for runs in &rounds.latest {
        let [left, right] = winners(runs).map(f32::from);
        numbers.extend([100.0 * runs[0].gain, 100.0 * runs[1].gain, left + 2.0 * right]);
    }
    numbers.into_iter().map(|number| number.round() as i16).collect()
}

fn markings(camera: Camera, to_beat: Option<Run>) -> Vec<Shape> {
    let (middle, mut shapes) = (camera.0, Vec::new());
    let [west, east] = [(middle.x - HALF.x).max(0.0), (middle.x + HALF.x).min(WIDTH)];
    let point = |x, y| camera.point(Vec2::new(x, y));
    let yard_lines = (0..=20).map(|line| {
        let (y, gain) = (5.0 * line as f32, SPOT.y - 5.0 * line as f32);
        let is_special = [0.0, SPOT.y, LENGTH].contains(&y);
        (y, format!("{gain:+}"), if is_special { (Ink::White, '-') } else { (Ink::Faint, '.') })
    });
    let target = to_beat.map(|run| (SPOT.y - run.gain, format!("to beat {:+.2}", run.gain), (Ink::Yellow, '=')));
    for (y, label, (ink, mark)) in yard_lines.chain(target).filter(|&(y, ..)| camera.sees(Vec2::new(middle.x, y))) {
        shapes.push(Shape::line(point(west, y), point(east, y), ink).marked(mark));
        shapes.push(Shape::text(point(west + 1.0, y), label, ink));
    }
    for x in [0.0, WIDTH].into_iter().filter(|&x| camera.sees(Vec2::new(x, middle.y))) {
        shapes.push(Shape::line(point(x, middle.y - HALF.y), point(x, middle.y + HALF.y), Ink::White).marked('|'));
    }
    shapes
}

fn captions(play: &Play, rounds: &Rounds) -> Vec<Caption> {
    let seconds = (PLAY_TICKS - play.tick).div_ceil(TICKS_PER_SECOND);
    let (round, attacker, gain) = (rounds.finished + 1, rounds.attacker, play.gain());
    let mut status = if rounds.is_over {
        "full time".into()
    } else {
        format!("round {round} of {}: {attacker} runs, {gain:+.1} yards, {seconds} s", rounds.length)
    };
    if let Some((side, Run { gain, end })) = rounds.last() {
        let how = match end {
            End::Touchdown => "a touchdown",
            End::Tackle => "tackled",
            End::OutOfBounds => "out of bounds",
            End::Clock => "out of time",
        };
        status += &format!("   last: {side} {gain:+.2}, {how}");
    }
    let row = |side: Side| {
        let cell = |runs: &[Run; 2]| format!("{:>6.1}{}", runs[side].gain, if winners(runs)[side] { '*' } else { ' ' });
        let text = format!("{:<5}{}", side.to_string(), String::from_iter(rounds.latest.iter().map(cell)));
        Caption { ink: Ink::of(side), text }
    };
    vec![Caption { ink: Ink::White, text: status }, row(Side::Left), row(Side::Right)]
}
