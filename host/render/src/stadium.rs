//! What never moves: sky, grass, lines, boards and goals. Players are always inside it, so it is all
//! behind them.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use touchline_games::football::Vec2;
use touchline_games::football::pitch::{AREA_RADIUS, GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH};
use touchline_games::football::snapshot::GOAL_HEIGHT;

use crate::canvas::{Canvas, Point, Rgb};

const GRASS: [Rgb; 2] = [[62, 148, 62], [76, 166, 72]];
const WHITE: Rgb = [245, 245, 245];
const NET: Rgb = [200, 208, 214];
const STRIPES: u8 = 10;
const LINE_WIDTH: f32 = 4.0;
const BOARD_HEIGHT: f32 = 14.0;
const GOAL_DEPTH: f32 = 30.0;

pub fn draw(canvas: &mut Canvas) {
    let sky = |elevation: f32| {
        let share = (elevation / 0.7).min(1.0);
        [(196.0, 84.0), (224.0, 150.0), (246.0, 228.0)]
            .map(|(low, high): (f32, f32)| (low + (high - low) * share) as u8)
    };
    canvas.backdrop(sky, GRASS[0]);
    let length = 2.0 * HALF_LENGTH / f32::from(STRIPES);
    for x in (0..STRIPES).step_by(2).map(|stripe| f32::from(stripe) * length - HALF_LENGTH) {
        let corners = [(x, -HALF_WIDTH), (x + length, -HALF_WIDTH), (x + length, HALF_WIDTH), (x, HALF_WIDTH)];
        canvas.surface(corners.map(|(x, y)| at(x, y, 0.0)), GRASS[1]);
    }

    line(canvas, Vec2::new(0.0, -HALF_WIDTH), Vec2::new(0.0, HALF_WIDTH));
    arc(canvas, Vec2::ZERO, 70.0, 0.0, TAU);
    for end in [-1.0, 1.0] {
        let (x, y) = (end * HALF_LENGTH, end * HALF_WIDTH);
        arc(canvas, Vec2::new(x, 0.0), AREA_RADIUS, end * FRAC_PI_2, PI);
        line(canvas, Vec2::new(-HALF_LENGTH, y - 2.0 * end), Vec2::new(HALF_LENGTH, y - 2.0 * end));
        line(canvas, Vec2::new(x - 2.0 * end, -HALF_WIDTH), Vec2::new(x - 2.0 * end, HALF_WIDTH));
    }
    for end in [-1.0, 1.0] {
        net(canvas, end);
    }
    for end in [-1.0, 1.0] {
        let (x, y) = (end * HALF_LENGTH, end * HALF_WIDTH);
        board(canvas, Vec2::new(-HALF_LENGTH, y), Vec2::new(HALF_LENGTH, y), [46, 58, 74]);
        for side in [-1.0, 1.0] {
            board(canvas, Vec2::new(x, side * GOAL_HALF_WIDTH), Vec2::new(x, side * HALF_WIDTH), [66, 80, 98]);
        }
        let frame = [(-1.0, 0.0), (-1.0, GOAL_HEIGHT), (1.0, GOAL_HEIGHT), (1.0, 0.0)];
        for ends in frame.map(|(side, height)| at(x, side * GOAL_HALF_WIDTH, height)).windows(2) {
            canvas.bar(ends[0], ends[1], 3.5, WHITE);
        }
    }
}

fn at(x: f32, y: f32, height: f32) -> Point {
    (Vec2::new(x, y), height)
}

fn line(canvas: &mut Canvas, from: Vec2, to: Vec2) {
    let across = Vec2::new(from.y - to.y, to.x - from.x).unit() * (LINE_WIDTH / 2.0);
    canvas.polygon([from - across, from + across, to + across, to - across].map(|point| (point, 0.0)), WHITE);
}

fn arc(canvas: &mut Canvas, centre: Vec2, radius: f32, start: f32, sweep: f32) {
    const STEPS: u8 = 24;
    let point = |step: u8, radius: f32| {
        (centre + Vec2::from_angle(start + sweep * f32::from(step) / f32::from(STEPS)) * radius, 0.0)
    };
    let inner = (0..=STEPS).map(|step| point(step, radius - LINE_WIDTH / 2.0));
    canvas.polygon(inner.chain((0..=STEPS).rev().map(|step| point(step, radius + LINE_WIDTH / 2.0))), WHITE);
}

fn board(canvas: &mut Canvas, from: Vec2, to: Vec2, colour: Rgb) {
    canvas.polygon([(from, 0.0), (to, 0.0), (to, BOARD_HEIGHT), (from, BOARD_HEIGHT)], colour);
}

fn net(canvas: &mut Canvas, end: f32) {
    let (front, back) = (end * HALF_LENGTH, end * (HALF_LENGTH + GOAL_DEPTH));
    let posts =
        [(front, -GOAL_HALF_WIDTH), (back, -GOAL_HALF_WIDTH), (back, GOAL_HALF_WIDTH), (front, GOAL_HALF_WIDTH)];
    let posts = posts.map(|(x, y)| Vec2::new(x, y));
    for (panel, strands) in posts.windows(2).zip([2_u8, 8, 2]) {
        let (from, to) = (panel[0], panel[1]);
        canvas.surface([(from, 0.0), (to, 0.0), (to, GOAL_HEIGHT), (from, GOAL_HEIGHT)], [104, 122, 128]);
        // From afar the strands would only be a blur.
        if canvas.camera.see(from, 0.0).depth.min(canvas.camera.see(to, 0.0).depth) > 300.0 {
            continue;
        }
        for foot in (0..=strands).map(|strand| from + (to - from) * (f32::from(strand) / f32::from(strands))) {
            canvas.bar((foot, 0.0), (foot, GOAL_HEIGHT), 0.5, NET);
        }
        for height in [1.0, 2.0, 3.0].map(|strand| strand * GOAL_HEIGHT / 3.0) {
            canvas.bar((from, height), (to, height), 0.5, NET);
        }
    }
}
