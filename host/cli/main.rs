use std::process::ExitCode;

fn main() -> ExitCode {
    touchline::main(touchline_games::REGISTRY)
}
