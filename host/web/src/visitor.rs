use touchline_league::{Participant, Tournament};

/// Anybody. A token that is given must be good.
#[derive(Clone, Default)]
pub struct Visitor(pub Option<Participant>);

impl Visitor {
    pub fn speaks_for(&self, team_id: Option<i64>) -> bool {
        self.0.as_ref().is_some_and(|one| one.speaks_for(team_id))
    }

    pub fn is_organiser(&self) -> bool {
        self.0.as_ref().is_some_and(|one| one.organiser)
    }

    /// A ladder's are secret, so that no team can be fitted to its matches. A hidden knockout's would let
    /// anybody who has the teams play it for themselves.
    pub fn may_see_seeds(&self, tournament: &Tournament) -> bool {
        !tournament.ladder && !tournament.is_hidden() || self.is_organiser()
    }
}
