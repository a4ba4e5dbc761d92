use serde_json::{Value, json};
use touchline_sandbox::classic::Frame;

/// `view` has the arguments of the original's player functions, by their usual names.
pub fn line(Frame { moment, fuel }: Frame<'_>) -> Value {
    let sight = moment.sight;
    let area: [u32; 9] = std::array::from_fn(|heading| (sight.area >> (3 * heading)) & 7);
    json!({
        "tick": moment.tick,
        "team": moment.side,
        "player": sight.player + 1,
        "view": { "area": area, "ball_direction": sight.ball, "x": sight.position.x, "y": sight.position.y },
        "action": moment.action,
        "fuel": fuel,
        "field": { "score": moment.score, "ball": moment.ball, "players": moment.players },
    })
}
