//! A played match, in words.

use touchline_league::MatchRecord;
use touchline_match::{About, Fault, Rules, Side};

use crate::extensions::report::{add_statistics, print_advice, print_ball};
use crate::output::{self, clock, hanging, say, thousands, versioned};
use crate::table::{Table, cells};

/// A longer list of goals is left to `--json`.
const GOALS_LISTED: usize = 40;

pub fn summarise(about: &About, record: &MatchRecord, labels: &[String; 2]) -> std::io::Result<()> {
    let outcome = &record.outcome;
    let awarded = match &record.from {
        _ if !outcome.faults.is_empty() => "  (by forfeit)",
        Some(from) if from.success.is_some() => "  (the drill)",
        _ => "",
    };
    say!("{} {} - {} {}{awarded}", labels[0], outcome.score[0], outcome.score[1], labels[1])?;
    let ticks = outcome.ticks - record.from.as_ref().map_or(0, |from| from.tick);
    say!("{} played ({ticks} ticks), seed {}, digest {}", clock(about.tick_rate, ticks), record.seed, outcome.digest)?;
    record.from.iter().try_for_each(|from| say!("{from}"))?;
    if record.mode.is_some() || record.rules != 1 {
        say!("Game: {}", Rules::title(&record.game, record.mode.as_deref(), record.rules))?;
    }
    for side in Side::BOTH.into_iter().filter(|&side| record.steered_ticks[side] > 0) {
        say!("A person steered the {side} side for {}.", clock(about.tick_rate, record.steered_ticks[side]))?;
    }
    print_ball(record, labels)?;

    if (1..=GOALS_LISTED).contains(&outcome.goals.len()) {
        let mut goals = Table::new([">Time", ">Tick", "Score", "Goal for"]);
        for (goal, score) in record.running_score() {
            let (time, score) = (clock(about.tick_rate, goal.tick), format!("{}-{}", score[0], score[1]));
            goals.row(cells![time, goal.tick, score, labels[goal.team]]);
        }
        say!()?;
        goals.print()?;
    }

    let mut table = Table::new([String::new(), format!(">{}", labels[0]), format!(">{}", labels[1])]);
    for statistic in about.statistics {
        let [left, right] = statistic.show(outcome.stats.each_ref().map(|stats| stats.count(statistic.key)));
        table.row(cells![statistic.label, left, right]);
    }
    table.row(cells!["Peak fuel", thousands(outcome.stats[0].peak_fuel), thousands(outcome.stats[1].peak_fuel)]);
    add_statistics(&mut table, record);
    say!()?;
    table.print()?;
    print_advice(record, labels, about.tick_rate)?;

    outcome.faults.iter().try_for_each(|Fault { team, tick, offence }| {
        say!("\n{} forfeited on tick {tick}, with a {} fault:", labels[*team], offence.kind)?;
        say!("  {}", hanging(&offence.message, 2))?;
        print_backtrace(&offence.backtrace, 4)
    })
}

pub fn warn_of_unread(team: &str, parameters: impl IntoIterator<Item = impl AsRef<str>>) {
    for name in parameters {
        output::warning(format_args!("{team} never asked for its parameter {:?}; is it misspelt?", name.as_ref()));
    }
}

pub fn print_backtrace(frames: &[String], indent: usize) -> std::io::Result<()> {
    // Recursion would fill the screen with one name.
    frames.chunk_by(|a, b| a == b).try_for_each(|run| {
        let repeats = if run.len() > 1 { format!(" ({} times)", run.len()) } else { String::new() };
        say!("{:indent$}in {}{repeats}", "", hanging(&run[0], indent))
    })
}

/// The teams' names, with their ends if nothing else tells them apart.
pub fn labels(record: &MatchRecord) -> [String; 2] {
    let names = Side::BOTH.map(|side| versioned(&record.teams[side], record.versions[side]));
    Side::BOTH.map(|side| if names[0] == names[1] { format!("{} ({side})", names[side]) } else { names[side].clone() })
}
