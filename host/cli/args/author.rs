use std::path::PathBuf;

use clap::Args;
use touchline_author::Language;

#[derive(Args, Debug)]
pub struct BuildArgs {
    /// A team's folder, YAML file or ONNX network, or a core module that was built with an SDK
    #[arg(default_value = ".")]
    pub dir: PathBuf,
    /// For a team that does not say its game [default: the one that its code shows, or else the first]
    #[arg(long)]
    pub game: Option<String>,
    /// Where to write it [default: the folder's name, with .wasm]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Leave the team's source out of the component
    #[arg(long)]
    pub no_source: bool,
    /// Flags for clang or cargo, as in `-- -O3 -DDEPTH=4`
    #[arg(last = true, value_name = "FLAG")]
    pub flags: Vec<String>,
}

#[derive(Args, Debug)]
pub struct Edit {
    /// A team's folder. A team is started in one that is new or empty
    #[arg(default_value = ".")]
    pub dir: PathBuf,
    /// The game of a new team [default: the first]
    #[arg(long)]
    pub game: Option<String>,
    /// The language of a new team: js, python, tree or impulse
    #[arg(long, value_enum, default_value = "js", hide_possible_values = true)]
    pub lang: Language,
    /// Port 0 takes any that is free
    #[arg(long, default_value = "127.0.0.1:0", value_name = "ADDR")]
    pub listen: String,
    /// Only print the page's address
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args, Debug)]
pub struct SourceArgs {
    /// A component's file, or a team as in `rovers` or `rovers@2`
    pub team: String,
    /// Show what has changed since this other one
    #[arg(long, value_name = "TEAM", conflicts_with = "output")]
    pub since: Option<String>,
    /// Write the files into this folder, which must be new or empty
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
}
