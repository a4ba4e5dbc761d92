//! Uses all of gridiron's contract, and logs what it gets. Its twins in C and Python must write the same.

use touchline_sdk::gridiron::prelude::*;

#[derive(Default)]
struct Parity;

fn say(label: &str, numbers: &[f32]) {
    log!(
        "{label}{}",
        String::from_iter(numbers.iter().map(|&number| format!(" {}", (f64::from(number) * 1000.0) as i64)))
    );
}

fn report(view: &View) {
    if view.tick % 97 == 5 {
        repeat_for(2);
    }
    if !view.tick.is_multiple_of(97) {
        return;
    }
    let (play, runner) = (&view.play, view.play.runner().position);
    let counts = [view.tick, play.tick, view.round, view.rounds, view.us.points, view.them.points];
    say("match", &counts.map(|count| count as f32));
    say(
        "yards",
        &[view.is_attacking.into(), view.gain_to_beat.unwrap_or(99.0), play.gain(), view.us.yards, view.them.yards],
    );
    let near = [play.nearest_free_defender(runner), play.nearest_blocker(runner)];
    for one in [&play.offence[0], &play.offence[6], &play.defence[0], &play.defence[10]].into_iter().chain(near) {
        say("player", &[one.position.x, one.position.y, one.velocity.x, one.velocity.y, one.pace, one.is_held.into()]);
    }
    let mut later = *play;
    let end = (0..40).find_map(|_| {
        let mut offence =
            later.offence.map(|me| (later.nearest_free_defender(me.position).position - me.position).unit());
        offence[0] = Vec2::new(0.5, -1.0);
        later.step(&offence, &later.defence.map(|me| (later.runner().position - me.position).unit()))
    });
    let nearest = later.nearest_blocker(SPOT).position;
    say("later", &[end.map_or(0, |end| end as u8 + 1).into(), later.gain(), later.defence[5].position.x, nearest.y]);
    draw::line(runner, SPOT, Colour::Red);
    draw::circle(runner, 0.5, Colour::Blue);
    draw::text(runner, "here", Colour::White);
}

impl Team for Parity {
    fn attack(&mut self, view: &View) -> [Vec2; ATTACKERS] {
        report(view);
        std::array::from_fn(|number| Vec2::new(number as f32 / 8.0 - 0.5, -1.0))
    }

    fn defend(&mut self, view: &View) -> [Vec2; DEFENDERS] {
        report(view);
        view.play.defence.map(|me| view.play.runner().position - me.position)
    }

    fn match_start(&mut self) {
        log!("start {}", parameter("offset").unwrap_or(0));
    }

    fn point_start(&mut self) {
        log!("play");
    }

    fn point_won(&mut self) {
        log!("won");
    }

    fn point_lost(&mut self) {
        log!("lost");
    }

    fn match_end(&mut self) {
        log!("end");
    }
}

export_gridiron_team!(Parity);
