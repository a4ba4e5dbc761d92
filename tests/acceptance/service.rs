//! An OpenAI-compatible server on loopback, which answers as a test tells it to.

use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};
use tiny_http::{Header, Response, Server};

pub struct Service {
    server: Arc<Server>,
    requests: Arc<Mutex<Vec<Request>>>,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// How many came before it.
    pub number: usize,
    pub path: String,
    pub authorization: Option<String>,
    pub body: Value,
}

pub struct Reply {
    pub status: u16,
    pub body: String,
    pub retry_after: Option<&'static str>,
}

impl Service {
    pub fn new(answer: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Service {
        let service = Service { server: Arc::new(Server::http("127.0.0.1:0").unwrap()), requests: Arc::default() };
        let (server, requests, answer) = (service.server.clone(), service.requests.clone(), Arc::new(answer));
        thread::spawn(move || {
            for mut incoming in server.incoming_requests() {
                let (requests, answer) = (requests.clone(), answer.clone());
                thread::spawn(move || {
                    let Ok(body) = serde_json::from_reader(incoming.as_reader()) else { return };
                    let authorization = incoming.headers().iter().find(|header| header.field.equiv("authorization"));
                    let (path, authorization) =
                        (incoming.url().into(), authorization.map(|header| header.value.to_string()));
                    let mut requests = requests.lock().unwrap();
                    let request = Request { number: requests.len(), path, authorization, body };
                    requests.push(request.clone());
                    drop(requests);

                    let reply = answer(&request);
                    let mut response = Response::from_string(reply.body).with_status_code(reply.status);
                    reply
                        .retry_after
                        .inspect(|seconds| response.add_header(Header::from_bytes("Retry-After", *seconds).unwrap()));
                    // The client may have given up.
                    let _ = incoming.respond(response);
                });
            }
        });
        service
    }

    pub fn url(&self) -> String {
        format!("--advisor-url http://{}/v1", self.server.server_addr())
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

impl Reply {
    pub fn new(status: u16, body: impl ToString) -> Reply {
        Reply { status, body: body.to_string(), retry_after: None }
    }

    pub fn saying(content: impl Into<Value>, dollars: f64) -> Reply {
        let usage = json!({ "prompt_tokens": 1500, "completion_tokens": 40, "cost": dollars });
        Reply::new(
            200,
            format!("\n\n{}", json!({ "choices": [{ "message": { "content": content.into() } }], "usage": usage })),
        )
    }

    pub fn advising(strategy: &str) -> Reply {
        Reply::saying(json!({ "selectedStrategy": strategy, "reasoning": "It suits \u{1b}[31mus." }).to_string(), 0.001)
    }
}
