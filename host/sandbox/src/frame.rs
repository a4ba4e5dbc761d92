use touchline_match::AnyMatch;
use touchline_match::scene::Shape;

/// Is shown every tick of a match.
pub type Spectator<'a> = &'a mut dyn FnMut(Frame<'_>);

/// One tick, after the teams have answered and before it is played.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// Gives the tick, the score and the scene of any game. `state.of::<G>()` gives all the rest of one.
    pub state: &'a dyn AnyMatch,
    /// What each team used when it last acted.
    pub fuel: [u64; 2],
    pub shown: [&'a Shown; 2],
}

/// What a team has for its owner to see.
#[derive(Default)]
pub struct Shown {
    /// This tick's debug drawings, placed as the scene is.
    pub drawings: Vec<Shape>,
    /// What it last gave `explain` for each player, by number.
    pub explanations: Vec<Vec<f32>>,
}
