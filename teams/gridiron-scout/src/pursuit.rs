//! The defence: cut the runner off, and go round whoever is in the way.

use touchline_sdk::gridiron::prelude::*;

/// A blocker who is further along the way than this is no obstacle yet.
const NOTICE: f32 = 3.5;
/// In ticks: nobody aims further ahead than this, and a blocker is expected to keep going for this long.
const FORESIGHT: f32 = 90.0;
const DRIFT: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Pursuit {
    /// 0 runs at the runner, and 1 at where the runner will be by then.
    pub lead: f32,
    pub berth: f32,
}

impl Pursuit {
    pub const USUAL: Pursuit = Pursuit { lead: 0.8, berth: 1.1 };

    pub fn directions(self, play: &Play) -> [Vec2; DEFENDERS] {
        play.defence.each_ref().map(|me| if me.is_held { Vec2::ZERO } else { steer(me, self.way(play, me)) })
    }

    fn way(self, play: &Play, me: &Player) -> Vec2 {
        let to_runner = ahead_of(play.runner(), me, self.lead) - me.position;
        let (way, mut swerve) = (to_runner.unit(), 0.0);
        let (aside, reach) = (Vec2::new(-way.y, way.x), to_runner.length().min(NOTICE));
        for blocker in play.blockers() {
            let offset = blocker.position + blocker.velocity * DRIFT - me.position;
            let (along, across) = (offset.dot(way), offset.dot(aside));
            if (0.0..reach).contains(&along) && across.abs() < self.berth {
                swerve += (across - self.berth.copysign(across)) / along.max(0.4);
            }
        }
        (way + aside * (2.0 * swerve)).unit()
    }
}

/// Where a chaser should make for.
pub fn ahead_of(quarry: &Player, chaser: &Player, lead: f32) -> Vec2 {
    let ticks = chaser.position.distance(quarry.position) / chaser.top_speed();
    quarry.position + quarry.velocity * (lead * ticks).min(FORESIGHT)
}

/// Leans against whatever of its velocity is not that way, which turns it sooner.
pub fn steer(me: &Player, way: Vec2) -> Vec2 {
    way * 2.2 - me.velocity * (1.0 / me.top_speed())
}
