//! A spreadsheet's cells, from CSV or from a workbook.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Xlsx, XlsxError};

use crate::problem::Problem;

const DELIMITERS: [char; 3] = ['\t', ';', ','];
const SAVE_AS: &str = "save it as an Excel workbook (.xlsx), or as CSV UTF-8";
/// A workbook is compressed, so its size says little.
const MOST_CELLS: usize = 1_000_000;
const MOST_COLUMNS: usize = 1000;

/// A row that is not empty.
pub struct Row {
    /// From 1.
    pub line: usize,
    pub cells: Vec<String>,
}

/// The rows from the one that has a heading, or else all of them.
pub fn rows(file: &str, bytes: &[u8], limit: usize, is_heading: fn(&str) -> bool) -> Result<Vec<Row>, Problem> {
    let unreadable = |what: String| Problem::error(file, None, what).help(SAVE_AS);
    let mut rows = if bytes.len() <= limit && bytes.starts_with(b"PK\x03\x04") {
        let sheets =
            sheets(bytes).map_err(|error| unreadable(format!("it cannot be read as an .xlsx workbook: {error}")))?;
        only_list(file, sheets, is_heading)?
    } else {
        let text = crate::text::text(file, bytes, limit);
        let text = text.map_err(|problem| if problem.help.is_some() { problem.help(SAVE_AS) } else { problem })?;
        delimited(text, is_heading).map_err(|error| unreadable(error.to_string()))?
    };
    rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    rows.drain(..rows.iter().position(|row| row.has(is_heading)).unwrap_or(0));
    Ok(rows)
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn has(&self, is_wanted: fn(&str) -> bool) -> bool {
        self.cells.iter().any(|cell| is_wanted(cell))
    }
}

fn delimited(text: &str, is_heading: fn(&str) -> bool) -> csv::Result<Vec<Row>> {
    // With Unix's line ends, since the reader counts Windows' toward the record after.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let above = text.lines().position(|line| line.split(DELIMITERS).any(is_heading)).unwrap_or(0);
    let text = Vec::from_iter(text.lines().skip(above)).join("\n");
    let first_line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let delimiter = DELIMITERS.into_iter().max_by_key(|&one| first_line.matches(one).count()).unwrap_or(',') as u8;
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let row = |record: csv::StringRecord| Row {
        line: above + record.position().map_or(0, |position| position.line() as usize),
        cells: record.iter().map(Into::into).collect(),
    };
    reader.from_reader(text.as_bytes()).into_records().map(|record| record.map(row)).collect()
}

/// Those that are not hidden, with their names.
fn sheets(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let (mut sheets, mut count) = (Vec::new(), 0);
    for name in Vec::from_iter(visible.map(|sheet| sheet.name.clone())) {
        let (mut cells, mut rows) = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => (cells?, Vec::<Row>::new()),
        };
        while let Some(cell) = cells.next_cell()? {
            let ((row, column), text) = (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
            let (line, column) = (row as usize + 1, column as usize);
            count += 1;
            if count > MOST_CELLS {
                return Err(XlsxError::Unexpected("it has more than a million cells"));
            }
            if text.trim().is_empty() || column >= MOST_COLUMNS {
                continue;
            }
            let mut row = rows.pop_if(|last| last.line == line).unwrap_or(Row { line, cells: Vec::new() });
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = text.trim().into();
            rows.push(row);
        }
        // A cell has a column of its own whatever it holds, so a note beside the list is no sign of a stray comma.
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
        sheets.push((name, rows));
    }
    Ok(sheets)
}

fn only_list(file: &str, sheets: Vec<(String, Vec<Row>)>, is_heading: fn(&str) -> bool) -> Result<Vec<Row>, Problem> {
    let (lists, others): (Vec<_>, Vec<_>) =
        sheets.into_iter().partition(|(_, rows)| rows.iter().any(|row| row.has(is_heading)));
    if let [(first, _), (second, _), ..] = &lists[..] {
        let problem = Problem::error(file, None, format!("the sheets {first:?} and {second:?} both list people"));
        return Err(problem.help("leave one of them, or save each as a file of its own"));
    }
    Ok(lists.into_iter().chain(others).map(|(_, rows)| rows).find(|rows| !rows.is_empty()).unwrap_or_default())
}
