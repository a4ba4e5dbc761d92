//! Playing a run of new matches with whatever advice they are due.

use std::collections::HashSet;
use std::num::NonZero;
use std::thread;

use touchline_advisor::{Brief, Caps, Spent};
use touchline_games::football::{ADVICE_TICKS, AdviceSource, most_requests};
use touchline_match::{Side, Stoppage, Trouble};
use touchline_sandbox::{Loaded, PlayOptions, Played, TeamSpec};

use super::advisor::{AdvisorPermission, AdvisorSettings, RANDOM, model, remote_model};
use super::ball::is_football;
use super::questions::{MatchAdvisor, Questions};
use super::service::{Service, match_key};
use crate::competition::tournament::Tournament;
use crate::cores::Cores;
use crate::error::refusal::Refusal;
use crate::error::{Error, Result};
use crate::league::League;
use crate::matches::playable::Playable;
use crate::stored::json;
use crate::threads::Pace;

/// So many matches are kept in progress, since each spends most of its time waiting.
const MATCHES_AT_ONCE: NonZero<usize> = NonZero::new(64).unwrap();
/// Fixtures are read so many at a time, to be counted.
const PAGE: u32 = 5000;

/// The advisor's side of one run of matches, in which there may be nobody to advise.
pub struct Advising {
    settings: Option<AdvisorSettings>,
    service: Service,
    cores: Cores,
}

impl Advising {
    /// For one match, or with `pace` for a comparison, whose answers are stored.
    pub fn between(
        playable: &Playable,
        permission: Option<&AdvisorPermission>,
        pace: Option<Pace>,
    ) -> Result<Advising> {
        let settings = permission.map(|permission| permission.choices.settings());
        let scope = pace.and(settings.as_ref()).map(|settings| format!("compare {}", json(settings)));
        Advising::new(settings, playable.spec.teams.iter(), permission, scope, pace.unwrap_or_default())
    }

    pub fn in_tournament(
        tournament: &Tournament,
        permission: Option<&AdvisorPermission>,
        pace: Pace,
    ) -> Result<Advising> {
        let mut settings = tournament.settings.advisor.clone();
        if let Some(AdvisorPermission { choices, .. }) = permission {
            if let Some(difference) = choices.differences(settings.as_ref()).into_iter().next() {
                return Err(Refusal::AdvisorDiffers { tournament: tournament.name.clone(), difference }.into());
            }
            settings.iter_mut().zip(&choices.url).for_each(|(settings, url)| settings.url = url.clone());
        }
        let teams = tournament.active().map(|entrant| &entrant.spec).filter(|_| tournament.played < tournament.matches);
        Advising::new(settings, teams, permission, Some(format!("tournament {}", tournament.id)), pace)
    }

    pub fn spent(&self) -> Spent {
        self.service.budget.spent()
    }

    pub fn is_remote(&self) -> bool {
        self.service.client.is_some()
    }

    /// The most requests that one such match can make of a service.
    pub fn most_requests(&self, league: &League, playable: &Playable) -> u32 {
        // A team that could not be asked may yet opt in.
        let offered = || playable.spec.teams.each_ref().map(|team| model(self.settings.as_ref(), team));
        self.most_remote_requests(self.models(league, playable).unwrap_or_else(|_| offered()), playable)
    }

    /// The same, for all of a tournament's matches that can be played now.
    pub fn most_requests_left(&self, league: &League, tournament: &Tournament) -> Result<u64> {
        let (rules, mut advised) = (&tournament.settings.rules, HashSet::new());
        for entrant in tournament.active().filter(|one| remote_model(self.settings.as_ref(), &one.spec).is_some()) {
            let team = league.load(league.registry().game_for(rules)?, entrant.spec.component)?;
            advised.extend(opts_in(league, &team).unwrap_or(true).then_some(entrant.id));
        }
        // Nobody knows yet who will be in the matches that results will call for.
        let to_come = u64::from(league.competition().planned_matches(tournament)? - tournament.matches);
        let mut sides = to_come * advised.len().min(2) as u64;
        for row in league.competition().unplayed(tournament.id, PAGE) {
            let fixture = row?.fixture;
            sides += [fixture.left_id, fixture.right_id].iter().filter(|id| advised.contains(id)).count() as u64;
        }
        Ok(sides * u64::from(most_requests(rules, self.ticks_between())))
    }

    pub(crate) fn threads(&self, pace: Pace) -> NonZero<usize> {
        if self.is_remote() { pace.cores().max(MATCHES_AT_ONCE) } else { pace.cores() }
    }

