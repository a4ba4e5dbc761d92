//! A classic team whose players pool what they see. One who is beside the ball knows its cell; the
//! others then take up places around it, where the next kick by either side will send it.

use touchline_sdk::classic::Heading::{self, *};
use touchline_sdk::classic::{Action, Mark, ROWS, Sight, Team};

type Cell = (i32, i32);

/// A sighting is trusted for this many of the team's turns.
const MEMORY: u32 = 4;

#[derive(Default)]
struct Brigade {
    players: [Cell; 4],
    /// Where the ball was last seen, and how many turns ago.
    sighting: Option<(Cell, u32)>,
}

impl Team for Brigade {
    const NAME: &str = "brigade";
    const AUTHOR: &str = "Touchline";

    fn point_start(&mut self) {
        self.sighting = None;
    }

    fn play(&mut self, sight: &Sight) -> Action {
        let me = (sight.x, sight.y);
        self.players[sight.player] = me;
        self.sighting = self.sighting.map(|(cell, age)| (cell, age + 1)).filter(|&(_, age)| age < MEMORY);
        if let Some(heading) = sight.ball_beside() {
            let action = on_the_ball(sight, heading);
            self.sighting = (action != Action::Kick).then_some((next(me, heading), 0));
            return action;
        }

        let is_last = self.players.iter().all(|other| other.0 <= me.0);
        let (dx, dy) = sight.ball.offset();
        let target = match self.sighting {
            // The last player covers the kick that would come if they won the ball.
            Some(((x, y), _)) if is_last && me.0 > x + 2 => (x + 8, y),
            Some(((x, y), _)) => (x + 1, y),
            // From level with the ball or ahead of it, the way to it is round behind.
            None if dx >= 0 && dy != 0 => (me.0 + 2, me.1 + 2 * dy),
            None => (me.0 + 2 * dx, me.1 + 2 * dy),
        };
        step_toward(sight, target)
    }
}

fn on_the_ball(sight: &Sight, ball: Heading) -> Action {
    let me = (sight.x, sight.y);
    let (x, y) = next(me, ball);
    let has_room = (2..ROWS - 2).contains(&y);
    match ball {
        W => Action::Kick,
        // A slanting kick now is better than a straight one later, unless it only hits the wall.
        NW | SW if has_room || sight.at(if ball == NW { N } else { S }) != Mark::Empty => Action::Kick,
        // Better to knock it aside than to leave it to an opponent who is about to shoot.
        N | S if sight.at(if ball == N { NW } else { SW }) == Mark::Opponent && has_room => Action::Kick,
        _ => step_toward(sight, (x + 1, y)),
    }
}

fn step_toward(sight: &Sight, target: Cell) -> Action {
    let me = (sight.x, sight.y);
    let distance = |(x, y): Cell| (x - target.0).pow(2) + (y - target.1).pow(2);
    let open = Heading::ALL.into_iter().filter(|&heading| sight.at(heading) == Mark::Empty);
    open.min_by_key(|&heading| distance(next(me, heading))).filter(|_| me != target).map_or(Action::Stay, Action::Step)
}

fn next((x, y): Cell, heading: Heading) -> Cell {
    (x + heading.offset().0, y + heading.offset().1)
}

touchline_sdk::export_classic_team!(Brigade);
