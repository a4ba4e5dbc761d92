//! `--gif`: picking some seconds out of a match as it is played.

use std::collections::VecDeque;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use touchline_league::Playable;
use touchline_match::scene::{Backdrop, Scene};
use touchline_render::Clip;
use touchline_sandbox::Frame;

use crate::args::Show;
use crate::output::{self, count};

/// Browsers slow down a GIF that is much faster.
const MOST_PICTURES_A_SECOND: u32 = 30;
const SECONDS_BEFORE_A_GOAL: u32 = 5;
const USUAL_SECONDS: u32 = 10;
const MOST_SECONDS: u32 = 60;

#[derive(Clone, Copy)]
enum Wanted {
    /// From 1.
    Goal(u32),
    Ticks([u32; 2]),
}

pub struct GifCatcher {
    wanted: Wanted,
    tick_rate: u32,
    backdrop: Option<Backdrop>,
    moments: VecDeque<([u32; 2], Scene)>,
    /// The first tick that it was shown, and the latest with its score.
    seen: Option<(u32, u32, [u32; 2])>,
    goals: u32,
}

impl GifCatcher {
    /// None if no GIF is asked for.
    pub fn new(show: &Show, playable: &Playable) -> Result<Option<GifCatcher>> {
        let Some(file) = &show.gif else { return Ok(None) };
        output::ensure_extension(file, "gif")?;
        let tick_rate = playable.plugin.about.tick_rate;
        let wanted = match show.tick {
            None => Wanted::Goal(show.goal.unwrap_or(1)),
            Some(first) => {
                let last = show.until.unwrap_or(first.saturating_add(USUAL_SECONDS * tick_rate));
                let most = MOST_SECONDS * tick_rate;
                ensure!(last >= first, "--until is {last}, which is before --tick {first}");
                ensure!(
                    last - first <= most,
                    "a GIF may last {MOST_SECONDS} seconds, or {most} ticks, not {}",
                    last - first
                );
                Wanted::Ticks([first, last])
            }
        };
        Ok(Some(GifCatcher { wanted, tick_rate, backdrop: None, moments: VecDeque::new(), seen: None, goals: 0 }))
    }

    pub fn see(&mut self, Frame { state, .. }: Frame<'_>) {
        let (tick, score) = (state.tick(), state.score());
        let (start, _, score_before) = self.seen.unwrap_or((tick, tick, score));
        let (stride, goals_before) = (self.stride(), self.goals);
        self.seen = Some((start, tick, score));
        self.goals += u32::from(score != score_before);
        self.backdrop.get_or_insert_with(|| state.backdrop());
        match self.wanted {
            Wanted::Ticks([first, last]) if (first..=last).contains(&tick) && (tick - first) % stride == 0 => {
                self.moments.push_back((score, state.scene()));
            }
            // By this tick things have started again elsewhere, so the last picture is the one before it.
            Wanted::Goal(goal) if self.goals == goal && goals_before < goal => {
                self.moments.extend(self.moments.back().map(|(_, scene)| (score, scene.clone())));
            }
            Wanted::Goal(goal) if self.goals < goal => {
                if self.goals > goals_before {
                    self.moments.clear();
                }
                // Every tick is kept until the end is known, so that the one before the goal is among those shown.
                self.moments.push_back((score, state.scene()));
                if self.moments.len() > (SECONDS_BEFORE_A_GOAL * self.tick_rate) as usize {
                    self.moments.pop_front();
                }
            }
            _ => {}
        }
    }

    pub fn write(self, file: &Path, teams: &[String; 2]) -> Result<()> {
        let (stride, mut moments) = (self.stride(), Vec::from(self.moments));
        let Some((backdrop, (first, last, _))) = self.backdrop.zip(self.seen) else {
            bail!("the match ended before its first tick, so there is nothing for {}", file.display());
        };
        match self.wanted {
            Wanted::Goal(goal) => {
                let scored = count(self.goals, "goal", "goals");
                ensure!(
                    goal <= self.goals,
                    "there is no goal {goal}: the match has {scored}\n  help: --tick and --until choose any part of it"
                );
                moments = moments.into_iter().rev().step_by(stride as usize).rev().collect();
            }
            Wanted::Ticks([tick, _]) => {
                ensure!(!moments.is_empty(), "the match has no tick {tick}: its ticks are {first} to {last}");
            }
        }
        let (teams, rate) = (teams.each_ref().map(String::as_str), self.tick_rate as f32 / stride as f32);
        let mut bytes = Vec::new();
        Clip { teams, backdrop: &backdrop, rate, moments: &moments }.write_gif(&mut bytes)?;
        std::fs::write(file, bytes).with_context(|| format!("{} cannot be written", file.display()))?;
        let what = match self.wanted {
            Wanted::Goal(goal) => format!("Goal {goal} of {} is", self.goals),
            Wanted::Ticks([from, to]) => format!("Ticks {} to {} are", from.max(first), to.min(last)),
        };
        output::note(format_args!("{what} in {}.", file.display()));
        Ok(())
    }

    fn stride(&self) -> u32 {
        self.tick_rate.div_ceil(MOST_PICTURES_A_SECOND)
    }
}
