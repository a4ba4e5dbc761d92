use std::fmt::{self, Display};

/// One way in which a tournament is not what is now asked for under its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Difference {
    #[error("its {setting} is {has}, not {asked}")]
    Setting { setting: Setting, has: String, asked: String },
    /// The option names the same file as it did, and the file has changed.
    #[error("its {setting} is {name} as it was then, and it has been edited since")]
    Edited { setting: Setting, name: String },
    #[error("it does not start from these positions, as they are now")]
    Positions,
    #[error("its teams do not remember")]
    Forgetful,
    #[error("its results are public")]
    Public,
    #[error("it is played without an advisor")]
    NoAdvisor,
    #[error("its advisor is shown pictures")]
    AdvisorHasVision,
    #[error("its advisor has another prompt")]
    AdvisorPrompt,
    #[error("its advisor is not shown teams' briefs")]
    NoBriefs,
    #[error("{team} is not in it")]
    NotEntered { team: String },
    #[error("{team} is in it too")]
    AlsoEntered { team: String },
    #[error("{team} is {} its pool", if *is_in { "in" } else { "not in" })]
    Pool { team: String, is_in: bool },
    #[error("{team} has other options in it")]
    TeamOptions { team: String },
    #[error("{team} plays as {has}, not {asked}")]
    Edition { team: String, has: String, asked: String },
}

/// Something that a tournament pins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Game,
    Mode,
    Rules,
    Goals,
    Ticks,
    Fuel,
    Memory,
    Format,
    Seed,
    Rounds,
    Seeding,
    Top,
    AsOf,
    AdvisorModel,
    AdvisorEvery,
    /// One of the game's own.
    Option(String),
}

impl Setting {
    /// None if nothing is asked for, or what it has.
    pub(crate) fn difference<T: PartialEq + Display>(self, asked: Option<T>, has: T) -> Option<Difference> {
        let asked = asked.filter(|asked| *asked != has)?;
        Some(Difference::Setting { setting: self, has: has.to_string(), asked: asked.to_string() })
    }
}

impl Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Setting::Game => "game",
            Setting::Mode => "mode",
            Setting::Rules => "version of the rules",
            Setting::Goals => "number of goals",
            Setting::Ticks => "number of ticks",
            Setting::Fuel => "fuel",
            Setting::Memory => "memory in MiB",
            Setting::Format => "format",
            Setting::Seed => "seed",
            Setting::Rounds => "number of rounds",
            Setting::Seeding => "seeding",
            Setting::Top => "number of qualifiers",
            Setting::AsOf => "roster's date",
            Setting::AdvisorModel => "advisor's model",
            Setting::AdvisorEvery => "number of ticks between advice",
            Setting::Option(name) => name,
        })
    }
}

pub(super) fn listed(differences: &[Difference]) -> String {
    Vec::from_iter(differences.iter().map(Difference::to_string)).join("; ")
}
