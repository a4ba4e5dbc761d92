//! A league in a temporary folder, and teams for it.

use std::fmt::Debug;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tempfile::TempDir;
use touchline_games::classic::Classic;
use touchline_games::football::Football;
use touchline_league::extensions::Advising;
use touchline_league::{
    Choices, Done, Error, Job, Kind, Ladders, League, Pace, Participant, Person, Plan, PolicyChange, Receipt, Result,
    Run, StoredMatch, Submission, TeamChoice, Tournament, Upload, Verification,
};
use touchline_match::{Division, Seed};
use touchline_sandbox::{Compiler, Config, PlayOptions, Plugin, Registry, Sandbox};
use touchline_store::Store;

use crate::tug::Tug;

static GAMES: Registry = Registry::new(&[Plugin::of::<Football>(), Plugin::of::<Classic>(), Plugin::of::<Tug>()]);
pub const FOOTBALL: Division = Division { game: "football", mode: None };
pub const GRASS: Division = Division { game: "tug", mode: Some("grass") };
pub const MUD: Division = Division { game: "tug", mode: Some("mud") };
const HEAVER: &str = include_str!("../../../../examples/tug/tug/heaver.wat");

pub struct Club {
    pub league: League,
    pub folder: TempDir,
}

/// How a team of the toy game plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Pulls,
    Rests,
    Crashes,
    /// It rests for longer than any trial lasts, and then thinks for as long as its fuel does.
    Stalls,
}

impl Club {
    pub fn new() -> Club {
        let folder = TempDir::new().unwrap();
        Club { league: league_in(folder.path(), GAMES), folder }
    }

    /// The same database, in a binary that lacks the toy game.
    pub fn without_the_toy(self) -> Club {
        Club { league: league_in(self.folder.path(), touchline_games::REGISTRY), folder: self.folder }
    }

    /// The same database, in a new process.
    pub fn restarted(self) -> Club {
        Club { league: league_in(self.folder.path(), GAMES), folder: self.folder }
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("touchline.db")
    }

    pub fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.path().join(format!("{name}.wasm"));
        std::fs::write(&path, bytes).unwrap();
        path
    }

    pub fn submit(&self, name: &str, style: Style) -> Result<Submission> {
        self.roster().submit(&self.file(name, team(name, style)), Some(name))
    }

    pub fn with_roster(self, teams: &[(&str, Style)]) -> Club {
        teams.iter().for_each(|&(name, style)| drop(self.submit(name, style).unwrap()));
        self
    }

    pub fn participant(&self, name: &str) -> Participant {
        self.people().add_participant(&Person::new(name, None).unwrap(), false).unwrap().participant
    }

    /// Stores an upload, and leaves it waiting.
    pub fn receive(&self, by: &Participant, name: &str, bytes: Vec<u8>) -> Receipt {
        let upload = Upload { by, owner: None, team: name, arrived_at: now(), bytes: Ok(bytes) };
        self.people().receive(upload).unwrap()
    }

    /// Gives the receipt once it is settled.
    pub fn upload(&self, by: &Participant, name: &str, bytes: Vec<u8>) -> Receipt {
        let receipt = self.receive(by, name, bytes);
        self.people().check_arrived_by(None).unwrap();
        self.people().receipt(&receipt.receipt, by).unwrap()
    }

    pub fn change_policy(&self, change: PolicyChange) {
        self.people().change_policy(change, None).unwrap();
    }

    /// Gives the deadline.
    pub fn close_uploads(&self) -> Timestamp {
        let deadline = now();
        self.change_policy(PolicyChange { deadline: Some(Some(deadline)), ..PolicyChange::default() });
        deadline
    }

    pub fn announce(&self, choices: Choices) {
        self.competition().announce(&ladders(choices)).unwrap();
    }

    /// The ladder of the toy game's first mode, level with the roster.
    pub fn ladder(&self) -> Tournament {
        self.competition().follow_roster(GRASS).unwrap().unwrap()
    }

    /// Each team that is not retired, with its version.
    pub fn playing(&self, as_of: Option<Timestamp>) -> Vec<(String, u32)> {
        let teams = self.roster().teams(as_of).unwrap().into_iter();
        teams.filter(|team| team.active).map(|team| (team.name, team.version)).collect()
    }

    pub fn open(&self, name: &str, plan: &Plan) -> Tournament {
        self.competition().open(name, plan).unwrap().tournament
    }

    pub fn tournament(&self, name: &str) -> Tournament {
        self.competition().tournament(Some(name)).unwrap()
    }

    pub fn run(&self, name: &str) -> Result<Run> {
        let (tournament, pace) = (self.tournament(name), Pace::default());
        let advising = Advising::in_tournament(&tournament, None, pace)?;
        self.competition().run(&tournament, pace, &advising, || true, drop)
    }

    /// Opens a tournament and plays it to its end.
    pub fn play(&self, name: &str, plan: &Plan) -> Tournament {
        self.open(name, plan);
        self.run(name).unwrap();
        self.tournament(name)
    }

    /// As a worker would.
    pub fn do_job(&self, job: &Job) -> Done {
        let [left, right] = job.spec.teams.each_ref().map(|team| self.sandbox().find(team.component).unwrap());
        let played = self.sandbox().play(&job.spec, [&left, &right], PlayOptions::default()).unwrap();
        Done { id: job.id, outcome: played.outcome, learnt: Default::default(), worker: None }
    }

    pub fn played(&self, name: &str) -> Vec<StoredMatch> {
        self.matches().all_of(&self.tournament(name)).map(Result::unwrap).collect()
    }

    /// Each team with its points, best first.
    pub fn table(&self, name: &str) -> Vec<(String, u32)> {
        let rows = self.statistics().leaderboard(Some(name)).unwrap().rows;
        rows.into_iter().map(|row| (row.team, row.tally.points)).collect()
    }

    pub fn verify(&self, name: &str) -> Result<Verification> {
        self.disputes().verify(&self.tournament(name), Pace::default(), drop)
    }

    /// The messages of what `verify` finds wrong.
    pub fn findings(&self, name: &str) -> Vec<String> {
        self.verify(name).unwrap().differences.into_iter().map(|finding| finding.message).collect()
    }

    /// Changes the database behind the league's back.
    pub fn sql(&self, statements: &str) {
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let mut connection = SqliteConnection::connect(self.database().to_str().unwrap()).await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut connection).await.unwrap();
            connection.close().await.unwrap();
        });
    }
}

