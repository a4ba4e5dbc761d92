/// How many files this process may have open, once it has asked for as many as it can use.
#[cfg(unix)]
pub fn open_files() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    /// The most that macOS gives.
    const WANTED: u64 = 10_240;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let (has, wanted) = (current.unwrap_or(WANTED), maximum.unwrap_or(WANTED).min(WANTED));
    let is_enough = has >= wanted || setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum }).is_ok();
    (if is_enough { wanted } else { has }) as usize
}

#[cfg(not(unix))]
pub fn open_files() -> usize {
    10_240
}
