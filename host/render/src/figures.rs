//! The players and the ball, farthest first so that nearer ones hide them.

use std::f32::consts::TAU;

use touchline_games::football::pitch::{KEEPER, SQUAD};
use touchline_games::football::snapshot::FIGURE;
use touchline_games::football::{Snapshot, Vec2};

use crate::canvas::{Canvas, Rgb};

/// The left team's, then the right's.
const SHIRTS: [Rgb; 2] = [[30, 100, 235], [226, 44, 44]];
const KEEPERS: [Rgb; 2] = [[110, 200, 255], [255, 150, 130]];
const SKIN: Rgb = [226, 178, 140];
const DARK: Rgb = [34, 34, 40];
const SHADOW: Rgb = [40, 106, 44];

pub fn draw(canvas: &mut Canvas, snapshot: &Snapshot) {
    let others = (0..2 * SQUAD).filter(|&number| number != snapshot.player);
    let mut things: Vec<(Vec2, Option<usize>)> =
        others.map(|number| (snapshot.players[number], Some(number))).chain([(snapshot.ball, None)]).collect();
    let eye = snapshot.players[snapshot.player];
    things.sort_by(|a, b| b.0.distance(eye).total_cmp(&a.0.distance(eye)));

    for &(place, player) in &things {
        let radius = if player.is_some() { FIGURE.x / 2.0 } else { 0.8 * snapshot.ball_radius };
        canvas.polygon(
            (0..16_u8).map(|step| (place + Vec2::from_angle(f32::from(step) * TAU / 16.0) * radius, 0.0)),
            SHADOW,
        );
    }
    for (place, player) in things {
        let Some(number) = player else {
            ball(canvas, snapshot);
            continue;
        };
        let side = if number < SQUAD { snapshot.side } else { snapshot.side.other() };
        figure(canvas, place, if number % SQUAD == KEEPER { KEEPERS[side] } else { SHIRTS[side] });
    }
}

/// A cut-out that faces the camera.
fn figure(canvas: &mut Canvas, foot: Vec2, shirt: Rgb) {
    let across = canvas.camera.rightward();
    // Each part's left and right edges, its bottom and its top.
    let parts = [
        ([-4.2, -1.2, 0.0, 10.0], SKIN),
        ([1.2, 4.2, 0.0, 10.0], SKIN),
        ([-4.6, -1.0, 0.0, 4.5], DARK),
        ([1.0, 4.6, 0.0, 4.5], DARK),
        ([-8.0, 8.0, 14.5, 22.0], SKIN),
        ([-5.2, 5.2, 9.0, 15.0], [240, 240, 240]),
        ([-5.5, 5.5, 14.0, 26.0], shirt),
        ([-8.0, 8.0, 20.5, 26.0], shirt),
    ];
    for ([left, right, bottom, top], colour) in parts {
        let corners = [(left, bottom), (right, bottom), (right, top), (left, top)];
        canvas.polygon(corners.map(|(side, height)| (foot + across * side, height)), colour);
    }
    let head = (foot, FIGURE.y - 4.2);
    canvas.disc(head, 4.2, Vec2::ZERO, [70, 48, 34]);
    canvas.disc(head, 3.7, Vec2::new(0.0, 0.25), SKIN);
}

fn ball(canvas: &mut Canvas, snapshot: &Snapshot) {
    let (centre, radius) = ((snapshot.ball, snapshot.ball_height), snapshot.ball_radius);
    canvas.disc(centre, radius, Vec2::ZERO, DARK);
    canvas.disc(centre, 0.92 * radius, Vec2::ZERO, [255, 255, 255]);
    canvas.disc(centre, 0.26 * radius, Vec2::ZERO, DARK);
    for patch in 0..5_u8 {
        canvas.disc(centre, 0.2 * radius, Vec2::from_angle(f32::from(patch) * TAU / 5.0 + 0.3) * 3.7, DARK);
    }
}
