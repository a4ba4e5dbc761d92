//! What each impulse senses, and its drill.

use touchline_impulse::{Drill, Example};
use touchline_kit::{Instincts, Sensor};
use touchline_source::{Problem, brief};

use crate::yaml::{self, Place, Yaml};

const OWN_IMPULSES: usize = 32;
const ROWS: usize = 256;
const OCTANTS: usize = 8;

pub struct Lesson {
    pub name: String,
    /// None for a standard impulse.
    pub place: Option<Place>,
    /// Its place among its game's senses.
    pub sense: usize,
    pub range: f32,
    pub drill: Drill,
}

/// The author's own first, so that they take the place of standard ones of the same name.
pub fn all(section: Option<&Yaml>, instincts: &Instincts) -> Result<Vec<Lesson>, Problem> {
    let senses = (instincts.senses)();
    let named = Vec::from_iter(senses.iter().map(|sensor| sensor.name).zip(0_usize..));
    let own = section.map_or(Ok(&[][..]), |section| section.entries("impulses"))?;
    if let Some((name, _)) = own.get(OWN_IMPULSES) {
        return Err(name.place.error(format!("there are more impulses than the limit of {OWN_IMPULSES}")));
    }
    let own = own.iter().map(|(name, impulse)| {
        let what = format!("the impulse {}", brief(name));
        impulse.allow_only(&what, &["senses", "range", "drill", "every-direction"])?;
        let required = |key| impulse.get(key).ok_or_else(|| name.place.error(format!("{what} needs {key:?}")));
        let sense = required("senses")?.text("senses")?.choice("something to sense", &named)?;
        let sensor = &senses[sense];
        let for_octants = ["range", "every-direction"].into_iter().find_map(|key| Some((key, impulse.get(key)?)));
        if let Some((key, value)) = for_octants.filter(|_| !sensor.flags.is_empty()) {
            let problem = value.place().error(format!("{key} is for octants, and {} is flags", sensor.name));
            return Err(problem.help("take this line out"));
        }
        let range = impulse.get("range").map_or(Ok(sensor.range), |range| range.number("range", 1.0..=5000.0))?;
        let mut drill = drill(required("drill")?, sensor)?;
        if impulse.get("every-direction").map_or(Ok(false), |switch| switch.switch("every-direction"))? {
            drill = drill.in_every_direction();
        }
        Ok(Lesson { name: name.to_string(), place: Some(name.place.clone()), sense, range, drill })
    });
    let standard = (instincts.standard)().into_iter().map(|(name, sense, drill)| {
        Ok(Lesson { name: name.into(), place: None, sense, range: senses[sense].range, drill })
    });
    own.chain(standard).collect()
}

fn drill(written: &Yaml, sensor: &Sensor) -> Result<Drill, Problem> {
    let mut rows: Vec<(Place, String)> = Vec::new();
    for item in written.items() {
        match item {
            Yaml::Text(name) if name.starts_with(char::is_alphabetic) && written.items().len() == 1 => {
                if !sensor.flags.is_empty() {
                    let problem = name.place.error(format!("{} is flags, so its drill must be a table", sensor.name));
                    return Err(problem.help(row_help(sensor)));
                }
                return Ok(name
                    .choice::<fn() -> Drill>("a drill", &[("toward", Drill::toward), ("away", Drill::away)])?(
                ));
            }
            // A block of text is a table, with a row on each line.
            Yaml::Text(table) => rows.extend(table.split_inclusive('\n').scan(0, |offset, line| {
                let place = table
                    .place_of(std::mem::replace(offset, *offset + line.len()) + line.len() - line.trim_start().len());
                Some((place, line.split('#').next().unwrap_or_default().to_owned()))
            })),
            cells => {
                let cells = cells
                    .items()
                    .iter()
                    .flat_map(Yaml::items)
                    .map(|cell| cell.text("a row's cell").map(|cell| &**cell));
                let cells = cells.collect::<Result<Vec<_>, _>>().map_err(|problem| problem.help(row_help(sensor)))?;
                rows.push((item.place().clone(), cells.join(" ")));
            }
        }
    }
    rows.retain(|(_, row)| !row.trim().is_empty());
    match rows.len() {
        0 => Err(written.place().error("the drill has no rows").help(row_help(sensor))),
        1..=ROWS => Ok(Drill(rows.iter().map(|(place, row)| example(row, place, sensor)).collect::<Result<_, _>>()?)),
        _ => Err(rows[ROWS].0.error(format!("the drill has more rows than the limit of {ROWS}"))),
    }
}

fn example(row: &str, place: &Place, sensor: &Sensor) -> Result<Example, Problem> {
    let wanted = if sensor.flags.is_empty() { OCTANTS } else { sensor.flags.len() };
    let cells = |part: &str| {
        let cells = part.split(|one: char| one.is_whitespace() || one == ',').filter(|cell| !cell.is_empty());
        cells.map(|cell| yaml::number(cell, "a row's cell", 0.0..=1.0, place)).collect::<Result<Vec<f32>, _>>()
    };
    let (percept, keys) = match row.split_once("->") {
        Some((percept, keys)) => (cells(percept)?, cells(keys)?),
        None => {
            let mut percept = cells(row)?;
            let keys = percept.split_off(percept.len().min(wanted));
            (percept, keys)
        }
    };
    match keys[..].try_into() {
        Ok(keys) if percept.len() == wanted => {
            Ok(Example { percept: std::array::from_fn(|at| percept.get(at).copied().unwrap_or(0.0)), keys })
        }
        _ => {
            let (all, sensed, pressed) = (wanted + 4, percept.len(), keys.len());
            let message = format!(
                "a row needs {all} numbers, {wanted} sensed and 4 pressed, and this has {sensed} and {pressed}"
            );
            Err(place.error(message).help(row_help(sensor)))
        }
    }
}

fn row_help(Sensor { flags, .. }: &Sensor) -> String {
    let (sensed, zeros) = match flags {
        [] => ("eight octants".into(), OCTANTS - 1),
        flags => (format!("the flags ({})", flags.join(", ")), flags.len() - 1),
    };
    format!("write {sensed}, -> and Up, Right, Down, Left, as in: 1{} -> 1 0 0 0.4", " 0".repeat(zeros))
}
