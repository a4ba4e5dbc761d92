//! How soon `match` starts on a Python team, with the compile cache cold and warm.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::median;

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let seconds = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
        command.args(arguments.split(' ')).current_dir(&scratch).env("TOUCHLINE_CACHE", "cache").stdout(Stdio::null());
        command.envs(std::env::var_os("GUEST_PATH").map(|path| ("PATH", path)));
        let started = Instant::now();
        ensure!(
            command.status()?.success(),
            "`touchline {arguments}` failed; `tests/run bench` installs what it needs"
        );
        Ok(started.elapsed().as_secs_f64())
    };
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
