//! What a word processor, a web page or a chat leaves in text that was copied from it.

use crate::problem::Problem;

/// The mistake of a file that is not plain text of its language at all.
pub fn wrapping(file: &str, text: &str) -> Option<Problem> {
    if text.starts_with("{\\rtf") {
        let problem = Problem::error(file, Some(1), "it was saved as rich text (RTF)");
        return Some(problem.help("save it as plain text; in TextEdit, choose Format, then Make Plain Text"));
    }
    let (number, _) = (1..).zip(text.lines()).find(|(_, line)| line.starts_with("```"))?;
    let problem = Problem::error(file, Some(number), "this line is a Markdown fence, which is no part of the code");
    Some(problem.help("remove the lines that start with ```"))
}

/// The problem with its real cause, if that is a character which passes for another. In a language where
/// `spaces_matter`, only plain ones will do.
pub fn explain(problem: Problem, text: &str, spaces_matter: bool) -> Problem {
    let severity = problem.severity;
    let named =
        |line, message, help| Problem { severity, ..Problem::error(&problem.file, Some(line), message).help(help) };
    if let Some(wrapped) = wrapping(&problem.file, text).filter(|_| problem.is_error()) {
        return wrapped;
    }
    let line = problem.line.and_then(|line| text.lines().nth(line.checked_sub(1)?)).unwrap_or_default();
    let lines = || (1..).zip(text.lines()).filter(|_| spaces_matter && problem.is_error());
    // Wrong indentation often shows only on some other line.
    let indentation = lines().map(|(number, line)| {
        let text = line.find(|one: char| !one.is_whitespace() && one != '-');
        (number, &line[..text.unwrap_or(line.len())])
    });
    // So does a key with no plain space after its colon, since it is not taken for a key.
    let after_key = lines().filter_map(|(number, line)| {
        let (_, value) = line.split('#').next()?.split_once(':')?;
        Some((number, &value[..value.chars().next()?.len_utf8()]))
    });
    let mut suspects = problem.line.map(|number| (number, line)).into_iter().chain(indentation).chain(after_key);
    let odd_space = |one| odd_space(one).filter(|_| spaces_matter || !one.is_whitespace());
    if let Some((number, (one, name))) = suspects.find_map(|(at, part)| Some((at, part.chars().find_map(odd_space)?))) {
        let message = format!("this line has {name} (U+{:04X}), which cannot be seen", u32::from(one));
        return named(
            number,
            message,
            "type the line's spaces again; copying from a web page or a document leaves these",
        );
    }
    match line.chars().find(|one| "“”‘’„–—−".contains(*one)) {
        Some(dash @ ('–' | '—' | '−')) => {
            problem.help(format!("this line has a dash ({dash}); a minus is typed as -"))
        }
        Some(quote) => problem.help(format!("this line has a curly quote ({quote}); type straight quotes, ' or \"")),
        None => problem,
    }
}

fn odd_space(character: char) -> Option<(char, &'static str)> {
    let name = match character {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => "a no-break space",
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => "a zero-width character",
        _ if character.is_whitespace() && !character.is_ascii() => "a special space",
        _ => return None,
    };
    Some((character, name))
}
