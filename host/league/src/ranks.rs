use std::cmp::Reverse;

/// Ranks teams by merit, greatest first. Equals share a rank and keep their order.
pub(crate) fn rank_by<Merit: Ord + Copy>(mut merits: Vec<(usize, Merit)>) -> Vec<(usize, usize)> {
    merits.sort_by_key(|&(_, merit)| Reverse(merit));
    merits.iter().map(|&(team, merit)| (team, 1 + merits.partition_point(|other| other.1 > merit))).collect()
}
