use serde_json::{Value, json};
use touchline_match::{Never, Referee, Side};

use super::state::{Pieces, Sight};

/// `view` has the arguments of the original's player functions, by their usual names.
pub fn line(referee: &Referee<Never>, pieces: &Pieces, side: Side, sight: Sight, action: i32, fuel: u64) -> Value {
    let area: [u32; 9] = std::array::from_fn(|heading| (sight.area >> (3 * heading)) & 7);
    json!({
        "tick": referee.tick(),
        "team": side,
        "player": sight.player + 1,
        "view": { "area": area, "ball_direction": sight.ball, "x": sight.position.x, "y": sight.position.y },
        "action": action,
        "fuel": fuel,
        "field": { "score": referee.score(), "ball": pieces.ball, "players": pieces.players },
    })
}
