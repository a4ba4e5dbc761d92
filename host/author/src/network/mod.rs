//! Teams that are ONNX networks: compiled to a policy, which is attached to the interpreter of networks.

mod profile;
mod starter;

use std::path::{Path, PathBuf};

use touchline_match::{Seed, Side};
use touchline_onnx::{Compiled, Model};
use touchline_policy::{Actions, LAYOUTS, Layout, Policy, Space};
use touchline_sandbox::{Component, Files, Limits, MatchSpec, PlayOptions, Sandbox, TeamSpec};
use touchline_source::{Problem, read_bytes};

use self::profile::{Fields, Profile};
pub use self::starter::starter;
use crate::built::{Built, Code};
use crate::error::{Error, Result};
use crate::files::{files_in, has_extension};
use crate::language::Language;

const INTERPRETER: &[u8] = include_bytes!("../../../../sdk/policy-player/policy-player.wasm");
/// What `new` calls the network, and the one that is taken where a folder has several.
pub const NETWORK_FILE: &str = "policy.onnx";
/// Far more than there is fuel for, so that the refusal of a large network can give its figures.
const MOST_WEIGHT_BYTES: usize = 64 << 20;
/// A pass costs nearly the same on any observation.
const TRIAL_TICKS: u32 = 8;

const SIZES: &str = "an environment's `observation_space` and `action_space` have the sizes, as docs/gym.md does";

/// The file itself if it is a network, or the one in the folder.
pub fn network_file(source: &Path) -> Result<Option<PathBuf>> {
    if !source.is_dir() {
        return Ok(has_extension(source, "onnx").then(|| source.into()));
    }
    match &files_in(source, &["onnx", "ONNX"])?[..] {
        [_, _, ..] if source.join(NETWORK_FILE).is_file() => Ok(Some(source.join(NETWORK_FILE))),
        all @ [_, _, ..] => {
            let problem = Problem::error(source.display().to_string(), None, format!("it has {} networks", all.len()));
            Err(problem.help(format!("name the file to build, or call it {NETWORK_FILE}")).into())
        }
        all => Ok(all.first().cloned()),
    }
}

pub fn build(sandbox: &Sandbox, file: &Path, game: Option<&str>, with_source: bool) -> Result<Built> {
    let refuse = |message: String| Problem::error(file.display().to_string(), None, message);
    let bytes = read_whole(file)?;
    let model = Model::read(&bytes).map_err(|error| explained(refuse(error.to_string()), &error))?;
    let mut files = Files::from([(NETWORK_FILE.into(), bytes.into())]);
    let profile = Profile::beside(file, &mut files)?;
    let layout = layout_of(&model, profile.game().or(game)).map_err(|message| refuse(message).help(SIZES))?;
    let Fields { name, author, modes, frame_skip, .. } = profile.checked(sandbox.registry(), layout)?;

    for part in model.weight_files().into_iter().filter(|part| touchline_sandbox::check_path(part).is_ok()) {
        let path = file.with_file_name(part);
        if path.is_file() {
            files.insert(part.into(), read_whole(&path)?.into());
        }
    }
    let compiled = model.compile(&|path| files.get(path).map(|bytes| &bytes[..]));
    let Compiled { network, outputs, products } =
        compiled.map_err(|error| explained(refuse(error.to_string()), &error))?;
    let (actions, space) = actions_of(layout, outputs).map_err(|message| refuse(message).help(SIZES))?;

    let too_dear = |fuel: String| {
        let limit = Limits::STANDARD.fuel;
        refuse(format!("a pass multiplies {products} weights, for {fuel} fuel, and the limit for a tick is {limit}"))
            .help("make its layers narrower: a weight costs about 3")
    };
    // Each costs more than one unit, so such a network need not be tried.
    if products as u64 > Limits::STANDARD.fuel {
        return Err(too_dear(format!("more than {products}")).into());
    }
    files.retain(|_, _| with_source);
    let policy = Policy { name, author, modes, actions, space, frame_skip, network };
    files.insert(Policy::FILE.into(), policy.to_bytes().into());
    let component = Code::interpreter(INTERPRETER, Language::Onnx, layout.game).with(sandbox.registry(), files)?;
    match fuel_of_a_pass(sandbox, &component)? {
        Ok(fuel) if fuel > Limits::STANDARD.fuel => Err(too_dear(fuel.to_string()).into()),
        Ok(_) => Ok(component.into()),
        Err(fault) => Err(refuse(format!("it cannot be run: {fault}")).into()),
    }
}

