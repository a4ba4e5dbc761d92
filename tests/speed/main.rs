//! `cargo bench`: each figure beside its yardstick, measured in one run. `docs/performance.md` has the
//! method. Arguments choose among the benchmarks: `cargo bench -- tick`.

mod floor;
mod start;
mod tick;

fn main() -> anyhow::Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let benchmarks: [(&str, fn() -> _); 3] = [("tick", tick::football), ("turn", tick::classic), ("start", start::run)];
    for (name, run) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run()?;
        }
    }
    Ok(())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
