use touchline_match::Side;

use super::{Ground, assert_near, at};
use crate::football::camera::Camera;
use crate::football::snapshot::{PICTURE, Subject};
use crate::football::{Snapshot, Vec2};

#[test]
fn known_points_project_where_perspective_puts_them() {
    // Facing south, so that the right hand is to the west.
    let camera = Camera::new(at(100.0, 0.0), at(100.0, 200.0), 8.0);
    let project = |x, y, height| camera.see(at(x, y), height).project(PICTURE);
    assert_eq!(project(100.0, 200.0, 30.0), Some(at(160.0, 90.0)), "straight ahead at eye height");
    assert_eq!(project(0.0, 100.0, 30.0), Some(at(320.0, 90.0)), "45° to the right is the edge");
    assert_eq!(project(140.0, 80.0, 0.0), Some(at(80.0, 150.0)), "160 × 40/80 to the left, 160 × 30/80 down");
    assert_eq!([project(100.0, -50.0, 0.0), project(150.0, 1.0, 0.0)], [None, None], "behind the eye");
    assert_eq!(camera.horizon(PICTURE), 90.0);
}

#[test]
fn the_eye_tilts_to_keep_a_near_or_a_high_ball_in_the_picture() {
    for (distance, height) in [(20.0, 8.0), (12.0, 8.0), (25.0, 50.0)] {
        let camera = Camera::new(Vec2::ZERO, at(distance, 0.0), height);
        let ball = camera.see(at(distance, 0.0), height).project(PICTURE).unwrap();
        assert!(ball.x == 160.0 && (20.0..160.0).contains(&ball.y), "{ball:?}");
        assert_near(camera.see(at(1e7, 0.0), 0.0).project(PICTURE).unwrap().y, camera.horizon(PICTURE), 0.01);
    }
}

#[test]
fn sightings_are_what_is_in_view_nearest_first() {
    let players =
        [(1, Vec2::ZERO), (2, at(80.0, 40.0)), (5, at(240.0, 120.0)), (6, at(-60.0, 0.0)), (7, at(50.0, -200.0))];
    let view = Ground::new(at(160.0, 0.0), Vec2::ZERO).with(&players).view();
    let sightings = Snapshot::new(&view, Side::Left, 1).sightings();
    // 5 is behind 2, 6 behind the eye, and 7 too far to the side.
    let subjects = Vec::from_iter(sightings.iter().map(|sighting| sighting.subject));
    assert_eq!(subjects, [Subject::Player(2), Subject::Ball, Subject::Player(4), Subject::TheirGoal]);
    assert_eq!((sightings[0].centre, sightings[0].size), (at(240.0, 116.0), at(32.0, 68.0)));
    assert_eq!(
        (sightings[1].centre, sightings[1].size, sightings[1].distance),
        (at(160.0, 112.0), at(16.0, 16.0), 160.0)
    );
}
