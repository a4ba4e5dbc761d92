use std::num::NonZero;
use std::time::Duration;

use clap::{Args, value_parser};
use touchline_league::Pace;

#[derive(Args, Clone, Copy)]
pub struct PaceArgs {
    /// How many matches to play at once [default: one for each core]
    #[arg(short, long, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Leave a match unplayed if a team takes longer than this over it [default: at least 600]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..), hide_short_help = true)]
    watchdog: Option<u64>,
}

impl From<PaceArgs> for Pace {
    fn from(args: PaceArgs) -> Pace {
        Pace {
            jobs: args.jobs.and_then(|jobs| NonZero::new(jobs.into())),
            patience: args.watchdog.map(Duration::from_secs),
            prepare: None,
        }
    }
}
