use super::{Command, Fate, Flight, Kick, Meeting, Pass, Sample, Score, Snapshot, Strategy, Thought, Vec2, tools};

/// All that a team knows on one tick.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct View {
    /// How many ticks have been played.
    pub tick: u32,
    /// The match ends after this many ticks at the latest.
    pub tick_limit: u32,
    /// The goals so far.
    pub score: Score,
    /// The first team to score this many wins.
    pub goal_limit: u32,
    /// The ball.
    pub ball: Ball,
    /// Our players, the keeper first.
    pub us: [Player; 4],
    /// Their players, the keeper first.
    pub them: [Player; 4],
}

/// The ball, and where it is going.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ball {
    /// Where its middle is.
    pub position: Vec2,
    /// In pixels a tick.
    pub velocity: Vec2,
    /// Above the ground.
    pub height: f32,
    /// Upward speed.
    pub climb: f32,
    /// The standard ball has none.
    pub spin: f32,
    /// 8 for the standard ball.
    pub radius: f32,
    /// How its path ends if nobody plays it.
    pub flight: Flight,
    /// The number of the player who played it last; none after a kick-off, a nudge or a contest.
    pub last_touch: Option<usize>,
    /// How long it can linger where it is before the referee nudges it.
    pub ticks_to_nudge: u32,
}

/// One of the eight players.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// 0 to 3 for ours, 4 to 7 for theirs.
    pub number: usize,
    /// Where its middle is.
    pub position: Vec2,
    /// In pixels a tick.
    pub velocity: Vec2,
    /// Ticks until it may play the ball again.
    pub wait: f32,
    /// Its first chance of getting to the ball while that moves.
    pub interception: Option<Interception>,
    /// The interception point, or else where the ball's path ends.
    pub meeting_point: Vec2,
    /// Ticks at top speed to where the ball's path ends.
    pub ticks_to_end: f32,
    /// What we reported for it on the last tick. Theirs are secret.
    pub strategy: Option<Strategy>,
    /// The coach's order that it is under. Theirs are secret.
    pub order: Option<Order>,
    ball: Vec2,
    can_play: bool,
}

/// The first sample of the ball's path that a player can get to at top speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interception {
    /// Where.
    pub point: Vec2,
    /// In how many ticks.
    pub ticks: f32,
    /// 1 − needed speed / top speed.
    pub confidence: f32,
}

/// While a player is under an order the host does its running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// 0 to 8, by rows: 0 is our own top corner.
    pub sector: u8,
    /// How much longer it lasts.
    pub ticks_left: u16,
}

/// Where a player starts. Only the keeper's has a rule of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Player 0, who alone may enter its own area.
    Keeper,
    /// Player 1.
    Defender,
    /// Players 2 and 3.
    Forward,
}

/// The view as the host sends it, in 32-bit words.
pub(super) type Packed = [u32; 104];

impl View {
    /// When each of the eight players can first play the ball, allowing for inertia, reach and
    /// waiting. It is finer than [`Player::interception`], and costs a host call.
    pub fn race(&self) -> Vec<Option<Meeting>> {
        tools::race()
    }

    /// All the advice that the team has had in this match, oldest first.
    pub fn advice_log(&self) -> Vec<Thought> {
        tools::advice_log()
    }

    /// The player with this number, 0 to 7.
    pub fn player(&self, number: usize) -> &Player {
        if number < 4 { &self.us[number] } else { &self.them[number - 4] }
    }

    /// Inlined, so that what a team never reads is never unpacked.
    #[doc(hidden)]
    #[inline(always)]
    pub fn unpack(words: &Packed) -> View {
        let float = |at: usize| f32::from_bits(words[at]);
        let vec2 = |at: usize| Vec2::new(float(at), float(at + 1));
        let fate = [Fate::Stopped, Fate::Moving, Fate::GoalFor, Fate::GoalAgainst][words[19] as usize % 4];
        View {
            tick: words[0],
            tick_limit: words[1],
            score: Score { us: words[2], them: words[3] },
            goal_limit: words[4],
            ball: Ball {
                position: vec2(8),
                velocity: vec2(10),
                height: float(12),
                climb: float(13),
                spin: float(14),
                radius: float(15),
                flight: Flight { end: vec2(16), ticks: words[18], fate },
                last_touch: (words[5] < 8).then_some(words[5] as usize),
                ticks_to_nudge: words[6],
            },
            us: Player::unpack_four(words, 0),
            them: Player::unpack_four(words, 4),
        }
    }
}

