//! The `state` and `data` keys of a football tree. `docs/trees.md` says what each means.

use touchline_impulse::{Sense, Standard};

use crate::vocabulary::{Instincts, Sensor, Squad, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    state: StateKey::names,
    data: || DataKey::NAMED.iter().map(|(name, _)| *name).collect(),
    manual: "docs/trees.md",
    players: || (0..4).map(|number| format!("Player {number}")).collect(),
    instincts: Some(Instincts {
        senses: || {
            Sense::NAMED.iter().map(|&(name, sense)| Sensor { name, range: sense.range(), flags: &[] }).collect()
        },
        standard: || {
            let lessons = Standard::NAMED.map(|(name, standard)| (name, standard.lesson()));
            lessons.map(|(name, (sense, drill))| (name, sense as usize, drill)).into()
        },
        squad: Squad::Listed(4, "the keeper, the defender and two forwards"),
        is_restless: false,
    }),
};

macro_rules! named {
    ($(#[$doc:meta])* $kind:ident: $($case:ident $name:literal),* $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind { $($case),* }

        impl $kind {
            pub const NAMED: &[(&str, $kind)] = &[$(($name, $kind::$case)),*];
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateKey {
    Fact(Fact),
    Player(Who, Trait),
}

named!(Fact:
    Number "number", Role "role", Rank "rank", Advice "advice", OrderSector "orderSector", Random "random",
    Tick "tick", TicksLeft "ticksLeft", OurScore "ourScore", TheirScore "theirScore",
    BallPosX "ballPosX", BallPosY "ballPosY", BallVelX "ballVelX", BallVelY "ballVelY",
    BallHeight "ballHeight", BallSpin "ballSpin", BallEndX "ballEndX", BallEndY "ballEndY",
    BallEndTicks "ballEndTicks", BallGoingIn "ballGoingIn", LastTouch "lastTouch", TicksToNudge "ticksToNudge",
    OurTicksToBall "ourTicksToBall", TheirTicksToBall "theirTicksToBall", ShotMargin "shotMargin", ShotY "shotY",
);

named!(
    /// The first part of a key about a player.
    Who: Me "self", Mate "mate", Opponent "opponent",
    Us0 "us0", Us1 "us1", Us2 "us2", Us3 "us3", Them0 "them0", Them1 "them1", Them2 "them2", Them3 "them3",
);

named!(
    /// The second part.
    Trait: PosX "PosX", PosY "PosY", VelX "VelX", VelY "VelY", BallDist "BallDist", CanPlay "CanPlay", Wait "Wait",
    CanIntercept "CanIntercept", MeetX "MeetX", MeetY "MeetY", TicksToBall "TicksToBall", Confidence "Confidence",
    Strategy "Strategy", PassMargin "PassMargin",
);

named!(DataKey:
    GoToX "goToX", GoToY "goToY", MoveX "moveX", MoveY "moveY", Effort "effort",
    Kick "kick", Pass "pass", Lift "lift", Stop "stop", AimX "aimX", AimY "aimY", Power "power",
    Strategy "strategy", Report "report", Log "log",
);

/// Names that stand for 1, 2 and so on, in the order of the contract. 0 is no strategy.
pub const STRATEGIES: [&str; 14] = [
    "GOALKEEPING",
    "BALL_PRESSURE",
    "PRESS_FORWARD",
    "FORWARD_SUPPORT",
    "PLAYMAKER",
    "COUNTER_ATTACK",
    "WING_PLAY",
    "DEFENSIVE_COVER",
    "MARK_PLAYER",
    "HOLD_POSITION",
    "ZONE_LOCK",
    "BOX_TO_BOX",
    "BALANCED",
    "POSSESSION",
];

/// The usual name of a state key that has two.
pub fn canonical(key: &str) -> &str {
    match key {
        "playerPosX" => "selfPosX",
        "playerPosY" => "selfPosY",
        _ => key,
    }
}

impl StateKey {
    pub fn named(name: &str) -> Option<StateKey> {
        let about_player =
            |&(prefix, who): &(&str, Who)| Some(StateKey::Player(who, find(Trait::NAMED, name.strip_prefix(prefix)?)?));
        find(Fact::NAMED, name).map(StateKey::Fact).or_else(|| Who::NAMED.iter().find_map(about_player))
    }

    pub fn names() -> Vec<String> {
        let about_players =
            Who::NAMED.iter().flat_map(|(who, _)| Trait::NAMED.iter().map(move |(what, _)| format!("{who}{what}")));
        Fact::NAMED.iter().map(|(name, _)| name.to_string()).chain(about_players).collect()
    }
}

impl DataKey {
    pub fn named(name: &str) -> Option<DataKey> {
        find(DataKey::NAMED, name)
    }
}

fn find<T: Copy>(table: &[(&str, T)], wanted: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == wanted).map(|(_, case)| *case)
}
