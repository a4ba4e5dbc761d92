//! A Python team whose folder has the first release's SDK. Its top level runs once, when it is built, and it may
//! count on that.

use std::io;
use std::path::Path;

use crate::error::Result;
use crate::tool::{Tool, into_file};

const COMPONENTIZE_PY: Tool = Tool {
    program: "componentize-py",
    install: "delete the team's sdk folder, and it builds with nothing installed; or run `pip install 'componentize-py==0.25.*'`",
};

pub fn has_first_sdk(folder: &Path) -> bool {
    folder.join("sdk/python/touchline_entry.py").exists()
}

pub fn componentize(folder: &Path, game: &str) -> Result<Vec<u8>> {
    into_file(|output| {
        COMPONENTIZE_PY.run(|tool| {
            tool.current_dir(folder).args(["--quiet", "-d", "sdk/wit", "-w", game, "componentize"]);
            tool.args(["-p", ".", "-p", "sdk/python", "touchline_entry", "-o"]).arg(output).stdout(io::stderr())
        })
    })
}
