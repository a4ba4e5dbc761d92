//! The three drawing imports, which a game adds to its own interface.

use touchline_match::scene::{Ink, Point, Shape};
use wasmtime::Result;
use wasmtime::component::{ComponentType, Lift, LinkerInstance};

use crate::charges::{CALL, charge, charge_text};
use crate::host::{Caller, Host};

/// More than this on one tick are dropped.
const DRAWINGS: usize = 200;
const CHARACTERS: usize = 80;

/// Where a scene has a point of one team's frame.
pub type Placing = fn(&Host, Point) -> Point;

#[derive(Clone, Copy, ComponentType, Lift)]
#[component(record)]
struct Vec2 {
    x: f32,
    y: f32,
}

#[derive(Clone, Copy, ComponentType, Lift)]
#[component(enum)]
#[repr(u8)]
#[expect(dead_code, reason = "wasmtime makes them")]
enum Colour {
    #[component(name = "white")]
    White,
    #[component(name = "red")]
    Red,
    #[component(name = "yellow")]
    Yellow,
    #[component(name = "green")]
    Green,
    #[component(name = "blue")]
    Blue,
    #[component(name = "magenta")]
    Magenta,
}

/// `scale` is how many of a scene's units make one of a team's.
pub fn add_drawing(tools: &mut LinkerInstance<'_, Host>, placing: Placing, scale: f32) -> Result<()> {
    let place = move |store: &Caller<'_>, Vec2 { x, y }| placing(store.data(), [x, y]);
    tools.func_wrap("draw-line", move |store, (start, end, colour): (Vec2, Vec2, Colour)| {
        let line = Shape::line(place(&store, start), place(&store, end), colour.ink());
        draw(store, line)
    })?;
    tools.func_wrap("draw-circle", move |store, (centre, radius, colour): (Vec2, f32, Colour)| {
        let circle = Shape::circle(place(&store, centre), scale * radius, colour.ink());
        draw(store, circle)
    })?;
    tools.func_wrap("draw-text", move |mut store, (at, text, colour): (Vec2, String, Colour)| {
        charge_text(&mut store, &text)?;
        let text = Shape::text(place(&store, at), String::from_iter(text.chars().take(CHARACTERS)), colour.ink());
        draw(store, text)
    })
}

fn draw(mut store: Caller<'_>, shape: Shape) -> Result<()> {
    let drawings = &mut store.data_mut().shown.drawings;
    if drawings.len() < DRAWINGS && shape.is_finite() {
        drawings.push(shape);
    }
    charge(store, CALL)
}

impl Colour {
    fn ink(self) -> Ink {
        [Ink::White, Ink::Red, Ink::Yellow, Ink::Green, Ink::Blue, Ink::Magenta][self as usize]
    }
}
