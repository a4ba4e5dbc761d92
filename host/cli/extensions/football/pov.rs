use anyhow::{Context as _, Result, bail, ensure};
use serde_json::json;
use touchline_games::football::pitch::SQUAD;
use touchline_games::football::{Football, Snapshot};
use touchline_league::extensions::Advising;
use touchline_league::random_seed;
use touchline_match::{Game, Side};
use touchline_render::{Format, draw, encode};
use touchline_sandbox::{Frame, PlayOptions};

use super::args::pov::Pov;
use crate::args::team;
use crate::context::Context;
use crate::output::{self, say};

pub fn pov(context: &Context, args: &Pov) -> Result<()> {
    let (league, file) = (&context.league, args.output.display());
    let format = match args.output.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" => Format::Png,
        Some(extension) if extension == "jpg" || extension == "jpeg" => Format::Jpeg { quality: args.quality },
        _ => bail!("{file} must end in .jpg or .png, to say which to write"),
    };
    let mut playable = match (args.id, args.teams.as_slice()) {
        (Some(id), _) => league.matches().stored(id)?,
        (None, [left, right]) => league.matches().between(
            &[team(left)?, team(right)?],
            &args.settings.choices()?,
            args.seed.map_or_else(random_seed, Ok)?,
        )?,
        (None, _) => bail!("name two teams, or a stored match with --match"),
    };
    ensure!(playable.spec.rules.game == Football::ABOUT.name, "only football has first-person pictures");

    let (side, player) = (Side::BOTH[usize::from(args.player) / SQUAD], usize::from(args.player) % SQUAD);
    let mut snapshot = None;
    let mut spectator = |frame: Frame<'_>| {
        if let Some(state) = frame.state.of::<Football>().filter(|_| frame.state.tick() == args.tick) {
            snapshot = Some(Snapshot::new(&state.game().views()[side], side, player));
        }
    };
    let options = PlayOptions { spectator: Some(&mut spectator), ..PlayOptions::default() };
    let played = match args.id {
        Some(_) => league.matches().play(&playable, options)?,
        None => {
            let advising = Advising::between(&playable, None, None)?;
            league.matches().play_new(&mut playable, &advising, false, options)?
        }
    };
    let (tick, ticks, seed) = (args.tick, played.outcome.ticks, playable.spec.seed);
    let snapshot =
        snapshot.with_context(|| format!("there is no tick {tick}: the match has {ticks}, numbered from 0"))?;

    std::fs::write(&args.output, encode(&draw(&snapshot, args.size), format)?)
        .with_context(|| format!("{file} cannot be written"))?;
    if context.global.json {
        return Ok(output::json(
            &json!({ "file": file.to_string(), "seed": seed, "tick": tick, "player": args.player }),
        )?);
    }
    Ok(say!("Wrote {file}: what player {player} of {} saw on tick {tick}, with seed {seed}.", playable.names[side])?)
}
