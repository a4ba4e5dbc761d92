use std::fs;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use touchline_league::bundled_drills;
use touchline_sandbox::Registry;

use crate::output::{self, say};
use crate::table::{Table, cells};

pub fn drills(registry: Registry, folder: Option<&Path>, json: bool) -> Result<()> {
    if let Some(folder) = folder {
        let unwritable = || format!("{} cannot be written", folder.display());
        fs::create_dir_all(folder).with_context(unwritable)?;
        ensure!(folder.read_dir()?.next().is_none(), "{} is not an empty folder", folder.display());
        for (name, text) in registry.games().iter().flat_map(|game| game.drills) {
            fs::write(folder.join(format!("{name}.json")), text).with_context(unwritable)?;
        }
    }
    let drills = Vec::from_iter(bundled_drills(registry).into_iter().map(|one| one.position));
    if json {
        return Ok(output::json(&drills)?);
    }
    let mut table = Table::new(["Drill", "Success", ""]);
    for drill in &drills {
        table.row(cells![
            drill.name,
            drill.success.map(|success| success.to_string()).unwrap_or_default(),
            drill.about
        ]);
    }
    table.print()?;
    let from = folder.map_or("drills".into(), Path::to_string_lossy);
    Ok(say!(
        "\nTry a team on all of them with `{}`.",
        output::command(["touchline", "compare", "TEAM", "TEAM", "--from", &from])
    )?)
}
