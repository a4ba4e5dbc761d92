//! CSV that a spreadsheet opens as it was meant.

/// Words that a spreadsheet reads as part of a number, a time or a date.
const NUMERIC_WORDS: [&str; 5] = ["e", "a", "p", "am", "pm"];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// `headings` are parted by spaces, and short rows are filled out. It starts with a byte-order mark, without
/// which Excel garbles accents.
pub fn csv(headings: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let headings = Vec::from_iter(headings.split(' ').map(String::from));
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    for mut row in [headings.clone()].into_iter().chain(rows) {
        row.resize(headings.len(), String::new());
        csv.write_record(row).expect("rows of one length can be written to memory");
    }
    csv.into_inner().expect("memory needs no flushing")
}

/// Puts an apostrophe before text that would be run as a formula, or turned into a number or a date.
pub fn text(text: &str) -> String {
    let lower = text.to_lowercase();
    let is_month = |word: &str| word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word));
    let mut words = lower.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty());
    let is_value =
        lower.contains(char::is_numeric) && words.all(|word| NUMERIC_WORDS.contains(&word) || is_month(word));

    let is_formula = text.starts_with(['=', '+', '-', '@', '#', '\'', '＝', '＋', '－', '＠']);
    if is_formula || is_value || lower == "true" || lower == "false" { format!("'{text}") } else { text.into() }
}

/// What [`text`] was given, if this came from it.
pub fn unmarked(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| text(rest) == cell).unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    use super::{text, unmarked};

    #[test]
    fn only_what_would_not_stay_text_is_marked() {
        for name in ["=1+1", "+x", "-x", "@SUM(A1)", "007", "1e5", "4-4-2", "Sept 2", "4pm", "50%", "TRUE"] {
            assert_eq!(text(name), format!("'{name}"));
            assert_eq!(unmarked(&text(name)), name);
        }
        for name in ["planner", "1860 München", "May", "Team 7", "a=b"] {
            assert_eq!(text(name), name);
        }
        assert_eq!(unmarked("'t Hart"), "'t Hart");
    }
}
