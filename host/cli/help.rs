//! The command line's words for an error: its flags in place of the settings' names, and what to do next.

use touchline_advisor::Stop;
use touchline_league::{Difference, Error, HostError, Missing, Refusal, Setting, Shortage};
use touchline_match::SetupError;

const UPGRADE: &str = "upgrade Touchline";
const GAMES: &str =
    "`touchline games` lists the games, with their modes, rules and options; a later Touchline may have more";

/// Any error with its causes, as `{:#}` gives them.
pub fn explain(error: &anyhow::Error) -> String {
    Vec::from_iter(error.chain().map(cause)).join(": ")
}

pub fn is_interruption(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| matches!(as_league(cause), Some(Error::Interrupted)))
}

pub fn league(error: &Error) -> String {
    let (message, hint) = match error {
        Error::Paused(stop) => return format!("the advisor stopped the run: {}", advisor(stop)),
        Error::Refused(Refusal::Advisor(stop)) => return advisor(stop),
        Error::Refused(refusal) => (with_flags(refusal), refusal_hint(refusal)),
        Error::NotFound(missing) => (None, missing_hint(missing)),
        Error::Host(HostError::Component { error, .. }) => (None, sandbox_hint(error).map(Into::into)),
        Error::Store(error) => (None, store_hint(error).map(Into::into)),
        _ => (None, None),
    };
    with_hint(message.unwrap_or_else(|| error.to_string()), hint)
}

pub fn sandbox_hint(error: &touchline_sandbox::Error) -> Option<&'static str> {
    use touchline_sandbox::Error::{Cache, NotWasm, UnknownApi, UnknownGame, Unlinkable, WrongWorld};

    Some(match error {
        NotWasm => "`touchline build DIR -o FILE` makes one from a team's source",
        WrongWorld(_) => "a team is built with an SDK, and in Rust ends with `export_team!`",
        UnknownGame(_) | UnknownApi { .. } => UPGRADE,
        Unlinkable(_) => "a team may import only Touchline's interfaces and WASI",
        Cache { .. } => "set TOUCHLINE_CACHE to a folder of your own",
        _ => return None,
    })
}

pub fn no_workers(address: &str) -> String {
    format!("Waiting for workers: `touchline worker --nats {address}` starts one.")
}

type Cause = dyn std::error::Error + 'static;

fn cause(error: &Cause) -> String {
    if let Some(touchline_author::Error::Unusable(cause)) = error.downcast_ref() {
        return with_hint(error.to_string(), sandbox_hint(cause));
    }
    let worded = as_league(error).map(league);
    let worded = worded.or_else(|| error.downcast_ref().map(cluster)).or_else(|| error.downcast_ref().map(advisor));
    worded.unwrap_or_else(|| {
        let hint = error.downcast_ref().and_then(sandbox_hint).or_else(|| error.downcast_ref().and_then(store_hint));
        with_hint(error.to_string(), hint.or_else(|| error.is::<SetupError>().then_some(GAMES)))
    })
}

/// A transparent wrapper hides its error from the chain of causes.
fn as_league(error: &Cause) -> Option<&Error> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(touchline_cluster::Error::League(error)), _) | (_, Some(touchline_web::Error::League(error))) => {
            Some(error)
        }
        _ => error.downcast_ref(),
    }
}

fn with_hint(message: String, hint: Option<impl AsRef<str>>) -> String {
    match hint {
        Some(hint) => format!("{message}\n  help: {}", hint.as_ref()),
        None => message,
    }
}

fn cluster(error: &touchline_cluster::Error) -> String {
    use touchline_cluster::Error::{BadAddress, NoQueues};

    match error {
        BadAddress => "--nats needs an address such as nats://localhost:4222".into(),
        NoQueues { .. } => with_hint(error.to_string(), Some("it needs JetStream, which `nats-server -js` turns on")),
        _ => error.to_string(),
    }
}

fn advisor(stop: &Stop) -> String {
    let (message, hint) = match stop {
        Stop::NoKey => (stop.to_string(), Some("set it, or name another server with --advisor-url")),
        Stop::BadAddress(url) => {
            (format!("--advisor-url is {url:?}, but it must be like http://localhost:8000/v1"), None)
        }
        Stop::SecretInAddress => {
            ("--advisor-url may have no credentials or query".into(), Some("put a key in TOUCHLINE_ADVISOR_KEY"))
        }
        Stop::NoVision(_) => (stop.to_string(), Some("for a model without vision, add --advisor-no-vision")),
        Stop::OnlyThought { .. } => (stop.to_string(), Some("--advisor-max-tokens allows it more")),
        Stop::RequestCap { .. } => (stop.to_string(), Some("--advisor-max-requests sets the cap")),
        Stop::CostCap { .. } => (stop.to_string(), Some("--advisor-max-cost sets the cap")),
        Stop::Failed(_) => (stop.to_string(), None),
    };
    with_hint(message, hint)
}

