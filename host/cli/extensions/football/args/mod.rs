pub mod advisor;
pub mod ball;
pub mod lab;
pub mod losses;
pub mod pov;
