//! Each participant's results, for a spreadsheet.

use super::Statistics;
use super::leaderboard::Leaderboard;
use crate::error::Result;
use crate::roster::teams::Team;
use crate::spreadsheet::{csv, text};

const HEADINGS: &str = "name reference uploads team version submitted_at component tournament \
                        version_played rank played points rating";

impl Statistics<'_> {
    /// A row for each team of each participant, and one for each who has none. Results are those of
    /// `tournament`, or of the latest that the team is in.
    pub fn participants_csv(&self, tournament: Option<&str>) -> Result<Vec<u8>> {
        let league = self.league;
        let names = match tournament {
            Some(name) => vec![name.to_owned()],
            None => league.competition().tournaments()?.into_iter().rev().map(|one| one.name).collect(),
        };
        let boards = names.iter().map(|name| self.leaderboard(Some(name))).collect::<Result<Vec<_>>>()?;
        let (teams, mut rows) = (league.roster().teams(None)?, Vec::new());
        for one in league.people().participants()?.into_iter().filter(|one| !one.organiser || !one.teams.is_empty()) {
            let uploads = league.store.read(|db| db.count_attempts(one.id))?;
            let person = vec![text(&one.name), text(&one.reference.unwrap_or_default()), uploads.to_string()];
            if one.teams.is_empty() {
                rows.push(person.clone());
            }
            for team in teams.iter().filter(|team| one.teams.contains(&team.name)) {
                let result = boards.iter().find_map(|board| result_cells(board, team));
                rows.push([person.clone(), team_cells(team), result.unwrap_or_default()].concat());
            }
        }
        Ok(csv(HEADINGS, rows))
    }
}

fn team_cells(team: &Team) -> Vec<String> {
    vec![text(&team.name), team.version.to_string(), team.submitted_at.to_string(), team.component.to_string()]
}

/// None if the team is not ranked there.
fn result_cells(board: &Leaderboard, team: &Team) -> Option<Vec<String>> {
    let entrant = board.tournament.active().find(|entrant| entrant.team_id == Some(team.id))?;
    let row = board.rows.iter().find(|row| row.team == entrant.name)?;
    Some(vec![
        text(&board.tournament.name),
        row.version?.to_string(),
        row.rank.to_string(),
        row.tally.played.to_string(),
        row.tally.points.to_string(),
        (row.rating.round() as i64).to_string(),
    ])
}
