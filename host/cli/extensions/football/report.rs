//! What reports say about advice and the ball, where a match had any but the usual.

use std::io;

use touchline_league::{Comparison, MatchRecord, Tournament};

use crate::output::{clock, count, hanging, say};
use crate::table::{Table, cells};

pub fn print_ball(record: &MatchRecord, labels: &[String; 2]) -> io::Result<()> {
    record.extras.ball.describe(labels).iter().try_for_each(|ball| say!("Ball: {ball}"))
}

/// A line to follow a tournament's headline.
pub fn ball_line(tournament: &Tournament) -> String {
    touchline_league::extensions::describe_ball(tournament).map(|ball| format!("\nBall: {ball}")).unwrap_or_default()
}

/// Further rows for the table of a match's statistics.
pub fn add_statistics(table: &mut Table, record: &MatchRecord) {
    if record.extras.advised.contains(&true) {
        let [given, followed, failed] = ["advice_given", "advice_followed", "advice_failed"]
            .map(|key| record.outcome.stats.each_ref().map(|stats| stats.count(key)));
        let [left, right] = [0, 1].map(|team| format!("{} of {}", followed[team], given[team]));
        table.row(cells!["Advice followed", left, right]);
        table.row(cells!["Requests failed", failed[0], failed[1]]);
    }
}

pub fn print_advice(record: &MatchRecord, labels: &[String; 2], tick_rate: u32) -> io::Result<()> {
    let (advice, failures) = (record.extras.advice.iter(), record.extras.advice_failures.iter());
    let given =
        advice.map(|one| (one.tick, one.team, one.advice.player, one.advice.strategy.name(), &one.advice.reasoning));
    let failed = failures.map(|one| (one.tick, one.team, one.player, "(none)", &one.reason));
    let mut lines = Vec::from_iter(given.chain(failed));
    if lines.is_empty() {
        return Ok(());
    }
    lines.sort_by_key(|line| line.0);
    let mut table = Table::new([">Time", "Team", ">Player", "Advice", "Why"]);
    for (tick, team, player, advice, why) in lines {
        table.row(cells![clock(tick_rate, tick), labels[team], player, advice, why]);
    }
    say!()?;
    table.print()
}

pub fn print_comparison(Comparison { teams, extras, .. }: &Comparison) -> io::Result<()> {
    for (team, name) in teams.iter().enumerate() {
        let [given, followed, failed] =
            [extras.advice_given, extras.advice_followed, extras.advice_failed].map(|both| both[team]);
        if given + failed > 0 {
            say!(
                "Advice   {name} followed {followed} of {given}; {} failed",
                count(failed.unsigned_abs(), "request", "requests")
            )?;
        }
    }
    extras.ball.describe(teams).iter().try_for_each(|ball| say!("Ball     {ball}"))
}

pub fn print_advisor(tournament: &Tournament) -> io::Result<()> {
    let Some(advisor) = &tournament.settings.advisor else { return Ok(()) };
    say!("Advisor  {} at {}{}", advisor.model, advisor.url, if advisor.vision { "" } else { ", without pictures" })?;
    let briefs = if advisor.briefs { ", with the teams' briefs" } else { "" };
    say!("Advice   every {} ticks{briefs}", advisor.ticks_between())?;
    advisor.prompt.iter().try_for_each(|prompt| say!("Prompt   {}", hanging(prompt.as_str(), 9)))
}
