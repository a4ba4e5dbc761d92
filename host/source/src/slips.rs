//! The slips that make JSON unreadable. A parser stumbles some way after one, and so blames something else.

use crate::problem::{Problem, brief};

/// A line, with its comments and what is inside its strings left out.
struct Bare<'a> {
    number: usize,
    typed: &'a str,
    text: String,
    is_in_string: bool,
}

/// The first that a text which is not JSON has, if it has one of the usual kinds.
pub fn find(file: &str, source: &str) -> Option<Problem> {
    let lines = bare_lines(source);
    let at = |line: &Bare<'_>, message: &str, help: String| Problem::error(file, Some(line.number), message).help(help);
    if let Some(line) = lines.iter().find(|line| line.is_in_string) {
        let help = format!("names and text each need one at both ends: {}", brief(line.typed.trim()));
        return Some(at(line, "this line is missing a quote (\")", help));
    }
    if let Some((line, number)) = lines.iter().find_map(|line| Some((line, decimal_comma(&line.text)?))) {
        return Some(at(
            line,
            &format!("{number} has a comma for its decimal mark"),
            format!("write {}", number.replace(',', ".")),
        ));
    }
    [['{', '}'], ['[', ']']].into_iter().find_map(|[open, close]| {
        let count = |wanted| lines.iter().map(|line| line.text.matches(wanted).count()).sum::<usize>();
        let line = (count(open) > count(close)).then(|| unclosed(&lines, [open, close]))??;
        Some(at(
            line,
            &format!("the {open} on this line is never closed"),
            format!("add a {close} after the last thing in it"),
        ))
    })
}

fn bare_lines(source: &str) -> Vec<Bare<'_>> {
    let mut is_in_comment = false;
    let bare = |(number, typed): (usize, _)| {
        let (mut text, mut quote, mut rest) = (String::new(), None, str::chars(typed).peekable());
        while let Some(one) = rest.next() {
            match (one, quote) {
                _ if is_in_comment => is_in_comment = one != '*' || rest.next_if_eq(&'/').is_none(),
                ('\\', Some(_)) => _ = rest.next(),
                (_, Some(open)) => quote = (one != open).then_some(open),
                ('"' | '\'', None) => {
                    quote = Some(one);
                    text.push('"');
                }
                ('/', None) if rest.peek() == Some(&'/') => break,
                ('/', None) if rest.next_if_eq(&'*').is_some() => is_in_comment = true,
                _ => text.push(one),
            }
        }
        Bare { number, typed, text, is_in_string: quote.is_some() }
    };
    (1..).zip(source.lines()).map(bare).collect()
}

/// A field's whole value is a number such as `0,94`.
fn decimal_comma(text: &str) -> Option<&str> {
    text.split(':').skip(1).find_map(|value| {
        let value = value.trim_start();
        let number =
            value.split(|one: char| !one.is_ascii_digit() && !"-,".contains(one)).next()?.trim_end_matches(',');
        number.split_once(',').is_some_and(|(whole, _)| !whole.is_empty()).then_some(number)
    })
}

/// Going by indentation: the last whose next line at its own depth does not close it.
fn unclosed<'a>(lines: &'a [Bare<'a>], [open, close]: [char; 2]) -> Option<&'a Bare<'a>> {
    let depth = |line: &Bare<'_>| line.typed.len() - line.typed.trim_start().len();
    let opens = |line: &&Bare<'_>| line.text.matches(open).count() > line.text.matches(close).count();
    let is_left_open = |line: &&Bare<'_>| {
        let later = lines[line.number..].iter().find(|next| !next.text.trim().is_empty() && depth(next) <= depth(line));
        later.is_none_or(|next| depth(next) < depth(line) || !next.text.trim_start().starts_with(close))
    };
    // An outer one can seem open too, if the file has no indentation.
    lines.iter().filter(opens).rfind(is_left_open).or_else(|| lines.iter().find(opens))
}

#[cfg(test)]
mod tests {
    use crate::json::parse;

    const FILE: &str = "{\n  \"name\": \"Ada's {\", // it's \"fine\n  \"parameters\": {\n    \"friction\": 0.94,\n    \"list\": [1,2]\n  },\n  \"last\": {\"a\": 1}\n}\n";

    #[track_caller]
    fn check(right: &str, slip: &str, line: usize, words: &str) {
        let problem = parse("a.json", &FILE.replacen(right, slip, 1)).unwrap_err();
        assert!(problem.line == Some(line) && problem.to_string().contains(words), "{problem}");
    }

    #[test]
    fn each_slip_is_named_on_its_own_line() {
        assert!(parse("a.json", FILE).is_ok());
        check("0.94", "0,94", 4, "write 0.94");
        check("\"a\": 1", "\"a\": -1,5", 7, "write -1.5");
        check("friction\"", "friction", 4, "missing a quote");
        check("\"friction", "friction", 4, "missing a quote");
        check("  },\n", "", 3, "the { on this line is never closed");
        check("  },\n", "  ,\n", 3, "the { on this line is never closed");
        check("1}", "1", 7, "the { on this line is never closed");
        check("}\n}", "}", 1, "the { on this line is never closed");
        check("2]", "2", 5, "the [ on this line is never closed");
        check("0.94,", "0.94", 4, "comma");
    }
}
