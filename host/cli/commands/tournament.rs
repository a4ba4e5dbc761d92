//! `demo` and `tournament`.

use std::time::Instant;

use anyhow::{Error, Result, bail};
use touchline_cluster::Cluster;
use touchline_league::extensions::{Advising, AdvisorPermission};
use touchline_league::{Change, Name, Plan, Role, Seeding, Status, TeamChoice, Tournament};

use super::{cluster, leaderboard};
use crate::args::{self, Amending, PaceArgs, Running, Schedule, TournamentCommand};
use crate::bracket;
use crate::context::Context;
use crate::extensions::advisor;
use crate::extensions::report::print_advisor;
use crate::output::{self, count, local_time, say, thousands};
use crate::progress::Progress;
use crate::table::{Table, cells};

pub fn demo(context: &Context, game: Option<&str>, schedule: &Schedule, pace: PaceArgs) -> Result<()> {
    let registry = context.league.registry();
    let bundled = game.map_or(Ok(registry.first()), |game| registry.game(game))?.demo_teams();
    let taken = context.league.competition().tournaments()?;
    let taken: Vec<_> = taken.iter().filter_map(|tournament| Some(Name::new(&tournament.name).ok()?.key())).collect();
    let mut names = (1..).map(|number| if number == 1 { "demo".into() } else { format!("demo-{number}") });
    let name = names.find(|name| !taken.contains(name)).unwrap_or_default();

    let teams = bundled.iter().map(|team| team.parse()).collect::<Result<_, _>>()?;
    run(
        context,
        &name,
        &Plan { teams, ..plan(schedule)? },
        &Running { pace, accept_meter: false, advisor: Default::default(), runner: Default::default() },
    )?;
    let best = Vec::from_iter(bundled.iter().rev().cycle().take(2).copied());
    let watch = format!("touchline match {} --watch", best.join(" "));
    output::note(format_args!("\nNext: watch a match with `{watch}`, or start a team with `touchline new`."));
    output::note("`touchline rate TEAM` then places it among all the bundled teams.");
    Ok(())
}

pub fn dispatch(context: &Context, command: TournamentCommand) -> Result<()> {
    match command {
        TournamentCommand::Run {
            name,
            teams: named,
            against,
            contest,
            game,
            as_of,
            remember,
            from,
            schedule,
            running,
        } => {
            let choices = schedule.settings.choices_from(&from.positions(context.league.registry())?)?;
            let plan = Plan {
                teams: teams(&named)?,
                against: teams(&against)?,
                format: contest.format,
                seeding: contest.seeding,
                top: contest.top,
                hidden: contest.hidden,
                game,
                as_of,
                remember,
                choices,
                advisor: running.advisor.permission()?,
                ..plan(&schedule)?
            };
            run(context, &name, &plan, &running)
        }
        TournamentCommand::List => list(context),
        TournamentCommand::Show { name } => show(context, name.as_deref()),
        TournamentCommand::Bracket { name } => show_bracket(context, name.as_deref()),
        TournamentCommand::Reveal { name } => reveal(context, &name),
        TournamentCommand::Add { name, team, amending } => {
            amend(context, &name, &Change::Add { team: args::team(&team)? }, &amending)
        }
        TournamentCommand::Replace { name, team, entrant, amending } => {
            amend(context, &name, &Change::Replace { entrant, team: args::team(&team)? }, &amending)
        }
        TournamentCommand::Extend { name, rounds, amending } => {
            amend(context, &name, &Change::Extend { rounds }, &amending)
        }
        TournamentCommand::Archive { name, undo } => archive(context, &name, !undo),
        TournamentCommand::Disqualify { name, entrant, reason } => {
            let competition = context.league.competition();
            let amended = competition.amend(&name, &Change::Disqualify { entrant }, reason.as_deref())?;
            if !amended.is_finished() && !amended.ladder {
                output::note(format_args!(
                    "`{}` plays the rest.",
                    context.command(["tournament", "run", &amended.name])
                ));
            }
            leaderboard::show(context, Some(&name), false, false)
        }
    }
}

fn show_bracket(context: &Context, name: Option<&str>) -> Result<()> {
    let competition = context.league.competition();
    let tournament = competition.tournament(name)?;
    let shown = competition.bracket(&tournament)?;
    if context.global.json {
        return Ok(output::json(&shown)?);
    }
    say!("{}", leaderboard::headline(&tournament))?;
    bracket::print_tree(&shown)?;
    Ok(bracket::print_rounds(&shown)?)
}

fn reveal(context: &Context, name: &str) -> Result<()> {
    let tournament = context.league.competition().reveal(name, u32::MAX)?;
    Ok(if context.global.json {
        output::json(&tournament)
    } else {
        say!("The results of {} are public.", tournament.name)
    }?)
}

