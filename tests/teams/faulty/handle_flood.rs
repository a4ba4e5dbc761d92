//! Opens standard output again and again, and never closes it.

use touchline_sdk::prelude::*;

wit_bindgen::generate!({
    inline: "
        package test:flood;
        world flood { import wasi:cli/stdout@0.2.0; }
        package wasi:io@0.2.0 { interface streams { resource output-stream; } }
        package wasi:cli@0.2.0 {
            interface stdout {
                use wasi:io/streams@0.2.0.{output-stream};
                get-stdout: func() -> output-stream;
            }
        }
    ",
    generate_all,
});

#[derive(Default)]
struct Faulty;

impl Team for Faulty {
    fn play(&mut self, _: &View) -> [Command; 4] {
        loop {
            std::mem::forget(wasi::cli::stdout::get_stdout());
        }
    }
}

export_team!(Faulty);
