use std::path::PathBuf;

use clap::{Args, value_parser};
use touchline_sandbox::CompileLimits;

pub const DEFAULT_DB: &str = "touchline.db";
pub const COMPILE_COMMAND: &str = "compile-component";

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Global {
    /// The database
    #[arg(long, global = true, env = "TOUCHLINE_DB", default_value = DEFAULT_DB, value_name = "PATH")]
    pub db: PathBuf,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Where compiled components are kept [default: in the user's cache folder]
    #[arg(long, global = true, env = "TOUCHLINE_CACHE", value_name = "DIR", hide_short_help = true)]
    pub cache: Option<PathBuf>,
    /// The processor time that compiling a component may take
    #[arg(long, global = true, value_name = "SECONDS", hide_short_help = true)]
    #[arg(default_value_t = CompileLimits::STANDARD.seconds, value_parser = value_parser!(u64).range(1..=86_400))]
    pub compile_time: u64,
    /// The memory that compiling a component may take
    #[arg(long, global = true, value_name = "MIB", hide_short_help = true)]
    #[arg(default_value_t = CompileLimits::STANDARD.mebibytes, value_parser = value_parser!(u64).range(128..))]
    pub compile_memory: u64,
}
