//! A folder of its own in which to run `touchline`.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tempfile::TempDir;
use touchline_games::REGISTRY;
use touchline_league::League;
use touchline_sandbox::{Compiler, Config, Sandbox};
use touchline_store::Store;

pub const BINARY: &str = env!("CARGO_BIN_EXE_touchline");

/// It is outside the checkout.
pub struct Arena {
    folder: TempDir,
    pub binary: PathBuf,
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Kept between tests and between runs, for what is slow to make.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The PATH that has the toolchains for teams.
pub fn guest_path() -> std::ffi::OsString {
    std::env::var_os("GUEST_PATH").or_else(|| std::env::var_os("PATH")).unwrap()
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &[&str]) {
    for part in wanted {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// One field of each item of a JSON array.
pub fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

impl Arena {
    pub fn new() -> Arena {
        Arena { folder: TempDir::new().unwrap(), binary: BINARY.into() }
    }

    /// Where `touchline` is the example that has a third game.
    pub fn with_tug() -> Arena {
        let binary = Path::new(BINARY).with_file_name("examples/tug");
        assert!(binary.exists(), "`tests/run` builds {}", binary.display());
        Arena { binary, ..Arena::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Arena {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Puts each of these test teams or bundled teams here, as NAME.wasm.
    pub fn with(self, teams: &[&str]) -> Arena {
        for team in teams {
            self.write(&format!("{team}.wasm"), crate::teams::bytes(team));
        }
        self
    }

    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .env_remove("TOUCHLINE_DB")
            .env_remove("OPENROUTER_API_KEY")
            .env_remove("TOUCHLINE_ADVISOR_KEY")
            .env("PATH", guest_path());
        command.env("TOUCHLINE_CACHE", scratch("cache")).env("CARGO_TARGET_DIR", scratch("new-teams")).env("TZ", "UTC");
        command
    }

    /// `line` is split into words as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(&self.binary);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Ran {
        let ran = self.run(line);
        assert_eq!(ran.code, Some(0), "`{line}`:\n{}{}", ran.stdout, ran.stderr);
        ran
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        self.ok(&format!("{line} --json")).json()
    }

    /// The command fails with one message that has all of `wanted`, and prints no data.
    #[track_caller]
    pub fn refuses(&self, line: &str, wanted: &[&str]) {
        let ran = self.run(line);
        assert_eq!(
            (ran.code, ran.stdout.as_str(), ran.stderr.matches("error: ").count()),
            (Some(1), "", 1),
            "`{line}`: {ran:?}"
        );
        assert_has(&ran.stderr, wanted);
    }

    /// How many matches of the first tournament are stored.
    pub fn played(&self) -> u64 {
        self.json("tournament list")[0]["played"].as_u64().unwrap_or(0)
    }

    /// The latest tournament's matches and table, for comparing with another's.
    pub fn results(&self) -> Vec<u8> {
        (self.ok("matches --json").stdout + &self.ok("leaderboard --json").stdout).into()
    }

    /// Changes the database behind Touchline's back.
    pub fn sql(&self, statements: &str) {
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let options = SqliteConnectOptions::new().filename(self.path("touchline.db")).create_if_missing(true);
            let mut connection = SqliteConnection::connect_with(&options).await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut connection).await.unwrap();
            connection.close().await.unwrap();
        });
    }

    /// For what the command line has no way to ask.
    pub fn league(&self) -> League {
        let sandbox = Sandbox::new(REGISTRY, Config::new(scratch("cache"), Compiler::InProcess)).unwrap();
        League::new(Store::new(self.path("touchline.db")).unwrap(), sandbox)
    }

    pub fn team(&self, name: &str, options: &str) -> touchline_league::TeamChoice {
        format!("{}{options}", self.path(&format!("{name}.wasm")).display()).parse().unwrap()
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Ran {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// Those in one language, on a page of the manual.
pub fn listings(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(checkout(&format!("docs/{page}.md"))).unwrap();
    text.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect()
}
