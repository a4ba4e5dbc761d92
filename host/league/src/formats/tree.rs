//! The shape of a knockout, which depends only on how many teams it has.

use std::collections::VecDeque;

use super::bracket::{Feed, Part};

/// Where one side of a tie comes from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    /// A place in the seeding, from 0.
    Seed(usize),
    Tie(Feed),
}

pub(super) struct Column {
    pub name: String,
    pub part: Part,
    /// The columns of one stage are played together.
    pub stage: u32,
    pub places: usize,
    /// Each with its place. They are numbered from 1, through all the columns in order.
    pub ties: Vec<(usize, [Source; 2])>,
    /// Places in the seeding.
    pub byes: Vec<usize>,
}

/// A place is empty if the field is too small to fill it.
type Places = Vec<Option<Source>>;

#[derive(Default)]
struct Builder {
    columns: Vec<Column>,
    ties: u32,
}

/// In the order of play. A double knockout ends with its second final, which is not always needed.
pub(super) fn columns(teams: usize, is_double: bool) -> Vec<Column> {
    let (mut builder, mut stage) = (Builder::default(), 0);
    let (mut winners, mut losers, mut dropped) = (first_places(teams), Places::new(), VecDeque::<Places>::new());
    while winners.len() > 1 || losers.len() > 1 || !dropped.is_empty() {
        stage += 1;
        // Before this stage's losers are among them.
        let meeting = match dropped.pop_front_if(|next| next.len() == losers.len()) {
            Some(next) => interleaved(&losers, next),
            None => losers.clone(),
        };
        if winners.len() > 1 {
            let beaten;
            (winners, beaten) = builder.add(Part::Main, stage, &winners);
            match stage {
                _ if !is_double => {}
                1 => losers = beaten,
                _ => dropped.push_back(beaten),
            }
        }
        if meeting.len() > 1 {
            (losers, _) = builder.add(Part::Losers, stage, &meeting);
        }
    }
    if is_double {
        let (won, lost) = builder.add(Part::Final, stage + 1, &[winners, losers].concat());
        builder.add(Part::Final, stage + 2, &[won, lost].concat());
    }
    builder.named(is_double)
}

/// So that the best two can meet only in the final, the best four only in the semi-finals, and the byes go to the best.
fn first_places(teams: usize) -> Places {
    let mut seeds = vec![0];
    while seeds.len() < teams {
        seeds = seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect();
    }
    seeds.into_iter().map(|seed| (seed < teams).then_some(Source::Seed(seed))).collect()
}

/// Those who drop go to another part of the bracket than their own, and to another each time, to put off rematches.
fn interleaved(losers: &Places, mut dropped: Places) -> Places {
    let count = dropped.len();
    if count.ilog2() % 2 == 1 {
        dropped.reverse()
    } else {
        dropped.rotate_left(count / 2)
    }
    dropped.into_iter().zip(losers).flat_map(|(new, &old)| [new, old]).collect()
}

impl Builder {
    /// Neighbours meet. Gives the winners and the losers.
    fn add(&mut self, part: Part, stage: u32, places: &[Option<Source>]) -> (Places, Places) {
        let (mut ties, mut byes) = (Vec::new(), Vec::new());
        let meet = |(place, &[a, b]): (usize, &[Option<Source>; 2])| match (a, b) {
            (Some(a), Some(b)) => {
                ties.push((place, [a, b]));
                self.ties += 1;
                [Feed::WinnerOf(self.ties), Feed::LoserOf(self.ties)].map(|feed| Some(Source::Tie(feed))).into()
            }
            _ => {
                if let Some(Source::Seed(seed)) = a.or(b) {
                    byes.push(seed);
                }
                (a.or(b), None)
            }
        };
        let next = places.as_chunks().0.iter().enumerate().map(meet).unzip();
        byes.sort_unstable();
        if !ties.is_empty() {
            self.columns.push(Column { name: String::new(), part, stage, places: places.len() / 2, ties, byes });
        }
        next
    }

    fn named(mut self, is_double: bool) -> Vec<Column> {
        for part in [Part::Main, Part::Losers, Part::Final] {
            let mut columns = Vec::from_iter(self.columns.iter_mut().filter(|column| column.part == part));
            let (count, whose) = (columns.len(), if part == Part::Main { "Winners'" } else { "Losers'" });
            for (number, column) in (1..).zip(&mut columns) {
                column.name = match (part, column.places) {
                    (Part::Final, _) => if number == 1 { "Final" } else { "Second final" }.into(),
                    _ if is_double && number == count => format!("{whose} final"),
                    _ if is_double => format!("{whose} round {number}"),
                    (_, 1) => "Final".into(),
                    (_, 2) => "Semi-finals".into(),
                    (_, 4) => "Quarter-finals".into(),
                    (_, places) => format!("Round of {}", 2 * places),
                };
            }
        }
        self.columns
    }
}
