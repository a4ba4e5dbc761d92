use std::fmt::Arguments;

use touchline_sdk::classic::{Action, COLUMNS, Heading, Mark, ROWS, Sight};

use crate::encoding::{Encoding, Space, flag};

/// In the order of the original's numbers for them.
const ACTIONS: [Action; 10] = {
    use Action::{Kick, Stay, Step};
    use Heading::{E, N, NE, NW, S, SE, SW, W};
    [Step(NW), Step(N), Step(NE), Step(W), Stay, Step(E), Step(SW), Step(S), Step(SE), Kick]
};
const MARKS: [(Mark, &str); 5] = [
    (Mark::Ball, "ball"),
    (Mark::Teammate, "teammate"),
    (Mark::Opponent, "opponent"),
    (Mark::Boundary, "boundary"),
    (Mark::Goal, "goal"),
];

pub struct Classic;

impl Encoding for Classic {
    const GAME: &str = "classic";
    const DIRECT: Space = Space::Choices { count: 1, among: ACTIONS.len() };
    const CAN_SKIP: bool = false;

    type View = Sight;
    type Command = Action;

    fn blank() -> Sight {
        Sight::unpack(0, 0, 0, 0, 0)
    }

    #[inline]
    fn observe(sight: &Sight, put: &mut impl FnMut(Arguments<'_>, f32)) {
        put(format_args!("x"), (2 * sight.x) as f32 / (COLUMNS - 1) as f32 - 1.0);
        put(format_args!("y"), (2 * sight.y) as f32 / (ROWS - 1) as f32 - 1.0);
        (0..4).for_each(|player| put(format_args!("player{player}"), flag(sight.player == player)));
        Heading::ALL.into_iter().for_each(|way| put(format_args!("ball.{way:?}"), flag(sight.ball == way)));
        for way in Heading::ALL {
            MARKS.into_iter().for_each(|(mark, name)| put(format_args!("{way:?}.{name}"), flag(sight.at(way) == mark)));
        }
    }

    fn action_names() -> Vec<String> {
        let name = |action| match action {
            Action::Step(way) => format!("{way:?}"),
            Action::Stay => "stay".into(),
            Action::Kick => "kick".into(),
        };
        ACTIONS.map(name).into()
    }

    #[inline]
    fn command(_: &Sight, action: &[f32]) -> Action {
        ACTIONS[action[0] as usize]
    }
}
