use std::fs;

use proptest::prelude::*;
use touchline_kit::Interpreter;
use touchline_kit::keys::VOCABULARY;

use super::*;
use crate::header::Target;

const FOOTBALL: Target =
    Target { game: "football", modes: &[], interpreter: Interpreter { component: &[], vocabulary: VOCABULARY } };

fn tree(text: &str) -> Result<Tree, Problems> {
    Tree::of(&Reader::new(&Disk), Path::new("team.yaml"), &crate::yaml::parse("team.yaml", text)?)
}

fn data(tree: &Tree, state: &[(&str, f64)]) -> String {
    let state = Vec::from_iter(state.iter().map(|(key, value)| (key.to_string(), *value)));
    Vec::from_iter(tree.evaluate(&state).unwrap().data.iter().map(|(key, value)| format!("{key}={value}"))).join(" ")
}

fn value(expression: &str) -> f64 {
    let tree = tree(&format!("nodes:\n  ROOT: 'data[\"x\"] = {expression}'")).unwrap();
    tree.evaluate(&[]).unwrap().data[0].1
}

#[track_caller]
fn assert_refused(text: &str, wanted: &[&str]) {
    let problems = tree(text).and_then(|tree| tree.fit_for(&FOOTBALL, &[])).expect_err(text).to_string();
    assert!(wanted.iter().all(|part| problems.contains(part)), "{problems}");
}

const CHASE: &str = r#"
expressions:
  reach: 40
  near: abs(state["selfPosX"] - state["ballPosX"]) < reach
  target: data["_x"]
nodes:
  ROOT:
    info: Close to the ball?
    action: target = state["ballPosX"]; data["_y"] = 2;
    decision: near && state["ballVelX"] <= 0
    yes: GO; SHOOT
    no: GO
  GO: data["goToX"] = target
  SHOOT: data["kick"] = 1
"#;

#[test]
fn a_node_acts_then_decides_then_runs_its_children_in_order() {
    let chase = tree(CHASE).unwrap();
    assert_eq!(
        data(&chase, &[("playerPosX", 0.0), ("ballPosX", 30.0), ("ballVelX", 0.0)]),
        "_x=30 _y=2 goToX=30 kick=1"
    );
    // The right side of && is not needed, so neither is its key.
    assert_eq!(data(&chase, &[("selfPosX", 0.0), ("ballPosX", 50.0)]), "_x=50 _y=2 goToX=50");
    let ordered = tree("nodes:\n  ROOT: {yes: 'A; B; A'}\n  A: data['x'] += 1\n  B: data['x'] *= 10").unwrap();
    assert_eq!(data(&ordered, &[]), "x=11");
}

#[test]
fn files_as_people_save_them_mean_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let program = |text: String| {
        fs::write(folder.path().join("team.yaml"), text).unwrap();
        format!("{:?}", Tree::load(&folder.path().join("team.yaml")).unwrap().program)
    };
    let saved = CHASE.replace("yes: GO; SHOOT", "\"yes\": [GO, SHOOT]").replace("near && ", ">\n      near &&\n      ");
    assert_eq!(program(format!("\u{feff}---{saved}").replace('\n', "\r\n")), program(CHASE.into()));
}

#[test]
fn an_alias_is_a_whole_name_and_a_whole_value() {
    let text = "expressions: {a: 1 + 2, ab: 10, both: 'set; data[\"y\"] = ab', set: 'data[\"a\"] = a * 2'}\nnodes: {ROOT: both}";
    assert_eq!(data(&tree(text).unwrap(), &[]), "a=6 y=10");
}

#[test]
fn arithmetic_is_ieee() {
    assert_eq!(
        ["1 / 0", "-1 / 0", "7 / 2", "-7 % 4", "1.5e1f + .5"].map(value),
        [f64::INFINITY, f64::NEG_INFINITY, 3.5, -3.0, 15.5]
    );
    assert!(value("0 / 0").is_nan());
    assert_eq!(
        ["min(3, 1, 2)", "max(-1, -2)", "hypot(3, 4)", "floor(sqrt(8))", "PLAYMAKER + true"].map(value),
        [1.0, -1.0, 5.0, 2.0, 6.0]
    );
}

