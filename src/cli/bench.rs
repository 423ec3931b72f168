//! `atom bench`: emulated MHz on standard work.

use std::time::Instant;

use anyhow::{Context, Result};
use atom::frontend::bench::{Workload, measure};
use atom::frontend::settings::Choice;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::host::{FirmwareArgs, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The work to measure [default: all]
    #[arg(value_name = "WORKLOAD", value_parser = workload_parser())]
    workloads: Vec<Workload>,
    /// Emulated seconds in each of the five rounds
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=200))]
    seconds: u32,
    /// Print an object of workload names to MHz
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    firmware: FirmwareArgs,
}

fn workload_parser() -> impl TypedValueParser<Value = Workload> {
    let values = Workload::ALL.iter().map(|&(workload, name)| PossibleValue::new(name).help(workload.about()));
    PossibleValuesParser::new(values).try_map(|name| Workload::named(&name).ok_or("no such workload"))
}

pub fn run(args: &Args) -> Result<()> {
    let (firmware, start) = (args.firmware.firmware()?, Instant::now());
    let all: Vec<_> = Workload::ALL.iter().map(|entry| entry.0).collect();
    let mut results = serde_json::Map::new();
    for &workload in if args.workloads.is_empty() { &all } else { &args.workloads } {
        let name = workload.name();
        let megahertz = measure(workload, &firmware, args.seconds, || start.elapsed())
            .with_context(|| format!("workload {name}"))?;
        if !args.json {
            terminal::print(format_args!("{name:9}{megahertz:7.1} MHz\n"))?;
        }
        results.insert(name.into(), ((megahertz * 10.0).round() / 10.0).into());
    }
    if args.json {
        terminal::print(format_args!("{:#}\n", serde_json::Value::from(results)))?;
    }
    Ok(())
}
