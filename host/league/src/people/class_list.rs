//! Who is on a class list, as spreadsheets and learning platforms lay it out.

use std::collections::HashMap;

use touchline_source::sheet::{self, Row};
use touchline_source::{Problem, brief};

use super::participants::Person;
use crate::name::key;
use crate::spreadsheet::unmarked;

pub const CLASS_LIST_BYTES: usize = 1 << 20;
const MOST_PEOPLE: usize = 5000;

/// Headings without case, spaces or punctuation, the best first.
const NAME: &[&str] = &["name", "fullname", "student", "studentname", "participant"];
const GIVEN_NAME: &[&str] = &["firstname", "givenname", "forename"];
const FAMILY_NAME: &[&str] = &["lastname", "surname", "familyname"];
const REFERENCE: &[&str] = &[
    "reference",
    "email",
    "emailaddress",
    "id",
    "studentid",
    "idnumber",
    "studentnumber",
    "username",
    "sisuserid",
    "sisloginid",
    "identifier",
    "githubusername",
    "githubid",
];
/// What can stand for the name of somebody who has not given one.
const IN_PLACE_OF_NAME: &[&str] = &["identifier", "email", "emailaddress"];
/// What is in the column of names on a row that is nobody, if it has no reference.
const LABELS: &[&str] =
    &["pointspossible", "points", "date", "total", "totals", "grandtotal", "average", "classaverage"];
/// Canvas adds this one to every course.
const TEST_STUDENT: &str = "Student, Test";

/// The rows under its headings.
#[derive(Debug, PartialEq)]
pub struct ClassList(pub(super) Vec<Listed>);

#[derive(Debug, PartialEq)]
pub(super) struct Listed {
    pub line: usize,
    pub person: Person,
    /// All that the row has to know them by, their reference first.
    pub references: Vec<String>,
    /// Why it is left out, if it is.
    pub skipped: Option<String>,
}

struct Columns {
    names: Vec<usize>,
    references: Vec<usize>,
    in_place_of_name: Vec<usize>,
    count: usize,
}

/// Reads CSV or an .xlsx workbook with a row of headings, which may be under a title. `file` is what problems call it.
pub fn read_class_list(file: &str, bytes: &[u8]) -> Result<ClassList, Problem> {
    let rows = sheet::rows(file, bytes, CLASS_LIST_BYTES, heads_names)?;
    let (headings, rows) = rows.split_first().ok_or_else(|| Problem::error(file, None, "it is empty"))?;
    let columns = Columns::of(headings).ok_or_else(|| {
        let message = format!("no column is headed \"name\": the headings are {:?}", brief(&headings.cells.join(", ")));
        Problem::error(file, Some(headings.line), message)
            .help("start with headings: \"name\", or \"first name\" and \"last name\"; and perhaps \"email\" or \"id\"")
    })?;

    let (mut list, mut seen) = (Vec::<Listed>::new(), HashMap::new());
    for row in rows {
        let refuse = |message: String| Problem::error(file, Some(row.line), message);
        let mut listed = columns.read(row).map_err(|(message, help)| refuse(message).help(help))?;
        if listed.skipped.is_none() {
            let at = *seen.entry(listed.person.key()).or_insert(list.len());
            if let Some(earlier) = list.get(at) {
                if listed.references.is_empty() || key(&earlier.person.name) != key(&listed.person.name) {
                    let problem = refuse(format!("{:?} is on line {} too", listed.person.key(), earlier.line));
                    return Err(problem.help("remove one, or tell them apart in a column headed \"email\" or \"id\""));
                }
                listed.skipped = Some(format!("they are on line {} too", earlier.line));
            }
        }
        if seen.len() > MOST_PEOPLE {
            return Err(refuse(format!("there are more people than the limit of {MOST_PEOPLE}")).help("split the list"));
        }
        list.push(listed);
    }
    if seen.is_empty() {
        Err(Problem::error(file, None, "it has headings, and nobody under them"))
    } else {
        Ok(ClassList(list))
    }
}

impl Columns {
    fn of(headings: &Row) -> Option<Columns> {
        let all = |known: &[&str]| {
            Vec::from_iter(
                known.iter().filter_map(|known| headings.cells.iter().position(|cell| plain(cell) == *known)),
            )
        };
        let names = match [GIVEN_NAME, FAMILY_NAME, NAME].map(|known| all(known).first().copied()) {
            [Some(given), Some(family), _] | [Some(given), None, Some(family)] | [None, Some(family), Some(given)] => {
                vec![given, family]
            }
            [None, None, Some(name)] => vec![name],
            _ => return None,
        };
        let count = headings.cells.len();
        Some(Columns { names, references: all(REFERENCE), in_place_of_name: all(IN_PLACE_OF_NAME), count })
    }