impl Ball {
    /// Its path from now to its end: unless the predictor differs, every 6 ticks for up to 3 seconds.
    pub fn path(&self) -> Vec<Sample> {
        tools::ball_path()
    }
}

impl Player {
    /// Runs flat out to a point, easing off so as to come to rest there.
    #[inline]
    pub fn run_to(&self, target: Vec2) -> Command {
        Command::arriving(target - self.position, self.ball)
    }

    /// Runs in a direction of any length, at a share of top speed.
    #[inline]
    pub fn run(&self, direction: Vec2, effort: f32) -> Command {
        Command::new(direction, effort, self.ball)
    }

    /// Brakes.
    #[inline]
    pub fn stand(&self) -> Command {
        self.run(Vec2::ZERO, 0.0)
    }

    /// The playbook's command for this strategy, for one of our own players.
    pub fn follow(&self, strategy: Strategy) -> Command {
        Command::from_playbook(self.number as u8, strategy, self.ball)
    }

    /// Whether a kick, lift or stop of this player's would play the ball on this tick.
    #[inline]
    pub fn can_play(&self) -> bool {
        self.can_play
    }

    /// How soon it can be at its meeting point.
    #[inline]
    pub fn ticks_to_ball(&self) -> f32 {
        self.interception.map_or(self.ticks_to_end, |interception| interception.ticks)
    }

    /// Keeper, defender or forward.
    #[inline]
    pub fn role(&self) -> Role {
        [Role::Keeper, Role::Defender, Role::Forward, Role::Forward][self.number % 4]
    }

    /// Its path for two seconds if it keeps its velocity.
    pub fn path(&self) -> Vec<Sample> {
        tools::player_path(self.number as u8)
    }

    /// What this player of ours saw in its last five snapshots, newest first.
    pub fn snapshots(&self) -> Vec<Snapshot> {
        tools::snapshots(self.number as u8)
    }

    /// Who would get to each of these kicks, if this player of ours made it from where the ball is.
    pub fn evaluate_passes(&self, kicks: &[Kick]) -> Vec<Pass> {
        tools::evaluate_passes(self.number as u8, kicks)
    }

    #[inline(always)]
    fn unpack_four(words: &Packed, first: usize) -> [Player; 4] {
        let unpack = Player::unpack;
        [unpack(words, first), unpack(words, first + 1), unpack(words, first + 2), unpack(words, first + 3)]
    }

    #[inline(always)]
    fn unpack(words: &Packed, number: usize) -> Player {
        let column = |index: usize| f32::from_bits(words[24 + 8 * index + number]);
        let own_byte = |at: usize| if number < 4 { words[at].to_le_bytes()[number] } else { 0 };
        let ticks_left = if number < 4 { (words[21 + number / 2] >> (number % 2 * 16)) as u16 } else { 0 };
        let (point, ticks) = (Vec2::new(column(5), column(6)), column(7));
        Player {
            number,
            position: Vec2::new(column(0), column(1)),
            velocity: Vec2::new(column(2), column(3)),
            wait: column(4),
            interception: (ticks >= 0.0).then_some(Interception { point, ticks, confidence: column(8) }),
            meeting_point: point,
            ticks_to_end: column(9),
            strategy: Strategy::ALL.get(usize::from(own_byte(7)).wrapping_sub(1)).copied(),
            order: (ticks_left > 0).then_some(Order { sector: own_byte(20), ticks_left }),
            ball: Vec2::new(f32::from_bits(words[8]), f32::from_bits(words[9])),
            can_play: words[23] & (1 << number) != 0,
        }
    }
}
