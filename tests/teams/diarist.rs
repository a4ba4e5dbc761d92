//! Notes each match in its memory, and plays by all that it has noted. Its parameters make it misbehave.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Diarist {
    diary: Vec<u8>,
}

impl Team for Diarist {
    const NAME: &str = "diarist";

    fn match_start(&mut self) {
        self.diary = recall();
        log!("{} entries", self.diary.len());
        self.diary.push(random() as u8);
        if let Some(bytes) = parameter("fill") {
            self.diary.resize(bytes, 1);
        }
        remember(&self.diary);
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        assert!(parameter("forfeit") != Some(self.diary.len()), "it was told to forfeit");
        let aim = self.diary.iter().take(100).fold(0_u8, |sum, &entry| sum.wrapping_add(entry));
        view.us.map(|me| me.run_to(view.ball.position).kick_at(THEIR_GOAL + Vec2::new(0.0, f32::from(aim) - 128.0)))
    }

    fn match_end(&mut self, _: Score) {
        assert!(parameter("stumble") != Some(self.diary.len()), "it was told to stumble");
    }
}

export_team!(Diarist);
