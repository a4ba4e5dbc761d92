//! Compiling expressions and actions, by precedence climbing, straight into the machine's operations.

use std::collections::{BTreeMap, HashMap};

use touchline_kit::keys::{STRATEGIES, canonical};
use touchline_kit::tree::{Binary, Op, Unary};
use touchline_source::{Problem, brief, suggest};

use super::nesting::{DEPTH, cycle};
use super::token::{Token, Tokens};
use crate::yaml::{Place, Text};

/// The operations that all uses of aliases may add up to.
const EXPANSION: usize = 50_000;

/// C's, from the loosest to the tightest. `||` and `&&` come before them all.
const LEVELS: [&[(&str, Binary)]; 4] = [
    &[("==", Binary::Equal), ("!=", Binary::Unequal)],
    &[("<", Binary::Less), ("<=", Binary::AtMost), (">", Binary::Greater), (">=", Binary::AtLeast)],
    &[("+", Binary::Add), ("-", Binary::Subtract)],
    &[("*", Binary::Multiply), ("/", Binary::Divide), ("%", Binary::Remainder)],
];
const UPDATES: [(&str, Binary); 4] =
    [("+=", Binary::Add), ("-=", Binary::Subtract), ("*=", Binary::Multiply), ("/=", Binary::Divide)];
const FUNCTIONS: [(&str, Op); 6] = [
    ("abs", Op::Unary(Unary::Abs)),
    ("sqrt", Op::Unary(Unary::Sqrt)),
    ("floor", Op::Unary(Unary::Floor)),
    ("min", Op::Binary(Binary::Min)),
    ("max", Op::Binary(Binary::Max)),
    ("hypot", Op::Binary(Binary::Hypot)),
];

type Code = Vec<Op>;

/// Keys in the order in which they were first named, and where.
#[derive(Default)]
pub struct Keys {
    pub names: Vec<String>,
    pub places: Vec<Place>,
    numbers: HashMap<String, usize>,
}

pub struct Compiler<'a> {
    aliases: &'a BTreeMap<String, Text>,
    compiled: HashMap<&'a str, Code>,
    /// The aliases being compiled, outermost first.
    open: Vec<&'a str>,
    depth: usize,
    expanded: usize,
    pub state: Keys,
    pub data: Keys,
}

