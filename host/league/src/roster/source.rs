//! The source that a team's component holds, and how two differ.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::Serialize;
use similar::TextDiff;
use touchline_sandbox::{Component, Files};
use utoipa::ToSchema;

use super::Roster;
use crate::error::Result;
use crate::team_choice::TeamChoice;

/// For each file. After that, a difference is still right, but may be longer than it need be.
const TIME_TO_COMPARE: Duration = Duration::from_millis(200);

pub struct Source {
    pub language: Option<String>,
    /// There are none if it was built without them.
    pub files: Files,
}

/// What happened to one file.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = FileChange)]
pub struct Change {
    pub path: String,
    /// `added`, `removed` or `changed`.
    pub change: &'static str,
    /// In the unified format, without a heading. A file that is not text has none.
    #[schema(required)]
    pub diff: Option<String>,
}

impl Roster<'_> {
    /// Of a submitted team, a bundled one or a file. The caller decides who may see it.
    pub fn source(&self, team: &TeamChoice) -> Result<Source> {
        if team.is_file() {
            return Ok(Source::new(&self.league.read_component(team.source.as_ref())?));
        }
        let team = self.find(std::slice::from_ref(team), None)?.remove(0);
        Ok(Source::new(&team.component(self.league)?))
    }
}

impl Source {
    fn new(component: &Component) -> Source {
        let attached = component.attachments();
        let files = attached.source().map(|(path, bytes)| (path.into(), bytes.clone())).collect();
        Source { language: attached.manifest.as_ref().map(|manifest| manifest.language.clone()), files }
    }

    pub fn changes_since(&self, earlier: &Source) -> Vec<Change> {
        let paths = BTreeSet::from_iter(earlier.files.keys().chain(self.files.keys()));
        let change = |path: &String| {
            let [before, after] = [earlier, self].map(|source| source.files.get(path));
            let change = match (before, after) {
                _ if before == after => return None,
                (None, _) => "added",
                (_, None) => "removed",
                _ => "changed",
            };
            let [before, after] = [before, after].map(|file| file.map_or(Some(""), |bytes| str::from_utf8(bytes).ok()));
            let diff = before.zip(after).map(|(before, after)| {
                TextDiff::configure().timeout(TIME_TO_COMPARE).diff_lines(before, after).unified_diff().to_string()
            });
            Some(Change { path: path.clone(), change, diff })
        };
        paths.into_iter().filter_map(change).collect()
    }
}
