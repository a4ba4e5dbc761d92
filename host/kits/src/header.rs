//! What a team of either kind says about itself.

use touchline_kit::Interpreter;
use touchline_source::{Problem, brief, suggest};

use crate::yaml::{Place, Yaml};

/// The keys of a header, which any file may have beside its own.
pub const KEYS: [&str; 5] = ["name", "author", "advisor", "game", "modes"];

/// A game whose teams can be written as YAML.
pub struct Target {
    pub game: &'static str,
    pub modes: &'static [&'static str],
    pub interpreter: Interpreter,
}

pub struct Header<'a> {
    pub name: String,
    pub author: String,
    pub wants_advice: bool,
    pub target: &'a Target,
    pub modes: Vec<String>,
}

impl Target {
    /// For a file whose keys or players are this game's.
    pub(crate) fn was_meant(&self, what: &str, instead_of: &Target, place: &Place) -> Problem {
        let (game, other) = (self.game, instead_of.game);
        let problem = place.error(format!("its {what} are those of {game}, and it is being built for {other}"));
        problem.help(format!("add the line \"game: {game}\", or build it with --game {game}"))
    }
}

impl<'a> Header<'a> {
    pub fn of(document: &Yaml, targets: &'a [Target], asked: Option<&str>) -> Result<Header<'a>, Problem> {
        let words =
            |key| document.get(key).map_or(Ok(String::new()), |value| Ok::<_, Problem>(value.text(key)?.trim().into()));
        let wants_advice = document.get("advisor").map_or(Ok(false), |value| value.switch("advisor"))?;
        let target = target(document, targets, asked)?;
        Ok(Header {
            name: words("name")?,
            author: words("author")?,
            wants_advice,
            modes: modes(document, target)?,
            target,
        })
    }
}

fn target<'a>(document: &Yaml, targets: &'a [Target], asked: Option<&str>) -> Result<&'a Target, Problem> {
    let written = document.get("game");
    let place = written.unwrap_or(document).place();
    let named = written.map(|game| game.text("game")).transpose()?.map(|game| game.trim().to_lowercase());
    if let Some((named, asked)) = named.as_deref().zip(asked).filter(|(named, asked)| named != asked) {
        let problem = place.error(format!("its game is {:?}, and {asked} was asked for", brief(named)));
        return Err(problem.help("change this line, or leave --game out"));
    }
    let wanted = named.as_deref().or(asked);
    targets.iter().find(|target| wanted.is_none_or(|game| game == target.game)).ok_or_else(|| {
        let (game, known) = (wanted.unwrap_or_default(), Vec::from_iter(targets.iter().map(|target| target.game)));
        let help = suggest(game, known.iter().copied(), format!("these have: {}", known.join(", ")));
        place.error(format!("no game {:?} has teams in YAML", brief(game))).help(help)
    })
}

/// As a list, or on one line.
fn modes(document: &Yaml, Target { game, modes: known, .. }: &Target) -> Result<Vec<String>, Problem> {
    let mut modes = Vec::new();
    for item in document.get("modes").map_or(&[][..], Yaml::items) {
        let words = item.text("a mode")?.split([',', ';', ' ', '\n']).map(|word| word.trim().to_lowercase());
        for mode in words.filter(|word| !word.is_empty()) {
            if !known.contains(&mode.as_str()) {
                let all = if known.is_empty() {
                    "it has none, so is the game right?".into()
                } else {
                    format!("it has {}", known.join(", "))
                };
                let problem = item.place().error(format!("{game} has no mode {:?}", brief(&mode)));
                return Err(problem.help(suggest(&mode, known.iter().copied(), all)));
            }
            modes.push(mode);
        }
    }
    Ok(modes)
}
