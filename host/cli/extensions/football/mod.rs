pub mod advisor;
pub mod args;
pub mod lab;
pub mod losses;
pub mod pov;
pub mod report;
