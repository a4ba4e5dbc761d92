//! Impulse brains: reading the players, and training the impulses that they use.

mod lesson;
mod school;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use touchline_impulse::Impulse;
use touchline_kit::{Brain, Instincts, Mind, Squad, Trained};
use touchline_source::{Problem, brief};
use utoipa::ToSchema;

use self::lesson::Lesson;
use self::school::School;
use crate::header::Target;
use crate::yaml::Yaml;

/// A drill that is learnt worse than this gets a warning.
const FAIR_ACCURACY: f32 = 0.8;

#[derive(Debug, Serialize)]
pub struct Training {
    pub impulse: String,
    pub senses: &'static str,
    pub examples: usize,
    /// The share of them to which it reacts rightly.
    pub accuracy: f32,
}

/// What the viewer says of one of a player's impulses. A component carries its own, so this format only gains fields.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct ImpulseLabel {
    pub name: String,
    pub senses: String,
    /// What each sensed number says; none if they are octants.
    pub flags: Vec<String>,
    pub weight: f32,
}

#[derive(Debug)]
pub struct Brains {
    pub mind: Mind,
    /// For each player.
    pub labels: Vec<Vec<ImpulseLabel>>,
    pub training: Vec<Training>,
    pub warnings: Vec<Problem>,
}

pub fn is_brain(document: &Yaml) -> bool {
    ["players", "impulses"].iter().any(|key| document.get(key).is_some())
}

/// Roles say which game a file is for, even if it has forgotten to.
pub fn check_game(document: &Yaml, target: &Target, all: &[Target]) -> Result<(), Problem> {
    let Some(players) = document.get("players") else { return Ok(()) };
    let has_its_roles = |game: &&Target| match game.interpreter.vocabulary.instincts.map(|instincts| instincts.squad) {
        Some(Squad::Roles(roles)) => roles.iter().any(|(role, _)| players.get(role).is_some()),
        _ => false,
    };
    match all.iter().find(has_its_roles).filter(|_| !has_its_roles(&target)) {
        Some(meant) => Err(meant.was_meant("players", target, players.place())),
        None => Ok(()),
    }
}

pub fn compile(document: &Yaml, instincts: &Instincts) -> Result<Brains, Problem> {
    document.allow_only("an impulse team", &["name", "author", "game", "seed", "join", "impulses", "players"])?;
    let seed = document.get("seed").map_or(Ok(1), |seed| {
        seed.text("seed")?.trim().parse().map_err(|_| seed.place().error("seed must be a whole number, 0 or more"))
    })?;
    let mut school = School::new(lesson::all(document.get("impulses"), instincts)?);
    let (players, senses) = (school.players(document, instincts.squad)?, (instincts.senses)());

    let (mut impulses, mut training, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    for (number, Lesson { name, place, .. }) in school.lessons.iter().enumerate() {
        if let (Some(place), false) = (place, school.used.contains(&number)) {
            warnings.push(place.error(format!("no player has the impulse {}", brief(name))).as_warning());
        }
    }
    for Lesson { name, place, sense, range, drill } in school.used.iter().map(|&number| &school.lessons[number]) {
        let impulse = if instincts.is_restless { Impulse::train_restless } else { Impulse::train }(drill, seed);
        let accuracy = impulse.accuracy(drill);
        if let (Some(place), true) = (place, accuracy < FAIR_ACCURACY) {
            let problem = place.error(format!("{} learnt only {:.0}% of its drill", brief(name), 100.0 * accuracy));
            warnings
                .push(problem.help("look for rows that sense nearly the same and press different keys").as_warning());
        }
        let (readout, resting) = (impulse.readout().to_vec(), impulse.resting());
        impulses.push(Trained { sense: *sense, range: *range, seed, readout, resting });
        training.push(Training {
            impulse: name.clone(),
            senses: senses[*sense].name,
            examples: drill.0.len(),
            accuracy,
        });
    }
    let label = |&(number, weight): &(usize, f32)| {
        let Lesson { name, sense, .. } = &school.lessons[school.used[number]];
        let flags = senses[*sense].flags.iter().map(|flag| flag.to_string()).collect();
        ImpulseLabel { name: name.clone(), senses: senses[*sense].name.into(), flags, weight }
    };
    let labels = players.iter().map(|Brain { impulses, .. }| impulses.iter().map(label).collect()).collect();
    Ok(Brains { mind: Mind::Brains { impulses, players }, labels, training, warnings })
}
