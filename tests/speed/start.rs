//! How soon `match` starts on a Python team, with the compile cache cold and warm.

use anyhow::Result;

use crate::{Workspace, median};

pub fn run() -> Result<()> {
    let workspace = Workspace::new()?;
    let seconds = |arguments| workspace.seconds(arguments);
    let warm = |arguments| (0..9).map(|_| seconds(arguments)).collect::<Result<_>>().map(median);

    seconds("new snake --lang python")?;
    seconds("build snake")?;
    seconds("match chaser chaser --ticks 1")?;
    let cold = seconds("match snake.wasm chaser --ticks 1")?;
    let (python, rust) = (warm("match snake.wasm chaser --ticks 1")?, warm("match chaser chaser --ticks 1")?);
    println!("\n`match`, from start to the end of one tick");
    println!("  Python, cold cache {cold:>8.3} s");
    println!("  Python, warm cache {python:>8.3} s  {:.0} × faster than cold  (target: under 1 s)", cold / python);
    println!("  Rust, warm cache   {rust:>8.3} s");
    Ok(())
}
