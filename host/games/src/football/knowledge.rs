//! What the host works out for the teams on every tick.

use touchline_match::Side;

use super::forecast::{Forecast, Forecasts};
use super::lanes::{Four, Vec2s};
use super::pitch::{SQUAD, STUCK_TICKS, TOP_SPEED};
use super::state::{NOBODY, State};
use super::view::View;

/// A player this near a low ball has intercepted it already.
const AT_THE_BALL: f32 = 15.0;

/// Each of a squad's chances of getting to the ball, in the squad's own frame.
#[derive(Clone, Copy)]
struct Chances {
    point: Vec2s,
    /// Negative for a player who cannot intercept.
    ticks: Four,
    confidence: Four,
    ticks_to_end: Four,
}

/// Brings both teams' views up to date.
#[inline]
pub fn refresh(views: &mut [View; 2], state: &State, forecasts: &Forecasts) {
    let mut chances = work_out(state, forecasts.believed_by(Side::Left));
    let able = Side::BOTH.map(|side| state.squads[side].able_to_play(&state.ball.seen_from(side)));
    for side in Side::BOTH {
        let forecast = forecasts.believed_by(side);
        if side == Side::Right && !forecasts.are_agreed() {
            std::hint::cold_path();
            chances = work_out(state, forecast);
        }
        let (view, flight) = (&mut views[side], forecast.flight());
        view.tick = state.tick;
        view.score = [state.score[side], state.score[side.other()]];
        view.last_touch = match state.last_touch {
            NOBODY => NOBODY,
            player => player ^ (side as usize * SQUAD) as u32,
        };
        view.ticks_to_nudge = STUCK_TICKS - state.lingered;
        view.anchor = state.anchor.seen_from(side);
        view.ball = state.ball.seen_from(side);
        view.flight_end = flight.end.seen_from(side);
        view.flight_ticks = flight.ticks;
        view.fate = flight.fate.seen_from(side) as u32;
        view.orders = state.orders[side];
        view.can_play = able[side] | able[side.other()] << SQUAD;

        let (us, them) = (&state.squads[side], &state.squads[side.other()]);
        let (ours, theirs) = (&chances[side], &chances[side.other()]);
        view.position = columns(us.position, them.position);
        view.velocity = columns(us.velocity, them.velocity);
        view.wait = column(us.wait, them.wait);
        view.intercept_point = columns(ours.point, theirs.point);
        view.intercept_ticks = column(ours.ticks, theirs.ticks);
        view.confidence = column(ours.confidence, theirs.confidence);
        view.ticks_to_end = column(ours.ticks_to_end, theirs.ticks_to_end);
    }
}

#[inline]
fn work_out(state: &State, forecast: &Forecast) -> [Chances; 2] {
    // All eight are taken in the left team's frame, to share the samples.
    let players = [state.squads[0].position, state.squads[1].position.turned()];
    let (path, flight) = (forecast.path(), forecast.flight());
    let end = Vec2s::splat(flight.end);
    let mut found = [(end, Four::splat(-1.0)); 2];

    let mut offer = |ticks: usize, range: f32| {
        let ball = &path[ticks];
        if !ball.is_low() {
            return;
        }
        let (point, range_squared) = (Vec2s::splat(ball.position), Four::splat(range * range));
        for (found, players) in found.iter_mut().zip(players) {
            let in_time = (players - point).length_squared().simd_le(range_squared);
            *found = (Vec2s::choose(in_time, point, found.0), in_time.select(Four::splat(ticks as f32), found.1));
        }
    };
    // Latest first, so that each player is left with the earliest. A ball in the goal is out of play.
    let (last, step) = (flight.ticks as usize, forecast.model.sample_ticks as usize);
    if last > 0 && !flight.fate.is_goal() {
        offer(last, last as f32 * TOP_SPEED);
    }
    for sample in (1..=last.saturating_sub(1) / step).rev() {
        offer(sample * step, (sample * step) as f32 * TOP_SPEED);
    }
    offer(0, AT_THE_BALL);

    let top_speed = Four::splat(TOP_SPEED);
    Side::BOTH.map(|side| {
        let (players, (point, ticks)) = (players[side], found[side]);
        let spare = Four::ONE - (players - point).length() / (ticks * top_speed);
        let later = ticks.simd_gt(Four::ZERO) & spare.simd_gt(Four::ZERO);
        Chances {
            point: if side == Side::Left { point } else { point.turned() },
            ticks,
            confidence: later.select(spare, Four::ONE & ticks.simd_eq(Four::ZERO)),
            ticks_to_end: (players - end).length() / top_speed,
        }
    })
}

#[inline]
fn column(ours: Four, theirs: Four) -> [f32; 2 * SQUAD] {
    bytemuck::cast([ours, theirs])
}

/// Takes each team's vectors in its own frame. Adding zero turns −0 into 0.
#[inline]
fn columns(ours: Vec2s, theirs: Vec2s) -> [[f32; 2 * SQUAD]; 2] {
    let (ours, theirs) = (ours + Vec2s::ZERO, theirs.turned());
    [column(ours.x, theirs.x), column(ours.y, theirs.y)]
}
