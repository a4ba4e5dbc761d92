use maud::{Markup, html};
use touchline_league::{StoredMatch, Tie, Tournament};

use super::words::edition;
use crate::address::segment;

/// Where a page's links lead.
#[derive(Clone, Copy)]
pub enum Links<'a> {
    Served,
    /// To the files of these matches, and nowhere else.
    Files(&'a [StoredMatch]),
}

/// For ties whose matches are hidden, or that are only to be looked at.
pub const NOWHERE: Links<'static> = Links::Files(&[]);

impl Links<'_> {
    pub fn to_match(self, id: i64) -> String {
        if let Links::Served = self { format!("/matches/{id}") } else { format!("match-{id}.html") }
    }

    /// To a tie's deciding match.
    pub fn to_tie(self, tie: &Tie) -> Option<String> {
        let id = tie.result.as_ref()?.deciding_match?;
        match self {
            Links::Files(replays) if replays.iter().all(|replay| replay.id != id) => None,
            _ => Some(self.to_match(id)),
        }
    }

    /// Only a team on the roster has a page, under the name that it has there.
    pub fn team(self, name: &str, roster_name: Option<&str>, version: Option<u32>) -> Markup {
        html! {
            @if let (Links::Served, Some(page)) = (self, roster_name) {
                a href=(team_address(page)) { bdi { (name) } }
            } @else {
                bdi { (name) }
            }
            (edition(version))
        }
    }

    pub fn to_meetings(self, tournament: &str, team: &str, opponent: &str) -> Option<String> {
        match self {
            Links::Served => Some(format!(
                "/tournaments/{}/matches?team={}&against={}",
                segment(tournament),
                segment(team),
                segment(opponent)
            )),
            Links::Files(replays) => {
                let is_theirs = |replay: &&StoredMatch| {
                    [team, opponent].iter().all(|name| replay.record.teams.iter().any(|own| own == name))
                };
                replays.iter().find(is_theirs).map(|replay| self.to_match(replay.id))
            }
        }
    }
}

pub fn tournament_link(tournament: &Tournament) -> Markup {
    html! {
        a href=(tournament_address(tournament)) {
            bdi { (tournament.name) }
        }
    }
}

pub fn team_link(name: &str) -> Markup {
    Links::Served.team(name, Some(name), None)
}

pub fn team_address(name: &str) -> String {
    format!("/teams/{}", segment(name))
}

pub fn tournament_address(tournament: &Tournament) -> String {
    format!("/tournaments/{}", segment(&tournament.name))
}
