//! The network that a new team has until it is trained: one layer, wired to go for the ball.

use touchline_policy::LAYOUTS;

/// An action, the observation that drives it or none for a constant, and the weight. A `#` stands for the first part
/// of the action's name.
type Wire = (&'static str, &'static str, f32);

const WIRES: [(&str, &[Wire]); 4] = [
    (
        "football",
        &[
            ("#.run.x", "#.to_ball.x", 1.0),
            ("#.run.y", "#.to_ball.y", 1.0),
            ("#.aim.x", "ball.to_goal.x", 1.0),
            ("#.aim.y", "ball.to_goal.y", 1.0),
            ("#.kick", "", 1.0),
        ],
    ),
    (
        "classic",
        &[
            ("#", "ball.#", 1.0),
            ("#", "#.teammate", -2.0),
            ("#", "#.opponent", -2.0),
            ("#", "#.ball", -2.0),
            ("E", "", 0.2),
            ("NE", "", 0.1),
            ("kick", "NW.ball", 2.0),
            ("kick", "W.ball", 2.0),
            ("kick", "SW.ball", 2.0),
        ],
    ),
    (
        "duel",
        &[
            ("horizontal", "me.to_ball.x", 10.0),
            ("horizontal", "", 0.4),
            ("sprint", "", 1.0),
            ("kick", "", 0.5),
            ("kick", "me.can_play", -0.4),
            ("kick", "me.charge", -0.4),
        ],
    ),
    (
        "gridiron",
        &[("#.run.x", "#.to_runner.x", 5.0), ("#.run.y", "#.to_runner.y", 5.0), ("#.run.y", "is_attacking", -5.0)],
    ),
];

/// Its ONNX file, for a game that has one.
pub fn starter(game: &str) -> Option<Vec<u8>> {
    let layout = LAYOUTS.iter().find(|layout| layout.game == game)?;
    let (_, wires) = WIRES.into_iter().find(|(name, _)| *name == game)?;
    let (observations, actions) = ((layout.observation_names)(), (layout.action_names)());
    let weight = |observation: &str, action: &str| {
        let fill = |name: &str| name.replace('#', action.split('.').next().unwrap_or_default());
        wires.iter().filter(|(to, from, _)| fill(to) == action && fill(from) == observation).map(|wire| wire.2).sum()
    };
    let row = |observation: &str| Vec::from_iter(actions.iter().map(|action| weight(observation, action)));
    Some(touchline_onnx::linear(&Vec::from_iter(observations.iter().map(|name| row(name))), &row("")))
}