    /// The error is a message, and its help.
    fn read(&self, row: &Row) -> Result<Listed, (String, &'static str)> {
        if row.cells.iter().skip(self.count).any(|cell| !cell.is_empty()) {
            let message = format!("it has {} cells under {} headings", row.cells.len(), self.count);
            return Err((message, "put a name that has a comma in double quotes"));
        }
        let filled = |columns: &[usize]| {
            Vec::from_iter(columns.iter().map(|&at| unmarked(row.cell(at))).filter(|cell| !cell.is_empty()))
        };
        let (names, references) = (filled(&self.names), filled(&self.references));
        if names.iter().any(|name| name.contains('\n')) {
            return Err(("a name runs over several lines".into(), "look for a quote that is not closed"));
        }
        if let Some(rounded) = references.iter().find(|one| one.contains("E+") && one.starts_with(char::is_numeric)) {
            let message = format!("{:?} is a number that a spreadsheet has rounded", brief(rounded));
            return Err((message, "export the list afresh, and do not save it from the spreadsheet as CSV"));
        }
        let name = if names.is_empty() { filled(&self.in_place_of_name).into_iter().take(1).collect() } else { names };
        let person = Person::new(&name.join(" "), references.first().copied());
        let person = person.map_err(|error| (error.to_string(), "correct the row, or remove it"))?;

        let is_label = references.is_empty() && name.iter().all(|part| LABELS.contains(&plain(part).as_str()));
        let skipped = match person.name.as_str() {
            _ if is_label || name.iter().all(|part| heads_names(part)) => Some("it is a heading or a sum".into()),
            name if references.is_empty() && !name.contains(char::is_alphanumeric) => Some("it has no name".into()),
            TEST_STUDENT => Some("it is the platform's own test student".into()),
            _ => None,
        };
        Ok(Listed { line: row.line, person, references: references.into_iter().map(Into::into).collect(), skipped })
    }
}

fn plain(heading: &str) -> String {
    heading.to_lowercase().replace(|one: char| !one.is_alphanumeric(), "")
}

fn heads_names(cell: &str) -> bool {
    [NAME, GIVEN_NAME, FAMILY_NAME].concat().contains(&plain(cell).as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_as_people_save_them_mean_the_same() {
        let people = [("Ada Núñez", "ada@example.org"), ("Bo O'Neill", "bo@example.org")];
        let wanted = people.map(|(name, email)| Person::new(name, Some(email)).unwrap());
        for text in [
            "name,email\nAda Núñez,ada@example.org\nBo O'Neill,bo@example.org",
            "name,email\rAda Núñez,ada@example.org\rBo O'Neill,bo@example.org\rTotal,\r",
            "name,email\nAda Núñez,ada@example.org\nname\nBo O'Neill,bo@example.org\nAda Núñez,ada@example.org",
            "\r\nE-mail;Group;Full name\r\nada@example.org;1,5; Ada  Núñez \r\n;;\r\nbo@example.org;2;\"Bo O'Neill\";\r\n",
            "sep=;\nClass 5B, autumn\n\nName;Email\nAda Núñez;ada@example.org\nBo O'Neill;bo@example.org",
            "Surname\tFirst name\tID\tEmail address\nNúñez\tAda\t1\tada@example.org\nO'Neill\tBo\t2\tbo@example.org\n",
        ] {
            let rows = read_class_list("class.csv", text.as_bytes()).unwrap().0.into_iter();
            assert_eq!(
                Vec::from_iter(rows.filter(|row| row.skipped.is_none()).map(|row| row.person)),
                wanted,
                "{text}"
            );
        }
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_line() {
        for (text, wanted) in [
            (&b"Ada\nBo"[..], ":1: no column is headed"),
            (b"name\r\nAda\r\nBo\r\nADA", ":4: \"ada\" is on line 2 too"),
            (b"name,id\nAda,7\nBo,7", ":3: \"7\" is on line 2 too"),
            (b"name\nNunez, Ada", ":2: it has 2 cells under 1 headings"),
            (b"name\n\"Ada\nBo", ":2: a name runs over several lines"),
            (b"name,id\n,7", ":2: a participant needs a name"),
            (b"name,id\nAda,1.23457E+11", ":2: \"1.23457E+11\" is a number that a spreadsheet has rounded"),
            ("name\nAda\u{202e}".as_bytes(), ":2: \"Ada\\u{202e}\" has an invisible character"),
            (b"name\nN\xfa\xf1ez", ":2: it is not UTF-8 text"),
            (b"PK\x03\x04 and no more", "it cannot be read as an .xlsx workbook"),
            (b"name\n", "nobody"),
        ] {
            let problem = read_class_list("class.csv", text).unwrap_err().to_string();
            assert!(problem.contains(wanted), "{problem}");
        }
    }
}
