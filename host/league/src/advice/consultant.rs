//! The advisor of one match. Each question is asked on a thread of its own while play goes on.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::Ordering;
use std::thread::{self, Scope, ScopedJoinHandle};

use touchline_advisor::{Exchange, Prompt, Reservation, Stop, Suggestion, random_suggestion};
use touchline_match::football::{Advice, Advisor, Briefing, Input, Instruction};
use touchline_match::{Seed, Side, Trouble};
use touchline_sandbox::{Played, Viewing};
use touchline_store::AdviceRow;

use super::cores::Core;
use super::{Advising, RANDOM};
use crate::error::Stored;
use crate::league::now;
use crate::record::json;
use crate::{Error, League, Playable, Result};

/// After this many the service is taken to be down, and a run that can be resumed is paused.
const FAILURES_IN_A_ROW: u32 = 10;

/// Advice, or why there is none.
type Answer = Result<Suggestion, String>;

type Question<'scope> = ScopedJoinHandle<'scope, Result<Answer, Stop>>;

/// What the questions of one match share.
struct Desk<'a> {
    league: &'a League,
    advising: &'a Advising,
    models: [Option<&'a str>; 2],
    seed: Seed,
    match_key: i64,
    /// What an interrupted run was told, by the tick of the question.
    remembered: HashMap<u32, Answer>,
    reservation: Reservation<'a>,
}

struct Consultant<'scope, 'a> {
    desk: &'a Desk<'a>,
    threads: &'scope Scope<'scope, 'a>,
    is_live: bool,
    core: Option<Core<'a>>,
    open: VecDeque<(Side, u8, Question<'scope>)>,
    delivered: Vec<Input>,
}

impl League {
    /// Plays a new match with whatever advice it is due, and gives it back with that among its inputs.
    /// The inner error leaves this match unplayed; the outer one pauses the whole run. A live match
    /// never waits for advice.
    pub(crate) fn play_advised(
        &self,
        playable: &mut Playable,
        advising: &Advising,
        is_live: bool,
        viewing: Viewing<'_>,
    ) -> Result<Result<Played, Trouble>> {
        let paused = |stop: Stop| self.check_interrupt().err().unwrap_or(Error::Paused(stop.0));
        advising.stopped().map_or(Ok(()), |stop| Err(paused(stop)))?;
        let models = self.advisors(advising, playable);
        if models == [None; 2] {
            let _core = advising.is_remote().then(|| advising.cores.take());
            return Ok(playable.play_in(&self.sandbox, viewing));
        }

        let seed = playable.spec.seed;
        let match_key = u64::from(seed.derive(&[json(&(playable.id, &playable.spec)).as_bytes()])).cast_signed();
        let remembered = self.answers(advising, match_key)?;
        let needed = self.most_requests(advising, playable).saturating_sub(remembered.len() as u32);
        // Matches that have their reservations are left to finish.
        let reservation = advising.budget.reserve(needed).map_err(paused)?;
        let desk = Desk { league: self, advising, models, seed, match_key, remembered, reservation };

        // The scope also waits for answers that came too late to use, and are paid for all the same.
        let (played, inputs) = thread::scope(|threads| {
            let (core, open) = (Some(advising.cores.take()), VecDeque::new());
            let mut consultant = Consultant { desk: &desk, threads, is_live, core, open, delivered: Vec::new() };
            let spectator = viewing.spectator.map(|spectator| spectator as _);
            let played = playable
                .play_in(&self.sandbox, Viewing { advisor: Some(&mut consultant), spectator, coach: None, ..viewing });
            (played, consultant.delivered)
        });
        drop(desk);
        if let (Err(_), Some(stop)) = (&played, advising.stopped()) {
            return Err(paused(stop));
        }
        playable.spec.inputs = inputs;
        Ok(played)
    }

