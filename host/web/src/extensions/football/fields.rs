//! What the API's matches and tournaments say of the ball's algorithms, of advice and of orders.

use std::num::NonZero;

use serde::Serialize;
use touchline_lab::Template;
use touchline_league::extensions::{
    AdviceFailure, AdviceRecord, AdvisorPermission, AdvisorSettings, BallNames, MatchExtras, Order, PromptTemplate,
    ball_options,
};
use touchline_match::Side;
use utoipa::ToSchema;

use crate::failure::{Failure, Result};
use crate::options::Options;
use crate::visitor::Visitor;

/// Football's own. In a match of another game they are empty.
#[derive(Serialize, ToSchema)]
#[schema(as = MatchExtras)]
pub struct PublicMatchExtras {
    #[serde(flatten)]
    ball: BallNames,
    /// Whether any advice was asked for on each team's behalf.
    advised: [bool; 2],
    advice: Vec<AdviceRecord>,
    advice_failures: Vec<PublicAdviceFailure>,
    orders: Vec<Order>,
}

/// A request that brought no advice.
#[derive(Serialize, ToSchema)]
#[schema(as = AdviceFailure)]
struct PublicAdviceFailure {
    tick: u32,
    team: Side,
    player: u8,
    /// Only for an organiser, since it can name their server.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    reason: Option<String>,
}

/// The advisor of every entrant that opts in, and names none of its own.
#[derive(Serialize, ToSchema)]
#[schema(as = Advisor)]
pub struct PublicAdvisor {
    /// Only for an organiser.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    url: Option<String>,
    model: String,
    /// Whether it is shown the players' snapshots.
    vision: bool,
    /// The ticks from one piece of advice to the next.
    every: u32,
    /// The template of its prompts.
    prompt: String,
    /// Whether a team's own brief is put in its prompts.
    briefs: bool,
}

/// What an organiser says of advice in a new tournament.
pub struct AdviceWanted {
    pub is_wanted: bool,
    pub every: Option<u32>,
    pub prompt: Option<String>,
    pub briefs: Option<bool>,
}

/// The options of a new tournament, from the name of a template.
pub fn game_options(physics: Option<&str>) -> Result<touchline_match::Options> {
    let physics = physics.map(Template::find).transpose().map_err(|problems| Failure::refused(problems.to_string()))?;
    Ok(ball_options(physics.map(|template| template.load().algorithm), None))
}

impl AdviceWanted {
    /// What is left open is as the server was started.
    pub fn permission(self, options: &Options) -> Result<Option<AdvisorPermission>> {
        if !self.is_wanted {
            return match (self.every, self.prompt, self.briefs) {
                (None, None, None) => Ok(None),
                _ => Err(Failure::refused("the advisor's settings do nothing without it; set advisor to true")),
            };
        }
        let Some(mut permission) = options.advisor.clone() else {
            return Err(Failure::refused(
                "the server was started without an advisor; start the tournament without one",
            ));
        };
        let (choices, fewest) = (&mut permission.choices, AdvisorSettings::FEWEST_TICKS_BETWEEN);
        if let Some(every) = self.every {
            if every < fewest {
                return Err(Failure::refused(format!("advisor_every is {every} ticks; make it at least {fewest}")));
            }
            choices.every = NonZero::new(every);
        }
        if let Some(prompt) = self.prompt {
            choices.prompt = Some(PromptTemplate::new("the prompt", prompt.as_bytes()).map_err(Failure::of_text)?);
        }
        choices.briefs = self.briefs.unwrap_or(choices.briefs);
        Ok(Some(permission))
    }
}

impl PublicMatchExtras {
    pub fn new(extras: MatchExtras, visitor: &Visitor) -> PublicMatchExtras {
        let MatchExtras { ball, advised, advice, advice_failures, orders } = extras;
        let failure = |AdviceFailure { tick, team, player, reason }| {
            let reason = visitor.is_organiser().then_some(reason);
            PublicAdviceFailure { tick, team, player, reason }
        };
        let advice_failures = advice_failures.into_iter().map(failure).collect();
        PublicMatchExtras { ball, advised, advice, advice_failures, orders }
    }
}

impl PublicAdvisor {
    pub fn new(settings: AdvisorSettings, visitor: &Visitor) -> PublicAdvisor {
        let (every, prompt) = (settings.ticks_between().get(), settings.template().as_str().into());
        let AdvisorSettings { url, model, vision, briefs, .. } = settings;
        PublicAdvisor { url: visitor.is_organiser().then_some(url), model, vision, every, prompt, briefs }
    }
}
