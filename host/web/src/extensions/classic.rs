//! The classic game is drawn from its scenes. Its frames also have the places that programs read from them.

use serde::Serialize;
use touchline_games::classic::Classic;
use touchline_match::scene::{Figure, Scene};
use touchline_match::{AnyMatch, Game};
use utoipa::ToSchema;

pub const NAME: &str = Classic::ABOUT.name;

/// In the classic game: `[tick, score, ball, 8 players]`, each place a `[column, row]`.
#[derive(Serialize, ToSchema)]
pub struct ClassicFrame((u32, [u32; 2], [i8; 2], [[i8; 2]; 8]));

impl ClassicFrame {
    /// The scene's pieces are the players in order, and then the ball.
    pub fn new(state: &dyn AnyMatch, scene: &Scene) -> ClassicFrame {
        let mut cells = scene.shapes.iter().filter_map(|shape| match shape.figure {
            Figure::Piece { at, .. } => Some(at.map(|cell| cell as i8)),
            _ => None,
        });
        let [players @ .., ball] = [(); 9].map(|()| cells.next().unwrap_or_default());
        ClassicFrame((state.tick(), state.score(), ball, players))
    }
}