fn read_whole(file: &Path) -> Result<Vec<u8>, Problem> {
    let bytes = read_bytes(file, MOST_WEIGHT_BYTES)?;
    if bytes.len() > MOST_WEIGHT_BYTES {
        let message = format!("it is past the limit of {} MiB, and far past that of fuel", MOST_WEIGHT_BYTES >> 20);
        return Err(Problem::error(file.display().to_string(), None, message));
    }
    Ok(bytes)
}

fn explained(problem: Problem, error: &touchline_onnx::Error) -> Problem {
    match error {
        touchline_onnx::Error::NotOnnx(_) => problem.help("`torch.onnx.export` writes one; `torch.save` does not"),
        touchline_onnx::Error::Operators(_) => {
            problem.help("a policy is feed-forward, and draws nothing at random; docs/networks.md lists the operators")
        }
        touchline_onnx::Error::MissingData(_) => problem.help("torch writes the two files together, so copy both"),
        _ => problem,
    }
}

/// No two games' observations have the same size.
fn layout_of(model: &Model, game: Option<&str>) -> Result<&'static Layout, String> {
    let layouts = LAYOUTS.iter().filter(|layout| game.is_none_or(|game| game == layout.game));
    let sized = Vec::from_iter(layouts.map(|layout| (layout, (layout.observation_names)().len())));
    sized.iter().find(|(_, size)| *size == model.inputs()).map(|(layout, _)| *layout).ok_or_else(|| {
        let sizes = Vec::from_iter(sized.iter().map(|(layout, size)| format!("{size} numbers in {}", layout.game)));
        match game.filter(|_| sizes.is_empty()) {
            Some(game) => format!("a team of {game} cannot be a network"),
            None => {
                format!("its input has the shape {:?}, and an observation is {}", model.input_shape(), sizes.join(", "))
            }
        }
    })
}

fn actions_of(layout: &Layout, outputs: usize) -> Result<(Actions, Space), String> {
    let spaces = [Actions::Direct, Actions::Strategies].map(|actions| Some((actions, layout.space(actions)?)));
    let mut spaces = spaces.into_iter().flatten();
    let sizes = Vec::from_iter(spaces.clone().map(|(actions, space)| {
        let meaning = if actions == Actions::Direct { "direct controls" } else { "strategies" };
        match space {
            Space::Numbers(count) => format!("{count} for {meaning}"),
            Space::Choices { count, .. } => format!("{} scores or {count} chosen for {meaning}", space.scores()),
        }
    }));
    spaces.find(|(_, space)| [space.size(), space.scores()].contains(&outputs)).ok_or_else(|| {
        format!("its first output has {outputs} numbers, and a policy of {} gives {}", layout.game, sizes.join(", or "))
    })
}

/// It is measured, in a few ticks against itself. The inner error is a fault.
fn fuel_of_a_pass(sandbox: &Sandbox, component: &Component) -> Result<Result<u64, String>> {
    let team = sandbox.load(component).map_err(Error::Unusable)?;
    let spec = MatchSpec {
        rules: touchline_match::Rules { ticks: TRIAL_TICKS, ..component.game().about.standard_rules() },
        limits: Limits::STANDARD.with_fuel(100 * Limits::STANDARD.fuel),
        options: Default::default(),
        seed: Seed::default(),
        teams: Side::BOTH.map(|_| TeamSpec::plain(component.hash())),
        from: None,
        inputs: Vec::new(),
    };
    let played =
        sandbox.play(&spec, [&team; 2], PlayOptions::default()).map_err(|trouble| Error::Untried(trouble.reason))?;
    let fault = played.outcome.faults.into_iter().next();
    Ok(fault.map_or(Ok(played.reports[Side::Left].peak_tick_fuel), |fault| Err(fault.offence.message)))
}
