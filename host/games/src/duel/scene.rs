//! The arena as shapes for the terminal, and as numbers for the painter.

use touchline_duel::{CEILING, Command, FLOOR, Mode, Player, Rect, STANDING, TICKS_PER_SECOND, Vec2, WALL, World};
use touchline_match::Side;
use touchline_match::scene::{Area, Backdrop, Caption, Ink, Point, Scene, Shape};

/// A scene's units in one of the game's. Replays keep whole numbers of them.
pub const SCALE: f32 = 100.0;
const CHARGE_CELLS: f32 = 10.0;
/// The whistle's count is shown once it is this low.
const WARNING_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub fn point(Vec2 { x, y }: Vec2) -> Point {
    [SCALE * x, SCALE * ((CEILING + FLOOR) / 2.0 - y)]
}

pub fn backdrop(mode: Mode) -> Backdrop {
    let (arena, mut shapes) = (mode.arena(), Vec::new());
    for (side, way) in Side::BOTH.into_iter().zip([-1.0, 1.0]) {
        // A character is larger than any box is thick, so each is the line along its middle.
        let spine = |&Rect { left, right, bottom, top }: &Rect, ink| {
            let (x, y) = ((left + right) / 2.0, (bottom + top) / 2.0);
            let ends = if right - left > top - bottom { [(left, y), (right, y)] } else { [(x, bottom), (x, top)] };
            let [at, to] = ends.map(|(x, y)| point(Vec2::new(way * x, y)));
            Shape::line(at, to, ink)
        };
        shapes.push(spine(&arena.goal, Ink::of(side)).marked(if mode == Mode::Football { ':' } else { '.' }));
        shapes.extend(
            arena
                .solids
                .iter()
                .map(|solid| spine(solid, if mode == Mode::Volley { Ink::White } else { Ink::of(side) }).marked('#')),
        );
    }
    Backdrop { area: Area::Field { length: SCALE * 2.0 * WALL, width: SCALE * (CEILING - FLOOR) }, shapes }
}

pub fn scene(world: &World, ticks_to_whistle: u32) -> Scene {
    let figures = Side::BOTH.into_iter().flat_map(|side| figure(&world.players[side], Ink::of(side)));
    let ball = Shape::piece(point(world.ball.position), SCALE * world.mode.arena().radius, "O", Ink::Ball);
    let meter = |side: Side| {
        let cells = "=".repeat((CHARGE_CELLS * world.players[side].charge).round() as usize);
        format!("{side} kick [{cells:<width$}]", width = CHARGE_CELLS as usize)
    };
    let mut text = Side::BOTH.map(meter).join("   ");
    if ticks_to_whistle <= WARNING_TICKS {
        let call = if world.mode == Mode::Volley { "over the net within" } else { "the ball starts again in" };
        text += &format!("   {call} {} s", ticks_to_whistle.div_ceil(TICKS_PER_SECOND));
    }
    Scene { shapes: figures.chain([ball]).collect(), captions: vec![Caption { ink: Ink::White, text }] }
}

/// The ball's x, y and angle in hundredths of a radian, clockwise, and the ticks to the whistle. Then each player's
/// x, y, x and y velocities, facing, aim and charge in hundredths, and 1 if it presses `lift` plus 2 for `stop`.
pub fn pose(world: &World, angle: f32, ticks_to_whistle: u32, commands: &[Command; 2]) -> Vec<i16> {
    let [x, y] = point(world.ball.position);
    let players = world.players.iter().zip(commands).flat_map(|(player, command)| {
        let ([x, y], Vec2 { x: across, y: up }) = (point(player.position), player.velocity * SCALE);
        let buttons = f32::from(u8::from(command.lift) + 2 * u8::from(command.stop));
        [x, y, across, -up, player.facing, 100.0 * player.aim, 100.0 * player.charge, buttons]
    });
    let numbers = [x, y, -100.0 * angle, ticks_to_whistle as f32].into_iter().chain(players);
    numbers.map(|number| number.round() as i16).collect()
}

fn figure(player: &Player, ink: Ink) -> [Shape; 3] {
    let part = |up: f32, label| Shape::piece(point(player.position + Vec2::new(0.0, up)), 20.0, label, ink);
    let is_striding = player.position.y > STANDING || (2.0 * player.position.x).rem_euclid(2.0) < 1.0;
    let legs = if is_striding && player.velocity.length() > 1.0 { "/ \\" } else { "A" };
    [part(-0.45, legs), part(0.0, "H"), part(0.45, if player.facing > 0.0 { "@>" } else { "<@" })]
}
