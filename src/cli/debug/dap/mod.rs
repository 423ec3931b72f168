//! `atom debug --dap`: the debugger's engine behind the Debug Adapter Protocol, for editors.
//!
//! This file answers until there is a machine. Then a [`Session`] takes the requests between the machine's frames, and
//! [`requests`] hands each to the file for its subject.

mod breakpoints;
mod capabilities;
mod client;
mod evaluation;
mod headless;
mod item;
mod launch;
mod memory;
mod requests;
mod running;
mod session;
mod sources;
mod stack;
mod variables;
#[cfg(feature = "window")]
mod window;

use std::rc::Rc;

use anyhow::{Result, anyhow};
use serde_json::json;

use self::client::{Next, Request, Requests};
use self::launch::Launch;
use self::session::Session;
use super::input::INPUT_TIMEOUT;
use crate::host::{signals, terminal};

pub fn run() {
    // An editor does not show an adapter's standard error.
    terminal::divert_warnings(|warning| client::print("stderr", warning));
    let requests = Rc::new(Requests::from_standard_input());
    loop {
        let request = match requests.next(INPUT_TIMEOUT) {
            Next::Request(request) => request,
            Next::NotYet => continue,
            Next::End => return signals::pass_on(),
        };
        match request.command.as_str() {
            "initialize" => request.respond(request.call(|editor| capabilities::initialize(&editor))),
            "launch" => launch(request, &requests),
            "disconnect" => return request.respond(Ok(json!({}))),
            _ => request.respond(Err(anyhow!("nothing has been launched"))),
        }
    }
}

/// Runs a machine to its end. The session answers the request, so one that is still waiting then has failed.
fn launch(request: Request, requests: &Rc<Requests>) {
    let launch = request.arguments();
    requests.put_back(request);
    let ran = launch.and_then(|launch| run_machine(launch, requests));
    if let Some(request) = requests.take_back_if(|request| request.command == "launch") {
        return request.respond(ran.map(|()| json!({})));
    }
    if let Err(error) = ran {
        terminal::warn(format_args!("{error:#}"));
    }
    client::event("terminated", json!({}));
}

fn run_machine(launch: Launch, requests: &Rc<Requests>) -> Result<()> {
    let args = launch.enter()?;
    let (target, console) = args.open()?;
    let (run, session) = (target.run.clone(), Session::new(launch, target, console, Rc::clone(requests)));
    if args.headless {
        return headless::run(session, &run);
    }
    args.run_beside_window(&run, session)
}
