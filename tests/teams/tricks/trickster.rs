//! A family of cheap tricks in under 80 lines, for a search to choose among: walls, swarms, lobs, carrying and keep-ball.

use touchline_sdk::prelude::*;

parameters! {
    struct Trickster {
        // With the ball, from 0 to 1: how much it wants ground, safety and lifts, and whether it asks the host at all.
        ground: f32 = 0.5,
        safety: f32 = 0.5,
        lifts: f32 = 0.5,
        asks: f32 = 1.0,
        carries: f32 = 0.0,
        // Without it: how deep, how tight and how goal-side it defends, and how far it spreads and its keeper comes.
        deep: f32 = 0.0,
        gap: f32 = 0.4,
        marks: f32 = 1.0,
        spread: f32 = 0.5,
        sweep: f32 = 0.0,
    }
}

impl Team for Trickster {
    const NAME: &str = "trickster";

    fn play(&mut self, view: &View) -> [Command; 4] {
        let (race, ball) = (view.race(), view.ball.position);
        let never = Meeting { player: 1, ticks: 999.0, position: view.ball.flight.end };
        let first = |from: usize, to| {
            race[from..to].iter().flatten().fold(never, |a, &b| if b.ticks < a.ticks { b } else { a })
        };
        let (ours, theirs) = (first(0, 4), first(4, 8));
        let mut others = view.them[1..].iter().filter(|them| them.number != usize::from(theirs.player));
        let mut sides = [-1.0, 1.0, 0.0].into_iter();
        view.us.map(|me| {
            let is_first = me.number == usize::from(ours.player);
            let side = if is_first || me.number == 0 { 0.0 } else { sides.next().unwrap_or(0.0) };
            let wall = OUR_GOAL.toward(theirs.position, 105.0) + Vec2::new(0.0, 45.0 * side);
            let target = if is_first && ours.ticks <= theirs.ticks + 2.0 {
                ours.position
            } else if me.number == 0 {
                OUR_GOAL
                    .toward(theirs.position, 35.0 + self.sweep * (theirs.position.distance(OUR_GOAL) - 200.0).max(0.0))
            } else if ours.ticks <= theirs.ticks + 2.0 {
                ours.position.toward(THEIR_GOAL, 240.0 * self.spread) + Vec2::new(0.0, 200.0 * self.spread * side)
            } else {
                let marked = others.next().filter(|_| !is_first && self.marks > 0.5);
                let near = marked.map_or(theirs.position, |them| them.position + them.velocity * 10.0);
                let near = near.toward(OUR_GOAL, 60.0 * self.gap);
                near + (wall - near) * (2.0 * self.deep - 1.0).max(0.0)
            };
            if me.can_play() { self.touch(&me, me.run_to(target), ball, theirs) } else { me.run_to(target) }
        })
    }
}

impl Trickster {
    fn touch(&self, me: &Player, run: Command, ball: Vec2, theirs: Meeting) -> Command {
        if self.carries > 0.5 && theirs.ticks > 12.0 && ball.distance(THEIR_GOAL) > 150.0 {
            return me.run_to(THEIR_GOAL).stop();
        } else if self.asks < 0.2 {
            // From 145 away, a lift goes in too high to save.
            return if self.lifts > 0.5 { run.lift_at(THEIR_GOAL) } else { run.kick_at(THEIR_GOAL) };
        }
        let shots = [-57.0, -30.0, 0.0, 30.0, 57.0].map(|y| THEIR_GOAL + Vec2::new(-8.0, y) - ball);
        let ways = (0..48).map(|step| Vec2::from_angle(step as f32 * 0.131)).chain(shots);
        let kicks = Vec::from_iter(ways.flat_map(|way| {
            [(0.35, false), (0.65, false), (1.0, false), (0.85, true), (1.0, true)].map(|(power, lift)| Kick {
                direction: way,
                power,
                lift,
            })
        }));
        let value = |kick: &Kick, pass: &Pass| {
            let to_go = pass.ours.map_or(if pass.flight.fate == Fate::GoalFor { -900.0 } else { 9000.0 }, |ours| {
                ours.position.distance(THEIR_GOAL)
            });
            60.0 * pass.margin.min(3.0 + 30.0 * self.safety) - 2.0 * self.ground * to_go
                + 100.0 * (self.lifts - 0.5) * f32::from(kick.lift)
        };
        let best =
            kicks.iter().zip(me.evaluate_passes(&kicks)).max_by(|a, b| value(a.0, &a.1).total_cmp(&value(b.0, &b.1)));
        best.map_or(run, |(&kick, _)| run.kick(kick))
    }
}

export_team!(Trickster);
