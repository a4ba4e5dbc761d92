//! A team of Touchline's gridiron. Lengths are yards, +y is down the screen, and the offence runs toward y = 0.
//! `cargo doc --open -p touchline-sdk` shows, under `gridiron`, all that a team can see and do.

use touchline_sdk::gridiron::prelude::*;

/// Whatever is kept here lasts for one match.
#[derive(Default)]
struct MyTeam;

impl Team for MyTeam {
    const NAME: &str = "new-team";
    const AUTHOR: &str = "";

    /// A direction for the runner and for each blocker, 60 times a second.
    fn attack(&mut self, view: &View) -> [Vec2; ATTACKERS] {
        let (play, runner) = (&view.play, view.play.runner().position);
        // A blocker holds whoever it touches, for the rest of the play.
        let mut directions = play.offence.map(|me| play.nearest_free_defender(me.position).position - me.position);

        let threat = play.nearest_free_defender(runner).position;
        let aside = if threat.x < runner.x { 1.0 } else { -1.0 };
        directions[0] = Vec2::new(if threat.distance(runner) < 2.0 { aside } else { 0.0 }, -1.0);
        directions
    }

    /// A direction for each defender.
    fn defend(&mut self, view: &View) -> [Vec2; DEFENDERS] {
        view.play.defence.map(|me| {
            let to_runner = view.play.runner().position - me.position;
            // Going across more than down gets a defender in front of the runner.
            Vec2::new(2.0 * to_runner.x, to_runner.y)
        })
    }

    /// `touchline match ... --logs` shows what a team logs. `println!` goes nowhere.
    fn point_lost(&mut self) {
        log!("lost the round");
    }
}

export_gridiron_team!(MyTeam);
