//! Each participant's results, with whatever should give a marker pause.

use jiff::Timestamp;
use serde::Serialize;
use touchline_sandbox::ComponentHash;
use touchline_store::Status;
use utoipa::ToSchema;

use super::Statistics;
use super::leaderboard::Leaderboard;
use crate::competition::tournament::Tournament;
use crate::error::Result;
use crate::people::participants::Participant;
use crate::roster::teams::Team;
use crate::spreadsheet::{csv, text};

const HEADINGS: &str = "name reference uploads team version submitted_at component tournament \
                        version_played rank played points rating note";

#[derive(Debug, Serialize, ToSchema)]
pub struct Grades {
    /// One for each team of each participant, and one for each who has none.
    pub rows: Vec<GradeRow>,
    /// Why these may not be the final grades.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct GradeRow {
    pub name: String,
    pub reference: Option<String>,
    pub uploads: u32,
    pub team: Option<String>,
    /// The one that is on the roster now.
    pub version: Option<u32>,
    pub submitted_at: Option<Timestamp>,
    pub component: Option<ComponentHash>,
    pub tournament: Option<String>,
    pub version_played: Option<u32>,
    /// This and the next three are null until the team has played there.
    pub rank: Option<usize>,
    pub played: Option<u32>,
    pub points: Option<u32>,
    pub rating: Option<i64>,
    /// What is unusual about this row.
    pub notes: Vec<String>,
}

impl Statistics<'_> {
    /// Results are those of `tournament`, or of the latest that the team is in, and that has begun.
    pub fn grades(&self, tournament: Option<&str>) -> Result<Grades> {
        let league = self.league;
        let names = match tournament {
            Some(name) => vec![name.to_owned()],
            None => {
                let latest_first = league.competition().tournaments()?.into_iter().rev();
                latest_first.filter(|one| !one.archived && one.played > 0).map(|one| one.name).collect()
            }
        };
        let boards = names.iter().map(|name| self.leaderboard(Some(name))).collect::<Result<Vec<_>>>()?;
        let (teams, waiting) = (league.roster().teams(None)?, league.store.read(|db| db.uploads())?);
        let mut rows = Vec::new();
        for one in league.people().participants()?.into_iter().filter(|one| !one.organiser || !one.teams.is_empty()) {
            let is_waiting = waiting.iter().any(|upload| upload.participant_id == one.id);
            let person = GradeRow {
                uploads: league.store.read(|db| db.count_attempts(one.id))?,
                notes: Vec::from_iter(is_waiting.then(|| "an upload is waiting for its check".into())),
                name: one.name,
                reference: one.reference,
                ..GradeRow::default()
            };
            let owned = teams.iter().filter(|team| one.teams.contains(&team.name));
            rows.extend(owned.map(|team| person.with(team, &boards, tournament.is_some())));
            rows.extend(one.teams.is_empty().then_some(person));
        }

        let is_used = |one: &&Tournament| rows.iter().any(|row| row.tournament.as_ref() == Some(&one.name));
        let used = boards.iter().map(|board| &board.tournament).filter(|one| tournament.is_some() || is_used(one));
        let used = Vec::from_iter(used);
        let mut warnings = warnings(&used, waiting.len(), &league.people().still_uploading()?);
        if tournament.is_none() {
            let latest = league.competition().tournament(None).ok().filter(|latest| latest.played == 0);
            warnings.extend(latest.map(|one| format!("{} has not been played, and is left out", one.name)));
        }
        for row in rows.iter_mut().filter(|row| used.len() > 1 && row.tournament.is_some()) {
            row.notes.push("other rows are from other tournaments".into());
        }
        Ok(Grades { rows, warnings })
    }
}

fn warnings(used: &[&Tournament], waiting: usize, extended: &[Participant]) -> Vec<String> {
    let listed = |names: Vec<&str>| names.join(", ");
    let mixed = (used.len() > 1).then(|| {
        format!(
            "the results are from several tournaments, and cannot be compared: {}",
            listed(used.iter().map(|one| &*one.name).collect())
        )
    });
    let unfinished = used.iter().copied().filter_map(unfinished);
    let ladders = used.iter().filter(|one| one.ladder && !one.archived);
    let ladders = ladders.map(|one| format!("{} is a ladder, which changes with every upload", one.name));
    let waiting = (waiting > 0).then(|| format!("uploads are waiting for their checks: {waiting}"));
    let extended = (!extended.is_empty()).then(|| {
        format!("extensions are still running for {}", listed(extended.iter().map(|one| &*one.name).collect()))
    });
    mixed.into_iter().chain(unfinished).chain(ladders).chain(waiting).chain(extended).collect()
}

fn unfinished(tournament: &Tournament) -> Option<String> {
    let Tournament { name, played, matches, .. } = tournament;
    (!tournament.is_finished()).then(|| format!("{name} is unfinished, with {played} of {matches} matches played"))
}

impl GradeRow {
    /// `is_chosen` if there is one board, which was asked for.
    fn with(&self, team: &Team, boards: &[Leaderboard], is_chosen: bool) -> GradeRow {
        let mut row = GradeRow {
            team: Some(team.name.clone()),
            version: Some(team.version),
            submitted_at: Some(team.submitted_at),
            component: Some(team.component),
            ..self.clone()
        };
        row.notes.extend((!team.active).then(|| "the team is retired".into()));
        if !boards.iter().any(|board| row.take_result(team, board)) && is_chosen {
            row.notes.push(format!("the team is not ranked in {}", boards[0].tournament.name));
        }
        row
    }

    /// Says whether the team has a place there, or has lost it: an earlier result must not stand in for that.
    fn take_result(&mut self, team: &Team, Leaderboard { tournament, rows, .. }: &Leaderboard) -> bool {
        let with = |status| tournament.entrants.iter().find(|one| one.team_id == Some(team.id) && one.status == status);
        let Some(ranked) = with(Status::Active).and_then(|entrant| rows.iter().find(|row| row.team == entrant.name))
        else {
            let Some(out) = with(Status::Disqualified) else { return false };
            (self.tournament, self.version_played) = (Some(tournament.name.clone()), out.version);
            self.notes.push("the team is disqualified".into());
            return true;
        };
        (self.tournament, self.version_played) = (Some(tournament.name.clone()), ranked.version);
        if ranked.tally.played > 0 {
            (self.rank, self.played, self.points) =
                (Some(ranked.rank), Some(ranked.tally.played), Some(ranked.tally.points));
            self.rating = Some(ranked.rating.round() as i64);
        }
        self.notes.extend(unfinished(tournament));
        self.notes.extend((ranked.version != self.version).then(|| "another version is on the roster now".into()));
        self.notes.extend((ranked.tally.forfeits > 0).then(|| format!("matches forfeited: {}", ranked.tally.forfeits)));
        true
    }
}

impl Grades {
    pub fn csv(&self) -> Vec<u8> {
        fn number(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let words = |value: &Option<String>| text(value.as_deref().unwrap_or_default());
        let cells = |row: &GradeRow| {
            vec![
                text(&row.name),
                words(&row.reference),
                row.uploads.to_string(),
                words(&row.team),
                number(row.version),
                number(row.submitted_at),
                number(row.component),
                words(&row.tournament),
                number(row.version_played),
                number(row.rank),
                number(row.played),
                number(row.points),
                number(row.rating),
                text(&row.notes.join("; ")),
            ]
        };
        csv(HEADINGS, self.rows.iter().map(cells))
    }
}
