//! Every column of every table is changed in turn, and a row of each removed.

use sqlx::{Connection, SqliteConnection};
use touchline_league::{Change, Choices};
use touchline_match::Seed;
use touchline_sandbox::PlayOptions;
use touchline_store::{AdviceRow, Store};

use crate::club::Style::{Pulls, Rests};
use crate::club::{Club, assert_says, plan, team, teams};

/// `docs/tournaments.md` says why each of these cannot fail.
const UNNOTICED: [&str; 9] = [
    "_sqlx_migrations.checksum",
    "_sqlx_migrations.description",
    "_sqlx_migrations.execution_time",
    "_sqlx_migrations.installed_on",
    "_sqlx_migrations.success",
    "memories.bytes",
    "results.played_at",
    "results.worker",
    "seals.resealed_at",
];

/// One with a row in every table.
fn full_league() -> Club {
    let club = Club::new().with_roster(&[("idle", Rests)]);
    let ada = club.participant("Ada");
    club.announce(Choices::default());
    club.upload(&ada, "Rovers", team("1", Pulls));
    club.ladder();
    club.play("cup", &plan([]));
    club.competition().amend("cup", &Change::Extend { rounds: 2 }, None).unwrap();
    club.run("cup").unwrap();
    let playable = club.matches().between(&teams(["Rovers", "heaver"]), &Choices::default(), Seed::default()).unwrap();
    let outcome = club.matches().play(&playable, PlayOptions::default()).unwrap().outcome;
    club.matches().keep_friendly(Some(&ada), &playable, &outcome).unwrap();
    club.receive(&ada, "Rovers", team("2", Rests));
    let draft =
        touchline_league::DraftChange { after: 0, game: "tug".into(), files: Default::default(), replaces: false };
    club.people().save_draft(&ada, "Rovers", &draft).unwrap();

    let (answer, raw_reply, model, dollars) = ("{}".into(), "é\0".into(), "m".into(), Some(0.001));
    let row = AdviceRow {
        tick: 1,
        answer,
        raw_reply,
        model,
        prompt_tokens: None,
        completion_tokens: None,
        dollars,
        answered_at: 1,
    };
    let store = Store::new(club.database()).unwrap();
    store.write(|db| db.add_advice("cup", 1, &row)).unwrap();
    store.write(|db| db.keep_memory("another tournament's", b"notes")).unwrap();
    store.write(|db| db.add_generation("a search's", 0, "{}")).unwrap();
    drop(store);
    club.restarted()
}

/// Each with its table, its type, and whether it is of the primary key.
fn columns(club: &Club) -> Vec<(String, String, String, bool)> {
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut connection = SqliteConnection::connect(club.database().to_str().unwrap()).await.unwrap();
        let select = "SELECT t.name, c.name, c.type, c.pk > 0 FROM sqlite_schema t, pragma_table_info(t.name) c
                      WHERE t.type = 'table' ORDER BY 1, 2";
        let columns = sqlx::query_as(select).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        columns
    })
}

fn copy_with(original: &Club, statement: &str) -> Club {
    let copy = Club::new();
    std::fs::copy(original.database(), copy.database()).unwrap();
    copy.sql(&format!("PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON; {statement}"));
    copy
}

fn passes(club: &Club) -> bool {
    let verified =
        club.competition().tournament(None).and_then(|cup| club.disputes().verify(&cup, Default::default(), drop));
    verified.is_ok_and(|found| found.differences.is_empty() && found.unplayed == 0)
}

#[test]
fn verify_notices_any_change_but_those_that_the_manual_lists() {
    let original = full_league();
    assert!(passes(&copy_with(&original, "VACUUM")));
    let (columns, mut unnoticed) = (columns(&original), Vec::new());
    for of_table in columns.chunk_by(|a, b| a.0 == b.0) {
        let (table, key) = (&of_table[0].0, Vec::from_iter(of_table.iter().filter(|one| one.3).map(|one| &*one.1)));
        let (key, last_first) = (key.join(", "), key.join(" DESC, "));
        let last = format!("WHERE ({key}) = (SELECT {key} FROM {table} ORDER BY {last_first} DESC LIMIT 1)");
        let mut statements = vec![(format!("{table}: a row"), format!("DELETE FROM {table} {last}"))];
        for (_, column, kind, _) in of_table {
            let other = match kind.as_str() {
                "TEXT" => format!("coalesce({column}, '') || 'x'"),
                "BLOB" => format!("zeroblob(length({column}))"),
                _ => format!("coalesce({column}, 0) + 1"),
            };
            statements.push((format!("{table}.{column}"), format!("UPDATE {table} SET {column} = {other} {last}")));
        }
        unnoticed.extend(statements.into_iter().filter(|(_, sql)| passes(&copy_with(&original, sql))).map(|one| one.0));
    }
    assert!(columns.len() > 110);
    assert_eq!(unnoticed, UNNOTICED);
}

#[test]
fn a_later_write_does_not_hide_a_change_and_accepting_it_leaves_a_mark() {
    let club = copy_with(&full_league(), "UPDATE participants SET name = 'Eve'");
    club.people().replace_token(1, true).unwrap();
    assert_eq!(club.findings("cup"), ["the table participants is not as Touchline left it"]);
    club.disputes().reseal().unwrap();
    let found = club.verify("cup").unwrap();
    assert_eq!((found.differences.len(), found.resealed[0].table.as_str()), (0, "participants"));
}

#[test]
fn what_was_lost_before_there_were_seals_is_noticed_too() {
    let original = full_league();
    for (loss, words) in [
        ("DELETE FROM participants", "the table participants has lost rows that"),
        ("DELETE FROM uploads; DELETE FROM attempts", "Rovers was uploaded, and its receipt is lost"),
        ("DELETE FROM roster_changes", "the roster's history has lost version 1 of Rovers"),
        ("DELETE FROM amendments", "it has 2 rounds, and no amendment says why"),
    ] {
        let club = copy_with(&original, loss);
        club.disputes().reseal().unwrap();
        assert_says(&club.findings("cup"), words);
    }
}
