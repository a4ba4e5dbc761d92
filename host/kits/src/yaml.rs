//! A YAML document in which every value knows its line. All scalars are text, so `yes` and `"yes"` are one key.

use std::collections::{HashMap, HashSet};
use std::ops::{Deref, RangeInclusive};
use std::rc::Rc;

use granit_parser::{Event, Parser, ScalarStyle, ScanError, Span};
use touchline_source::{Problem, brief, suggest};

pub const FILE_BYTES: usize = 256 * 1024;
/// What a document may weigh with its anchors written out: a byte for each of its text, and one for each value.
const EXPANDED_BYTES: usize = 4 * FILE_BYTES;
const DEPTH: usize = 16;

#[derive(Clone, Debug)]
pub struct Place {
    pub file: Rc<str>,
    line: usize,
}

#[derive(Clone, Debug)]
pub enum Yaml {
    Text(Text),
    List(Place, Rc<[Yaml]>),
    Map(Place, Rc<[(Text, Yaml)]>),
}

#[derive(Clone, Debug)]
pub struct Text {
    pub place: Place,
    text: Rc<str>,
    /// The offsets in `text` at which the file's lines began, before they were folded.
    line_starts: Rc<[usize]>,
}

pub fn parse(file: &str, source: &str) -> Result<Yaml, Problem> {
    let file: Rc<str> = file.into();
    let mut reader = Reader { file: file.clone(), source, anchors: HashMap::new(), weight: 0 };
    let events = Parser::new_from_str(source).collect::<Result<Vec<_>, _>>().map_err(|error| reader.syntax(&error))?;
    let mut events = events.into_iter();
    let mut document = None;
    while let Some((event, span)) = events.next() {
        if let Event::DocumentStart { .. } = event {
            match reader.value(&mut events, 0)? {
                Some(value) if value.is_empty() => {}
                _ if document.is_some() => {
                    return Err(reader.place(span).error("a second document starts here").help("remove the ---"));
                }
                value => document = value,
            }
        }
    }
    document.ok_or_else(|| Problem::error(&*file, None, "it is empty"))
}

struct Reader<'a> {
    file: Rc<str>,
    source: &'a str,
    /// Each with its weight.
    anchors: HashMap<usize, (Yaml, usize)>,
    weight: usize,
}

type Events<'a> = std::vec::IntoIter<(Event<'a>, Span)>;

impl Reader<'_> {
    /// None at the end of a list or map.
    fn value(&mut self, events: &mut Events, depth: usize) -> Result<Option<Yaml>, Problem> {
        let Some((event, span)) = events.next() else { return Ok(None) };
        let (place, weight_before) = (self.place(span), self.weight);
        if depth > DEPTH {
            return Err(place.error(format!("lists and maps are nested deeper than the limit of {DEPTH}")));
        }
        let (value, anchor) = match event {
            Event::Scalar { tag: Some(_), .. } => {
                let line = span.tag_start().map_or(place.line, |start| start.line());
                let problem = Place { line, ..place }.error("YAML reads a value that starts with ! as a tag");
                return Err(problem.help("put the whole value in single quotes, as in '!near'"));
            }
            Event::Scalar { value, style, anchor_id, .. } => {
                self.weight += value.len();
                let is_null = matches!(style, ScalarStyle::Plain { .. }) && matches!(&*value, "~" | "null");
                let written = span.slice(self.source).unwrap_or_default();
                (Yaml::Text(Text::new(place.clone(), if is_null { "" } else { &value }, written)), anchor_id)
            }
            Event::SequenceStart { anchor_id, .. } => {
                let items = std::iter::from_fn(|| self.value(events, depth + 1).transpose());
                (Yaml::List(place.clone(), items.collect::<Result<_, _>>()?), anchor_id)
            }
            Event::MappingStart { anchor_id, .. } => {
                (Yaml::Map(place.clone(), self.entries(events, depth)?), anchor_id)
            }
            Event::Alias { anchor_id, .. } => {
                let (value, weight) =
                    self.anchors.get(&anchor_id).ok_or_else(|| place.error("an anchor holds itself"))?;
                self.weight += weight;
                (value.clone(), 0)
            }
            _ => return Ok(None),
        };
        self.weight += 1;
        if self.weight > EXPANDED_BYTES {
            return Err(place.error(format!("its anchors expand past the limit of {} KiB", EXPANDED_BYTES / 1024)));
        }
        if anchor != 0 {
            self.anchors.insert(anchor, (value.clone(), self.weight - weight_before));
        }
        Ok(Some(value))
    }

    fn entries(&mut self, events: &mut Events, depth: usize) -> Result<Rc<[(Text, Yaml)]>, Problem> {
        let (mut entries, mut seen) = (Vec::new(), HashSet::new());
        while let Some(key) = self.value(events, depth + 1)? {
            let key = key.text("a key")?.clone();
            if !seen.insert(key.text.clone()) {
                return Err(key.place.error(format!("{:?} is given twice", brief(&key))).help("remove or rename one"));
            }
            entries.extend(self.value(events, depth + 1)?.map(|value| (key, value)));
        }
        Ok(entries.into())
    }

    fn place(&self, span: Span) -> Place {
        Place { file: self.file.clone(), line: span.start.line() }
    }

    fn syntax(&self, error: &ScanError) -> Problem {
        let line = error.marker().line();
        let written = self.source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let help = if written.contains('\t') {
            "indent with spaces, never tabs"
        } else if written.contains(['?', '!', '&', '|', '*', '[']) {
            "put the whole value in single quotes: YAML has its own uses for \": \", and for ! & | * [ at the start"
        } else {
            "check the indentation here and on the line before, and that each key has a colon and a space"
        };
        Problem::error(&*self.file, Some(line), format!("this is not YAML: {}", error.info())).help(help)
    }
}

