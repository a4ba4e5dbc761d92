//! Shell completions and man pages, made from the command line's own description.

use std::path::Path;

use anyhow::{Context as _, Result};
use clap_complete::Shell;
use touchline_sandbox::Registry;

use crate::{args, output};

pub fn completions(registry: Registry, shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::command(registry), "touchline", &mut script);
    Ok(output::bytes(&script)?)
}

pub fn man_pages(registry: Registry, dir: &Path) -> Result<()> {
    clap_mangen::generate_to(args::command(registry), dir)
        .with_context(|| format!("{} cannot be written", dir.display()))
}
