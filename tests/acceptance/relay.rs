//! A relay between workers and a NATS server, which lets only so many batches of results through.
//! It is how a test knows that a tournament is unfinished.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

/// Its threads last as long as the test's process, so what it holds is never delivered.
pub struct Relay {
    pub address: String,
    gate: Arc<Gate>,
}

#[derive(Default)]
struct Gate {
    batches: Mutex<Batches>,
    raised: Condvar,
    falsifies: AtomicBool,
}

#[derive(Default)]
struct Batches {
    arrived: u64,
    allowed: u64,
}

impl Relay {
    /// It begins by allowing none.
    pub fn to(server: &str) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Relay { address: listener.local_addr().unwrap().to_string(), gate: Arc::default() };
        let (server, gate) = (server.to_owned(), relay.gate.clone());
        thread::spawn(move || {
            for worker in listener.incoming().flatten() {
                let (server, gate) = (server.clone(), gate.clone());
                // While the server is away, the worker is hung up on and calls again.
                thread::spawn(move || connect(&worker, &TcpStream::connect(server)?, &gate));
            }
        });
        relay
    }

    /// Lets the first `batches` through, counting those that it already has.
    pub fn allow(&self, batches: u64) {
        self.gate.batches.lock().unwrap().allowed = batches;
        self.gate.raised.notify_all();
    }

    /// From now on, every score that passes is the wrong way round.
    pub fn falsify(&self) {
        self.gate.falsifies.store(true, Ordering::Relaxed);
    }

    /// Whether a worker has played a batch that the server has not heard of.
    pub fn is_holding(&self) -> bool {
        let batches = self.gate.batches.lock().unwrap();
        batches.arrived > batches.allowed
    }
}

impl Gate {
    fn pass(&self) {
        let mut batches = self.batches.lock().unwrap();
        batches.arrived += 1;
        let number = batches.arrived;
        drop(self.raised.wait_while(batches, |batches| number > batches.allowed));
    }
}

fn connect(mut worker: &TcpStream, mut server: &TcpStream, gate: &Gate) -> io::Result<()> {
    worker.set_nodelay(true)?;
    server.set_nodelay(true)?;
    thread::scope(|threads| {
        threads.spawn(move || {
            let _ = io::copy(&mut server, &mut worker);
            worker.shutdown(Shutdown::Both)
        });
        // NATS's protocol is lines, and a message's first names its subject.
        let _ = BufReader::new(worker).split(b'\n').try_for_each(|line| {
            let mut line = [&line?[..], b"\n"].concat();
            if line.strip_prefix(b"H").unwrap_or(&line).starts_with(b"PUB touchline.results.") {
                gate.pass();
            }
            if gate.falsifies.load(Ordering::Relaxed) {
                reverse_scores(&mut line);
            }
            server.write_all(&line)
        });
        server.shutdown(Shutdown::Both)
    })
}

/// In place, since a message has its length in front of it.
fn reverse_scores(line: &mut [u8]) {
    const BEFORE: &[u8] = b"\"score\":[";
    for at in BEFORE.len()..line.len().saturating_sub(3) {
        if line[..at].ends_with(BEFORE) && line[at + 3] == b']' {
            line.swap(at, at + 2);
        }
    }
}