fn store_hint(error: &touchline_store::Error) -> Option<&'static str> {
    match error {
        touchline_store::Error::NotOurs(_) => Some("name another file with --db"),
        touchline_store::Error::Newer { .. } => Some(UPGRADE),
        touchline_store::Error::Failed { .. } => None,
    }
}

fn missing_hint(missing: &Missing) -> Option<String> {
    if let Some(name) = missing.closest() {
        return Some(format!("did you mean {name:?}?"));
    }
    Some(match missing {
        Missing::Team { .. } => "`touchline teams` lists the teams; a file's name ends in .wasm".into(),
        Missing::SubmittedTeam { .. } => "`touchline teams` lists them".into(),
        Missing::AnyTournament => "`touchline demo` plays one".into(),
        Missing::Tournament { .. } => "`touchline tournament list` lists them".into(),
        Missing::Entrant { tournament, .. } => format!("`touchline tournament show {tournament:?}` lists who is"),
        Missing::Match { .. } => "`touchline matches NAME` lists a tournament's, with their ids".into(),
        Missing::Participant { .. } => "`touchline token list` lists them".into(),
        Missing::Template { .. } => "`touchline lab list` lists them".into(),
        _ => return None,
    })
}

fn refusal_hint(refusal: &Refusal) -> Option<String> {
    let resume = |tournament| format!("`touchline tournament run {tournament:?}`");
    Some(match refusal {
        Refusal::DeclaredName { .. } => "submit it under another, with --name".into(),
        Refusal::BundledName { .. } => "choose another with --name".into(),
        Refusal::OptionForm { .. } => "options are parted by commas: team:a=1,b=0.5".into(),
        Refusal::UnreadParameter { .. } => {
            "check its spelling; a team that reads it only now and then can read it at the start".into()
        }
        Refusal::FailsAtTheStart { .. } => {
            "give it values that work, as in TEAM:NAME=VALUE, or narrow the ranges".into()
        }
        Refusal::Folder { path } => {
            format!("`touchline build {} -o FILE` makes one from a team's source", path.display())
        }
        Refusal::Component { error, .. } => sandbox_hint(error)?.into(),
        Refusal::FailedTrial { file, .. } => format!("`touchline check {}` shows more", file.display()),
        Refusal::Setup(_) => GAMES.into(),
        Refusal::UnknownFormat { .. } => "a later Touchline may have more".into(),
        Refusal::NotAKnockout { .. } => "--format knockout plays one".into(),
        Refusal::NoBracket { tournament, .. } => format!("`touchline leaderboard {tournament:?}` shows it"),
        Refusal::NothingToReveal { tournament } => format!("{} plays what is left", resume(tournament)),
        Refusal::Hidden { tournament } => format!("`touchline tournament reveal {tournament:?}` makes them public"),
        Refusal::Unfair { .. } => "start another tournament; with the same --seed, it has the same luck".into(),
        Refusal::TooFewTeams { found: Shortage::FewQualify(_), .. } => "take more with --top, or name teams".into(),
        Refusal::EnteredTwice { .. } => "to enter a team again, give it another name: TEAM:name=NAME".into(),
        Refusal::TooFewTeams { tournament, .. } => format!(
            "`touchline submit FILE` adds to the roster, \
             or name teams: `touchline tournament run {tournament:?} chaser planner`"
        ),
        Refusal::MixedRoster { .. } => "choose with --game".into(),
        Refusal::NoCommonMode { .. } => {
            "with --mode, a tournament takes those of the roster's teams that play it".into()
        }
        Refusal::NoTeammates { .. } => "leave --with out".into(),
        Refusal::Differs { tournament, .. } => format!(
            "choose another name, resume it with {}, or amend it with `touchline tournament add`, `replace` or `extend`",
            resume(tournament)
        ),
        Refusal::LadderDiffers { ladder, .. } => {
            format!("--ladder NAME starts a new one, and so does `touchline tournament archive {ladder:?}`")
        }
        Refusal::LadderName { .. } => "choose another name".into(),
        Refusal::Archived { tournament } => {
            format!("`touchline tournament archive {tournament:?} --undo` brings it back")
        }
        Refusal::OtherMeter { .. } => "--accept-meter plays on regardless, and puts that on record".into(),
        Refusal::FollowsRoster { .. } => "`touchline submit` changes that".into(),
        Refusal::AlreadyEntered { tournament, .. } => {
            format!("`touchline tournament replace` changes its version, and {} plays what is left", resume(tournament))
        }
        Refusal::EnoughRounds { tournament, .. } => {
            format!("--rounds is the new total; {} plays what is left", resume(tournament))
        }
        Refusal::AlreadyParticipant { .. } => {
            "`touchline token reissue` gives them a new token, and --reference tells a namesake apart".into()
        }
        Refusal::Namesakes { references, .. } => format!("name one of {}", references.join(", ")),
        _ => return None,
    })
}

