//! The conformance suite catches each flaw that it is there for, and says where.

use std::borrow::Borrow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};
use touchline_match::scene::{Area, Backdrop, Ink, Scene, Shape};
use touchline_match::{About, AnyGame, Ending, Game, Never, NoOptions, Referee, Setup, Side, Stream, conformance};

const NONE: u8 = 0;
const NO_GOALS: u8 = 1;
const NO_DIGEST: u8 = 2;
const OUTSIDE_STATE: u8 = 3;
const LEFT_IS_FASTER: u8 = 4;
const SHARED_BY_CLONES: u8 = 5;
const NOT_ALL_SAVED: u8 = 6;
const TRUSTS_COMMANDS: u8 = 7;
const CHANGED_ON_TICK_17: u8 = 8;

/// Each team runs as fast as it says, and scores every 20 paces.
#[derive(Clone, Serialize, Deserialize)]
struct Race<const FLAW: u8> {
    lengths: [f32; 2],
    bonus: u32,
    #[serde(skip)]
    unsaved: u32,
    #[serde(skip)]
    shared: Arc<AtomicU32>,
}

impl<const FLAW: u8> Game for Race<FLAW> {
    const ABOUT: &About = &About {
        name: "race",
        summary: "",
        modes: &[],
        versions: &[1],
        tick_rate: 1,
        ending: Ending::FirstTo,
        goals: 50,
        ticks: |_| 300,
        statistics: &[],
    };

    type Options = NoOptions;
    type TeamOptions = NoOptions;
    type View = f32;
    type Command = f32;
    type Input = Never;
    type Event = Never;

    fn start(_: &Setup<Self>, _: &mut Referee<Never>) -> Self {
        static STARTS: AtomicU32 = AtomicU32::new(0);
        let bonus = if FLAW == OUTSIDE_STATE { STARTS.fetch_add(1, Ordering::Relaxed) } else { 0 };
        Race { lengths: [0.0; 2], bonus, unsaved: 0, shared: Arc::default() }
    }

    fn observe(&self, side: Side, _: &Referee<Never>) -> impl Borrow<f32> {
        self.lengths[side]
    }

    fn step(&mut self, speeds: &[f32; 2], referee: &mut Referee<Never>) {
        self.unsaved += 1;
        match FLAW {
            LEFT_IS_FASTER => self.lengths[Side::Left] += 0.5,
            SHARED_BY_CLONES => self.bonus = self.shared.fetch_add(1, Ordering::Relaxed),
            NOT_ALL_SAVED => self.bonus = self.unsaved,
            CHANGED_ON_TICK_17 if referee.tick() == 17 => self.bonus = 1,
            _ => {}
        }
        for side in Side::BOTH {
            let is_sound = FLAW == TRUSTS_COMMANDS || (0.0..=1.0).contains(&speeds[side]);
            self.lengths[side] += if is_sound { speeds[side] } else { 0.0 };
            if self.lengths[side] >= 20.0 && FLAW != NO_GOALS {
                self.lengths[side] = 0.0;
                referee.goal(side);
            }
        }
        if FLAW != NO_DIGEST {
            referee.digest(bytemuck::bytes_of(&[self.lengths[0], self.lengths[1], self.bonus as f32]));
        }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { area: Area::Field { length: 40.0, width: 4.0 }, shapes: Vec::new() }
    }

    fn scene(&self, _: &[f32; 2]) -> Scene {
        let runners = self.lengths.map(|length| Shape::piece([length, 0.0], 1.0, "o", Ink::White));
        Scene { shapes: runners.into(), captions: Vec::new() }
    }

    fn random_command(_: &f32, chance: &mut Stream) -> f32 {
        chance.between(0.0, 1.0)
    }
}

#[track_caller]
fn fails<const FLAW: u8>(wanted: &[&str]) {
    let failure = conformance::check(&AnyGame::of::<Race<FLAW>>()).unwrap_err().to_string();
    assert!(wanted.iter().all(|part| failure.contains(part)), "{failure}");
}

#[test]
fn each_flaw_breaks_its_own_promise() {
    conformance::check(&AnyGame::of::<Race<NONE>>()).unwrap();
    fails::<NO_GOALS>(&["random play ends", "nobody ever scores"]);
    fails::<NO_DIGEST>(&["tick 1 adds nothing to the digest"]);
    fails::<OUTSIDE_STATE>(&["the same spec", "tick 1 first differs, in `bonus`"]);
    fails::<LEFT_IS_FASTER>(&["mirrors", "the left view differs on tick 1"]);
    fails::<SHARED_BY_CLONES>(&["a clone", "tick 1 first differs, in `bonus`: 0 and 1"]);
    fails::<NOT_ALL_SAVED>(&["a saved state", "tick 98 first differs, in `bonus`: 98 and 1"]);
    fails::<TRUSTS_COMMANDS>(&["any bytes", "cannot be drawn"]);
}

#[test]
fn a_changed_digest_names_the_first_tick_and_field() {
    let (released, changed) = (AnyGame::of::<Race<NONE>>(), AnyGame::of::<Race<CHANGED_ON_TICK_17>>());
    let rules = released.about.standard_rules();
    let record = conformance::record(&released, &rules).unwrap();
    conformance::compare(&released, &rules, &record).unwrap();
    let failure = conformance::compare(&changed, &rules, &record).unwrap_err();
    assert_eq!(failure.to_string(), "race has changed: tick 17 first differs, in `bonus`");

    let cut_short = Vec::from_iter(record.lines().take(11)).join("\n");
    assert!(conformance::compare(&released, &rules, &cut_short).unwrap_err().0.ends_with("goes on after tick 10"));
}
