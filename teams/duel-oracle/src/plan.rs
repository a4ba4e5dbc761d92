//! A way to play the next second or so, in few enough numbers that guessing finds good ones.

use touchline_sdk::duel::{Command, Mode, Player, WALL, World};

use crate::dice::Dice;

/// A time that is long past, for a jump that is not to happen.
const NEVER: i32 = -1000;

/// It is written for the player on the right. Times are ticks from now.
#[derive(Clone, Copy)]
pub struct Plan {
    /// It runs to `post` until `wait` is over, and then chases the ball.
    post: f32,
    wait: i32,
    /// How far behind the ball to be, and how many seconds ahead of it to look.
    behind: f32,
    lead: f32,
    jumps: [i32; 2],
    /// It also jumps for a ball that is near, and will soon be below this height.
    leap: f32,
    /// The kick is charged from the first time, and let go once the ball is in reach after the second.
    charge: i32,
    strike: i32,
    aim: f32,
    lifts: bool,
    stops: bool,
    /// It is set once the ball is struck, and the player then heads for home.
    is_done: bool,
}

impl Plan {
    /// What most opponents do: go straight for the ball, and kick it hard.
    pub const CHASE: Plan = Plan {
        post: 0.0,
        wait: 0,
        behind: 0.3,
        lead: 0.1,
        jumps: [NEVER; 2],
        leap: f32::MIN,
        charge: 0,
        strike: 0,
        aim: 0.4,
        lifts: false,
        stops: false,
        is_done: false,
    };

    pub fn random(dice: &mut Dice) -> Plan {
        let mut plan = Plan::CHASE;
        (0..8).for_each(|part| plan.redraw(part, dice));
        plan
    }

    /// Meets the ball in the air with a full charge, and hits it down.
    pub fn smash(dice: &mut Dice) -> Plan {
        Plan {
            behind: dice.between(0.55, 0.9),
            lead: dice.between(0.0, 0.15),
            leap: dice.between(-1.8, 1.5),
            strike: dice.below(3) * dice.below(20),
            aim: dice.between(-1.2, -0.1).max(-1.0),
            stops: true,
            ..Plan::CHASE
        }
    }

    /// A plan like this one.
    pub fn varied(mut self, dice: &mut Dice) -> Plan {
        self.is_done = false;
        self.redraw(dice.below(8), dice);
        match dice.below(4) {
            0 => self.aim = (self.aim + dice.between(-0.15, 0.15)).clamp(-1.0, 1.0),
            1 => self.behind += dice.between(-0.1, 0.1),
            2 => self.jumps = self.jumps.map(|tick| tick + dice.below(5) - 2),
            _ => self.charge += dice.below(7) - 3,
        }
        self
    }

    /// This tick's command, after which the plan is a tick older.
    #[inline]
    pub fn follow(&mut self, me: &Player, world: &World) -> Command {
        let ball = &world.ball;
        let target = match self {
            Plan { is_done: true, .. } => home(world.mode),
            Plan { wait: 1.., .. } => self.post,
            _ => ball.position.x + self.lead * ball.velocity.x + self.behind,
        };
        let mut horizontal = 3.0 * (target - me.position.x) - 0.12 * me.velocity.x;
        let offset = ball.position - me.position;
        let is_near = offset.x.abs() < 1.2 && offset.y.abs() < 1.2;
        if is_near && offset.x < 0.0 && horizontal >= 0.0 && self.wait <= 0 && !self.is_done {
            // A kick goes the way that the player faces.
            horizontal = -0.001;
        }
        let reaches = is_near && me.reaches(ball.position, world.mode);
        let strikes = reaches && self.strike <= 0 && me.facing < 0.0 && !self.is_done;
        let is_due = offset.x.abs() < 1.5 && ball.position.y + 0.2 * ball.velocity.y < self.leap;
        let leaps = is_due && offset.y > 0.0 && me.velocity.y <= 0.0 && !me.holds_jump && !self.is_done;
        let command = Command {
            horizontal,
            vertical: self.aim,
            sprint: true,
            jump: self.jumps.contains(&0) || leaps,
            kick: (self.charge <= 0 || self.is_done) && !strikes,
            lift: self.lifts && strikes,
            stop: self.stops && !self.is_done,
        };
        self.is_done |= strikes;
        let [first, second] = &mut self.jumps;
        for time in [&mut self.wait, &mut self.charge, &mut self.strike, first, second] {
            *time -= 1;
        }
        command
    }

    pub fn jumps_to_come(&self) -> usize {
        self.jumps.iter().filter(|tick| **tick >= 0).count()
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    fn redraw(&mut self, part: i32, dice: &mut Dice) {
        let mut sometimes = |percent, ticks| (dice.below(100) < percent).then(|| dice.below(ticks));
        match part {
            0 => self.jumps[0] = sometimes(65, 30).unwrap_or(NEVER),
            1 => self.jumps[1] = sometimes(35, 45).unwrap_or(NEVER),
            2 => self.charge = sometimes(50, 40).unwrap_or(0),
            3 => self.strike = sometimes(30, 45).unwrap_or(0),
            4 => (self.wait, self.post) = (sometimes(45, 50).unwrap_or(0), dice.between(-WALL, WALL)),
            5 => (self.behind, self.lead) = (dice.between(-0.1, 0.8), dice.between(0.0, 0.25)),
            6 => self.aim = dice.between(-0.7, 1.3).min(1.0),
            _ => (self.lifts, self.stops) = (dice.below(100) < 40, dice.below(100) < 25),
        }
    }
}

/// Where to wait for the reply.
pub fn home(mode: Mode) -> f32 {
    match mode {
        Mode::Football => 5.5,
        Mode::Volley => 3.5,
        Mode::Basket => 2.0,
    }
}