impl Place {
    pub fn error(&self, message: impl Into<String>) -> Problem {
        Problem::error(&*self.file, Some(self.line), message)
    }
}

impl Text {
    /// Folding changes only white space, so the other characters say where each written line went.
    fn new(place: Place, text: &str, written: &str) -> Text {
        let mut offsets =
            text.char_indices().filter(|(_, one)| !one.is_whitespace()).map(|(offset, _)| offset).peekable();
        let line_starts = written.trim_start_matches(['\'', '"']).lines().map(|line| {
            line.chars().filter(|one| !one.is_whitespace()).for_each(|_| _ = offsets.next());
            offsets.peek().copied().unwrap_or(usize::MAX)
        });
        Text { place, text: text.into(), line_starts: line_starts.collect() }
    }

    pub fn place_of(&self, offset: usize) -> Place {
        Place {
            line: self.place.line + self.line_starts.partition_point(|&start| start <= offset),
            ..self.place.clone()
        }
    }

    /// The case that this text names.
    pub fn choice<T: Copy>(&self, what: &str, named: &[(&str, T)]) -> Result<T, Problem> {
        let found = named.iter().find(|(name, _)| *name == self.trim()).map(|(_, case)| *case);
        found.ok_or_else(|| self.unknown(what, &Vec::from_iter(named.iter().map(|(name, _)| *name))))
    }

    pub fn unknown(&self, what: &str, known: &[&str]) -> Problem {
        let help = suggest(self, known.iter().copied(), format!("it can be {}", known.join(", ")));
        self.place.error(format!("{:?} is not {what}", brief(self))).help(help)
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Yaml {
    pub fn place(&self) -> &Place {
        match self {
            Yaml::Text(Text { place, .. }) | Yaml::List(place, _) | Yaml::Map(place, _) => place,
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Yaml::Text(text) if text.trim().is_empty())
    }

    /// A key with nothing after it counts as absent.
    pub fn get(&self, wanted: &str) -> Option<&Yaml> {
        let Yaml::Map(_, entries) = self else { return None };
        entries.iter().find(|(key, value)| **key == *wanted && !value.is_empty()).map(|(_, value)| value)
    }

    pub fn text(&self, what: &str) -> Result<&Text, Problem> {
        match self {
            Yaml::Text(text) => Ok(text),
            other => Err(other
                .place()
                .error(format!("{what} must be text"))
                .help("if it has \": \" in it, put it in single quotes")),
        }
    }

    /// A lone value counts as a list of one.
    pub fn items(&self) -> &[Yaml] {
        match self {
            Yaml::List(_, items) => items,
            lone => std::slice::from_ref(lone),
        }
    }

    pub fn entries(&self, what: &str) -> Result<&[(Text, Yaml)], Problem> {
        match self {
            Yaml::Map(_, entries) => Ok(entries),
            other => Err(other.place().error(format!("{what} must be lines of the form \"name: value\""))),
        }
    }

    /// It is a map, with no key but these.
    pub fn allow_only(&self, what: &str, keys: &[&str]) -> Result<(), Problem> {
        let stranger = self.entries(what)?.iter().find(|(key, _)| !keys.contains(&&**key));
        stranger.map_or(Ok(()), |(key, _)| Err(key.unknown(&format!("a key of {what}"), keys)))
    }

    pub fn number(&self, what: &str, range: RangeInclusive<f32>) -> Result<f32, Problem> {
        let text = self.text(what)?;
        number(text, what, range, &text.place)
    }

    pub fn switch(&self, what: &str) -> Result<bool, Problem> {
        match self.text(what)?.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(self.place().error(format!("{what} must be true or false"))),
        }
    }
}

pub fn number(text: &str, what: &str, range: RangeInclusive<f32>, place: &Place) -> Result<f32, Problem> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        place.error(format!(
            "{what} is {:?}, and must be a number from {} to {}",
            brief(text),
            range.start(),
            range.end()
        ))
    })
}
