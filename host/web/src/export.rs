//! Pages as files, which need no server. They hold only what any visitor may see.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use touchline_league::{Error, Leaderboard, League, MatchFilter, MatchRecord, Result, StoredMatch};
use touchline_sandbox::{Frame, Viewing};

use crate::auth::Visitor;
use crate::pages::{self, Links};
use crate::{Recorder, public};

/// With none chosen, there is a replay between each two of this many leaders.
const LEADERS: usize = 4;

/// One file that plays a match, with its players' snapshots.
pub fn replay_page(record: &MatchRecord, recorder: &Recorder, links: Option<&str>) -> String {
    let pictures =
        recorder.snapshots.iter().map(|snapshot| BASE64_STANDARD.encode(touchline_render::snapshot_jpeg(snapshot)));
    let mut reel = json!(recorder.reel);
    reel["pictures"] = pictures.collect();
    pages::standalone_match(record, &reel.to_string(), links).into_string()
}

/// Writes a tournament into a folder that is new or empty, and gives the ids of the replays in it.
pub fn site(league: &League, name: &str, folder: &Path, chosen: &[i64]) -> Result<Vec<i64>> {
    let board = league.leaderboard(Some(name))?;
    let replays = if chosen.is_empty() { highlights(league, &board)? } else { own_matches(league, &board, chosen)? };
    if folder.exists() && !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Error::Refused(format!(
            "{} exists and is not an empty folder, so it was left as it is",
            folder.display()
        )));
    }
    let unwritable = |error: std::io::Error| Error::Host(format!("{} cannot be written: {error}", folder.display()));
    let write = |file: &str, bytes: &[u8]| fs::write(folder.join(file), bytes).map_err(unwritable);
    fs::create_dir_all(folder).map_err(unwritable)?;

    for StoredMatch { id, record, .. } in &replays {
        let playable = league.stored_match(*id)?;
        let mut recorder = Recorder::new(&playable.spec);
        league.play(
            &playable,
            Viewing { spectator: Some(&mut |frame: Frame<'_>| recorder.add(frame)), ..Viewing::default() },
        )?;
        write(
            &Links::Files(&[]).to_match(*id),
            replay_page(record, &recorder, Some(&board.tournament.name)).as_bytes(),
        )?;
    }
    write("index.html", pages::standalone_tournament(&board, &replays).into_string().as_bytes())?;
    write("leaderboard.csv", &board.csv())?;
    write("leaderboard.json", json!(board.rows).to_string().as_bytes())?;

    let mut lines = BufWriter::new(fs::File::create(folder.join("matches.jsonl")).map_err(unwritable)?);
    for stored in league.matches(&board.tournament) {
        writeln!(lines, "{}", public::stored(&stored?, &board.tournament, &Visitor::default())).map_err(unwritable)?;
    }
    lines.flush().map_err(unwritable)?;
    Ok(replays.iter().map(|replay| replay.id).collect())
}

fn highlights(league: &League, board: &Leaderboard) -> Result<Vec<StoredMatch>> {
    let mut matches = Vec::new();
    for (place, row) in board.rows.iter().take(LEADERS).enumerate() {
        let first = if board.tournament.is_gauntlet() { 0 } else { place + 1 };
        for opponent in board.opponents.iter().take(LEADERS).skip(first) {
            let filter =
                MatchFilter { teams: vec![row.team.clone(), opponent.clone()], limit: 1, ..MatchFilter::default() };
            matches.extend(league.some_matches(&board.tournament, &filter)?);
        }
    }
    Ok(matches)
}

fn own_matches(league: &League, board: &Leaderboard, ids: &[i64]) -> Result<Vec<StoredMatch>> {
    let own = |&id: &i64| match league.match_record(id)? {
        (tournament, stored) if tournament.name == board.tournament.name => Ok(stored),
        (other, _) => Err(Error::Refused(format!("match {id} is in {}, not {}", other.name, board.tournament.name))),
    };
    ids.iter().map(own).collect()
}
