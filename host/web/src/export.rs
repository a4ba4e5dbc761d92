//! Pages as files, which need no server. They hold only what any visitor may see.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use touchline_league::{Leaderboard, League, MatchFilter, MatchRecord, StoredMatch};
use touchline_sandbox::{Frame, PlayOptions};

use crate::error::Error;
use crate::pages::links::Links;
use crate::pages::tournaments::standalone_tournament;
use crate::pages::viewer::standalone_match;
use crate::public::matches::PublicMatch;
use crate::replay::recorder::Recorder;
use crate::visitor::Visitor;

/// With none chosen, there is a replay between each two of this many leaders.
const LEADERS: usize = 4;
/// Or in a knockout, one of each tie from the quarter-finals on.
const LAST_TIES: usize = 7;

/// One file that plays a match.
pub fn replay_page(record: &MatchRecord, recorder: Recorder) -> String {
    standalone_match(record, recorder, None).into_string()
}

/// Writes a tournament into a folder that is new or empty, and gives the ids of the replays in it.
pub fn site(league: &League, name: &str, folder: &Path, chosen: &[i64]) -> Result<Vec<i64>, Error> {
    let board = league.statistics().leaderboard(Some(name))?;
    board.tournament.check_not_hidden()?;
    let replays = if chosen.is_empty() { highlights(league, &board)? } else { own_matches(league, &board, chosen)? };
    if folder.exists() && !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Error::NotEmpty { folder: folder.into() });
    }
    let unwritable = |cause: io::Error| Error::Unwritable { folder: folder.into(), cause };
    let write = |file: &str, bytes: &[u8]| fs::write(folder.join(file), bytes).map_err(unwritable);
    fs::create_dir_all(folder).map_err(unwritable)?;

    for StoredMatch { id, record, .. } in &replays {
        let page = standalone_match(record, recorded(league, *id)?, Some(&board.tournament.name));
        write(&Links::Files(&[]).to_match(*id), page.into_string().as_bytes())?;
    }
    write("index.html", standalone_tournament(&board, &replays, league.registry()).into_string().as_bytes())?;
    write("leaderboard.csv", &board.csv())?;
    write("leaderboard.json", &serde_json::to_vec(&board.rows).map_err(|error| unwritable(error.into()))?)?;
    if let Some(bracket) = &board.bracket {
        write("bracket.json", &serde_json::to_vec(bracket).map_err(|error| unwritable(error.into()))?)?;
    }

    let mut lines = BufWriter::new(fs::File::create(folder.join("matches.jsonl")).map_err(unwritable)?);
    for stored in league.matches().all_of(&board.tournament) {
        let shown = PublicMatch::stored(stored?, &board.tournament, &Visitor::default());
        serde_json::to_writer(&mut lines, &shown)
            .map_err(Into::into)
            .and_then(|()| writeln!(lines))
            .map_err(unwritable)?;
    }
    lines.flush().map_err(unwritable)?;
    Ok(replays.iter().map(|replay| replay.id).collect())
}

fn recorded(league: &League, id: i64) -> Result<Recorder, Error> {
    let playable = league.matches().stored(id)?;
    let mut recorder = Recorder::new(playable.plugin, &playable.spec);
    let mut spectator = |frame: Frame<'_>| recorder.add(frame);
    league.matches().play(&playable, PlayOptions { spectator: Some(&mut spectator), ..PlayOptions::default() })?;
    Ok(recorder)
}

fn highlights(league: &League, board: &Leaderboard) -> Result<Vec<StoredMatch>, Error> {
    if let Some(bracket) = board.bracket.as_ref().filter(|bracket| bracket.knockout) {
        let deciding = bracket.ties().rev().filter_map(|tie| tie.result.as_ref()?.deciding_match);
        return own_matches(league, board, &Vec::from_iter(deciding.take(LAST_TIES)));
    }
    let mut matches = Vec::new();
    for (place, row) in board.rows.iter().take(LEADERS).enumerate() {
        let first = if board.tournament.is_gauntlet() { 0 } else { place + 1 };
        for opponent in board.opponents.iter().take(LEADERS).skip(first) {
            let filter =
                MatchFilter { teams: vec![row.team.clone(), opponent.clone()], limit: 1, ..MatchFilter::default() };
            matches.extend(league.matches().some_of(&board.tournament, &filter)?);
        }
    }
    Ok(matches)
}

fn own_matches(league: &League, board: &Leaderboard, ids: &[i64]) -> Result<Vec<StoredMatch>, Error> {
    let own = |&id: &i64| match league.matches().record(id)? {
        (tournament, stored) if tournament.name == board.tournament.name => Ok(stored),
        (other, _) => Err(Error::OtherTournament { id, actual: other.name, asked: board.tournament.name.clone() }),
    };
    ids.iter().map(own).collect()
}