impl Deref for Club {
    type Target = League;

    fn deref(&self) -> &League {
        &self.league
    }
}

/// A component of the toy game. `tag` makes its bytes its own.
pub fn team(tag: &str, style: Style) -> Vec<u8> {
    // The team compares its breath with 0.
    let instruction = ["i32.gt_s", "i32.lt_s", "i32.div_s", "i32.lt_s"][style as usize];
    let mut text =
        HEAVER.replace("i32.gt_s", instruction).replacen("(component", &format!("(component (@custom {tag:?})"), 1);
    if let Style::Stalls = style {
        let stall = "(i32.store (i32.const 60) (i32.add (i32.load (i32.const 60)) (i32.const 1)))
                     (loop (br_if 0 (i32.gt_u (i32.load (i32.const 60)) (i32.const 700))))";
        text = text.replace("(i32.store8", &format!("{stall} (i32.store8"));
    }
    wat::parse_str(text).unwrap()
}

/// The start of the next millisecond, once it has come. So everything before a call is earlier, as times are stored.
pub fn now() -> Timestamp {
    let next = Timestamp::from_millisecond(Timestamp::now().as_millisecond() + 1).unwrap();
    while Timestamp::now() < next {
        std::hint::spin_loop();
    }
    next
}

#[track_caller]
pub fn refused(receipt: &Receipt, words: &str) {
    assert!(!receipt.pending && receipt.reason.as_ref().is_some_and(|reason| reason.contains(words)), "{receipt:?}");
}

pub fn teams<const COUNT: usize>(typed: [&str; COUNT]) -> [TeamChoice; COUNT] {
    typed.map(|typed| typed.parse().unwrap())
}

/// One round of short matches among these teams, or with none the roster's.
pub fn plan<const COUNT: usize>(typed: [&str; COUNT]) -> Plan {
    let choices = Choices { ticks: Some(200), ..Choices::default() };
    Plan { teams: teams(typed).into(), rounds: Some(1), seed: Some(Seed::from_bits(1)), choices, ..Plan::default() }
}

/// The toy game's second mode, under its second rules.
pub fn mud() -> Choices {
    Choices { mode: Some("mud".into()), rules: Some(2), ..Choices::default() }
}

pub fn ladders(choices: Choices) -> Ladders {
    Ladders { name: "ladder".into(), rounds: Some(1), choices }
}

#[track_caller]
pub fn fails<T>(result: Result<T>, kind: Kind, words: &str) -> Error {
    let Err(error) = result else { panic!("it did not fail with {words:?}") };
    assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}: {error}");
    error
}

#[track_caller]
pub fn assert_says(messages: &[impl AsRef<str> + Debug], words: &str) {
    assert!(messages.iter().any(|message| message.as_ref().contains(words)), "no {words:?} in {messages:?}");
}

/// The tests share one cache of compiled teams, as the commands of one user do.
fn league_in(folder: &Path, games: Registry) -> League {
    let config = Config::new(Path::new(env!("CARGO_TARGET_TMPDIR")).join("league-cache"), Compiler::InProcess);
    League::new(Store::new(folder.join("touchline.db")).unwrap(), Sandbox::new(games, config).unwrap())
}
