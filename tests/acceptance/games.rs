//! What the tests of the duel and of gridiron both do.

use std::fs;

use serde_json::json;

use crate::arena::{Arena, assert_has};
use crate::daemon::Daemon;
use crate::site::Site;

impl Arena {
    /// The share of the points that the first of two teams takes.
    pub fn share(&self, teams: &str, pairs: u32) -> f64 {
        let compared = self.json(&format!("compare {teams} --pairs {pairs} -s 1"));
        assert_eq!(compared["forfeits"], json!([0, 0]));
        (compared["won"].as_f64().unwrap() + compared["drawn"].as_f64().unwrap() / 2.0) / f64::from(2 * pairs)
    }

    /// Builds a game's template as LANGUAGE.wasm.
    pub fn build_template(&self, game: &str, language: &str) {
        assert_has(&self.ok(&format!("new {language} --game {game} --lang {language}")).stdout, &["touchline play"]);
        assert_eq!(self.json(&format!("build {language}"))["warnings"], json!([]));
    }

    /// One in which a worker has played the tournament `cup`, with the results that it has without one.
    pub fn after_a_worker_ran(tournament: &str) -> Arena {
        let (run, local, arena) = (format!("tournament run cup {tournament}"), Arena::new(), Arena::new());
        local.ok(&run);
        let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
        let _worker = Daemon::start(arena.command(&format!("worker --db none.db --nats {address}")));
        arena.ok(&format!("{run} --nats nats://{address}"));
        assert!(arena.results() == local.results());
        arena
    }

    /// Builds a team's folder, uploads it and has it play a friendly.
    pub fn friendly(&self, site: &Site, token: &str, team: &str, opponent: &str) {
        self.ok(&format!("build {team}"));
        site.upload(token, team, fs::read(self.path(&format!("{team}.wasm"))).unwrap()).json(201);
        site.tell(token, &format!("POST /api/teams/{team}/friendlies"), json!({ "opponent": opponent })).json(201);
    }
}
