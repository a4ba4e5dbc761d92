//! The league's errors, for a reader who is not at this machine. They name none of its files, and their help is
//! what can be done on a page or through the API.

use touchline_league::{Error, HostError, Kind, Missing, Refusal};
use touchline_match::SetupError;

pub const TROUBLE: &str = "the server ran into trouble, which its log explains; trying again may work";
const NO_FILES: &str = "a team is named here, and never given as a file";

pub fn for_visitors(error: &Error) -> String {
    match error {
        _ if error.kind() == Kind::Trouble => TROUBLE.into(),
        // No route takes a path, and these are all that hold one.
        Error::NotFound(Missing::File { .. })
        | Error::Refused(
            Refusal::Folder { .. }
            | Refusal::Unreadable { .. }
            | Refusal::FileChanged { .. }
            | Refusal::FailedTrial { .. },
        ) => NO_FILES.into(),
        _ => match (error.closest(), help(error)) {
            (Some(name), _) => format!("{error}; did you mean {name:?}?"),
            (None, Some(help)) => format!("{error}; {help}"),
            (None, None) => error.to_string(),
        },
    }
}

/// Why a tournament stopped. Its organiser may know more than a visitor does.
pub fn for_organisers(error: &Error) -> String {
    match error {
        Error::Paused(_) | Error::Damaged(_) => error.to_string(),
        Error::Host(HostError::Unplayed { team: Some(team), .. }) => unplayed(team),
        _ => for_visitors(error),
    }
}

pub fn unplayed(team: &str) -> String {
    format!("the matches of {team} are left unplayed, for a reason that the server's log gives")
}

fn help(error: &Error) -> Option<&'static str> {
    use touchline_sandbox::Error::{NotWasm, UnknownApi, UnknownGame, Unlinkable, WrongWorld};

    let Error::Refused(refusal) = error else { return None };
    Some(match refusal {
        Refusal::BundledName { .. } | Refusal::ChangeOfGame { .. } => "choose another name",
        Refusal::Component { error, .. } => match error {
            NotWasm => "send the .wasm file that a team's source is built into",
            WrongWorld(_) => "a team is built with an SDK, and in Rust ends with `export_team!`",
            Unlinkable(_) => "a team may import only Touchline's interfaces and WASI",
            UnknownApi { .. } | UnknownGame(_) => "the server may need a newer Touchline",
            _ => return None,
        },
        Refusal::Setup(SetupError::UnknownVersion { version: 1.., .. }) => "the server may need a newer Touchline",
        Refusal::TooFewTeams { .. } => "add the bundled teams, or wait for more to be submitted",
        Refusal::MixedRoster { .. } => "choose a game",
        Refusal::TooManyMatches { .. } => "ask for fewer rounds",
        Refusal::Differs { .. } => "choose another name, or resume it as it is",
        Refusal::AdviceNotPermitted { .. } => "the server was started without an advisor",
        Refusal::AlreadyParticipant { .. } => "give them a new token, or give a namesake an email address or a number",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    #[test]
    fn no_file_of_the_server_is_named() {
        let (path, cause) = (|| "/srv/secret".into(), || io::Error::other("/srv/secret"));
        let cache = touchline_sandbox::Error::Cache { folder: path(), cause: cause() };
        let errors: [Error; 4] = [
            Missing::File { path: path() }.into(),
            Refusal::Unreadable { path: path(), cause: cause() }.into(),
            HostError::Component { subject: "rovers".into(), error: cache }.into(),
            HostError::Unplayed { team: Some("rovers".into()), reason: "/srv/secret is full".into() }.into(),
        ];
        for words in errors.iter().flat_map(|error| [for_visitors(error), for_organisers(error)]) {
            assert!(!words.contains("secret"), "{words}");
        }
    }

    #[test]
    fn help_follows_the_fact() {
        let misspelt = Missing::Team { name: "rover".into(), closest: Some("rovers".into()) };
        assert_eq!(for_visitors(&misspelt.into()), r#"there is no team named "rover"; did you mean "rovers"?"#);
        let taken = Refusal::BundledName { name: "chaser".into() };
        assert_eq!(for_visitors(&taken.into()), "chaser is the name of a bundled team; choose another name");
    }
}
