//! The words of the expression language.

use touchline_source::{Problem, brief};

use crate::yaml::Text;

/// The longer first, so that `<=` is not read as `<`.
const SYMBOLS: [&str; 27] = [
    "&&", "||", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "+", "-", "*", "/", "%", "<", ">", "!", "?", ":", "=",
    "(", ")", "[", "]", ",", ";",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Number(f64),
    Name(&'a str),
    Quoted(&'a str),
    Symbol(&'static str),
    End,
}

/// A text's tokens, and how far they have been read.
pub struct Tokens<'a> {
    text: &'a Text,
    /// Each with its offset and as it was written. The last is the end.
    tokens: Vec<(Token<'a>, usize, &'a str)>,
    next: usize,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a Text) -> Result<Tokens<'a>, Problem> {
        let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
        while !rest.is_empty() {
            let offset = text.len() - rest.len();
            let (token, length) =
                first(rest).map_err(|(message, help)| text.place_of(offset).error(message).help(help))?;
            tokens.push((token, offset, &rest[..length]));
            rest = rest[length..].trim_start();
        }
        tokens.push((Token::End, tokens.last().map_or(0, |last| last.1), ""));
        Ok(Tokens { text, tokens, next: 0 })
    }

    pub fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    pub fn advance(&mut self) {
        self.next = (self.next + 1).min(self.tokens.len() - 1);
    }

    /// Moves past the symbol, if it is next.
    pub fn take(&mut self, symbol: &'static str) -> bool {
        let is_next = self.peek() == Token::Symbol(symbol);
        self.next += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, symbol: &'static str) -> Result<(), Problem> {
        if self.take(symbol) { Ok(()) } else { Err(self.unexpected(&format!("{symbol:?}"))) }
    }

    /// Of the next token.
    pub fn place(&self) -> crate::yaml::Place {
        self.text.place_of(self.tokens[self.next].1)
    }

    pub fn unexpected(&self, wanted: &str) -> Problem {
        let (token, offset, written) = self.tokens[self.next];
        let found = if token == Token::End { "the end".into() } else { format!("\"{}\"", brief(written)) };
        let help = match token {
            Token::Symbol("=") => "to compare, write ==".into(),
            Token::Name("and") => "write && for \"and\"".into(),
            Token::Name("or") => "write || for \"or\"".into(),
            _ => {
                let before =
                    if token == Token::End { self.text.trim_end() } else { &self.text[..offset + written.len()] };
                let start = before.char_indices().rev().nth(40).map_or(0, |(start, _)| start);
                format!(
                    "look at the end of: {}{}",
                    if start > 0 { "…" } else { "" },
                    brief(before[start..].trim_start())
                )
            }
        };
        self.place().error(format!("expected {wanted}, but found {found}")).help(help)
    }
}

/// The token that the text starts with and its length, or a message and help.
fn first(text: &str) -> Result<(Token<'_>, usize), (String, &'static str)> {
    let word_end = |from: usize| {
        text[from..].find(|one: char| !one.is_alphanumeric() && one != '_').map_or(text.len(), |end| from + end)
    };
    let start = text.chars().next().unwrap_or_default();
    if let Some(symbol) = SYMBOLS.into_iter().find(|symbol| text.starts_with(symbol)) {
        Ok((Token::Symbol(symbol), symbol.len()))
    } else if start.is_ascii_digit() || start == '.' {
        let mut end = word_end(0);
        while text[end..].starts_with('.') || (text[..end].ends_with(['e', 'E']) && text[end..].starts_with(['+', '-']))
        {
            end = word_end(end + 1);
        }
        let written = &text[..end];
        let number = written.strip_suffix(['f', 'F']).unwrap_or(written).parse();
        let wrong = |_| (format!("{:?} is not a number", brief(written)), "write numbers as 40, 0.5 or 1e3");
        Ok((Token::Number(number.map_err(wrong)?), end))
    } else if start.is_alphabetic() || start == '_' {
        Ok((Token::Name(&text[..word_end(0)]), word_end(0)))
    } else if start == '"' || start == '\'' {
        let length =
            text[1..].find(start).ok_or(("a quote is not closed".into(), "write keys as state[\"ballPosX\"]"))?;
        Ok((Token::Quoted(&text[1..=length]), length + 2))
    } else {
        let help = match start {
            '&' => "write && for \"and\"",
            '|' => "write || for \"or\"",
            '“' | '”' | '‘' | '’' => "use straight quotes, not curly ones",
            '#' => "a comment cannot stand inside a folded or quoted value",
            _ => "the operators are + - * / % < <= > >= == != && || ! and ?:",
        };
        Err((format!("{start:?} has no meaning in an expression"), help))
    }
}
