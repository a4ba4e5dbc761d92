use std::path::PathBuf;

use clap::{Args, value_parser};
use touchline_match::Seed;
use touchline_render::{SNAPSHOT_QUALITY, Size};

use crate::args::SettingsArgs;

#[derive(Args)]
pub struct Pov {
    /// The left team and the right, of a new match
    #[arg(value_name = "TEAM", num_args = 2, required_unless_present = "id")]
    pub teams: Vec<String>,
    /// A stored match instead
    #[arg(long = "match", conflicts_with_all = ["teams", "seed", "mode", "rules", "goals", "ticks", "fuel", "memory", "options", "BallArgs"])]
    pub id: Option<i64>,
    /// [default: random]
    #[arg(short, long)]
    pub seed: Option<Seed>,
    #[arg(long, default_value_t = 0)]
    pub tick: u32,
    /// 0 to 3 for the left team, 4 to 7 for the right; each keeper first
    #[arg(long, value_parser = value_parser!(u8).range(0..8))]
    pub player: u8,
    /// A .jpg or a .png
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "320x180")]
    pub size: Size,
    /// Of a JPEG; the default is what an advisor gets
    #[arg(long, default_value_t = SNAPSHOT_QUALITY, value_parser = value_parser!(u8).range(1..=100))]
    pub quality: u8,
    #[command(flatten)]
    pub settings: SettingsArgs,
}
