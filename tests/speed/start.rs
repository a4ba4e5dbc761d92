//! How soon a new team is built and playing, in each language.

use anyhow::Result;

use crate::{Workspace, median};

pub fn run() -> Result<()> {
    let workspace = Workspace::new()?;
    let seconds = |arguments: String| workspace.seconds(&arguments);
    let warm = |team: &str| {
        (0..9).map(|_| seconds(format!("match {team} chaser --ticks 1"))).collect::<Result<_>>().map(median)
    };
    let bundled = warm("chaser")?;

    println!("\nBuilding a new team and playing one tick   the first  a second  `match` again");
    for language in ["js", "python", "tree", "c", "rust"] {
        let from_nothing = |team: String| {
            seconds(format!("new {team} --lang {language}"))?;
            anyhow::Ok(seconds(format!("build {team}"))? + seconds(format!("match {team}.wasm chaser --ticks 1"))?)
        };
        let (first, second) = (from_nothing(format!("{language}-1"))?, from_nothing(format!("{language}-2"))?);
        let again = warm(&format!("{language}-2.wasm"))?;
        println!(
            "  {language:<40}{first:>8.2} s{second:>8.2} s{again:>8.3} s  {:.0} × a bundled team's",
            again / bundled
        );
    }
    Ok(())
}
