//! Before a search: does the team read each parameter, and will it take a fraction?

use touchline_match::{Fault, Side};
use touchline_sandbox::PlayOptions;

use super::Learning;
use super::range::Range;
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::matches::playable::Playable;

impl Learning<'_> {
    /// The ranges, each marked if it is of whole numbers. The team is at the left, and is tried near `start`.
    pub(super) fn try_ranges(&self, playable: &Playable, ranges: &[Range], start: &[f64]) -> Result<Vec<Range>> {
        let team = || playable.names[0].clone();
        let fault = |is_whole: &dyn Fn(usize) -> bool| -> Result<Option<Fault>> {
            let mut tried = playable.clone();
            for (at, (range, &place)) in ranges.iter().zip(start).enumerate() {
                let value = Range { is_whole: is_whole(at), ..range.clone() }.value(place);
                let point = if is_whole(at) || value.contains('.') { "" } else { ".0" };
                tried.spec.teams[0].parameters.insert(range.name.clone(), value + point);
            }
            let played = self.league.matches().play(&tried, PlayOptions::default())?;
            let fault = played.outcome.faults.iter().find(|fault| fault.team == Side::Left).cloned();
            let unread = ranges.iter().find(|range| played.reports[0].unread_parameters.contains(&range.name));
            match unread.filter(|_| played.outcome.faults.is_empty()) {
                Some(range) => Err(Refusal::UnreadParameter { team: team(), name: range.name.clone() }.into()),
                None => Ok(fault),
            }
        };
        if fault(&|_| false)?.is_none() {
            return Ok(ranges.into());
        }
        if let Some(Fault { offence, .. }) = fault(&|_| true)? {
            return Err(Refusal::FailsAtTheStart { team: team(), message: offence.message }.into());
        }
        let marked = |(at, range): (usize, &Range)| {
            Ok(Range { is_whole: fault(&|other| other != at)?.is_some(), ..range.clone() })
        };
        ranges.iter().enumerate().map(marked).collect()
    }
}