fn archive(context: &Context, name: &str, is_archived: bool) -> Result<()> {
    let tournament = context.league.competition().set_archived(name, is_archived)?;
    let (name, undo) = (&tournament.name, context.command(["tournament", "archive", &tournament.name, "--undo"]));
    Ok(match is_archived {
        _ if context.global.json => output::json(&tournament),
        true => say!("{name} is archived, with its results. `{undo}` brings it back."),
        false => say!("{name} is back."),
    }?)
}

fn teams(typed: &[String]) -> Result<Vec<TeamChoice>> {
    typed.iter().map(|typed| args::team(typed)).collect()
}

fn plan(schedule: &Schedule) -> Result<Plan> {
    Ok(Plan { rounds: schedule.rounds, seed: schedule.seed, choices: schedule.settings.choices()?, ..Plan::default() })
}

fn run(context: &Context, name: &str, plan: &Plan, running: &Running) -> Result<()> {
    let cluster = cluster::connect(running)?;
    let waiting = context.league.people().pending_receipts(None)?.len() as u64;
    if waiting > 0 {
        output::note(format_args!(
            "note: {} for a check; any that it needs come first",
            count(waiting, "upload waits", "uploads wait")
        ));
    }
    let opened = context.league.competition().open(name, plan)?;
    if opened.is_new && opened.tournament.active().any(|entrant| entrant.version.is_some()) {
        for one in context.league.people().still_uploading()? {
            output::warning(format_args!(
                "{} has an extension; `touchline tournament replace` takes in a later version",
                one.name
            ));
        }
    }
    for note in &opened.notes {
        output::note(format_args!("note: {note}, since a tournament keeps the versions that it began with"));
    }
    let tournament = &opened.tournament;
    let competition = context.league.competition();
    let (name, mut total) = (&tournament.name, count(competition.planned_matches(tournament)?, "match", "matches"));
    if competition.is_knockout(tournament) && !tournament.is_finished() {
        total.insert_str(0, "at least ");
    }
    output::note(if opened.is_new {
        format!("Playing {name}: {} teams, {total}, seed {}", tournament.active().count(), tournament.seed)
    } else {
        format!("Resuming {name}: {} of {total} played", thousands(tournament.played.into()))
    });
    play(context, opened.tournament, running, plan.advisor.as_ref(), cluster)
}

fn amend(context: &Context, name: &str, change: &Change, amending: &Amending) -> Result<()> {
    let cluster = cluster::connect(&amending.running)?;
    if !amending.running.accept_meter {
        context.league.competition().tournament(Some(name))?.check_meter()?;
    }
    let tournament = context.league.competition().amend(name, change, amending.reason.as_deref())?;
    if let Some(amendment) = tournament.amendments.last() {
        output::note(format_args!("In {}, {}.", tournament.name, amendment.summary));
    }
    play(context, tournament, &amending.running, amending.running.advisor.permission()?.as_ref(), cluster)
}

/// Plays what is left, and shows the table.
fn play(
    context: &Context,
    mut tournament: Tournament,
    running: &Running,
    permission: Option<&AdvisorPermission>,
    cluster: Option<Cluster>,
) -> Result<()> {
    let league = &context.league;
    let left = league.competition().planned_matches(&tournament)? - tournament.played;
    if running.accept_meter && left > 0 && !tournament.has_this_meter() {
        tournament = league.competition().amend(&tournament.name, &Change::AcceptMeter, None)?;
    }
    if left > 0 {
        tournament.check_meter()?;
    }
    let advising = Advising::in_tournament(&tournament, permission, running.pace.into())?;
    if permission.is_some() {
        advisor::announce(permission, advising.most_requests_left(league, &tournament)?);
    }
    context.catch_interrupts()?;

    let resume =
        context.command(["tournament", "run", &tournament.name].into_iter().chain(permission.and(Some("--advisor"))));
    let (started, mut progress) = (Instant::now(), Progress::of_matches(left));
    let run = match &cluster {
        None => {
            let stored = move |played| progress.reach(played);
            league.competition().run(&tournament, running.pace.into(), &advising, || true, stored).map_err(Error::from)
        }
        Some(cluster) => {
            let auditor = league.disputes().auditor(running.runner.audit(), running.pace.into())?;
            cluster.run(league, &tournament, auditor, cluster::teller(cluster, progress, 0)).map_err(Error::from)
        }
    };
    advisor::report(&advising);
    let run =
        run.inspect_err(|_| output::note(format_args!("What was played is stored; `{resume}` plays the rest.")))?;
    cluster::report(&run);
    if run.played > 0 {
        let seconds = started.elapsed().as_secs_f64();
        let rate = thousands((f64::from(run.played) * 60.0 / seconds) as u64);
        output::note(format_args!(
            "Played {} in {seconds:.1} s, {rate} a minute\n",
            count(run.played, "match", "matches")
        ));
    }
    let slow = league.competition().slow_teams(&tournament);
    if !slow.is_empty() {
        output::note(format_args!("note: these took far longer than the rest: {}", slow.join(", ")));
    }
    if tournament.is_hidden() && !context.global.json {
        // Whoever is to reveal it may want the surprise too.
        let show = context.command(["tournament", "bracket", &tournament.name]);
        say!(
            "The results of {} are hidden. Reveal them from the site's Organise page, or see them with `{show}`.",
            tournament.name
        )?;
    } else {
        leaderboard::show(context, Some(&tournament.name), false, false)?;
    }

    if run.unplayed.is_empty() {
        return Ok(());
    }
    let reasons =
        run.unplayed.iter().map(|one| format!("\n  - {}, in match {}: {}", one.team, one.match_id, one.reason));
    bail!(
        "some matches were left unplayed, which is nobody's defeat:{}\n  \
         help: `{resume}` tries them again, and `touchline tournament disqualify` takes a team out",
        reasons.collect::<String>()
    )
}