#[test]
fn a_file_s_own_names_win_over_those_that_it_includes() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir(folder.path().join("lib")).unwrap();
    write("team.yaml", "include: [lib/a.yaml, lib/b.yaml]\nexpressions: {own: 1}\nnodes: {ROOT: {yes: SET}}");
    write("lib/a.yaml", "include: [c.yaml]\nexpressions: {middle: 20}");
    write("lib/b.yaml", "include: c.yaml\nnodes: {UNUSED: nonsense}");
    write("lib/c.yaml", "expressions: {own: 9, middle: 90, low: 300}\nnodes:\n  SET: data['x'] = own + middle + low");
    let load = || Tree::load(&folder.path().join("team.yaml"));
    assert_eq!(data(&load().unwrap(), &[]), "x=321");

    write("lib/c.yaml", "\ninclude: [../lib/a.yaml]");
    let problem = load().err().unwrap().to_string();
    assert!(problem.contains("c.yaml:2: the includes form a cycle"), "{problem}");
    write("lib/c.yaml", "include: [d.yaml]");
    assert!(load().err().unwrap().to_string().contains("c.yaml:1: there is no file"));
}

#[test]
fn mistakes_have_a_line_and_a_suggestion() {
    for (right, wrong, wanted) in [
        ("GO; SHOOT", "GO; SHOT", [":11: there is no node \"SHOT\"", "did you mean \"SHOOT\""]),
        ("near &&", "naer &&", [":10: there is no alias \"naer\"", "did you mean \"near\""]),
        ("ballVelX", "ballVX", [":10: there is no state key", "did you mean \"ballVelX\""]),
        ("data[\"kick\"] = 1", "{yes: ROOT}", [":14: the nodes form a cycle: ROOT > SHOOT > ROOT", "help"]),
        ("reach: 40", "reach: near", [":3: the aliases form a cycle: near > reach > near", "help"]),
        ("ROOT", "Root", [":7: there is no node ROOT", "rename \"Root\""]),
        ("<= 0", "= 0", [":10: expected an operator", "write =="]),
        ("<= 0", "<= (0", [":10: expected \")\", but found the end", "<= (0"]),
        ("near &&", "!near &&", [":10:", "single quotes"]),
        ("<= 0", "? 1 : 0", [":10: this is not YAML", "single quotes"]),
        ("near && ", ">\n      near &&\n\n      far &&\n      ", [":13: there is no alias \"far\"", "help"]),
        ("decision", "desicion", [":10: \"desicion\" is not a key of the node ROOT", "\"decision\""]),
        ("data[\"kick\"]", "state[\"kick\"]", [":14: only data can be assigned to", "read-only"]),
        ("= target", "= data[\"_xx\"]", [":13: data[\"_xx\"] is read, but never assigned", "\"_x\""]),
        ("  SHOOT:", "  GO:", [":14: \"GO\" is given twice", "help"]),
    ] {
        assert_refused(&CHASE.replace(right, wrong), &wanted);
    }
    let warnings = tree(&CHASE.replace("goToX", "gotoX")).unwrap().fit_for(&FOOTBALL, &[]).unwrap();
    assert_eq!(warnings[0].help.as_deref(), Some("did you mean \"goToX\"?"));
}

#[test]
fn limits_are_kept() {
    let chain = |count: usize, line: fn(usize) -> String| String::from_iter((0..count).map(line));
    let aliases =
        |count, line| format!("nodes:\n  ROOT: data['kick'] = a0\nexpressions:\n{}  a{count}: 1", chain(count, line));
    assert_refused(&aliases(40, |n| format!("  a{n}: a{0} + a{0}\n", n + 1)), &["limit of 50000 operations"]);
    assert_refused(&aliases(5000, |n| format!("  a{n}: a{}\n", n + 1)), &["nested deeper than the limit"]);
    assert_refused(
        &format!("nodes:\n  ROOT: data['kick'] = {}", "(".repeat(100_000)),
        &["nested deeper than the limit"],
    );

    let nodes = |count, line| format!("nodes:\n  ROOT: {{yes: N0}}\n{}  N{count}:", chain(count, line));
    assert_refused(&nodes(60, |n| format!("  N{n}: {{yes: N{0}; N{0}}}\n", n + 1)), &["limit of 10000 operations"]);
    assert_refused(&nodes(63, |n| format!("  N{n}: {{yes: N{}}}\n", n + 1)), &["deeper than the limit of 64"]);
    assert!(tree(&nodes(62, |n| format!("  N{n}: {{yes: N{}}}\n", n + 1))).is_ok());
    assert_refused(&nodes(2000, |n| format!("  N{n}:\n")), &["more nodes than the limit of 2000"]);

    let laughs = chain(40, |n| format!("a{0}: &a{0} [*a{n}, *a{n}]\n", n + 1));
    assert_refused(&format!("a0: &a0 ha\n{laughs}"), &["anchors expand past the limit"]);
    assert_refused(&format!("nodes: {}{}", "[".repeat(100), "]".repeat(100)), &["deeper than the limit of 16"]);
}

