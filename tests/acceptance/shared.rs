//! What tests share, although nextest runs each in a process of its own.

use std::fs::{self, File};
use std::sync::LazyLock;
use std::time::SystemTime;

use crate::arena::scratch;

/// A lock of this name, which one test holds at a time.
pub struct Lock<'a>(pub &'a str);

impl Lock<'_> {
    /// It is held until the file is dropped, or its process ends.
    pub fn lock(&self) -> File {
        fs::create_dir_all(scratch("shared")).unwrap();
        let file = File::create(scratch(&format!("shared/{}.lock", self.0))).unwrap();
        file.lock().unwrap();
        file
    }
}

/// What `make` gives, made by the first test of a run that asks for it. No other run's is ever used, so it
/// cannot be stale.
pub fn once(name: &str, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    // Without nextest, a run is one process.
    static RUN: LazyLock<String> = LazyLock::new(|| {
        std::env::var("NEXTEST_RUN_ID").unwrap_or_else(|_| format!("{} {:?}", std::process::id(), SystemTime::now()))
    });
    let _turn = Lock(name).lock();
    let [made, maker] = ["made", "run"].map(|extension| scratch(&format!("shared/{name}.{extension}")));
    if !fs::read_to_string(&maker).is_ok_and(|run| run == *RUN) {
        fs::write(&maker, "").unwrap();
        fs::write(&made, make()).unwrap();
        fs::write(&maker, &*RUN).unwrap();
    }
    fs::read(made).unwrap()
}
