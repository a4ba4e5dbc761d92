//! Which impulses each player has.

use touchline_kit::{Brain, Squad, Touch};
use touchline_source::Problem;

use super::lesson::Lesson;
use crate::yaml::{Place, Text, Yaml};

const IMPULSES_OF_A_PLAYER: usize = 8;
const TOUCHES: [(&str, Touch); 7] = [
    ("shoot", Touch::Shoot),
    ("pass", Touch::Pass),
    ("dribble", Touch::Dribble),
    ("clear", Touch::Clear),
    ("stop", Touch::Stop),
    ("leave", Touch::Leave),
    ("playbook", Touch::Playbook),
];

/// The impulses that players can name, and the places of those that they have named.
pub struct School {
    pub lessons: Vec<Lesson>,
    pub used: Vec<usize>,
}

impl School {
    pub fn new(lessons: Vec<Lesson>) -> School {
        School { lessons, used: Vec::new() }
    }

    /// A brain for each of the team's players, in order.
    pub fn players(&mut self, document: &Yaml, squad: Squad) -> Result<Vec<Brain>, Problem> {
        let (written, blends) = (document.get("players"), blends(document)?.unwrap_or(true));
        let place = written.unwrap_or(document).place();
        match squad {
            Squad::Listed(count, who) => {
                let players =
                    self.brains(written.map_or(&[][..], Yaml::items), &["impulses", "join", "ball"], blends)?;
                if players.len() != count {
                    let problem = place.error(format!("a team has {count} players, and this has {}", players.len()));
                    return Err(problem.help(format!("list them under \"players\", each after a dash: {who}")));
                }
                Ok(players)
            }
            Squad::Roles(roles) => self.by_role(written, place, roles, blends),
        }
    }

    /// A role has one brain for all of its players, or a list with one for each.
    fn by_role(
        &mut self,
        written: Option<&Yaml>,
        place: &Place,
        roles: &[(&str, usize)],
        blends: bool,
    ) -> Result<Vec<Brain>, Problem> {
        let names = Vec::from_iter(roles.iter().map(|&(name, _)| name));
        let help = |role| format!("under \"players\", give it a line such as: {role}: {{impulses: [NAME, NAME]}}");
        if let Some(written) = written {
            written.entries("players").map_err(|problem| problem.help(help(names[0])))?;
            written.allow_only("players", &names)?;
        }
        let mut players = Vec::new();
        for &(role, count) in roles {
            let missing = || place.error(format!("the role {role} has no brain")).help(help(role));
            let own = written.and_then(|written| written.get(role)).ok_or_else(missing)?;
            if let Some(name) = own.items().iter().find(|item| matches!(item, Yaml::Text(_))) {
                return Err(name
                    .place()
                    .error(format!("the role {role} needs the word \"impulses\""))
                    .help(help(role)));
            }
            let brains = self.brains(own.items(), &["impulses", "join"], blends)?;
            if ![1, count].contains(&brains.len()) {
                let problem = own.place().error(format!("the role {role} has {} brains", brains.len()));
                return Err(problem.help(format!("give it one, or one for each of its players, who number {count}")));
            }
            players.extend(brains.into_iter().cycle().take(count));
        }
        Ok(players)
    }

    fn brains(&mut self, players: &[Yaml], keys: &[&str], blends: bool) -> Result<Vec<Brain>, Problem> {
        players.iter().map(|player| self.brain(player, keys, blends)).collect()
    }

    fn brain(&mut self, player: &Yaml, keys: &[&str], team_blends: bool) -> Result<Brain, Problem> {
        player.allow_only("a player", keys)?;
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

fn blends(map: &Yaml) -> Result<Option<bool>, Problem> {
    map.get("join")
        .map(|join| join.text("join")?.choice("a way to join", &[("blend", true), ("or", false)]))
        .transpose()
}