#[test]
fn the_plot_draws_a_shared_node_once_and_keeps_text_as_text() {
    let svg = tree(&CHASE.replace("Close to the ball?", "<script>&")).unwrap().outline().plot();
    assert_eq!(
        [">GO<", ">↑ GO<", "&lt;script&gt;&amp;", ">yes 2<", ">no<"].map(|part| svg.matches(part).count()),
        [1; 5]
    );
}

/// An expression with its value, which Rust works out, and how tightly it binds, from the C standard's table.
#[derive(Clone, Debug)]
struct Known {
    text: String,
    value: f64,
    binds: u8,
}

impl Known {
    /// With parentheses only where C needs them.
    fn within(&self, binds: u8) -> String {
        if self.binds < binds { format!("({})", self.text) } else { self.text.clone() }
    }
}

type Operator = (&'static str, u8, fn(f64, f64) -> f64);

const OPERATORS: [Operator; 13] = [
    ("*", 13, |a, b| a * b),
    ("/", 13, |a, b| a / b),
    ("%", 13, |a, b| a % b),
    ("+", 12, |a, b| a + b),
    ("-", 12, |a, b| a - b),
    ("<", 10, |a, b| (a < b).into()),
    ("<=", 10, |a, b| (a <= b).into()),
    (">", 10, |a, b| (a > b).into()),
    (">=", 10, |a, b| (a >= b).into()),
    ("==", 9, |a, b| (a == b).into()),
    ("!=", 9, |a, b| (a != b).into()),
    ("&&", 5, |a, b| (a != 0.0 && b != 0.0).into()),
    ("||", 4, |a, b| (a != 0.0 || b != 0.0).into()),
];

fn known() -> impl Strategy<Value = Known> {
    let number = (0..8_u8).prop_map(|halves| f64::from(halves) / 2.0);
    number.prop_map(|value| Known { text: value.to_string(), value, binds: 15 }).prop_recursive(6, 48, 3, |part| {
        prop_oneof![
            8 => (part.clone(), 0..OPERATORS.len(), part.clone()).prop_map(|(a, operator, b)| {
                let (symbol, binds, apply) = OPERATORS[operator];
                let text = format!("{} {symbol} {}", a.within(binds), b.within(binds + 1));
                Known { text, value: apply(a.value, b.value), binds }
            }),
            1 => part.clone().prop_map(|a| Known { text: format!("- {}", a.within(14)), value: -a.value, binds: 14 }),
            1 => part.clone().prop_map(|a| Known {
                text: format!("!{}", a.within(14)),
                value: (a.value == 0.0).into(),
                binds: 14,
            }),
            1 => part.clone().prop_map(|a| Known { text: format!("abs({})", a.text), value: a.value.abs(), binds: 15 }),
            2 => [part.clone(), part.clone(), part].prop_map(|[test, a, b]| Known {
                text: format!("{} ? {} : {}", test.within(4), a.text, b.within(3)),
                value: if test.value != 0.0 { a.value } else { b.value },
                binds: 3,
            }),
        ]
    })
}

fn scraps() -> impl Strategy<Value = String> {
    let scraps = "state data [ ] \" ' ( ) ? : = == += && || ! - * , ; 1 1e .5 min abs near \
                  target reach é \n \t # & *a &a > | { }";
    prop::collection::vec(prop::sample::select(Vec::from_iter(scraps.split(' ').chain([" "]))), 0..12)
        .prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn precedence_is_that_of_c(known in known()) {
        let got = value(&known.text);
        prop_assert!(got == known.value || (got.is_nan() && known.value.is_nan()), "{got}");
    }

    #[test]
    fn any_text_is_a_tree_that_runs_or_an_error(
        at in 0..CHASE.len(),
        cut in 0..8_usize,
        scraps in prop_oneof![4 => scraps(), 1 => any::<String>()],
    ) {
        let text = format!("{}{scraps}{}", &CHASE[..at], &CHASE[(at + cut).min(CHASE.len())..]);
        match tree(&text) {
            Ok(tree) => {
                let state = Vec::from_iter(tree.program.state_keys.iter().map(|key| (key.clone(), 1.0)));
                prop_assert_eq!(&tree.evaluate(&state).unwrap().path[0].node, "ROOT");
                prop_assert!(tree.outline().plot().ends_with("</svg>"));
            }
            Err(problems) => prop_assert!(problems.0.iter().any(Problem::is_error)),
        }
    }
}
