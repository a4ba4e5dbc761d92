use std::fs;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;
use touchline_league::{Pace, Stretch, Training};
use touchline_sandbox::ComponentHash;

use crate::args::Train;
use crate::context::Context;
use crate::output::{self, count, hanging, say};
use crate::progress::Progress;
use crate::table::{Table, cells};

const BAR: f64 = 40.0;

#[derive(Serialize)]
struct Reported<'a> {
    file: &'a str,
    component: ComponentHash,
    #[serde(flatten)]
    training: &'a Training,
}

pub fn train(context: &Context, args: &Train) -> Result<()> {
    let (practice, file) = (args.practice(context.league.registry())?, args.output.to_string_lossy());
    output::ensure_extension(&args.output, "wasm")?;
    // Now, and not after an hour of training.
    let folder = args.output.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    ensure!(
        folder.is_dir() && !args.output.is_dir(),
        "{file} cannot be written: it is a folder, or is in none that exists"
    );
    context.catch_interrupts()?;

    let mut progress = Progress::of_matches(practice.matches);
    let (training, component) = context.league.learning().train(&practice, Pace::default(), move |so_far| {
        let share = so_far.curve.last().map_or(0.0, |stretch| stretch.share);
        progress.reach_with(so_far.matches, format!("lately {:.0}% of the points", 100.0 * share));
    })?;
    fs::write(&args.output, component.bytes()).with_context(|| format!("{file} cannot be written"))?;
    warn(&training);
    if context.global.json {
        output::json(&Reported { file: &file, component: component.hash(), training: &training })?;
    } else {
        print_curve(&training.curve)?;
        let (matches, size) =
            (count(training.matches, "match", "matches"), count(training.memory_bytes as u64, "byte", "bytes"));
        say!("\nWrote {file}: {} after {matches} from seed {}, with {size} of memory.", training.team, training.seed)?;
        let settings = args.playing.settings.words();
        let words = ["compare", &file, &args.team].into_iter().chain(settings.iter().map(String::as_str));
        say!("To see what it has gained: {}", context.command(words))?;
    }
    Ok(context.league.check_interrupt()?)
}

fn print_curve(curve: &[Stretch]) -> std::io::Result<()> {
    let mut table = Table::new([">Matches", ">Goals", ">Share", ""]);
    for stretch @ Stretch { matches: [first, last], share, goals, .. } in curve {
        let [ours, theirs] = goals.map(|goals| goals as f64 / f64::from(stretch.count()));
        let bar = "█".repeat((BAR * share).round() as usize);
        table.row(cells![
            format!("{first}-{last}"),
            format!("{ours:.1}-{theirs:.1}"),
            format!("{:.0}%", 100.0 * share),
            bar
        ]);
    }
    table.print()
}

fn warn(Training { team, forfeits, first_fault, failure_to_save, changes, .. }: &Training) {
    if let Some(fault) = first_fault {
        let (matches, why) = (count(*forfeits, "match", "matches"), hanging(&fault.offence.message, 2));
        output::warning(format_args!(
            "{team} forfeited {matches}, and learnt nothing there; first on tick {}:\n  {why}",
            fault.tick
        ));
    }
    if let Some(offence) = failure_to_save {
        let why = hanging(&offence.message, 2);
        output::warning(format_args!("{team} failed at the end of a match, and so forgot that match:\n  {why}"));
    }
    if *changes == 0 && first_fault.is_none() && failure_to_save.is_none() {
        let help = "a team learns by calling `remember`, or in C and Python by writing a file";
        output::warning(format_args!("{team} never changed its memory, so it plays as it did\n  help: {help}"));
    }
}
