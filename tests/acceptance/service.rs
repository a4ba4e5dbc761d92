//! An OpenAI-compatible server on loopback, which answers as a test tells it to.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::AppendHeaders;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::watch;

pub struct Service {
    pub address: SocketAddr,
    requests: Arc<Mutex<Vec<Request>>>,
    /// Requests from this number on are kept waiting.
    limit: watch::Sender<usize>,
    runtime: Option<Runtime>,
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
    pub retry_after: Option<String>,
}

impl Service {
    pub fn new(answer: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Service {
        let (requests, answer) = (Arc::new(Mutex::new(Vec::new())), Arc::new(answer));
        let (log, (limit, limits)) = (requests.clone(), watch::channel(usize::MAX));
        let respond = move |uri: Uri, headers: HeaderMap, Json(body): Json<Value>| {
            let authorization = headers.get("authorization").map(|value| value.to_str().unwrap().into());
            let mut log = log.lock().unwrap();
            let request = Request { number: log.len(), path: uri.to_string(), authorization, body };
            log.push(request.clone());
            let mut limits = limits.clone();
            async move {
                // It fails only when the service is dropped.
                let _ = limits.wait_for(|limit| request.number < *limit).await;
                // A test's answer may wait for something.
                let reply = tokio::task::spawn_blocking(move || answer(&request)).await.unwrap();
                let headers = AppendHeaders(reply.retry_after.map(|seconds| ("Retry-After", seconds)));
                (StatusCode::from_u16(reply.status).unwrap(), headers, reply.body)
            }
        };
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(axum::serve(listener, Router::new().fallback(respond)).into_future());
        Service { address, requests, limit, runtime: Some(runtime) }
    }

    /// Answers the first `requests` that it has had or will have, and holds the rest.
    pub fn answer_only(&self, requests: usize) {
        self.limit.send_replace(requests);
    }

    pub fn release(&self) {
        self.answer_only(usize::MAX);
    }

    pub fn url(&self) -> String {
        format!("--advisor-url http://{}/v1", self.address)
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        // Without waiting for an answer that its client gave up on.
        self.runtime.take().unwrap().shutdown_background();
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
