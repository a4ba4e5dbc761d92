/// What lets a game's teams be written as YAML.
#[derive(Clone, Copy)]
pub struct Interpreter {
    /// A core module, which plays the kit that is attached to it.
    pub module: &'static [u8],
    pub vocabulary: Vocabulary,
}

/// What a game's trees can read and write.
#[derive(Clone, Copy)]
pub struct Vocabulary {
    pub state: fn() -> Vec<String>,
    pub data: fn() -> Vec<&'static str>,
    /// The page that lists them.
    pub manual: &'static str,
    pub has_impulses: bool,
}
