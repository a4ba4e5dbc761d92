//! What joins each game's rules to its observations and actions.

use std::borrow::Borrow;

use touchline_games::classic::{Classic, Sight};
use touchline_games::duel::Duel;
use touchline_games::football::{self, Action, Football, Strategy, Vec2, pitch, playbook};
use touchline_games::gridiron::Gridiron;
use touchline_match::{Game, Match, Side};
use touchline_policy::Encoding;
use touchline_sandbox::Hosted;
use touchline_sdk::{classic, duel, gridiron};

/// A game that has an environment.
pub trait Learnable: Hosted {
    type Encoding: Encoding;

    /// As the SDK gives it to a team.
    fn unpack(view: &Self::View) -> <Self::Encoding as Encoding>::View;

    /// The command for a direct action, as the SDK packs it.
    fn direct(view: &Self::View, action: &[f32]) -> Self::Command;

    /// The direct action that is nearest to a command. `action` is all zeros.
    fn imitate(view: &Self::View, command: &Self::Command, action: &mut [f32]);

    /// How well things stand for a team within a point, from about −1 to 1. Shaping rewards its changes.
    fn progress(state: &Match<Self>, side: Side) -> f32;

    /// For a game that has strategies: their command, and those that a command reports.
    const PLAYBOOK: Option<Playbook<Self>> = None;
}

pub struct Playbook<G: Game> {
    pub command: fn(&G, Side, &[f32]) -> G::Command,
    pub reported: fn(&G::Command, &mut [f32]),
}

impl Learnable for Football {
    type Encoding = touchline_policy::Football;

    #[inline(always)]
    fn unpack(view: &football::View) -> touchline_sdk::football::View {
        touchline_sdk::football::View::unpack(
            bytemuck::cast_slice(view.packed()).try_into().expect("it is the contract's"),
        )
    }

    #[inline]
    fn direct(view: &football::View, action: &[f32]) -> football::Commands {
        bytemuck::cast(Self::Encoding::command(&Self::unpack(view), action).map(|command| command.pack()))
    }

    fn imitate(_: &football::View, commands: &football::Commands, action: &mut [f32]) {
        let scaled = |direction: Vec2, length: f32| direction.unit() * length.clamp(0.0, 1.0);
        for (command, action) in commands.iter().zip(action.as_chunks_mut().0) {
            let (aim, [kick, lift, stop]) = match command.action() {
                Some(Action::Kick(kick)) if kick.lift => (scaled(kick.direction, kick.power), [-1.0, 1.0, -1.0]),
                Some(Action::Kick(kick)) => (scaled(kick.direction, kick.power), [1.0, -1.0, -1.0]),
                Some(Action::Stop) => (Vec2::ZERO, [-1.0, -1.0, 1.0]),
                None => (Vec2::ZERO, [-1.0; 3]),
            };
            let run = scaled(command.run, command.effort);
            *action = [run.x, run.y, aim.x, aim.y, kick, lift, stop];
        }
    }

    fn progress(state: &Match<Football>, side: Side) -> f32 {
        let view = &state.game().views()[side];
        let distance = |point: Vec2| point.distance(view.ball.position);
        let nearest = football::View::US.map(|player| distance(view.position(player))).fold(f32::MAX, f32::min);
        (distance(pitch::OUR_GOAL) - distance(pitch::THEIR_GOAL) - nearest) / (2.0 * pitch::HALF_LENGTH)
    }

    const PLAYBOOK: Option<Playbook<Football>> = Some(Playbook {
        command: |game, side, action| {
            let (chosen, model) =
                (touchline_policy::strategies(action), game.models().predictors[side].seen_from(side));
            std::array::from_fn(|player| {
                playbook::command(&game.views()[side], &model, player, Strategy::ALL[chosen[player]])
            })
        },
        reported: |commands, action| {
            for (command, chosen) in commands.iter().zip(action) {
                *chosen = f32::from(command.strategy().unwrap_or(Strategy::Balanced) as u8);
            }
        },
    });
}

impl Learnable for Classic {
    type Encoding = touchline_policy::Classic;

    fn unpack(&Sight { player, area, ball, position }: &Sight) -> classic::Sight {
        classic::Sight::unpack(player, area, ball, position.x as u8, position.y as u8)
    }

    fn direct(view: &Sight, action: &[f32]) -> i32 {
        Self::Encoding::command(&Self::unpack(view), action).code()
    }

    fn imitate(_: &Sight, &command: &i32, action: &mut [f32]) {
        const STAY: i32 = 4;
        action[0] = if (0..=classic::Action::Kick.code()).contains(&command) { command } else { STAY } as f32;
    }

    fn progress(state: &Match<Classic>, side: Side) -> f32 {
        1.0 - f32::from(state.game().ball_column(side)) / (classic::COLUMNS / 2) as f32
    }
}

impl Learnable for Duel {
    type Encoding = touchline_policy::Duel;

    #[inline]
    fn unpack(view: &duel::PackedView) -> duel::View {
        duel::View::unpack(view)
    }

    fn direct(view: &duel::PackedView, action: &[f32]) -> duel::PackedCommand {
        Self::Encoding::command(&Self::unpack(view), action).pack()
    }

    fn imitate(view: &duel::PackedView, command: &duel::PackedCommand, action: &mut [f32]) {
        let duel::Command { horizontal, vertical, sprint, jump, kick, lift, stop } = duel::Command::unpack(*command);
        action[..2].copy_from_slice(&[horizontal / Self::unpack(view).mode.arena().horizontal, vertical]);
        action[2..].copy_from_slice(&[sprint, jump, kick, lift, stop].map(|is_down| if is_down { 1.0 } else { -1.0 }));
    }

    fn progress(state: &Match<Duel>, side: Side) -> f32 {
        let duel::View { ball, me, .. } = Self::unpack(state.observe(side).borrow());
        -(ball.position.x + me.position.distance(ball.position) / 2.0) / duel::WALL
    }
}

impl Learnable for Gridiron {
    type Encoding = touchline_policy::Gridiron;

    #[inline]
    fn unpack(view: &gridiron::PackedView) -> gridiron::View {
        gridiron::View::unpack(view)
    }

    fn direct(view: &gridiron::PackedView, action: &[f32]) -> gridiron::PackedCommand {
        let view = Self::unpack(view);
        let (offence, defence) = Self::Encoding::command(&view, action);
        if view.is_attacking { gridiron::pack_command(offence) } else { gridiron::pack_command(defence) }
    }

    fn imitate(view: &gridiron::PackedView, command: &gridiron::PackedCommand, action: &mut [f32]) {
        let (offence, defence) = action.as_chunks_mut().0.split_at_mut(gridiron::ATTACKERS);
        for (direction, &[x, y]) in
            if Self::unpack(view).is_attacking { offence } else { defence }.iter_mut().zip(command)
        {
            *direction = [x, y].map(|part| part / x.hypot(y).max(1.0));
        }
    }

    fn progress(state: &Match<Gridiron>, side: Side) -> f32 {
        let view = Self::unpack(state.observe(side).borrow());
        view.play.gain() / if view.is_attacking { 25.0 } else { -25.0 }
    }
}