    fn answers(&self, advising: &Advising, match_key: i64) -> Result<HashMap<u32, Answer>> {
        let Some(scope) = advising.scope.as_ref().filter(|_| advising.is_remote()) else { return Ok(HashMap::new()) };
        let rows = self.store.read(|db| db.answers(scope, match_key))?;
        rows.into_iter()
            .map(|(tick, answer)| Ok((tick, serde_json::from_str(&answer).stored("some advice")?)))
            .collect()
    }
}

impl Desk<'_> {
    fn answer(&self, briefing: &Briefing) -> Result<Answer, Stop> {
        let (advising, tick) = (self.advising, briefing.view.tick);
        let remote = self.models[briefing.side].filter(|model| *model != RANDOM).zip(advising.client.as_ref());
        let Some((model, client)) = remote else { return Ok(Ok(random_suggestion(self.seed, briefing))) };
        if let Some(answer) = self.remembered.get(&tick) {
            return Ok(answer.clone());
        }

        let is_halted = || self.league.sandbox.is_halted() || advising.stopped().is_some();
        if is_halted() {
            return Err(Stop("the run was stopped".into()));
        }
        self.reservation.check()?;
        let prompt = Prompt::new(briefing, advising.settings.as_ref().is_some_and(|settings| settings.vision));
        let exchange = client.ask(model, &prompt, is_halted)?;
        self.reservation.spend(exchange.dollars, exchange.is_answered, exchange.abandoned);

        let Some(scope) = &advising.scope else { return Ok(exchange.suggestion) };
        if exchange.is_answered {
            advising.failures_in_a_row.store(0, Ordering::Relaxed);
        } else if advising.failures_in_a_row.fetch_add(1, Ordering::Relaxed) + 1 >= FAILURES_IN_A_ROW {
            let last = exchange.suggestion.err().unwrap_or_default();
            return Err(Stop(format!("{FAILURES_IN_A_ROW} requests in a row have failed; the last: {last}")));
        }
        self.keep(scope, tick, exchange).map_err(|error| Stop(error.to_string()))
    }

    /// Gives the answer that is on record, which another runner may have got in first.
    fn keep(&self, scope: &str, tick: u32, exchange: Exchange) -> Result<Answer> {
        let Exchange { suggestion, raw, model, prompt_tokens, completion_tokens, dollars, .. } = exchange;
        let row = AdviceRow {
            tick,
            answer: json(&suggestion),
            raw_reply: raw,
            model,
            prompt_tokens,
            completion_tokens,
            dollars,
            answered_at: now(),
        };
        self.league.store.write(|db| db.add_advice(scope, self.match_key, &row))?;
        Ok(self.league.answers(self.advising, self.match_key)?.remove(&tick).unwrap_or(suggestion))
    }
}

impl Advisor for Consultant<'_, '_> {
    fn advises(&self, side: Side) -> bool {
        self.desk.models[side].is_some()
    }

    fn ask(&mut self, briefing: Briefing) {
        let (desk, side, player) = (self.desk, briefing.side, briefing.player as u8);
        let thread = self.threads.spawn(move || desk.answer(&briefing).map_err(|stop| desk.advising.halt(stop)));
        self.open.push_back((side, player, thread));
    }

    fn collect(&mut self, tick: u32) -> Result<Option<Input>, Trouble> {
        let Some((team, player, thread)) = self.open.pop_front_if(|(.., thread)| !self.is_live || thread.is_finished())
        else {
            return Ok(None);
        };
        self.core = None;
        let answer = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.core = Some(self.desk.advising.cores.take());

        let instruction = match answer.map_err(|stop| Trouble { side: team, reason: stop.0 })? {
            Ok(Suggestion { strategy, reasoning }) => Instruction::Advice(Advice { player, strategy, reasoning }),
            Err(reason) => Instruction::NoAdvice { player, reason },
        };
        self.delivered.push(Input { tick, team, instruction });
        Ok(self.delivered.last().cloned())
    }
}
