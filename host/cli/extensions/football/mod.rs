pub mod advisor;
pub mod args;
pub mod lab;
pub mod pov;
pub mod report;