/// The message, if it is about something that has a flag.
fn with_flags(refusal: &Refusal) -> Option<String> {
    let listed = |differences: &[Difference], between| Vec::from_iter(differences.iter().map(difference)).join(between);
    Some(match refusal {
        Refusal::AnotherGamesOptions { options, owner, game } => {
            format!("--{} are for {owner}, and these teams play {game}", options.join(" and --"))
        }
        Refusal::EloBounds { elo0, elo1 } => {
            format!("--elo0 is {elo0} and --elo1 is {elo1}, but they must rise, within ±1000")
        }
        Refusal::Margins { .. } => refusal.to_string().replace("margin", "--margin"),
        Refusal::ErrorRate { .. } => format!("--{refusal}"),
        Refusal::NotTheGameAsked { game, team, plays } => format!("--game is {game}, but {team} plays {plays}"),
        Refusal::Differs { tournament, differences } => {
            let differences = listed(differences, "\n  - ");
            format!("the tournament {tournament} exists, and differs from this command:\n  - {differences}")
        }
        Refusal::LadderDiffers { ladder, differences } => {
            format!("{ladder} cannot be this ladder: {}", listed(differences, "; "))
        }
        Refusal::AdviceNotPermitted { model } => {
            format!("teams are to be advised by {model}, and nothing is sent anywhere without --advisor")
        }
        Refusal::AdvisorDiffers { tournament, difference: one } => {
            format!("{tournament} differs from this command: {}", difference(one))
        }
        _ => return None,
    })
}

fn difference(difference: &Difference) -> String {
    match difference {
        Difference::Setting { setting, has, asked } => format!("--{} is {has}, not {asked}", flag(setting)),
        Difference::Edited { setting, name } => {
            format!("--{} is {name} as it was then, and it has been edited since", flag(setting))
        }
        Difference::NoAdvisor => "it is played without --advisor".into(),
        Difference::AdvisorHasVision => "it is played without --advisor-no-vision".into(),
        Difference::AdvisorPrompt => "its --advisor-prompt is another".into(),
        Difference::NoBriefs => "it is played without --advisor-briefs".into(),
        _ => difference.to_string(),
    }
}

fn flag(setting: &Setting) -> &str {
    match setting {
        Setting::Game => "game",
        Setting::Mode => "mode",
        Setting::Rules => "rules",
        Setting::Goals => "goals",
        Setting::Ticks => "ticks",
        Setting::Fuel => "fuel",
        Setting::Memory => "memory",
        Setting::Format => "format",
        Setting::Seed => "seed",
        Setting::Rounds => "rounds",
        Setting::Seeding => "seeding",
        Setting::Top => "top",
        Setting::AsOf => "as-of",
        Setting::AdvisorModel => "advisor-model",
        Setting::AdvisorEvery => "advisor-every",
        Setting::Option(name) => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_league_error_is_worded_alike_whatever_it_is_wrapped_in() {
        let missing = || Error::from(Missing::AnyTournament);
        let wanted = "there is no tournament yet\n  help: `touchline demo` plays one";
        assert_eq!(explain(&missing().into()), wanted);
        assert_eq!(explain(&touchline_cluster::Error::League(missing()).into()), wanted);
        assert_eq!(explain(&touchline_web::Error::League(missing()).into()), wanted);
        assert_eq!(explain(&anyhow::Error::from(missing()).context("first")), format!("first: {wanted}"));
        assert!(is_interruption(&touchline_cluster::Error::League(Error::Interrupted).into()));
        assert!(!is_interruption(&missing().into()));
    }

    #[test]
    fn a_component_has_its_hint_whoever_refuses_it() {
        let error = || touchline_sandbox::Error::UnknownGame("chess".into());
        let submitted = Error::from(Refusal::Component { subject: "a.wasm".into(), error: error() });
        let built = touchline_author::Error::Unusable(error());
        for words in [explain(&submitted.into()), explain(&built.into())] {
            assert!(words.ends_with("no such game\n  help: upgrade Touchline"), "{words}");
        }
    }
}
