//! Gridiron's part of a position.

use serde::{Deserialize, Serialize};
use touchline_gridiron::{ATTACKERS, DEFENDERS, End, LENGTH, PLAY_TICKS, Play, Player, SPOT, Vec2};
use touchline_match::{Flaw, Side};

use super::rounds::{Rounds, Run};

/// The fence round the field.
const FIELD: [[f32; 2]; 2] = [[-1.0, -10.0], [54.0, LENGTH + 10.0]];
/// No form that is drawn is better than this, or worse than minus this.
const BEST_FORM: f32 = 6.0;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    /// From 0.
    #[serde(default)]
    round: u32,
    attacker: touchline_match::End,
    #[serde(default)]
    play_tick: u32,
    /// In the second play of a round.
    gain_to_beat: Option<f32>,
    /// The left team's and the right's, from the rounds that are over.
    #[serde(default)]
    yards: [f64; 2],
    offence: [Placed; ATTACKERS],
    defence: [Placed; DEFENDERS],
    /// Those of the defenders in this round's second play.
    forms: Option<[f32; DEFENDERS]>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Placed {
    position: Vec2,
    #[serde(default)]
    velocity: Vec2,
    /// By default, its role's.
    pace: Option<f32>,
    #[serde(default)]
    is_held: bool,
}

impl Layout {
    pub fn of(play: &Play, rounds: &Rounds, forms: [f32; DEFENDERS]) -> Layout {
        let placed =
            |Player { position, velocity, pace, is_held }| Placed { position, velocity, pace: Some(pace), is_held };
        Layout {
            round: rounds.finished,
            attacker: rounds.attacker.into(),
            play_tick: play.tick,
            gain_to_beat: rounds.to_beat.map(|run| run.gain),
            yards: rounds.totals.map(|totals| totals.yards),
            offence: play.offence.map(placed),
            defence: play.defence.map(placed),
            forms: Some(forms),
        }
    }

    /// Takes those of a match that has just started, but for its score.
    pub fn place(
        &self,
        play: &mut Play,
        rounds: &mut Rounds,
        forms: &mut [f32; DEFENDERS],
        score: [u32; 2],
    ) -> Result<(), Flaw> {
        Flaw::outside(score[0].max(score[1])..=rounds.length - 1, "round", self.round)?;
        Flaw::outside(0..=PLAY_TICKS - 1, "play_tick", self.play_tick)?;
        Flaw::outside(SPOT.y - FIELD[1][1]..=SPOT.y, "gain_to_beat", self.gain_to_beat.unwrap_or(0.0))?;
        *forms = self.forms.unwrap_or(*forms);
        for (number, &form) in forms.iter().enumerate() {
            Flaw::outside(-BEST_FORM..=BEST_FORM, format_args!("forms[{number}]"), form)?;
        }
        let most = f64::from(SPOT.y) * f64::from(self.round);
        for side in Side::BOTH {
            Flaw::outside(0.0 - most..=most, format_args!("yards[{}]", side as usize), self.yards[side])?;
            rounds.totals[side].yards = self.yards[side];
        }
        let run = |gain| Run { gain, end: if gain >= SPOT.y { End::Touchdown } else { End::Tackle } };
        (rounds.finished, rounds.attacker, rounds.to_beat) =
            (self.round, self.attacker.into(), self.gain_to_beat.map(run));

        *play = Play { tick: self.play_tick, ..Play::start(*forms) };
        let sides =
            [("offence", &self.offence[..], &mut play.offence[..]), ("defence", &self.defence, &mut play.defence)];
        for (name, placed, players) in sides {
            for (number, (placed, player)) in placed.iter().zip(players).enumerate() {
                *player = placed.player(&format!("{name}[{number}]"), player.pace)?;
            }
        }
        Flaw::unless(!play.runner().is_held, "offence[0].is_held", "the runner is never held")
    }
}

impl Placed {
    fn player(self, name: &str, usual_pace: f32) -> Result<Player, Flaw> {
        let Placed { position, velocity, pace, is_held } = self;
        let player = Player { position, velocity, pace: pace.unwrap_or(usual_pace), is_held };
        Flaw::off(FIELD, format_args!("{name}.position"), [position.x, position.y])?;
        Flaw::outside(0.0..=2.0, format_args!("{name}.pace"), player.pace)?;
        let top_speed = if is_held { 0.0 } else { player.top_speed() };
        Flaw::too_fast(top_speed, format_args!("{name}.velocity"), [velocity.x, velocity.y])?;
        Ok(player)
    }
}
