//! Shell completions and man pages, made from the command line's own description.

use std::path::Path;

use anyhow::{Context as _, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Cli;
use crate::output;

pub fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "touchline", &mut script);
    Ok(output::bytes(&script)?)
}

pub fn man_pages(dir: &Path) -> Result<()> {
    clap_mangen::generate_to(Cli::command(), dir).with_context(|| format!("{} cannot be written", dir.display()))
}
