//! Impulse brains: reading the players, and training the impulses that they use.

mod lesson;
#[cfg(test)]
mod tests;

use serde::Serialize;
use touchline_impulse::{Impulse, Sense};
use touchline_kit::{Brain, Mind, Touch, Trained};
use touchline_source::{Problem, brief};

use self::lesson::Lesson;
use crate::yaml::{Text, Yaml};

const IMPULSES_OF_A_PLAYER: usize = 8;
/// A drill that is learnt worse than this gets a warning.
const FAIR_ACCURACY: f32 = 0.8;
const TOUCHES: [(&str, Touch); 7] = [
    ("shoot", Touch::Shoot),
    ("pass", Touch::Pass),
    ("dribble", Touch::Dribble),
    ("clear", Touch::Clear),
    ("stop", Touch::Stop),
    ("leave", Touch::Leave),
    ("playbook", Touch::Playbook),
];

#[derive(Debug, Serialize)]
pub struct Training {
    pub impulse: String,
    pub senses: &'static str,
    pub examples: usize,
    /// The share of them to which it reacts rightly.
    pub accuracy: f32,
}

/// The impulses that players can name, and the places of those that they have named.
struct School {
    lessons: Vec<Lesson>,
    used: Vec<usize>,
}

pub fn is_brain(document: &Yaml) -> bool {
    ["players", "impulses"].iter().any(|key| document.get(key).is_some())
}

pub fn compile(document: &Yaml) -> Result<(Mind, Vec<Training>, Vec<Problem>), Problem> {
    document.allow_only("an impulse team", &["name", "author", "game", "seed", "join", "impulses", "players"])?;
    let seed = document.get("seed").map_or(Ok(1), |seed| {
        seed.text("seed")?.trim().parse().map_err(|_| seed.place().error("seed must be a whole number, 0 or more"))
    })?;
    let mut school = School { lessons: lesson::all(document.get("impulses"))?, used: Vec::new() };
    let blends = blends(document)?.unwrap_or(true);

    let listed = document.get("players");
    let players = listed.map_or(&[][..], Yaml::items).iter().map(|player| school.brain(player, blends));
    let players = <[Brain; 4]>::try_from(players.collect::<Result<Vec<_>, _>>()?).map_err(|players| {
        let problem =
            listed.unwrap_or(document).place().error(format!("a team has 4 players, and this has {}", players.len()));
        problem.help("list them under \"players\", each after a dash: the keeper, the defender and two forwards")
    })?;

    let (mut impulses, mut training, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    for (number, Lesson { name, place, .. }) in school.lessons.iter().enumerate() {
        if let (Some(place), false) = (place, school.used.contains(&number)) {
            warnings.push(place.error(format!("no player has the impulse {}", brief(name))).as_warning());
        }
    }
    for Lesson { name, place, sense, range, drill } in school.used.iter().map(|&number| &school.lessons[number]) {
        let impulse = Impulse::train(drill, seed);
        let accuracy = impulse.accuracy(drill);
        if let (Some(place), true) = (place, accuracy < FAIR_ACCURACY) {
            let problem = place.error(format!("{} learnt only {:.0}% of its drill", brief(name), 100.0 * accuracy));
            warnings
                .push(problem.help("look for rows that sense nearly the same and press different keys").as_warning());
        }
        let sense = Sense::NAMED.iter().position(|(_, named)| named == sense).expect("every sense has a name");
        impulses.push(Trained { sense, range: *range, seed, readout: impulse.readout().to_vec() });
        training.push(Training {
            impulse: name.clone(),
            senses: Sense::NAMED[sense].0,
            examples: drill.0.len(),
            accuracy,
        });
    }
    Ok((Mind::Brains { impulses, players }, training, warnings))
}

fn blends(map: &Yaml) -> Result<Option<bool>, Problem> {
    map.get("join")
        .map(|join| join.text("join")?.choice("a way to join", &[("blend", true), ("or", false)]))
        .transpose()
}

impl School {
    fn brain(&mut self, player: &Yaml, team_blends: bool) -> Result<Brain, Problem> {
        player.allow_only("a player", &["impulses", "join", "ball"])?;
        let mut impulses = Vec::new();
        for item in player.get("impulses").map_or(&[][..], Yaml::items) {
            if let Yaml::Text(name) = item {
                impulses.push((self.number(name)?, 1.0));
                continue;
            }
            for (name, weight) in item.entries("a player's impulses")? {
                impulses.push((self.number(name)?, weight.number("a weight", 0.0..=10.0)?));
            }
        }
        if impulses.len() > IMPULSES_OF_A_PLAYER {
            return Err(player
                .place()
                .error(format!("a player has more impulses than the limit of {IMPULSES_OF_A_PLAYER}")));
        }
        let touch =
            player.get("ball").map(|touch| touch.text("ball")?.choice("something to do with the ball", &TOUCHES));
        Ok(Brain {
            impulses,
            blends: blends(player)?.unwrap_or(team_blends),
            touch: touch.transpose()?.unwrap_or(Touch::Shoot),
        })
    }

    /// Its place among the impulses that are used.
    fn number(&mut self, name: &Text) -> Result<usize, Problem> {
        let named =
            Vec::from_iter(self.lessons.iter().enumerate().map(|(number, lesson)| (lesson.name.as_str(), number)));
        let lesson = name.choice("an impulse", &named)?;
        Ok(self.used.iter().position(|&used| used == lesson).unwrap_or_else(|| {
            self.used.push(lesson);
            self.used.len() - 1
        }))
    }
}