impl<'a> Compiler<'a> {
    pub fn new(aliases: &'a BTreeMap<String, Text>) -> Compiler<'a> {
        let (state, data) = Default::default();
        Compiler { aliases, compiled: HashMap::new(), open: Vec::new(), depth: 0, expanded: 0, state, data }
    }

    pub fn decision(&mut self, text: &Text) -> Result<Code, Problem> {
        let mut tokens = Tokens::of(text)?;
        let code = self.value(&mut tokens)?;
        tokens.take(";");
        if tokens.peek() == Token::End { Ok(code) } else { Err(tokens.unexpected("an operator")) }
    }

    pub fn action(&mut self, text: &Text) -> Result<Code, Problem> {
        self.statements(&mut Tokens::of(text)?)
    }

    /// An alias stands for a value, or for assignments.
    pub fn alias(&mut self, name: &str, used_at: &Place) -> Result<Option<&Code>, Problem> {
        let Some((name, text)) = self.aliases.get_key_value(name) else { return Ok(None) };
        if !self.compiled.contains_key(name.as_str()) {
            if let Some(path) = cycle(&self.open, name) {
                let problem = used_at.error(format!("the aliases form a cycle: {path}"));
                return Err(problem.help("an alias cannot be defined by itself"));
            }
            within_depth(self.open.len(), used_at)?;
            self.open.push(name);
            let code =
                self.assigns(text).and_then(|assigns| if assigns { self.action(text) } else { self.decision(text) });
            self.open.pop();
            self.compiled.insert(name, code?);
        }
        Ok(self.compiled.get(name.as_str()))
    }

    fn assigns(&mut self, text: &Text) -> Result<bool, Problem> {
        let mut tokens = Tokens::of(text)?;
        if let Token::Name(name) = tokens.peek()
            && self.alias(name, &tokens.place())?.is_some_and(|code| is_action(code))
        {
            return Ok(true);
        }
        while tokens.peek() != Token::End {
            if tokens.take("=") || take_operator(&mut tokens, &UPDATES).is_some() {
                return Ok(true);
            }
            tokens.advance();
        }
        Ok(false)
    }

    fn statements(&mut self, tokens: &mut Tokens) -> Result<Code, Problem> {
        let mut code = Code::new();
        while tokens.peek() != Token::End {
            if tokens.take(";") {
                continue;
            }
            code.extend(self.statement(tokens)?);
            if tokens.peek() != Token::End {
                tokens.expect(";")?;
            }
        }
        Ok(code)
    }

    fn statement(&mut self, tokens: &mut Tokens) -> Result<Code, Problem> {
        let place = tokens.place();
        if let Token::Name(name) = tokens.peek()
            && self.alias(name, &place)?.is_some_and(|code| is_action(code))
        {
            tokens.advance();
            return self.expand(name, &place);
        }
        let target = self.operand(tokens)?;
        let update = take_operator(tokens, &UPDATES);
        if update.is_none() && !tokens.take("=") {
            return Err(tokens.unexpected("\"=\"").help("an action assigns, as in data[\"kick\"] = 1"));
        }
        let [Op::Data(key)] = target[..] else {
            return Err(place
                .error("only data can be assigned to")
                .help("state is read-only; write data[\"_name\"] = ..."));
        };
        let value = self.value(tokens)?;
        Ok(match update {
            Some(update) => [target, value, vec![Op::Binary(update), Op::Store(key)]].concat(),
            None => [value, vec![Op::Store(key)]].concat(),
        })
    }

    fn value(&mut self, tokens: &mut Tokens) -> Result<Code, Problem> {
        within_depth(self.depth, &tokens.place())?;
        self.depth += 1;
        let code = self.choice(tokens);
        self.depth -= 1;
        code
    }

    fn choice(&mut self, tokens: &mut Tokens) -> Result<Code, Problem> {
        let mut code = self.either(tokens)?;
        if tokens.take("?") {
            let then = self.value(tokens)?;
            tokens.expect(":")?;
            branch(&mut code, then, self.value(tokens)?);
        }
        Ok(code)
    }

    fn either(&mut self, tokens: &mut Tokens) -> Result<Code, Problem> {
        let mut code = self.both(tokens)?;
        while tokens.take("||") {
            branch(&mut code, vec![Op::Number(1.0)], truth(self.both(tokens)?));
        }
        Ok(code)
    }

    fn both(&mut self, tokens: &mut Tokens) -> Result<Code, Problem> {
        let mut code = self.binary(tokens, &LEVELS)?;
        while tokens.take("&&") {
            branch(&mut code, truth(self.binary(tokens, &LEVELS)?), vec![Op::Number(0.0)]);
        }
        Ok(code)
    }

    fn binary(&mut self, tokens: &mut Tokens, levels: &[&[(&'static str, Binary)]]) -> Result<Code, Problem> {
        let Some((own, tighter)) = levels.split_first() else { return self.prefixed(tokens) };
        let mut code = self.binary(tokens, tighter)?;
        while let Some(operator) = take_operator(tokens, own) {
            code.extend(self.binary(tokens, tighter)?);
            code.push(Op::Binary(operator));
        }
        Ok(code)
    }

    fn prefixed(&mut self, tokens: &mut Tokens) -> Result<Code, Problem> {
        const PREFIXES: [(&str, Option<Unary>); 3] = [("-", Some(Unary::Negate)), ("!", Some(Unary::Not)), ("+", None)];
        let prefixes = Vec::from_iter(std::iter::from_fn(|| take_operator(tokens, &PREFIXES)).flatten());
        let mut code = self.operand(tokens)?;
        code.extend(prefixes.into_iter().rev().map(Op::Unary));
        Ok(code)
    }

    fn operand(&mut self, tokens: &mut Tokens) -> Result<Code, Problem> {
        let (token, place) = (tokens.peek(), tokens.place());
        if !matches!(token, Token::Number(_) | Token::Name(_) | Token::Symbol("(")) {
            return Err(tokens.unexpected("a value"));
        }
        tokens.advance();
        match token {
            Token::Number(number) => Ok(vec![Op::Number(number)]),
            Token::Name("state") => Ok(vec![Op::State(self.state.number(canonical(key(tokens)?), place))]),
            Token::Name("data") => Ok(vec![Op::Data(self.data.number(key(tokens)?, place))]),
            Token::Name(name) if tokens.take("(") => self.call(name, tokens, &place),
            Token::Name(name) => match self.expand(name, &place)? {
                code if is_action(&code) => {
                    Err(place.error(format!("{name} is an action, and has no value")).help("to compare, write =="))
                }
                code => Ok(code),
            },
            _ => {
                let code = self.value(tokens)?;
                tokens.expect(")").map(|()| code)
            }
        }
    }

    fn call(&mut self, name: &str, tokens: &mut Tokens, place: &Place) -> Result<Code, Problem> {
        let Some(&(_, function)) = FUNCTIONS.iter().find(|(known, _)| *known == name) else {
            let names = FUNCTIONS.map(|(name, _)| name);
            let help = suggest(name, names, format!("the functions are {}", names.join(", ")));
            return Err(place.error(format!("there is no function {:?}", brief(name))).help(help));
        };
        let mut code = self.value(tokens)?;
        if let Op::Binary(_) = function {
            tokens.expect(",")?;
            code.extend(self.value(tokens)?);
            while tokens.take(",") {
                code.push(function);
                code.extend(self.value(tokens)?);
            }
        }
        code.push(function);
        tokens.expect(")").map(|()| code)
    }

    /// What a name stands for: the author's own alias, or else a constant.
    fn expand(&mut self, name: &str, place: &Place) -> Result<Code, Problem> {
        let room = EXPANSION - self.expanded;
        if let Some(code) = self.alias(name, place)? {
            if code.len() > room {
                let problem = place.error(format!("aliases expand past the limit of {EXPANSION} operations"));
                return Err(problem.help("work a value out once, into data[\"_name\"], and use that"));
            }
            let code = code.clone();
            self.expanded += code.len();
            return Ok(code);
        }
        let constants = || [("false", 0), ("true", 1)].into_iter().chain(STRATEGIES.into_iter().zip(1..));
        match constants().find(|(known, _)| *known == name) {
            Some((_, number)) => Ok(vec![Op::Number(number.into())]),
            None => {
                let known = self.aliases.keys().map(String::as_str).chain(constants().map(|(name, _)| name));
                let help =
                    suggest(name, known, format!("define it under \"expressions\", or write state[{:?}]", brief(name)));
                Err(place.error(format!("there is no alias {:?}", brief(name))).help(help))
            }
        }
    }
}

impl Keys {
    fn number(&mut self, name: &str, place: Place) -> usize {
        *self.numbers.entry(name.into()).or_insert_with(|| {
            self.names.push(name.into());
            self.places.push(place);
            self.names.len() - 1
        })
    }
}

fn within_depth(depth: usize, place: &Place) -> Result<(), Problem> {
    if depth < DEPTH {
        return Ok(());
    }
    let problem = place.error(format!("aliases and parentheses are nested deeper than the limit of {DEPTH}"));
    Err(problem.help("work part of it out first, into data[\"_name\"]"))
}

fn key<'t>(tokens: &mut Tokens<'t>) -> Result<&'t str, Problem> {
    tokens.expect("[")?;
    let Token::Quoted(key) = tokens.peek() else {
        return Err(tokens.unexpected("a key in quotes").help("write keys as state[\"ballPosX\"]"));
    };
    tokens.advance();
    tokens.expect("]").map(|()| key)
}

fn take_operator<T: Copy>(tokens: &mut Tokens, operators: &[(&'static str, T)]) -> Option<T> {
    operators.iter().find(|(symbol, _)| tokens.take(symbol)).map(|(_, operator)| *operator)
}

fn is_action(code: &[Op]) -> bool {
    matches!(code.last(), Some(Op::Store(_)))
}

fn truth(mut code: Code) -> Code {
    code.push(Op::Unary(Unary::Truth));
    code
}

/// Only the side that is chosen is worked out, so a costly state key can be guarded by a cheap test.
fn branch(condition: &mut Code, then: Code, otherwise: Code) {
    condition.push(Op::SkipUnless(then.len() + 1));
    condition.extend(then);
    condition.push(Op::Skip(otherwise.len()));
    condition.extend(otherwise);
}
