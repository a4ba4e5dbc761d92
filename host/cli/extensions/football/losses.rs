//! `report` and `compare --report`: why a team loses.

use std::io;

use anyhow::Result;
use touchline_games::football::{Football, Vec2};
use touchline_league::Playable;
use touchline_league::extensions::{
    Advising, Effort, Heat, Moment, Report, Shot, check_reportable, report_on_entrant, report_on_pairs, square,
};
use touchline_match::Game;

use super::args::losses::{MATCHES, ReportArgs};
use crate::args::pace::PaceArgs;
use crate::context::Context;
use crate::output::{self, count, say};
use crate::table::{Table, cells};

const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];
/// More would bury the rest. `--json` has them all.
const MOMENTS_SHOWN: usize = 4;

pub fn is_for(game: &str) -> bool {
    game == Football::ABOUT.name
}

pub fn check(teams: &Playable) -> Result<()> {
    Ok(check_reportable(teams)?)
}

/// From the first of the pairs that a comparison played.
pub fn of_pairs(
    context: &Context,
    teams: &Playable,
    advising: &Advising,
    pairs: u32,
    pace: PaceArgs,
) -> Result<Report> {
    let effort = Effort { matches: MATCHES.min(pairs.saturating_mul(2)), time: None, pace: pace.into() };
    Ok(report_on_pairs(&context.league, teams, advising, effort)?)
}

pub fn report(context: &Context, args: &ReportArgs) -> Result<()> {
    context.catch_interrupts()?;
    let (tournament, against) = (args.tournament.as_deref(), args.against.as_deref());
    let effort = Effort { matches: args.matches, time: None, pace: args.pace.into() };
    let report = report_on_entrant(&context.league, &args.team, tournament, against, effort)?;
    if context.global.json {
        return Ok(output::json(&report)?);
    }
    Ok(print(context, &report, |moment| vec!["replay".into(), moment.id.unwrap_or_default().to_string()])?)
}

/// `replaying` gives the words of the command that plays a moment's match again.
pub fn print(context: &Context, report: &Report, replaying: impl Fn(&Moment) -> Vec<String>) -> io::Result<()> {
    let Report { team, matches, goals: [scored, conceded], .. } = report;
    say!(
        "{team} scored {scored} and conceded {conceded} in {}. It attacks toward the right.",
        count(*matches, "match", "matches")
    )?;
    if report.forfeits > 0 {
        say!("It forfeited {} of them, which no map shows; `match --logs` says why.", report.forfeits)?;
    }
    let goals = |shots: &[Shot]| heat_of(shots.iter().filter(|shot| shot.is_goal).map(|shot| shot.from));
    let shots = heat_of(report.shots.iter().map(|shot| shot.from));
    print_maps([
        ("The ball", report.ball_heat),
        ("Its field players", report.player_heat),
        ("Where it loses the ball", heat_of(report.losses.iter().map(|loss| loss.at))),
    ])?;
    print_maps([
        ("Where it shoots from", shots),
        ("Where it scores from", goals(&report.shots)),
        ("Where it concedes from", goals(&report.shots_against)),
    ])?;

    let mut table = Table::new(["Shots", ">Kicked", ">Went in", ">Lifted", ">Went in"]);
    for (name, shots) in [("For", &report.shots), ("Against", &report.shots_against)] {
        let counts = [false, true].map(|is_lift| {
            let all = shots.iter().filter(|shot| shot.is_lift == is_lift);
            [all.clone().count(), all.filter(|shot| shot.is_goal).count()]
        });
        table.row(cells![name, counts[0][0], counts[0][1], counts[1][0], counts[1][1]]);
    }
    say!()?;
    table.print()?;
    if report.causes.is_empty() {
        return Ok(());
    }

    let mut causes = Table::new([">Goals against", "Came of"]);
    report.causes.iter().for_each(|one| causes.row(cells![one.goals, one.about]));
    say!()?;
    causes.print()?;
    say!("\nThe moments that cost most, to watch and to retry:")?;
    for (number, moment) in (1..).zip(report.moments.iter().take(MOMENTS_SHOWN)) {
        let Moment { cost, about, at: Vec2 { x, y }, opponent, side, tick, goal_tick, .. } = moment;
        let seconds = (goal_tick - tick) as f32 / Football::ABOUT.tick_rate as f32;
        say!(
            "\n{number}. {cost:.1} goals: {about}, at ({x:.0}, {y:.0}), as the {side} team. {opponent} scored {seconds:.1} s later."
        )?;
        let (words, tick, file) = (replaying(moment), tick.to_string(), format!("moment-{number}.json"));
        let command = |flags: &[&str]| {
            context.command(words.iter().map(String::as_str).chain(["--tick", &tick]).chain(flags.iter().copied()))
        };
        say!("   {}\n   {}", command(&["--watch"]), command(&["--save-position", &file]))?;
    }
    Ok(())
}

fn heat_of(points: impl Iterator<Item = Vec2>) -> Heat {
    let mut heat = Heat::default();
    points.map(square).for_each(|[row, column]| heat[row][column] += 1);
    heat
}

/// Side by side. A character is about twice as high as it is wide, and so stands for two squares.
fn print_maps(maps: [(&str, Heat); 3]) -> io::Result<()> {
    let drawn = maps.map(|(title, heat)| {
        let pairs = heat.as_chunks::<2>().0.iter();
        let rows =
            Vec::from_iter(pairs.map(|[upper, lower]| Vec::from_iter(upper.iter().zip(lower).map(|(a, b)| a + b))));
        let (most, rule) = (rows.iter().flatten().copied().max().unwrap_or(0).max(1), "─".repeat(heat[0].len()));
        let shade = |count: &u64| SHADES[(count * (SHADES.len() as u64 - 1)).div_ceil(most) as usize];
        let lines = rows.iter().enumerate().map(|(at, row)| {
            // The goals are in the middle two rows.
            let wall = if at.abs_diff(rows.len() / 2) + (at + 1).abs_diff(rows.len() / 2) == 1 { '┇' } else { '│' };
            format!("{wall}{}{wall}", String::from_iter(row.iter().map(shade)))
        });
        Vec::from_iter([title.into(), format!("┌{rule}┐")].into_iter().chain(lines).chain([format!("└{rule}┘")]))
    });
    say!()?;
    (0..drawn[0].len()).try_for_each(|at| say!("{:26}{:26}{}", drawn[0][at], drawn[1][at], drawn[2][at]))
}
