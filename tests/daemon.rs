//! A server or a worker that runs beside a test or a benchmark, and is killed when it is dropped.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// Only so that a failure is not a hang.
pub const PATIENCE: Duration = Duration::from_secs(300);

pub struct Daemon {
    pub child: Child,
    lines: Mutex<Receiver<String>>,
}

impl Daemon {
    pub fn start(mut command: Command) -> Daemon {
        let ((reader, writer), (sender, lines)) = (std::io::pipe().unwrap(), mpsc::channel());
        let spawned = command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn();
        let child =
            spawned.unwrap_or_else(|error| panic!("{:?}: {error}; tests/run installs it", command.get_program()));
        std::thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Daemon { child, lines: lines.into() }
    }

    /// Waits for the next line that has `words`, and gives what follows them.
    #[track_caller]
    pub fn says(&self, words: &str) -> String {
        let mut said = Vec::new();
        while let Ok(line) = self.lines.lock().unwrap().recv_timeout(PATIENCE) {
            if let Some((_, rest)) = line.split_once(words) {
                return rest.into();
            }
            said.push(line);
        }
        panic!("it never said {words:?}, but:\n{}", said.join("\n"));
    }

    /// A NATS server on loopback, and its address. Port -1 is any that is free.
    pub fn nats(storage: &std::path::Path, port: &str, arguments: &[&str]) -> (Daemon, String) {
        let mut command = Command::new("nats-server");
        command.args(["-js", "--addr", "127.0.0.1", "--port", port, "--store_dir"]).arg(storage).args(arguments);
        let server = Daemon::start(command);
        let address = server.says("Listening for client connections on ");
        server.says("Server is ready");
        (server, address)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// It ignores any proxy that the environment names.
pub fn http_client() -> reqwest::blocking::Client {
    #[allow(deprecated, reason = "ring is the provider that the advisor has")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::blocking::Client::builder().no_proxy().timeout(PATIENCE).build().unwrap()
}