fn list(context: &Context) -> Result<()> {
    let tournaments = context.league.competition().tournaments()?;
    if context.global.json {
        return Ok(output::json(&tournaments)?);
    }
    if tournaments.is_empty() {
        return Ok(say!("There is no tournament yet: `touchline demo` plays one.")?);
    }
    let mut table = Table::new(["Tournament", "Game", "Format", ">Teams", ">Rounds", ">Played", "Created", ""]);
    for one in &tournaments {
        let remarks = [
            (!one.is_finished()).then_some("unfinished"),
            one.is_hidden().then_some("hidden"),
            one.archived.then_some("archived"),
        ];
        let (played, status) =
            (format!("{}/{}", one.played, one.matches), Vec::from_iter(remarks.into_iter().flatten()).join(", "));
        let (game, created) = (&one.settings.rules, local_time(one.created_at));
        table.row(cells![
            one.name,
            game,
            one.format_in_words(),
            one.active().count(),
            one.rounds,
            played,
            created,
            status
        ]);
    }
    Ok(table.print()?)
}

fn show(context: &Context, name: Option<&str>) -> Result<()> {
    let tournament = context.league.competition().tournament(name)?;
    if context.global.json {
        return Ok(output::json(&tournament)?);
    }
    let (rules, limits) = (&tournament.settings.rules, &tournament.settings.limits);
    say!("{}", leaderboard::headline(&tournament))?;
    say!("Created  {}", local_time(tournament.created_at))?;
    if let Some(deadline) = tournament.roster_as_of {
        say!("Roster   as of {}", local_time(deadline))?;
    }
    if let Some(Seeding { from, top }) = &tournament.seeding {
        say!("Seeding  from {from}{}", top.map(|top| format!(", its best {top}")).unwrap_or_default())?;
    }
    if let Some(ties) = tournament.revealed {
        say!("Results  hidden, with {} revealed", count(ties, "tie", "ties"))?;
    }
    let ending = context.league.registry().ending_of(rules);
    say!("Rules    version {}: {ending}, or {} ticks", rules.version, rules.ticks)?;
    if let Some(options) = &options(&tournament) {
        say!("Options  {options}")?;
    }
    if !tournament.settings.from.is_empty() {
        say!("From     {}", Vec::from_iter(tournament.settings.from.iter().map(|one| one.name.as_str())).join(", "))?;
    }
    if tournament.settings.remember {
        say!("Memory   kept through each pairing")?;
    }
    say!("Limits   {} fuel a tick, {} MiB of memory", thousands(limits.fuel), limits.memory >> 20)?;
    print_advisor(&tournament)?;
    say!("Meter    {}\n", tournament.meter)?;

    let mut entrants = Table::new(["Entrant", ">Version", ">Seeded", "Component", "Parameters", ""]);
    for entrant in &tournament.entrants {
        let remarks = [
            (entrant.role == Role::Pool, "pool"),
            (entrant.late, "entered later"),
            (entrant.status == Status::Replaced, "replaced"),
            (entrant.status == Status::Disqualified, "disqualified"),
        ];
        let remarks: Vec<_> = remarks.into_iter().filter_map(|(applies, remark)| applies.then_some(remark)).collect();
        let version = entrant.version.map(|version| version.to_string()).unwrap_or_default();
        let parameters: Vec<_> =
            entrant.spec.parameters.iter().map(|(name, value)| format!("{name}={value}")).collect();
        entrants.row(cells![
            entrant.name,
            version,
            entrant.seeded.map(|rank| rank.to_string()).unwrap_or_default(),
            entrant.spec.component.short(),
            parameters.join(","),
            remarks.join(", ")
        ]);
    }
    entrants.print()?;
    Ok(leaderboard::amendments(&tournament)?)
}

/// Those of the game's own that are single values. Any others are too long for a line, and are in the JSON.
fn options(tournament: &Tournament) -> Option<String> {
    let short = tournament.settings.options.0.iter().filter(|(_, value)| !value.is_object() && !value.is_array());
    short.map(|(name, value)| format!("{name}={value}")).reduce(|all, one| format!("{all}, {one}"))
}
