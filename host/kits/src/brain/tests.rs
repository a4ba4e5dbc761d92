use touchline_impulse::{Dice, Drill, Example, Impulse, Standard};

use super::*;
use crate::yaml;

const PLAYERS: &str = "players: [{impulses: own}, {impulses: [seek-ball, block: 0.5]}, {ball: pass}, {join: or}]\n";

fn compiled(text: &str) -> Result<Brains, Problem> {
    compile(&yaml::parse("team.yaml", text)?, &touchline_kit::keys::VOCABULARY.instincts.unwrap())
}

fn with_drill(drill: &str) -> String {
    format!("impulses:\n  own:\n    senses: ball\n    drill:{drill}\n{PLAYERS}")
}

/// The reaction once the percept has been in view for a sixth of a second.
fn reaction(impulse: &mut Impulse, percept: &[f32; 8]) -> [f32; 2] {
    let [up, right, down, left] = (0..10).fold([0.0; 4], |_, _| impulse.react(percept));
    [right - left, up - down]
}

/// East and north, of the middle of an octant. It is worked out here, and not taken from any drill.
fn bearing(octant: usize) -> [f32; 2] {
    let angle = (112.5 + 45.0 * octant as f32).to_radians();
    [angle.cos(), angle.sin()]
}

/// A reaction is right if it heads within half an octant of the right way, or within one when there are
/// two things to avoid.
#[test]
fn standard_impulses_react_rightly_to_percepts_outside_their_drills() {
    for ((name, standard), seed) in Standard::NAMED.into_iter().zip(1..) {
        let drill = standard.lesson().1;
        let avoids = name.starts_with("avoid");
        let (mut impulse, mut dice) = (Impulse::train(&drill, seed), Dice::new(99));
        let (mut tried, mut right) = (0, 0);
        while tried < 1000 {
            let (mut percept, things) = ([0.0; 8], if avoids { 1 + dice.below(2) } else { 1 });
            (0..things).for_each(|_| percept[dice.below(8)] = dice.between(0.15, 1.0));
            let sign = if avoids { -1.0 } else { 1.0 };
            let wanted =
                [0, 1].map(|axis| (0..8).map(|octant| sign * percept[octant] * bearing(octant)[axis]).sum::<f32>());
            // Two things on opposite sides leave no right way.
            if wanted[0].hypot(wanted[1]) < 0.15 || drill.0.iter().any(|example| example.percept == percept) {
                continue;
            }
            let got = reaction(&mut impulse, &percept);
            let cosine = (got[0] * wanted[0] + got[1] * wanted[1]) / got[0].hypot(got[1]) / wanted[0].hypot(wanted[1]);
            tried += 1;
            right += usize::from(cosine >= (22.5 * things as f32).to_radians().cos());
        }
        println!("{name}: {right} of {tried}");
        assert!(right >= 900, "{name}: {right} of {tried}");
    }
}

#[test]
fn a_reservoir_answers_by_what_came_before() {
    let (north, south) = ([1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0]);
    let faint = [0.0, 0.0, 0.2, 0.0, 0.0, 0.0, 0.0, 0.0];
    let after = |before: &[f32; 8]| {
        let mut impulse = Impulse::train(&Drill::toward(), 1);
        reaction(&mut impulse, before);
        Vec::from_iter((0..60).map(|_| impulse.react(&faint)))
    };
    let (after_north, after_south) = (after(&north), after(&south));
    assert_eq!(after_north, after(&north));
    assert!(after_north[0][0] > after_south[0][0] + 0.3, "Up lingers after something to the north");
    // The readout's own smoothing has faded to nothing by then, so the difference is in the neurons.
    assert_ne!(after_north[40..], after_south[40..]);
}

#[test]
fn an_impulse_learns_the_drill_that_it_is_given() {
    let sideways =
        Drill(vec![Example { percept: [0.8, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], keys: [0.0, 1.0, 0.0, 0.0] }]);
    let [east, north] = reaction(&mut Impulse::train(&sideways, 1), &sideways.0[0].percept);
    assert!(east > 0.8 && north.abs() < 0.1);
}

#[test]
fn rows_can_be_written_in_several_ways() {
    let kit = |drill| format!("{:?}", compiled(&with_drill(drill)).unwrap().mind);
    let arrows = kit("\n      - 1 0 0 0 0 0 0 0 -> 1 0 0 0\n      - 0 0 0 0 .5 0 0 0 -> 0 0 1 0");
    assert_eq!(arrows, kit("\n      - [1,0,0,0,0,0,0,0, 1,0,0,0]\n      - [[0,0,0,0,0.5,0,0,0], [0,0,1,0]]"));
    assert_eq!(
        arrows,
        kit(" |\n      1 0 0 0 0 0 0 0   1 0 0 0  # up\n\n      0, 0, 0, 0, 0.5, 0, 0, 0 -> 0, 0, 1, 0")
    );
    assert_ne!(arrows, kit(" toward"));
}

#[test]
fn a_drill_that_contradicts_itself_is_reported() {
    let text = with_drill("\n      - 1 0 0 0 0 0 0 0 -> 1 0 0 0\n      - 1 0 0 0 0 0 0 0 -> 0 0 1 0");
    let Brains { training, warnings, .. } = compiled(&text).unwrap();
    assert!(training[0].accuracy < 0.6 && training[1].accuracy > 0.9, "{training:?}");
    assert!(warnings[0].to_string().starts_with("team.yaml:2: own learnt only"), "{warnings:?}");
}

#[test]
fn mistakes_have_a_line_and_a_suggestion() {
    let good = with_drill(" toward");
    for (text, wanted) in [
        (
            with_drill("\n      - 1 0 0 0 0 0 0 0 -> 1 0 0 0\n      - 1 0 0 0 0 0 0 -> 1 0 0 0"),
            [":6: a row needs 12", "7 and 4"],
        ),
        (
            with_drill(" |\n      1 0 0 0 0 0 0 0 1 0 0 0\n      1 0 0 0 0 0 0 0 1 0 0"),
            [":6: a row needs 12", "8 and 3"],
        ),
        (with_drill("\n      - 2 0 0 0 0 0 0 0 -> 1 0 0 0"), [":5: a row's cell is \"2\"", "from 0 to 1"]),
        (with_drill(" towards"), [":4: \"towards\" is not a drill", "did you mean \"toward\""]),
        (good.replace("senses: ball", "senses: bal"), [":3: \"bal\"", "did you mean \"ball\""]),
        (good.replace("seek-ball", "seek_ball"), [":5: \"seek_ball\" is not an impulse", "\"seek-ball\""]),
        (good.replace(", {join: or}", ""), [":5: a team has 4 players", "this has 3"]),
        (with_drill(&"\n      - 1 0 0 0 0 0 0 0 -> 1 0 0 0".repeat(257)), [":261:", "limit of 256"]),
    ] {
        let problem = compiled(&text).unwrap_err().to_string();
        assert!(wanted.iter().all(|part| problem.contains(part)), "{problem}");
    }
}
