//! Participants to and from a spreadsheet.

use std::collections::HashMap;

use touchline_source::{Problem, brief};

use super::participants::{Issued, Person};
use crate::spreadsheet;

pub const CLASS_LIST_BYTES: usize = 1 << 20;
const MOST_PEOPLE: usize = 5000;

/// Headings without case, spaces or punctuation, the best first.
const NAME: &[&str] = &["name", "fullname", "student", "studentname", "participant"];
const GIVEN_NAME: &[&str] = &["firstname", "givenname", "forename"];
const FAMILY_NAME: &[&str] = &["lastname", "surname", "familyname"];
const REFERENCE: &[&str] =
    &["reference", "email", "emailaddress", "id", "studentid", "idnumber", "studentnumber", "username"];
/// What a spreadsheet may have in a row under the last person.
const SUMS: &[&str] = &["total", "totals", "grandtotal", "average"];
const DELIMITERS: [char; 3] = ['\t', ';', ','];

fn plain(heading: &str) -> String {
    heading.to_lowercase().replace(|one: char| !one.is_alphanumeric(), "")
}

fn heads_names(cell: &str) -> bool {
    [NAME, GIVEN_NAME, FAMILY_NAME].concat().contains(&plain(cell).as_str())
}

/// Reads a list with a row of headings, which may be under a title. `file` is what problems call it.
pub fn read_class_list(file: &str, text: &str) -> Result<Vec<Person>, Problem> {
    let above = text.lines().position(|line| line.split(DELIMITERS).any(heads_names)).unwrap_or(0);
    // With Unix's line ends, since the reader counts Windows' toward the record after.
    let text = Vec::from_iter(text.lines().skip(above)).join("\n");
    let first_line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let delimiter = DELIMITERS.into_iter().max_by_key(|&one| first_line.matches(one).count()).unwrap_or(',') as u8;
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All).from_reader(text.as_bytes());
    let rows = reader
        .into_records()
        .collect::<Result<Vec<_>, _>>()
        .map_err(|error| Problem::error(file, None, error.to_string()))?;
    let mut rows = rows.iter().filter(|row| row.iter().any(|cell| !cell.is_empty()));

    let headings = rows.next().ok_or_else(|| Problem::error(file, None, "it is empty"))?;
    let column =
        |known: &[&str]| known.iter().find_map(|known| headings.iter().position(|heading| plain(heading) == *known));
    let names = match (column(GIVEN_NAME), column(FAMILY_NAME), column(NAME)) {
        (Some(given), Some(family), _) | (Some(given), None, Some(family)) | (None, Some(family), Some(given)) => {
            vec![given, family]
        }
        (None, None, Some(name)) => vec![name],
        _ => {
            let problem = Problem::error(
                file,
                Some(above + 1),
                format!("no column is headed \"name\": the headings are {:?}", brief(first_line)),
            );
            return Err(problem.help(
                "start with headings: \"name\", or \"first name\" and \"last name\"; and perhaps \"email\" or \"id\"",
            ));
        }
    };

    let (mut people, mut lines, reference) = (Vec::new(), HashMap::new(), column(REFERENCE));
    for row in rows {
        let line = above + row.position().map_or(0, |position| position.line() as usize);
        let refuse = |message: String| Problem::error(file, Some(line), message);
        if row.iter().skip(headings.len()).any(|cell| !cell.is_empty()) {
            let problem = refuse(format!("it has {} cells under {} headings", row.len(), headings.len()));
            return Err(problem.help("put a name that has a comma in double quotes"));
        }
        let name = Vec::from_iter(names.iter().filter_map(|&at| row.get(at))).join(" ");
        if name.contains('\n') {
            return Err(refuse("a name runs over several lines".into()).help("look for a quote that is not closed"));
        }
        if names.iter().filter_map(|&at| row.get(at)).any(|cell| heads_names(cell) || SUMS.contains(&&*plain(cell))) {
            let problem = refuse(format!("{:?} looks like a heading or a sum", name.trim()));
            return Err(problem.help("leave one row of headings, and only people under it"));
        }
        let person =
            Person::new(&name, reference.and_then(|at| row.get(at))).map_err(|error| refuse(error.to_string()))?;
        if let Some(earlier) = lines.insert(person.key(), line) {
            let problem = refuse(format!("{:?} is on line {earlier} too", person.key()));
            return Err(problem.help("remove one, or tell them apart in a column headed \"email\" or \"id\""));
        }
        if people.len() == MOST_PEOPLE {
            return Err(refuse(format!("there are more people than the limit of {MOST_PEOPLE}")));
        }
        people.push(person);
    }
    if people.is_empty() {
        Err(Problem::error(file, None, "it has headings, and nobody under them"))
    } else {
        Ok(people)
    }
}

/// For handing tokens out.
pub fn tokens_csv(issued: &[Issued]) -> Vec<u8> {
    let rows = issued.iter().map(|Issued { participant, token }| {
        let cells = [Some(&participant.name), participant.reference.as_ref(), token.as_ref()];
        cells.map(|cell| cell.map(|cell| spreadsheet::text(cell)).unwrap_or_default()).into()
    });
    spreadsheet::csv("name reference token", rows)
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
            "\r\nE-mail;Group;Full name\r\nada@example.org;1,5; Ada  Núñez \r\n;;\r\nbo@example.org;2;\"Bo O'Neill\";\r\n",
            "sep=;\nClass 5B, autumn\n\nName;Email\nAda Núñez;ada@example.org\nBo O'Neill;bo@example.org",
            "Surname\tFirst name\tID\tEmail address\nNúñez\tAda\t1\tada@example.org\nO'Neill\tBo\t2\tbo@example.org\n",
        ] {
            assert_eq!(read_class_list("class.csv", text).unwrap(), wanted, "{text}");
        }
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_line() {
        for (text, wanted) in [
            ("Ada\nBo", ":1: no column is headed"),
            ("name\r\nAda\r\nBo\r\nADA", ":4: \"ada\" is on line 2 too"),
            ("name\nNúñez, Ada", ":2: it has 2 cells under 1 headings"),
            ("name\n\"Ada\nBo", ":2: a name runs over several lines"),
            ("name,id\n,7", ":2: a participant needs a name"),
            ("Class 5B\nname,mark\nAda,7\nTotal,7", ":4: \"Total\" looks like a heading or a sum"),
            ("name\nAda\u{202e}", ":2: \"Ada\\u{202e}\" has an invisible character"),
            ("name\n", "nobody"),
        ] {
            let problem = read_class_list("class.csv", text).unwrap_err().to_string();
            assert!(problem.contains(wanted), "{problem}");
        }
    }
}
