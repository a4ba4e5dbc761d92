//! Touchline's games.
