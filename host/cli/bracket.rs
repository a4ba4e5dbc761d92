//! A knockout or a Swiss in the terminal.

use std::io;

use console::{Term, measure_text_width, truncate_str};
use touchline_league::{Bracket, Feed, Slot, Tie, TieResult};

use crate::output::{plain, say};
use crate::table::{Table, cells};

/// For what is not a terminal.
const USUAL_WIDTH: usize = 120;
/// In a tree, so that it more often fits.
const NAME_WIDTH: usize = 16;

/// One line of a tree, which has one label.
struct Line {
    /// The champion is at 0, and those that it beat further to the left.
    depth: usize,
    label: String,
    /// The lines of the two sides of the tie that it won.
    sides: Option<[usize; 2]>,
}

/// Draws a knockout, and says whether it did: a wide one would not fit.
pub fn print_tree(bracket: &Bracket) -> io::Result<bool> {
    let (ties, mut lines) = (Vec::from_iter(bracket.ties()), Vec::new());
    let Some(last) = ties.last().filter(|_| bracket.knockout) else { return Ok(false) };
    add_tie(&ties, last, 0, &mut lines);
    let drawn = draw(&lines);
    let room = Term::stdout().size_checked().map_or(USUAL_WIDTH, |(_, columns)| columns.into());
    if drawn.iter().any(|line| measure_text_width(line) > room) {
        return Ok(false);
    }
    say!("\n{}\n", drawn.join("\n"))?;
    let has_remarks = ties.iter().any(|tie| tie.result.as_ref().and_then(TieResult::remark).is_some());
    say!("Each tie shows the matches won.{}", if has_remarks { " Those with a * took more to decide." } else { "" })?;
    Ok(true)
}

/// Each tie on a line, with the match that `replay` can show.
pub fn print_rounds(bracket: &Bracket) -> io::Result<()> {
    for round in &bracket.rounds {
        say!("\n{}", round.name)?;
        let mut table = Table::new([">Tie", ">", "W-D-L", "", "Goals", "Winner", ">Match"]);
        for Tie { number, sides, result, .. } in &round.ties {
            let [first, second] = sides.each_ref().map(|slot| seeded(slot, slot.label()));
            let [record, goals, winner, id] = result.as_ref().map_or_else(
                || ["v", "", "", ""].map(Into::into),
                |result| {
                    let (TieResult { won, drawn, goals, .. }, remark) = (result, result.remark());
                    let winner = result.winner.map(|side| sides[side].label()).into_iter().chain(remark);
                    [
                        format!("{}-{drawn}-{}", won[0], won[1]),
                        format!("{}-{}", goals[0], goals[1]),
                        Vec::from_iter(winner).join(", "),
                        result.deciding_match.map(|id| id.to_string()).unwrap_or_default(),
                    ]
                },
            );
            table.row(cells![number, first, record, second, goals, winner, id]);
        }
        table.print()?;
        if !round.byes.is_empty() {
            say!("Bye: {}", round.byes.join(", "))?;
        }
    }
    bracket.champion().map_or(Ok(()), |team| say!("\n{team} is the champion."))
}

fn seeded(slot: &Slot, name: String) -> String {
    name + &slot.seed.map(|seed| format!(" ({seed})")).unwrap_or_default()
}

fn short(slot: &Slot) -> String {
    truncate_str(&slot.label(), NAME_WIDTH, "…").into()
}

/// Gives the line of its winner, which is between those of its sides.
fn add_tie(ties: &[&Tie], tie: &Tie, depth: usize, lines: &mut Vec<Line>) -> usize {
    let winner = tie.result.as_ref().and_then(|result| {
        let (side, won) = (result.winner?, result.won);
        let how = format!("{}-{}{}", won[side], won[1 - side], if result.remark().is_some() { "*" } else { "" });
        Some(format!("{} {how}", short(&tie.sides[side])))
    });
    let first = add_side(ties, &tie.sides[0], depth + 1, lines);
    let own = lines.len();
    lines.push(Line { depth, label: plain(winner.unwrap_or_else(|| format!("tie {}", tie.number))), sides: None });
    lines[own].sides = Some([first, add_side(ties, &tie.sides[1], depth + 1, lines)]);
    own
}

fn add_side(ties: &[&Tie], slot: &Slot, depth: usize, lines: &mut Vec<Line>) -> usize {
    if let Some(Feed::WinnerOf(number)) = slot.from {
        return add_tie(ties, ties[number as usize - 1], depth, lines);
    }
    lines.push(Line { depth, label: plain(seeded(slot, short(slot))), sides: None });
    lines.len() - 1
}

fn draw(lines: &[Line]) -> Vec<String> {
    let mut widths = vec![0; lines.iter().map(|line| line.depth + 1).max().unwrap_or(0)];
    lines.iter().for_each(|line| widths[line.depth] = widths[line.depth].max(measure_text_width(&line.label)));
    // What stands at the right of each column, on each line.
    let mut joints = vec![vec![' '; widths.len()]; lines.len()];
    for (own, Line { depth, sides, .. }) in lines.iter().enumerate() {
        let Some([first, second]) = *sides else { continue };
        (first..second).for_each(|at| joints[at][depth + 1] = '│');
        [(first, '┐'), (own, '├'), (second, '┘')].into_iter().for_each(|(at, joint)| joints[at][depth + 1] = joint);
    }
    let text = |(line, joints): (&Line, Vec<char>)| {
        let cell = |depth: usize| match widths[depth] {
            width if depth != line.depth => format!("{:width$}  {} ", "", joints[depth]),
            _ if depth == 0 => line.label.clone(),
            width => {
                format!("{} {}{} ", line.label, "─".repeat(1 + width - measure_text_width(&line.label)), joints[depth])
            }
        };
        String::from_iter((0..widths.len()).rev().map(cell)).trim_end().to_owned()
    };
    lines.iter().zip(joints).map(text).collect()
}