    /// The inner error leaves this match unplayed; the outer one pauses the whole run. A live match never
    /// waits for advice.
    pub(crate) fn play(
        &self,
        league: &League,
        playable: &Playable,
        is_live: bool,
        options: PlayOptions<'_>,
    ) -> Result<Result<Played, Trouble>> {
        let Advising { settings, service, cores } = self;
        let paused = |stop| league.check_interrupt().err().unwrap_or(Error::Paused(stop));
        service.stopped().map_or(Ok(()), |stop| Err(paused(stop)))?;
        let models = match self.models(league, playable) {
            Ok(models) => models,
            Err(trouble) => return Ok(Err(trouble)),
        };
        if models == [None; 2] {
            let _core = self.is_remote().then(|| cores.take());
            return Ok(playable.play_in(&league.sandbox, options));
        }

        let (spec, settings) = (&playable.spec, settings.as_ref());
        let match_key = match_key(playable.id, spec)?;
        let remembered = service.answers(&league.store, match_key)?;
        let needed = self.most_remote_requests(models, playable).saturating_sub(remembered.len() as u32);
        // Matches that have their reservations are left to finish.
        let reservation = service.budget.reserve(needed).map_err(paused)?;
        let has_briefs = settings.is_some_and(|settings| settings.briefs);
        let brief = |team: &Loaded| team.file(Brief::FILE).filter(|_| has_briefs).map(Brief::new).transpose();
        let questions = Questions {
            league,
            service,
            models,
            vision: settings.is_some_and(|settings| settings.vision),
            template: settings.map(AdvisorSettings::template).unwrap_or_default(),
            briefs: Side::BOTH.map(|side| brief(&playable.teams[side])),
            seed: spec.seed,
            match_key,
            remembered,
            reservation,
        };

        // The scope also waits for answers that came too late to use, and are paid for all the same.
        let played = thread::scope(|threads| {
            let mut advisor = MatchAdvisor::new(&questions, threads, cores, is_live);
            let mut source = AdviceSource::new(spec, self.ticks_between(), &mut advisor);
            let spectator = options.spectator.map(|spectator| spectator as _);
            playable.play_in(&league.sandbox, PlayOptions { source: Some(&mut source), spectator, ..options })
        });
        match service.stopped() {
            Some(stop) if played.is_err() => Err(paused(stop)),
            _ => Ok(played),
        }
    }

    fn new<'a>(
        settings: Option<AdvisorSettings>,
        mut teams: impl Iterator<Item = &'a TeamSpec>,
        permission: Option<&AdvisorPermission>,
        scope: Option<String>,
        pace: Pace,
    ) -> Result<Advising> {
        let remote = teams.find_map(|team| remote_model(settings.as_ref(), team).map(String::from));
        let client = match (remote, permission.zip(settings.as_ref())) {
            (None, _) => None,
            (Some(_), Some((permission, settings))) => Some(permission.client(&settings.url)?),
            (Some(model), None) => return Err(Refusal::AdviceNotPermitted { model }.into()),
        };
        let service = Service::new(client, permission.map_or(Caps::STANDARD, |permission| permission.caps), scope);
        Ok(Advising { settings, service, cores: Cores::new(pace.cores().get()) })
    }

    /// Who advises each team, if anybody.
    fn models<'a>(&'a self, league: &League, playable: &'a Playable) -> Result<[Option<&'a str>; 2], Trouble> {
        let [left, right] = Side::BOTH.map(|side| {
            let Some(model) = model(self.settings.as_ref(), &playable.spec.teams[side]) else { return Ok(None) };
            let wanted =
                opts_in(league, &playable.teams[side]).map_err(|reason| Trouble { side: Some(side), reason })?;
            Ok(wanted.then_some(model))
        });
        Ok([left?, right?])
    }

    fn most_remote_requests(&self, models: [Option<&str>; 2], playable: &Playable) -> u32 {
        let remote = models.into_iter().flatten().filter(|model| *model != RANDOM);
        remote.count() as u32 * most_requests(&playable.spec.rules, self.ticks_between())
    }

    fn ticks_between(&self) -> NonZero<u32> {
        self.settings.as_ref().map_or(ADVICE_TICKS, AdvisorSettings::ticks_between)
    }
}

/// The error is why the host could not ask, as when it is interrupted. Taking that for a no would store a match
/// that was played without its advice.
fn opts_in(league: &League, team: &Loaded) -> Result<bool, String> {
    if !is_football(team.game().name()) {
        return Ok(false);
    }
    match league.sandbox.describe(team) {
        Ok(said) => Ok(said.wants_advice),
        Err(Stoppage::Offence(_)) => Ok(false),
        Err(Stoppage::Trouble(reason)) => Err(reason),
    }
}
