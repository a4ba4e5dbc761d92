use touchline_impulse::Drill;

/// What lets a game's teams be written as YAML.
#[derive(Clone, Copy)]
pub struct Interpreter {
    /// A component, which plays the kit that is attached to it.
    pub component: &'static [u8],
    pub vocabulary: Vocabulary,
}

/// What a game's trees can read and write, and what its impulses can sense.
#[derive(Clone, Copy)]
pub struct Vocabulary {
    pub state: fn() -> Vec<String>,
    pub data: fn() -> Vec<&'static str>,
    /// The page that lists them.
    pub manual: &'static str,
    /// What the viewer calls each player, by the number that the interpreter gives `explain`.
    pub players: fn() -> Vec<String>,
    /// For a game that has impulse brains.
    pub instincts: Option<Instincts>,
}

#[derive(Clone, Copy)]
pub struct Instincts {
    pub senses: fn() -> Vec<Sensor>,
    /// The impulses that need no drill of one's own: each one's name, its place among the senses and its drill.
    pub standard: fn() -> Vec<(&'static str, usize, Drill)>,
    pub squad: Squad,
    /// Whether a drill can teach keys for sensing nothing. Football's never could, and must play as they did.
    pub is_restless: bool,
}

/// Something that an impulse can look for.
#[derive(Clone, Copy)]
pub struct Sensor {
    pub name: &'static str,
    /// The usual distance at which nearness falls to 0.
    pub range: f32,
    /// What each of its numbers says, if they are not octants.
    pub flags: &'static [&'static str],
}

/// How a file gives its players their brains.
#[derive(Clone, Copy)]
pub enum Squad {
    /// A list of so many, each with something to do with the ball. The words say who they are.
    Listed(usize, &'static str),
    /// By role, each of which has so many players.
    Roles(&'static [(&'static str, usize)]),
}
