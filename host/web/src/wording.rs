//! The league's errors, for a reader who is not at this machine. They name none of its files, and their help is
//! what can be done on a page or through the API.

use axum::http::StatusCode;
use touchline_league::{Denial, Error, HostError, Kind, Missing, Refusal, Shortage};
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
        Error::Paused(_) => format!("{error}; resume it to go on"),
        Error::Damaged(_) => format!("{error}; ask whoever runs the server to restore a backup"),
        Error::Host(HostError::Unplayed { team: Some(team), .. }) => unplayed(team),
        _ => for_visitors(error),
    }
}

pub fn unplayed(team: &str) -> String {
    format!(
        "the matches of {team} are left unplayed, for a reason that the server's log gives; \
         they can be tried again, or the team disqualified"
    )
}

/// In place of the framework's words for a request that reached no handler.
pub fn unreadable(status: StatusCode) -> &'static str {
    match status {
        StatusCode::METHOD_NOT_ALLOWED => "that cannot be done at this address; the API's description lists what can",
        StatusCode::PAYLOAD_TOO_LARGE => "what was sent is larger than the limit for it; send something smaller",
        StatusCode::UNSUPPORTED_MEDIA_TYPE => "this takes JSON; send it with the content type application/json",
        StatusCode::UNPROCESSABLE_ENTITY => "a value is missing, unknown or out of range; correct it, and try again",
        _ => "the address, or what was sent to it, cannot be read; check it for a slip",
    }
}

fn help(error: &Error) -> Option<&'static str> {
    match error {
        Error::Forbidden(denial) => Some(denial_help(denial)),
        Error::NotFound(missing) => Some(missing_help(missing)),
        Error::Refused(refusal) => refusal_help(refusal),
        _ => None,
    }
}

fn denial_help(denial: &Denial) -> &'static str {
    match denial {
        Denial::NotTheirs { .. } => "choose another name",
        Denial::Retired { .. } => "upload under a new name, or ask them to bring it back",
        Denial::TooLate { .. } => "ask the organiser for an extension",
        Denial::TooManyTeams { .. } => "upload under such a name, or ask the organiser to retire a team",
        Denial::NoSpace { .. } => "go back to an earlier version, or ask the organiser for more space",
        Denial::TooManyVersions { .. } => {
            "you can go back to an earlier version meanwhile, or ask the organiser for more"
        }
        Denial::NotAnOrganiser => "upload it as your own",
        Denial::Withdrawn => "ask them what to do",
    }
}

fn missing_help(missing: &Missing) -> &'static str {
    match missing {
        Missing::Team { .. } | Missing::SubmittedTeam { .. } | Missing::BundledOnRoster { .. } => {
            "Teams lists them all"
        }
        Missing::BundledVersion { .. } | Missing::Version { .. } | Missing::TeamAsOf { .. } => {
            "its page under Teams has its versions"
        }
        Missing::Participant { .. } | Missing::ParticipantId { .. } => "reload Organise, which lists them all",
        Missing::Receipt { .. } | Missing::Friendly { .. } => "Submit lists your own",
        Missing::Template { .. } => "the Lab lists them all",
        Missing::Draft { .. } => "the editor lists your own",
        Missing::Run => "run it again in the editor",
        Missing::File { .. } => "choose a team by its name",
        Missing::AnyTournament
        | Missing::AnyEntry { .. }
        | Missing::Tournament { .. }
        | Missing::Entrant { .. }
        | Missing::Match { .. } => "League lists the tournaments, with their teams and matches",
    }
}

/// None where the message has its help in it already, or no route leads to it.
fn refusal_help(refusal: &Refusal) -> Option<&'static str> {
    use touchline_sandbox::Error::{NotWasm, UnknownApi, UnknownGame, Unlinkable, WrongWorld};

    Some(match refusal {
        Refusal::Name { .. }
        | Refusal::BundledName { .. }
        | Refusal::ChangeOfGame { .. }
        | Refusal::Exists { .. }
        | Refusal::LadderName { .. } => "choose another name",
        Refusal::DeclaredName { .. } => "the name that you upload it under is used instead",
        Refusal::Component { error, .. } => match error {
            NotWasm => "send the .wasm file that a team's source is built into",
            WrongWorld(_) => "a team is built with an SDK, and in Rust ends with `export_team!`",
            Unlinkable(_) => "a team may import only Touchline's interfaces and WASI",
            UnknownApi { .. } | UnknownGame(_) => "the server may need a newer Touchline",
            touchline_sandbox::Error::Invalid(_) => "build it again, and send the new file",
            _ => "make it smaller, and send it again",
        },
        Refusal::FailedCheck { detail, .. } if !detail.contains("; ") => "mend that, and upload it again",
        Refusal::Setup(SetupError::UnknownVersion { version: 1.., .. }) | Refusal::UnknownFormat { .. } => {
            "the server may need a newer Touchline"
        }
        Refusal::Setup(_) | Refusal::AnotherGamesOptions { .. } => "choose among what the game has",
        Refusal::CannotMeet { .. } | Refusal::NotTheGameAsked { .. } => "choose teams of one game",
        Refusal::NotPlayed { .. } => "look again when its tournament has got that far",
        Refusal::OtherFuel { .. } => {
            "its result stands; ask the organiser for a replay made with the earlier Touchline"
        }
        Refusal::StaleDraft { .. } => "read it again, and save your change on top of that",
        Refusal::Draft { .. } => "change or remove something, and save again",
        Refusal::FutureRoster { .. } => "wait until then",
        Refusal::UnchoosableFormat { .. } | Refusal::NoPool { .. } => "choose another format",
        Refusal::TopOfNothing { .. } => "choose one, or leave the number out",
        Refusal::NoSeeding { .. } => "choose another, or wait for it",
        Refusal::NotAKnockout { .. } => "choose a knockout, or leave its results public",
        Refusal::NoBracket { .. } => "its page has the table",
        Refusal::NothingToReveal { .. } => "wait until it has been played",
        Refusal::Hidden { .. } => "look again when the organiser has shown the final",
        Refusal::Unfair { .. } => "start another tournament instead",
        Refusal::TooFewTeams { found: Shortage::FewQualify(_), .. } => "take more of its best",
        Refusal::EnteredTwice { .. } => "name each team once",
        Refusal::TooFewTeams { .. } => "add the bundled teams, or wait for more to be submitted",
        Refusal::MixedRoster { .. } => "choose a game",
        Refusal::NotItsMode { .. } | Refusal::NoCommonMode { .. } => "choose a mode, or other teams",
        Refusal::NotForPeople { .. } => "choose a team of one of those",
        Refusal::NoTeammates { .. } => "leave them out",
        Refusal::TooManyMatches { .. } | Refusal::TooManyRounds { .. } => "ask for fewer rounds",
        Refusal::Differs { .. } => "choose another name, or resume it as it is",
        Refusal::Archived { .. } => "bring it back first",
        Refusal::OtherMeter { .. } => "start a new tournament, or ask whoever runs the server to accept the new meter",
        Refusal::AdviceNotPermitted { .. } | Refusal::AdvisorDiffers { .. } | Refusal::Advisor(_) => {
            "ask whoever runs the server to start it with that advisor"
        }
        Refusal::NamelessPerson | Refusal::LongText { .. } | Refusal::InvisibleText { .. } => "type it again",
        Refusal::AlreadyParticipant { .. } => "give them a new token, or give a namesake an email address or a number",
        Refusal::Namesakes { .. } => "give their email address or number instead",
        Refusal::StalePolicy => "look at them as they are now, and make your change again",
        Refusal::Settled { .. } => "its receipt says how it went",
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
