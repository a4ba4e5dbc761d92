use anyhow::Result;
use serde::Serialize;
use touchline_league::extensions::Advising;
use touchline_league::{Bound, Comparison, Decision, Defeat, GoalDifference, PositionTally, Stopping, random_seed};
use touchline_match::{Seed, Side, Statistic, Unit};

use super::report::warn_of_unread;
use crate::args::{Compare, team};
use crate::context::Context;
use crate::extensions::report::print_comparison;
use crate::extensions::{advisor, losses};
use crate::output::{self, count, hanging, say};
use crate::progress::Progress;
use crate::table::{Table, cells};

#[derive(Serialize)]
struct Reported<'a, Report> {
    #[serde(flatten)]
    comparison: &'a Comparison,
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<Report>,
}

pub fn compare(context: &Context, args: &Compare) -> Result<()> {
    let test = args.test()?;
    let positions = args.from.positions(context.league.registry())?;
    let (seed, choices) = (args.seed.map_or_else(random_seed, Ok)?, args.settings.choices_from(&positions)?);
    let teams = context.league.matches().between(&[team(&args.a)?, team(&args.b)?], &choices, seed)?;
    args.report.then(|| losses::check(&teams)).transpose()?;
    let stopping =
        args.pairs.map_or(Stopping::WhenKnown { max_pairs: args.max_pairs }, |pairs| Stopping::After { pairs });

    let permission = args.advisor.permission()?;
    let advising = Advising::between(&teams, permission.as_ref(), Some(args.pace.into()))?;
    let most_matches = 2 * u64::from(args.pairs.unwrap_or(args.max_pairs));
    advisor::announce(permission.as_ref(), most_matches * u64::from(advising.most_requests(&context.league, &teams)));
    context.catch_interrupts()?;

    let mut progress = Progress::spinner();
    let comparison =
        context.league.statistics().compare(&teams, test, stopping, args.pace.into(), &advising, move |so_far| {
            let lead = match test.margins {
                Some(_) => format!("{:+.2} goals a match", so_far.goal_difference.estimate),
                None => format!("Elo {}", elo(so_far)),
            };
            progress.tell(format!("{} pairs, {lead}, LLR {}", so_far.pairs, llr(so_far)));
        });
    advisor::report(&advising);
    if comparison.is_err() && advising.is_remote() {
        output::note(format_args!(
            "The answers so far are stored; the same command with `-s {seed}` goes on from them."
        ));
    }
    let comparison = comparison?;
    for team in (0..2).filter(|&team| comparison.forfeits[team] == 0) {
        warn_of_unread(&comparison.teams[team], &comparison.unread_parameters[team]);
    }
    let report =
        args.report.then(|| losses::of_pairs(context, &teams, &advising, comparison.pairs, args.pace)).transpose()?;
    if context.global.json {
        return Ok(output::json(&Reported { comparison: &comparison, report })?);
    }

    let words = |side: Side, seed: Seed, from: Option<&str>| {
        let teams = if side == Side::Left { [&args.a, &args.b] } else { [&args.b, &args.a] };
        let mut words = vec!["match".into(), teams[0].clone(), teams[1].clone(), "-s".into(), seed.to_string()];
        let position = positions.iter().find(|one| Some(one.position.name.as_str()) == from);
        words.extend(position.into_iter().flat_map(|one| ["--from".into(), one.source.clone()]));
        [words, args.settings.words()].concat()
    };
    let rerun = |one: &Defeat, how: &str| {
        context.command(words(one.side, one.seed, one.from.as_deref()).iter().map(String::as_str).chain([how]))
    };
    if advising.is_remote() {
        output::note("note: a match that is played again gets new advice, and may go otherwise");
    }
    summarise(&comparison, stopping, teams.plugin.about.statistics, rerun)?;
    if let Some(report) = report {
        say!()?;
        losses::print(context, &report, |one| words(one.side, one.seed.unwrap_or(seed), one.from.as_deref()))?;
    }
    Ok(())
}

