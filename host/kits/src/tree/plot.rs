//! A tree as SVG, growing from left to right. A shared node is drawn in full once, and as a link after that.

use maud::{Markup, html};
use touchline_source::brief;

use super::nesting::DEPTH;
use super::outline::{Outline, OutlineNode};

/// Nodes and links together. Any more are left out.
const BOXES: usize = 20_000;
const WIDTH: usize = 330;
const COLUMN: usize = WIDTH + 90;
const LINE: usize = 17;
const PADDING: usize = 10;
const GAP: usize = 14;
const MARGIN: usize = 24;
/// The characters of a line, in a monospaced font of 12 pixels.
const LETTERS: usize = 42;
const STYLE: &str = "text{font:12px ui-monospace,Menlo,Consolas,monospace;fill:#1c2733}\
    .name{font:bold 14px system-ui,sans-serif}.info{font:italic 13px system-ui,sans-serif;fill:#526070}\
    .decision{fill:#7a4a00;font-weight:bold}rect{fill:#e9f1fb;stroke:#6f93bd}.asks{fill:#fff6df;stroke:#d1a23c}\
    .link{fill:#fff;stroke-dasharray:4 3}path{fill:none;stroke-width:1.6}\
    g.yes{stroke:#1b7f45}g.no{stroke:#c0392b}g.then{stroke:#526070}g>text{stroke:none}\
    .yes>text{fill:#1b7f45}.no>text{fill:#c0392b}";

/// A node, and all that is drawn to its right.
struct Shape {
    number: usize,
    is_link: bool,
    /// Each with its class.
    lines: Vec<(&'static str, String)>,
    /// Each with its edge's class and label.
    children: Vec<(&'static str, String, Shape)>,
}

impl Outline {
    /// As a file of its own.
    pub fn plot(&self) -> String {
        self.svg(true)
    }

    /// For a page that has its own styles. Each node is a `data-node`, and each edge has its `data-from`.
    pub fn bare_plot(&self) -> String {
        self.svg(false)
    }

    fn svg(&self, is_styled: bool) -> String {
        let root = self.shape(0, 0, &mut vec![false; self.nodes.len()], &mut { BOXES });
        let (columns, extent) = root.as_ref().map_or((1, 0), |root| (root.columns(), root.extent()));
        let (width, height) = ((columns - 1) * COLUMN + WIDTH + 2 * MARGIN, extent + 2 * MARGIN);
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg"
                width=(width)
                height=(height)
                viewBox={ "0 0 " (width) " " (height) }
            {
                title { "A decision tree" }
                @if is_styled {
                    style { (maud::PreEscaped(STYLE)) }
                    rect width=(width) height=(height) style="fill:#fff;stroke:none" {}
                }
                @if let Some(root) = root { (root.draw(MARGIN, MARGIN)) }
            }
        };
        svg.into_string()
    }

    /// An outline may come from an upload, so what no compiled tree could have is left out.
    fn shape(&self, number: usize, depth: usize, drawn: &mut [bool], room: &mut usize) -> Option<Shape> {
        let node = self.nodes.get(number).filter(|_| depth < DEPTH)?;
        *room = room.checked_sub(1)?;
        if std::mem::replace(&mut drawn[number], true) {
            let lines = wrap("name", &format!("↑ {}", brief(&node.name)), LETTERS - 10);
            return Some(Shape { number, is_link: true, lines, children: Vec::new() });
        }
        let mut children = Vec::new();
        let answers = if node.decision.is_some() {
            vec![("yes", &node.yes), ("no", &node.no)]
        } else {
            vec![("then", &node.yes)]
        };
        for (answer, numbers) in answers {
            for (turn, &child) in numbers.iter().enumerate() {
                let label = if numbers.len() == 1 { answer.into() } else { format!("{answer} {}", turn + 1) };
                children.extend(self.shape(child, depth + 1, drawn, room).map(|child| (answer, label, child)));
            }
        }
        Some(Shape { number, is_link: false, lines: lines(node), children })
    }
}

impl Shape {
    fn height(&self) -> usize {
        self.lines.len() * LINE + if self.is_link { PADDING } else { 2 * PADDING }
    }

    fn children_extent(&self) -> usize {
        self.children.iter().map(|(.., child)| child.extent() + GAP).sum::<usize>().saturating_sub(GAP)
    }

    fn extent(&self) -> usize {
        self.height().max(self.children_extent())
    }

    fn columns(&self) -> usize {
        1 + self.children.iter().map(|(.., child)| child.columns()).max().unwrap_or(0)
    }

    fn draw(&self, x: usize, top: usize) -> Markup {
        let middle = top + self.extent() / 2;
        let (y, text_top) = (middle - self.height() / 2, middle - self.lines.len() * LINE / 2);
        let tops = self.children.iter().scan(middle - self.children_extent() / 2, |next, (.., child)| {
            Some(std::mem::replace(next, *next + child.extent() + GAP))
        });
        let asks = self.lines.iter().any(|(class, _)| *class == "decision");
        let text = html! {
            @for (row, (class, line)) in self.lines.iter().enumerate() {
                text class=(class) x=(x + PADDING) y=(text_top + row * LINE + 13) { (line) }
            }
        };
        html! {
            @if self.is_link {
                a href={ "#node-" (self.number) } data-node=(self.number) {
                    rect.link x=(x) y=(y) width=(WIDTH) height=(self.height()) rx="13" {}
                    (text)
                }
            } @else {
                g id={ "node-" (self.number) } data-node=(self.number) {
                    rect.asks[asks] x=(x) y=(y) width=(WIDTH) height=(self.height()) rx="6" {}
                    (text)
                }
            }
            @for ((class, label, child), top) in self.children.iter().zip(tops) {
                @let (from, to) = (x + WIDTH, top + child.extent() / 2);
                @let (leave, arrive, level, end) = (from + 30, from + 10, from + 40, x + COLUMN);
                g class=(class) data-from=(self.number) {
                    path d=(format!("M{from} {middle}C{leave} {middle} {arrive} {to} {level} {to}H{end}")) {}
                    text x=(x + COLUMN - 4) y=(to - 5) text-anchor="end" { (label) }
                }
                (child.draw(x + COLUMN, top))
            }
        }
    }
}

fn lines(node: &OutlineNode) -> Vec<(&'static str, String)> {
    let mut lines = wrap("name", &node.name, LETTERS - 10);
    lines.extend(wrap("info", &node.info, LETTERS + 2));
    let statements = node.actions.iter().flat_map(|action| action.split(';'));
    lines.extend(statements.flat_map(|statement| wrap("action", statement, LETTERS)));
    lines.extend(node.decision.iter().flat_map(|decision| wrap("decision", &format!("if {decision}"), LETTERS)));
    lines
}

/// Breaks between words, and inside one only if it is longer than a line. XML has no way to hold control characters.
fn wrap(class: &'static str, text: &str, letters: usize) -> Vec<(&'static str, String)> {
    let words = Vec::from_iter(
        text.split(|one: char| one.is_whitespace() || one.is_control()).map(|word| Vec::from_iter(word.chars())),
    );
    let mut lines: Vec<Vec<char>> = Vec::new();
    for piece in words.iter().flat_map(|word| word.chunks(letters)) {
        match lines.last_mut() {
            Some(line) if line.len() + piece.len() < letters => line.extend([' '].iter().chain(piece)),
            _ => lines.push(piece.into()),
        }
    }
    lines.into_iter().map(|line| (class, String::from_iter(line))).collect()
}
