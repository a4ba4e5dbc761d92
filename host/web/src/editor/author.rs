//! Whose drafts a request is about, and where those are kept.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use touchline_author::{Built, build_held};
use touchline_league::{Draft, DraftChange, Error, Missing, Participant, Refusal, Revision};
use touchline_source::{Problem, Problems};

use super::folder::Folder;
use crate::app::App;
use crate::auth::Member;
use crate::failure::{Failure, Result};

/// A participant; or none, for whoever sits at the machine whose folder is being edited.
#[derive(Clone)]
pub struct Author(pub Option<Participant>);

enum Place<'a> {
    Database(&'a Participant),
    Folder(&'a Folder),
}

impl FromRequestParts<Arc<App>> for Author {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Author> {
        if app.options.folder().is_none() {
            return Ok(Author(Some(Member::from_request_parts(parts, app).await?.0)));
        }
        // Another site could point a name of its own at this machine, and its pages would then count as ours.
        let asked = parts.headers.get(header::HOST).and_then(|host| host.to_str().ok()?.parse::<Authority>().ok());
        let is_here = |host: &str| {
            host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
        };
        if asked.is_some_and(|asked| is_here(asked.host())) {
            return Ok(Author(None));
        }
        Err(Failure::new(StatusCode::FORBIDDEN, "these files can be reached only by this machine's own address"))
    }
}

impl Author {
    /// What limits are counted under.
    pub fn id(&self) -> i64 {
        self.0.as_ref().map_or(0, |participant| participant.id)
    }

    pub fn participant(&self) -> Result<&Participant> {
        self.0.as_ref().ok_or_else(|| Failure::refused("that is done only on a league's site, and this is a folder"))
    }

    pub fn drafts(&self, app: &App) -> Result<Vec<Revision>> {
        match self.place(app)? {
            Place::Database(of) => Ok(app.league.people().drafts(of)?),
            Place::Folder(folder) => Ok(vec![folder.history()?.remove(0).about]),
        }
    }

    pub fn history(&self, app: &App, name: &str) -> Result<Vec<Revision>> {
        match self.place(app)? {
            Place::Database(of) => Ok(app.league.people().draft_history(of, name)?),
            Place::Folder(folder) => Ok(folder.history()?.into_iter().map(|draft| draft.about).collect()),
        }
    }

    pub fn draft(&self, app: &App, name: &str, revision: Option<i64>) -> Result<Draft> {
        match self.place(app)? {
            Place::Database(of) => Ok(app.league.people().draft(of, name, revision)?),
            Place::Folder(folder) => {
                let found = folder
                    .history()?
                    .into_iter()
                    .find(|one| revision.is_none_or(|wanted| wanted == one.about.revision));
                Ok(found.ok_or(Error::from(Missing::Draft { name: name.into() }))?)
            }
        }
    }

    pub fn save(&self, app: &App, name: &str, change: &DraftChange) -> Result<Revision> {
        match self.place(app)? {
            Place::Database(of) => Ok(app.league.people().save_draft(of, name, change)?),
            Place::Folder(folder) => folder.save(change),
        }
    }

    /// Builds a draft, which must still be at the revision that its author is looking at. The inner error is theirs.
    pub fn build(&self, app: &App, name: &str, revision: i64) -> Result<(Revision, Result<Built, Vec<Problem>>)> {
        let (Draft { about, files }, sandbox) = (self.draft(app, name, None)?, app.league.sandbox());
        if about.revision != revision {
            return Err(Error::from(Refusal::StaleDraft { name: about.name }).into());
        }
        let built = match app.options.folder() {
            Some(folder) => folder.build(sandbox),
            None => build_held(
                sandbox,
                &files.into_iter().map(|(path, text)| (path, text.into())).collect(),
                Some(&about.game),
            ),
        };
        // The page knows files by their paths within the folder.
        let within = |problems: Vec<Problem>| {
            let folder = app.options.folder().map_or("".as_ref(), Folder::path);
            let inner = |file: &str| {
                std::path::Path::new(file)
                    .strip_prefix(folder)
                    .map_or(file.into(), |path| path.to_string_lossy().replace('\\', "/"))
            };
            Vec::from_iter(problems.into_iter().map(|problem| Problem { file: inner(&problem.file), ..problem }))
        };
        let built = match built {
            Ok(built) => Ok(Built { warnings: within(built.warnings), ..built }),
            Err(touchline_author::Error::Mistakes(Problems(problems))) => Err(within(problems)),
            Err(error @ (touchline_author::Error::Untried(_) | touchline_author::Error::Unusable(_))) => {
                return Err(Failure::internal(error));
            }
            Err(error) => return Err(Failure::refused(error.to_string())),
        };
        Ok((about, built))
    }

    /// Keeps a revision in the history.
    pub fn note(&self, app: &App, draft: &Revision, note: &str) -> Result<()> {
        Ok(self.0.as_ref().map_or(Ok(()), |of| app.league.people().note_draft(of, draft, note))?)
    }

    fn place<'a>(&'a self, app: &'a App) -> Result<Place<'a>> {
        app.options.folder().map_or_else(|| self.participant().map(Place::Database), |folder| Ok(Place::Folder(folder)))
    }
}
