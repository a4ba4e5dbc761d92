use anyhow::Result;
use touchline_match::Options;
use touchline_sandbox::{Plugin, Registry};

use crate::output::{self, clock, say};
use crate::table::{Table, cells};

pub fn list(registry: Registry, json: bool) -> Result<()> {
    let games = registry.games();
    if json {
        return Ok(output::json(&Vec::from_iter(games.iter().map(Plugin::listing)))?);
    }
    for (at, game) in games.iter().enumerate() {
        let (listing, rules) = (game.listing(), game.about.standard_rules());
        let versions = Vec::from_iter(listing.rules.iter().map(u32::to_string));
        let length = format!(
            "{}, or {} ticks ({})",
            game.about.ending.in_words(rules.goals),
            rules.ticks,
            clock(game.about.tick_rate, rules.ticks)
        );
        let defaults = game.options(&Options::default())?;
        let options = Vec::from_iter(defaults.0.iter().map(|(name, value)| format!("{name}={value}")));
        let rows = [
            ("Modes", listing.modes.join(", ")),
            ("Rules", format!("version {}", versions.join(", "))),
            ("Options", options.join(", ")),
            ("Match", length),
            ("Teams", listing.bundled.join(", ")),
        ];
        if at > 0 {
            say!()?;
        }
        let mut table = Table::new([listing.name, listing.summary]);
        for (label, text) in rows.iter().filter(|(_, text)| !text.is_empty()) {
            table.row(cells![format!("  {label}"), text]);
        }
        table.print()?;
    }
    Ok(())
}
