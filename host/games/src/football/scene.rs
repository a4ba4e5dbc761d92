//! The pitch as shapes, as the left team sees it.

use touchline_match::Side;
use touchline_match::scene::{Area, Backdrop, Caption, Ink, Point, Scene, Shape};

use super::command::Commands;
use super::pitch::{AREA_RADIUS, GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH, OUR_GOAL, PLAYER_RADIUS, THEIR_GOAL};
use super::strategy::Strategy;
use super::vec2::Vec2;
use super::view::View;

pub fn backdrop() -> Backdrop {
    let mut shapes = vec![Shape::line([0.0, -HALF_WIDTH], [0.0, HALF_WIDTH], Ink::Marking).marked(':')];
    for goal in [OUR_GOAL, THEIR_GOAL] {
        shapes.push(Shape::circle([goal.x, 0.0], AREA_RADIUS, Ink::Marking).marked('.'));
        shapes.push(Shape::line([goal.x, -GOAL_HALF_WIDTH], [goal.x, GOAL_HALF_WIDTH], Ink::White).marked('#'));
    }
    Backdrop { area: Area::Field { length: 2.0 * HALF_LENGTH, width: 2.0 * HALF_WIDTH }, shapes }
}

pub fn scene(views: &[View; 2], commands: &[Commands; 2]) -> Scene {
    let (ball, end) = (views[Side::Left].ball, views[Side::Left].flight().end);
    let mut shapes = vec![Shape::text(point(end, Side::Left), "x", Ink::Faint)];
    for (side, view) in Side::BOTH.into_iter().zip(views) {
        shapes.extend(View::US.map(|player| {
            let ink = if view.order(player).is_some() { Ink::Highlight } else { Ink::of(side) };
            Shape::piece(point(view.position(player), side), PLAYER_RADIUS, label(side, player), ink)
        }));
    }
    let mark = if ball.is_low() { "O" } else { "o" };
    shapes.push(Shape::piece(point(ball.position, Side::Left), views[Side::Left].ball_radius, mark, Ink::Ball));
    Scene { shapes, captions: Side::BOTH.map(|side| strategies(side, &commands[side])).into() }
}

/// Where a scene has a point of this side's frame.
pub fn point(own: Vec2, side: Side) -> Point {
    let Vec2 { x, y } = own.seen_from(side);
    [x, y]
}

fn strategies(side: Side, commands: &Commands) -> Caption {
    let each = commands.iter().enumerate().map(|(player, command)| {
        format!("{} {:<17}", label(side, player), command.strategy().map_or("-", Strategy::name))
    });
    Caption { ink: Ink::of(side), text: each.collect() }
}

fn label(side: Side, player: usize) -> &'static str {
    [["0>", "1>", "2>", "3>"], ["<0", "<1", "<2", "<3"]][side][player]
}
