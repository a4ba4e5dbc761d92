//! Predicted against true paths, as SVG: one pitch for each algorithm.

use maud::{Markup, html};
use touchline_games::football::pitch::{AREA_RADIUS, GOAL_HALF_WIDTH, HALF_LENGTH, HALF_WIDTH, inside_pitch};
use touchline_games::football::{Algorithm, Effects};

use crate::benchmark::{Benchmark, Path, Score};

/// More would hide each other.
const CASES_DRAWN: usize = 28;
const PANEL: [usize; 2] = [1060, 740];
const KEY_HEIGHT: usize = 70;
const TRUE: &str = "#ffffff";
const PREDICTED: &str = "#ffd23f";
const ERROR: &str = "#ff6b6b";
const SLOW: &str = "#6b4423";
const FAST: &str = "#3d8fb8";
const INK: &str = "#e8eef2";

impl Benchmark<'_> {
    pub fn plot(&self, scored: &[(&Algorithm, &Score)]) -> String {
        let columns = scored.len().clamp(1, 2);
        let (width, height) = (columns * PANEL[0], scored.len().div_ceil(columns) * PANEL[1] + KEY_HEIGHT);
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg"
                viewBox={ "0 0 " (width) " " (height) }
                role="img"
                font-family="system-ui, sans-serif"
                font-size="26"
                fill="none"
                stroke-linejoin="round"
            {
                title { "Predicted paths, against those of " (self.physics.name) }
                rect width=(width) height=(height) fill="#14202b" {}
                (key(self.physics.model.effects.as_ref().is_some_and(|effects| !effects.zones.is_empty())))
                @for (at, (algorithm, score)) in scored.iter().enumerate() {
                    @let (x, y) = (at % columns * PANEL[0] + 530, at / columns * PANEL[1] + KEY_HEIGHT + 400);
                    g transform={ "translate(" (x) " " (y) ")" } { (self.panel(algorithm, score)) }
                }
            }
        };
        svg.into_string()
    }

    fn panel(&self, algorithm: &Algorithm, Score { errors, .. }: &Score) -> Markup {
        html! {
            text x=(-HALF_LENGTH) y="-356" fill=(INK) font-weight="bold" font-size="32" { (algorithm.name) }
            text x=(-HALF_LENGTH) y="-318" fill=(INK) {
                (format!("mean error {:.1}, at most {:.1}; ", errors.mean_error, errors.max_error))
                (errors.passed)
                " of "
                (errors.cases)
                " within "
                (self.tolerance)
            }
            (pitch())
            @if let Some(effects) = &self.physics.model.effects { (weather(effects)) }
            @for (case, truth) in self.cases.iter().take(CASES_DRAWN) {
                @let predicted = self.predict(case, algorithm);
                @let (start, end, guess) = (truth.at(0), truth.at(usize::MAX), predicted.at(usize::MAX));
                polyline points=(points(truth)) stroke=(TRUE) stroke-width="5" {}
                polyline points=(points(&predicted)) stroke=(PREDICTED) stroke-width="3" stroke-dasharray="9 6" {}
                line x1=(end.x) y1=(end.y) x2=(guess.x) y2=(guess.y) stroke=(ERROR) stroke-width="3" {}
                circle cx=(start.x) cy=(start.y) r="4" fill="#14202b" {}
                circle cx=(end.x) cy=(end.y) r="7" fill=(TRUE) {}
                circle cx=(guess.x) cy=(guess.y) r="9" stroke=(PREDICTED) stroke-width="3" {}
            }
        }
    }
}

fn key(has_zones: bool) -> Markup {
    let lines =
        [(30, TRUE, "none", "true path"), (270, PREDICTED, "9 6", "predicted"), (510, ERROR, "none", "landing error")];
    html! {
        @for (x, colour, dashes, label) in lines {
            line x1=(x) x2=(x + 60) y1="36" y2="36" stroke=(colour) stroke-width="4" stroke-dasharray=(dashes) {}
            text x=(x + 72) y="45" fill=(INK) { (label) }
        }
        @for (x, colour, label) in [(770, SLOW, "slow"), (920, FAST, "fast")].into_iter().filter(|_| has_zones) {
            rect x=(x) y="22" width="28" height="28" fill=(colour) {}
            text x=(x + 38) y="45" fill=(INK) { (label) }
        }
    }
}

fn pitch() -> Markup {
    html! {
        rect x=(-HALF_LENGTH) y=(-HALF_WIDTH) width=(2.0 * HALF_LENGTH) height=(2.0 * HALF_WIDTH) fill="#1f6b3d" {}
        g stroke="#5c9c73" stroke-width="2" {
            line y1=(-HALF_WIDTH) y2=(HALF_WIDTH) {}
            @for (x, sweep) in [(-HALF_LENGTH, 1), (HALF_LENGTH, 0)] {
                path d=(format!("M{x} -{AREA_RADIUS} A{AREA_RADIUS} {AREA_RADIUS} 0 0 {sweep} {x} {AREA_RADIUS}")) {}
                line x1=(x) x2=(x) y1=(-GOAL_HALF_WIDTH) y2=(GOAL_HALF_WIDTH) stroke=(INK) stroke-width="8" {}
            }
        }
    }
}

/// The physics' zones, brown if slow and blue if fast, and an arrow for its wind.
fn weather(effects: &Effects) -> Markup {
    html! {
        @for zone in effects.zones.iter().rev() {
            @let [low, high] = [zone.low, zone.high].map(|corner| inside_pitch(corner, 0.0));
            rect
                x=(low.x)
                y=(low.y)
                width=(high.x - low.x)
                height=(high.y - low.y)
                opacity="0.55"
                fill=(if zone.multiplier > 1.0 { SLOW } else { FAST }) {}
        }
        @if effects.wind.length() > 0.0 {
            @let degrees = effects.wind.y.atan2(effects.wind.x).to_degrees();
            text x="430" y="-331" fill=(INK) text-anchor="end" { "wind" }
            path
                d="M-24 0H24M10 -11L24 0L10 11"
                stroke=(INK)
                stroke-width="4"
                transform=(format!("translate(470 -340) rotate({degrees:.0})")) {}
        }
    }
}

fn points(path: &Path) -> String {
    Vec::from_iter(path.points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y))).join(" ")
}
