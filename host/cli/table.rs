use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str, style};

use crate::output::plain;

/// Columns lined up by their width on screen.
pub struct Table {
    alignments: Vec<Alignment>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A heading that starts with `>` has its column set to the right.
    pub fn new(headings: impl IntoIterator<Item = impl AsRef<str>>) -> Table {
        let (alignments, headings) = headings
            .into_iter()
            .map(|heading| match heading.as_ref().strip_prefix('>') {
                Some(heading) => (Alignment::Right, plain(heading)),
                None => (Alignment::Left, plain(heading.as_ref())),
            })
            .unzip();
        Table { alignments, rows: vec![headings] }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().map(|cell| plain(cell).replace(['\n', '\t'], " ")).collect());
    }

    pub fn print(&self) -> io::Result<()> {
        self.write(io::stdout().lock())
    }

    /// Leaves out columns that are empty on every row.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let width = |column: usize| {
            let mut widths = self.rows.iter().map(|row| measure_text_width(&row[column]));
            let heading = widths.next()?;
            widths.max().filter(|&widest| widest > 0).map(|widest| (column, widest.max(heading)))
        };
        let columns: Vec<_> = (0..self.alignments.len()).filter_map(width).collect();

        let mut out = io::BufWriter::new(out);
        for (number, row) in self.rows.iter().enumerate() {
            let cells = columns.iter().map(|&(at, width)| pad_str(&row[at], width, self.alignments[at], None));
            let line = cells.collect::<Vec<_>>().join("  ");
            let line = style(line.trim_end());
            writeln!(out, "{}", if number == 0 { line.bold() } else { line })?;
        }
        out.flush()
    }
}

/// A row of cells, from values of any types that can be displayed.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { [$($cell.to_string()),*] };
}
pub(crate) use cells;
