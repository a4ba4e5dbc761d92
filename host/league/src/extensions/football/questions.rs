//! The advisor of one match. Each question is asked on a thread of its own while play goes on.

use std::collections::{HashMap, VecDeque};
use std::thread::{Scope, ScopedJoinHandle};

use touchline_advisor::{Brief, Prompt, Reservation, Stop, Suggestion, Template, random_suggestion};
use touchline_games::football::{Advice, Advisor, Briefing, Instruction};
use touchline_match::{Input, Seed, Side, Trouble};

use super::advisor::RANDOM;
use super::service::{Answer, Service};
use crate::cores::{Core, Cores};
use crate::league::League;

/// What the questions of one match share.
pub(super) struct Questions<'a> {
    pub league: &'a League,
    pub service: &'a Service,
    pub models: [Option<&'a str>; 2],
    pub vision: bool,
    pub template: Template,
    /// A team whose brief cannot be used is told why, in place of advice.
    pub briefs: [Result<Option<Brief>, String>; 2],
    pub seed: Seed,
    pub match_key: i64,
    /// What an interrupted run was told, by the tick of the question.
    pub remembered: HashMap<u32, Answer>,
    pub reservation: Reservation<'a>,
}

pub(super) struct MatchAdvisor<'scope, 'a> {
    questions: &'a Questions<'a>,
    threads: &'scope Scope<'scope, 'a>,
    is_live: bool,
    cores: &'a Cores,
    /// It is given up while the match waits for an answer.
    core: Option<Core<'a>>,
    open: VecDeque<OpenQuestion<'scope>>,
}

struct OpenQuestion<'scope> {
    team: Side,
    player: u8,
    thread: ScopedJoinHandle<'scope, Result<Answer, Stop>>,
}

impl Questions<'_> {
    fn answer(&self, briefing: &Briefing) -> Result<Answer, Stop> {
        let (service, tick) = (self.service, briefing.view.tick);
        let remote = self.models[briefing.side].filter(|model| *model != RANDOM).zip(service.client.as_ref());
        let Some((model, client)) = remote else { return Ok(Ok(random_suggestion(self.seed, briefing))) };
        if let Some(answer) = self.remembered.get(&tick) {
            return Ok(answer.clone());
        }
        let mut prompt = match &self.briefs[briefing.side] {
            Ok(brief) => Prompt::new(briefing, &self.template, brief.as_ref(), self.vision),
            Err(why) => return Ok(Err(why.clone())),
        };

        let is_halted = || self.league.sandbox.is_halted() || service.stopped().is_some();
        if is_halted() {
            return Err(Stop::Failed("the run was stopped".into()));
        }
        let exchange = client.ask(model, &mut prompt, &self.reservation, is_halted)?;
        service.keep(&self.league.store, self.match_key, tick, exchange)
    }
}

impl<'scope, 'a> MatchAdvisor<'scope, 'a> {
    /// Waits for a core. A live match never waits for advice.
    pub fn new(
        questions: &'a Questions<'a>,
        threads: &'scope Scope<'scope, 'a>,
        cores: &'a Cores,
        is_live: bool,
    ) -> MatchAdvisor<'scope, 'a> {
        MatchAdvisor { questions, threads, is_live, cores, core: Some(cores.take()), open: VecDeque::new() }
    }
}

impl Advisor for MatchAdvisor<'_, '_> {
    fn advises(&self, side: Side) -> bool {
        self.questions.models[side].is_some()
    }

    fn ask(&mut self, briefing: Briefing) {
        let (questions, team, player) = (self.questions, briefing.side, briefing.player as u8);
        let thread =
            self.threads.spawn(move || questions.answer(&briefing).map_err(|stop| questions.service.halt(stop)));
        self.open.push_back(OpenQuestion { team, player, thread });
    }

    fn collect(&mut self, tick: u32) -> Result<Option<Input>, Trouble> {
        let due = self.open.pop_front_if(|question| !self.is_live || question.thread.is_finished());
        let Some(OpenQuestion { team, player, thread }) = due else { return Ok(None) };
        self.core = None;
        let answer = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.core = Some(self.cores.take());

        let instruction = match answer.map_err(|stop| Trouble { side: Some(team), reason: stop.to_string() })? {
            Ok(Suggestion { strategy, reasoning }) => Instruction::Advice(Advice { player, strategy, reasoning }),
            Err(reason) => Instruction::NoAdvice { player, reason },
        };
        Ok(Some(Input::new(tick, team, &instruction)))
    }
}
