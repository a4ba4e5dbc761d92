//! Lines that a student might write, run in the middle of a match.

use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet, VecDeque};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{LazyLock, Mutex};

use touchline_sdk::host::read_file;
use touchline_sdk::prelude::*;

static LANES: LazyLock<HashMap<&str, i32>> = LazyLock::new(|| HashMap::from([("left", -150)]));
static SEEN: Mutex<Vec<u32>> = Mutex::new(Vec::new());
static CALLS: AtomicU32 = AtomicU32::new(0);

#[derive(Default)]
struct Everyday;

#[cfg(target_family = "wasm")]
#[target_feature(enable = "simd128")]
fn doubled(number: f32) -> f32 {
    use std::arch::wasm32::*;
    f32x4_extract_lane::<3>(f32x4_mul(f32x4_splat(number), f32x4_splat(2.0)))
}

#[cfg(not(target_family = "wasm"))]
fn doubled(number: f32) -> f32 {
    2.0 * number
}

fn depth(left: u32) -> u32 {
    if left == 0 { 0 } else { 1 + std::hint::black_box(depth(left - 1)) }
}

impl Team for Everyday {
    fn play(&mut self, view: &View) -> [Command; 4] {
        if view.tick == 120 {
            let mut sorted = view.them;
            sorted.sort_by(|a, b| b.position.x.total_cmp(&a.position.x));
            let boxed: Box<dyn Fn(u32) -> u32> = Box::new(|more| view.tick + more);
            SEEN.lock().unwrap().push(view.tick);
            let lines = [
                ("hash_maps", LANES["left"] == -150 && HashSet::from([1, 1]).len() == 1),
                ("ordered_maps", BTreeMap::from([(2, 'b'), (1, 'a')]).into_values().eq(['a', 'b'])),
                ("queues", VecDeque::from([1, 2]).pop_front() == Some(1) && BinaryHeap::from([1, 3]).pop() == Some(3)),
                ("statics", SEEN.lock().unwrap()[0] == 120 && CALLS.fetch_add(1, Ordering::Relaxed) == 0),
                ("included", include_str!("../data/table.csv").lines().count() == 2),
                ("read", read_file("./data/table.csv").is_some_and(|file| file.starts_with(b"name"))),
                ("missing", read_file("absent").is_none() && read_file("data").is_none()),
                ("sorting", sorted[0].number == 4),
                ("closures", boxed(1) == 121),
                ("formatting", format!("{:>6.2}", 1.5) == "  1.50"),
                ("debugging", format!("{view:#?}").contains("position")),
                ("parsing", "2.5".parse() == Ok(2.5) && parameter::<u8>("absent").is_none()),
                ("maths", (view.tick as f64 / 30.0).hypot(3.0) == 5.0 && 1f32.tanh() < 1.0),
                ("wide", (u128::from(view.tick) << 70) / 120 == 1 << 70),
                ("simd", doubled(view.tick as f32) == 240.0),
                ("large", std::hint::black_box(vec![0u8; 9 << 20]).len() > 1),
                ("recursion", depth(5000) == 5000),
                ("chance", (2.0..3.0).contains(&random_between(2.0, 3.0))),
                ("fuel", fuel_left() > fuel_left()),
                ("empty_lists", view.us[1].evaluate_passes(&[]).is_empty() && view.advice_log().is_empty()),
            ];
            lines.iter().for_each(|(name, holds)| log!("{name} {}", if *holds { "ok" } else { "WRONG" }));
        }
        view.us.map(|me| me.stand())
    }
}

export_team!(Everyday);

#[cfg(test)]
mod tests {
    #[test]
    fn a_teams_own_tests_run_outside_the_sandbox() {
        assert_eq!(super::depth(2), 2);
    }
}