fn summarise(
    comparison: &Comparison,
    stopping: Stopping,
    statistics: &[Statistic],
    rerun: impl Fn(&Defeat, &str) -> String,
) -> std::io::Result<()> {
    let Comparison { teams: [a, b], test, pairs, won, drawn, lost, .. } = comparison;
    let ([null, alternative], unit) =
        test.margins.map_or(([test.elo0, test.elo1], "Elo"), |goals| (goals, "goals a match"));
    // Sums such as 5.1 + 0.25 are not exact.
    let alternative = alternative as f32;
    match comparison.verdict {
        Decision::Better if test.margins.is_some() && null != 0.0 => {
            say!("{a} is better than {b} by more than {null} {unit}.")
        }
        Decision::Better => say!("{a} is better than {b}."),
        Decision::NotBetter => say!("{a} is not better than {b} (by {alternative} {unit} or more)."),
        Decision::Undecided => say!("Undecided: {} cannot tell {a} from {b}.", count(*pairs, "pair", "pairs")),
    }?;
    let per_match = |totals: [f64; 2]| totals.map(|total| format!("{:.1}", total / f64::from(2 * pairs))).join(" to ");
    let pentanomial = comparison.pentanomial.0.map(|pairs| pairs.to_string()).join(", ");
    say!("\nElo      {}", elo(comparison))?;
    let GoalDifference { estimate, low, high } = comparison.goal_difference;
    say!("Goals    {estimate:+.2} a match (95%: {low:+.2} to {high:+.2})")?;
    say!(
        "Matches  {won} won, {drawn} drawn, {lost} lost: {:.1}% of the points",
        100.0 * comparison.pentanomial.score()
    )?;
    let counted = statistics.iter().filter(|statistic| statistic.unit == Unit::Count).filter_map(|statistic| {
        let totals = comparison.statistics.get(statistic.key)?.map(|total| total as f64);
        Some(format!(", {} {}", statistic.label.to_lowercase(), per_match(totals)))
    });
    say!("A match  goals {}{}", per_match(comparison.goals.map(|goals| goals as f64)), String::from_iter(counted))?;
    print_comparison(comparison)?;
    say!("Pairs    {pairs} from seed {}; {pentanomial} took 0, ½, 1, 1½, 2 points", comparison.seed)?;
    match stopping {
        Stopping::WhenKnown { .. } | Stopping::InTime { .. } => {
            say!("Test     {null} against {alternative} {unit}, LLR {}", llr(comparison))
        }
        Stopping::After { .. } => {
            say!("Test     whether the interval is above {null} {unit}, or else below {alternative}")
        }
    }?;

    print_positions(comparison)?;

    for (team, first) in comparison.first_faults.iter().enumerate() {
        let Some(first @ Defeat { fault: Some(fault), .. }) = first else { continue };
        let (name, forfeits) = (&comparison.teams[team], count(comparison.forfeits[team], "match", "matches"));
        say!("\n{name} forfeited {forfeits}, first on tick {} with a {} fault:", fault.tick, fault.offence.kind)?;
        say!("  {}\n  {}", hanging(&fault.offence.message, 2), rerun(first, "--logs"))?;
    }
    if !comparison.worst_defeats.is_empty() {
        say!("\nThe worst defeats of {a}:")?;
    }
    let mut defeats = comparison.worst_defeats.iter();
    defeats.try_for_each(|defeat| say!("  {}-{}  {}", defeat.score[0], defeat.score[1], rerun(defeat, "--watch")))
}

fn print_positions(Comparison { positions, teams: [a, b], .. }: &Comparison) -> std::io::Result<()> {
    if positions.is_empty() {
        return Ok(());
    }
    let mut table =
        Table::new(["From".into(), ">Pairs".into(), ">Share".into(), "Drill".into(), format!(">{a}"), format!(">{b}")]);
    for PositionTally { name, pairs, share, success, succeeded } in positions {
        let [a, b] =
            succeeded.map_or_else(Default::default, |counts| counts.map(|count| format!("{count} of {pairs}")));
        let asks = success.map(|success| success.to_string()).unwrap_or_default();
        table.row(cells![name, pairs, format!("{:.0}%", 100.0 * share), asks, a, b]);
    }
    say!()?;
    table.print()
}

pub fn elo(comparison: &Comparison) -> String {
    let Comparison { elo, elo_low, elo_high, .. } = comparison;
    match comparison.elo_bound {
        Some(Bound::Lower) => format!("at least {elo_low:+.0} (95%); with every match won, go by the goals"),
        Some(Bound::Upper) => format!("at most {elo_high:+.0} (95%); with every match lost, go by the goals"),
        None => format!("{elo:+.0} (95%: {elo_low:+.0} to {elo_high:+.0})"),
    }
}

fn llr(comparison: &Comparison) -> String {
    let (lower, upper) = comparison.test.bounds();
    format!("{:.2} (decides at {lower:.2} or {upper:.2})", comparison.llr)
}
