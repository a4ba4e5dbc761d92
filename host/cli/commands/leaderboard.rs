use std::io;

use anyhow::Result;
use touchline_league::{Leaderboard, Row, Tournament};

use crate::bracket;
use crate::context::Context;
use crate::extensions::report::ball_line;
use crate::output::{self, count, hanging, local_time, say, thousands, versioned};
use crate::table::{Table, cells};

/// More would not fit a terminal.
const MOST_CROSS_COLUMNS: usize = 16;

pub fn show(context: &Context, name: Option<&str>, all: bool, csv: bool) -> Result<()> {
    let board = if all {
        context.league.statistics().overall_leaderboard(name)
    } else {
        context.league.statistics().leaderboard(name)
    }?;
    let tournament = &board.tournament;
    if !all && tournament.played < tournament.matches {
        output::warning(format_args!("{} is unfinished, so this table is provisional", tournament.name));
    }
    if board.rows.iter().any(|row| row.group > Some(1)) {
        output::warning(
            "some of these teams never met, even by way of others, so each group is ranked and rated by itself",
        );
    }
    if context.global.json {
        return Ok(output::json(&board.rows)?);
    }
    if csv {
        return Ok(output::bytes(&board.csv())?);
    }

    if all {
        say!(
            "Ratings over {}, which share their rules and settings{}\n",
            board.counted.join(", "),
            ball_line(tournament)
        )?;
        return Ok(groups(&board.rows)?);
    }
    say!("{}\n", headline(tournament))?;
    table(&board.rows, false).print()?;
    match &board.bracket {
        Some(shown) if shown.knockout => {
            if !bracket::print_tree(shown)? {
                bracket::print_rounds(shown)?;
            }
        }
        Some(_) => say!("\n`{}` shows who met whom.", context.command(["tournament", "rounds", &tournament.name]))?,
        None if tournament.is_ranked_by_rating() => {
            say!("\nIts teams meet different opponents, so they are ranked by rating.")?
        }
        None => cross_table(&board)?,
    }
    Ok(amendments(tournament)?)
}

pub fn headline(tournament: &Tournament) -> String {
    let mut matches = count(tournament.matches, "match", "matches");
    if tournament.played < tournament.matches {
        matches = format!("{} of {matches}", thousands(tournament.played.into()));
    }
    let format = tournament.format_in_words();
    let (game, rounds) = (&tournament.settings.rules, tournament.rounds_in_words());
    format!(
        "{}: {game} {format}, {rounds}, {matches}, seed {}{}",
        tournament.name,
        tournament.seed,
        ball_line(tournament)
    )
}

pub fn amendments(tournament: &Tournament) -> io::Result<()> {
    if !tournament.amendments.is_empty() {
        say!("\nAmended:")?;
    }
    tournament.amendments.iter().try_for_each(|amendment| {
        let reason = amendment.reason.as_ref().map(|reason| format!(": {}", hanging(reason, 4))).unwrap_or_default();
        say!("  {}  {}{reason}", local_time(amendment.at), amendment.summary)
    })
}

fn groups(rows: &[Row]) -> io::Result<()> {
    let groups = Vec::from_iter(rows.chunk_by(|a, b| a.group == b.group));
    for (number, rows) in (1..).zip(&groups) {
        if groups.len() > 1 {
            say!("{}Group {number}", if number > 1 { "\n" } else { "" })?;
        }
        table(rows, true).print()?;
    }
    Ok(())
}

/// Over many tournaments one name can stand for several files, so their hashes are shown.
fn table(rows: &[Row], with_hashes: bool) -> Table {
    let mut table = Table::new([
        ">#",
        "Team",
        "",
        ">P",
        ">W",
        ">D",
        ">L",
        ">GF",
        ">GA",
        ">Pts",
        ">Opponents' pts",
        ">Byes",
        "Out in",
        ">Forfeits",
        ">Rating",
        ">95% range",
    ]);
    let is_knockout = rows.iter().any(|row| row.out_in.is_some());
    for row in rows {
        let tally = &row.tally;
        let is_ambiguous =
            || rows.iter().filter(|other| (&other.team, other.version) == (&row.team, row.version)).count() > 1;
        table.row(cells![
            row.rank,
            versioned(&row.team, row.version),
            if with_hashes && is_ambiguous() { row.component.short() } else { String::new() },
            tally.played,
            tally.won,
            tally.drawn,
            tally.lost,
            tally.goals_for,
            tally.goals_against,
            // They decide nothing in a knockout.
            if is_knockout { String::new() } else { tally.points.to_string() },
            row.opponents_points.map(|points| points.to_string()).unwrap_or_default(),
            row.byes.filter(|&byes| byes > 0).map(|byes| byes.to_string()).unwrap_or_default(),
            row.out_in.clone().unwrap_or_default(),
            if tally.forfeits > 0 { tally.forfeits.to_string() } else { String::new() },
            if tally.played > 0 { format!("{:.0}", row.rating) } else { String::new() },
            if tally.played > 0 { format!("{:.0} to {:>4.0}", row.rating_low, row.rating_high) } else { String::new() },
        ]);
    }
    table
}

/// In a round robin of many teams, the columns are the leaders, by their place in the table.
fn cross_table(board: &Leaderboard) -> io::Result<()> {
    let opponents = &board.opponents[..board.opponents.len().min(MOST_CROSS_COLUMNS)];
    let by_name = board.tournament.is_gauntlet() || opponents.iter().map(|name| name.len() + 2).sum::<usize>() <= 64;
    let heading = |(at, name): (usize, &String)| if by_name { format!(">{name}") } else { format!(">{}", at + 1) };
    let corner = ["", "Won-drawn-lost"].map(String::from);
    let mut table = Table::new(corner.into_iter().chain(opponents.iter().enumerate().map(heading)));

    for (at, (row, tallies)) in board.rows.iter().zip(&board.cross).enumerate() {
        let cells = tallies[..opponents.len()].iter().map(|tally| match tally {
            Some(tally) => format!("{}-{}-{}", tally.won, tally.drawn, tally.lost),
            None => "·".into(),
        });
        let place = if by_name { String::new() } else { (at + 1).to_string() };
        table.row([place, row.team.clone()].into_iter().chain(cells));
    }
    say!()?;
    table.print()?;
    if opponents.len() < board.opponents.len() {
        say!("(against the first {}; `touchline matches` lists every match)", opponents.len())?;
    }
    Ok(())
}
