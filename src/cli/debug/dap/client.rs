//! The connection to the editor: its requests come in on a thread of their own, and responses and events go out.

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::cli::framing;
use crate::host::{signals, terminal};

/// The Atom has one CPU.
pub const THREAD: i64 = 1;

#[derive(Default, Deserialize)]
pub struct Request {
    seq: i64,
    pub command: String,
    #[serde(default)]
    arguments: Value,
}

impl Request {
    pub fn arguments<A: DeserializeOwned>(&self) -> Result<A> {
        serde_json::from_value(self.arguments.clone()).with_context(|| format!("the arguments of {}", self.command))
    }

    /// Gives its arguments to a handler, and returns the body of the response.
    pub fn call<A: DeserializeOwned, B: Serialize>(&self, handler: impl FnOnce(A) -> Result<B>) -> Result<Value> {
        self.arguments().and_then(handler).map(|body| json!(body))
    }

    pub fn respond(&self, result: Result<Value>) {
        let mut response =
            json!({"type": "response", "request_seq": self.seq, "command": self.command, "success": result.is_ok()});
        response["body"] = result.unwrap_or_else(|error| {
            response["message"] = format!("{error:#}").into();
            json!({})
        });
        send(response);
    }
}

pub enum Next {
    Request(Request),
    NotYet,
    End,
}

pub struct Requests {
    messages: Receiver<Result<Value, String>>,
    put_back: RefCell<Option<Request>>,
}

impl Requests {
    pub fn from_standard_input() -> Self {
        let (sender, messages) = mpsc::sync_channel(1);
        thread::spawn(move || {
            std::iter::from_fn(|| framing::read(&mut io::stdin().lock())).try_for_each(|message| sender.send(message))
        });
        Self { messages, put_back: RefCell::default() }
    }

    /// A message that is no request is answered here, with an error.
    pub fn next(&self, timeout: Duration) -> Next {
        if let Some(request) = self.put_back.take() {
            return Next::Request(request);
        }
        let message = match self.messages.recv_timeout(timeout) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) if !signals::must_end() => return Next::NotYet,
            Err(_) => return Next::End,
        };
        let seq = message.as_ref().ok().and_then(|message| message["seq"].as_i64()).unwrap_or_default();
        let parse = |message| serde_json::from_value(message).context("the message is not a request");
        message.map_err(anyhow::Error::msg).and_then(parse).map_or_else(
            |error| {
                Request { seq, ..Request::default() }.respond(Err(error));
                Next::NotYet
            },
            Next::Request,
        )
    }

    /// Makes it the next again, for whoever reads on.
    pub fn put_back(&self, request: Request) {
        self.put_back.replace(Some(request));
    }

    pub fn take_back_if(&self, is_wanted: impl FnOnce(&mut Request) -> bool) -> Option<Request> {
        self.put_back.borrow_mut().take_if(is_wanted)
    }
}

pub fn event(name: &str, body: Value) {
    let mut event = json!({"type": "event", "event": name});
    event["body"] = body;
    send(event);
}

/// Adds a line to the editor's debug console. The category is `stdout`, `stderr` or `console`.
pub fn print(category: &str, line: impl Display) {
    event("output", json!({"category": category, "output": terminal::escape_controls(line) + "\n"}));
}

fn send(mut message: Value) {
    static SENT: AtomicI64 = AtomicI64::new(0);
    message["seq"] = (SENT.fetch_add(1, Ordering::Relaxed) + 1).into();
    // If the editor has gone, the end of its requests ends the run.
    framing::write(&message).ok();
}
