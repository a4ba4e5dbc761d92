use touchline_duel::{Fate, Forecast, View};

use super::*;
use crate::duel::path::Path;

fn view(&World { mode, ball, players: [other, me] }: &World, tick: u32) -> View {
    View { tick, mode, ball, me, other, ..View::default() }
}

fn forecast(world: &World) -> Forecast {
    let mut path = Path::default();
    let (balls, scores) = path.ahead(&view(world, 0));
    Forecast::along(balls, scores, &view(world, 0))
}

#[test]
fn the_path_is_exactly_what_an_untouched_ball_does() {
    for mode in Mode::ALL {
        let mut world =
            World { ball: ball([-1.0, 3.0], [-11.0, 6.0]), players: [-1.0, 8.3].map(Player::standing_at), mode };
        let path = Path::default().ahead(&view(&world, 0)).0.to_vec();
        let mut checked = 0;
        while checked + 1 < path.len() && press(&mut world, STILL).deeds.iter().all(|deeds| !deeds.touched) {
            checked += 1;
            assert_eq!(world.ball, path[checked]);
        }
        assert!(checked > 50, "{mode:?}: {checked}");
    }
}

#[test]
fn a_path_that_is_carried_on_is_the_one_that_would_be_worked_out_afresh() {
    let (mut world, mut kept) = (World { ball: ball([0.0, 3.0], [7.0, 0.0]), ..world(Mode::Basket) }, Path::default());
    for tick in 0..1500 {
        assert_eq!(kept.ahead(&view(&world, tick)), Path::default().ahead(&view(&world, tick)));
        press(&mut world, Command { jump: tick % 40 == 0, ..STILL });
    }
}

#[test]
fn the_forecast_has_the_landing_the_meeting_and_the_fate() {
    let lob = forecast(&World { ball: ball([-2.0, 0.0], [4.0, 8.0]), ..world(Mode::Volley) });
    // From 0 at 8 upward, it is down at −2.51 after 2.08 s, and at the floor's −3.52 after 2.18.
    assert_eq!((lob.soon.ticks, lob.landing.ticks, lob.end.ticks, lob.fate), (10, 104, 109, Fate::GoalAgainst));
    assert_near([lob.soon.position.x, lob.landing.position.x], [-1.2, -2.0 + 4.0 * 2.08]);
    assert!((89..=92).contains(&lob.meeting.ticks), "{lob:?}");

    let shot = forecast(&World { ball: ball([-6.0, -3.0], [-20.0, 0.0]), ..world(Mode::Football) });
    assert_eq!((shot.fate, shot.soon, shot.meeting), (Fate::GoalFor, shot.end, shot.end));
    assert_eq!(forecast(&world(Mode::Basket)).end.ticks, 150);
}
