//! Writes random BASIC programs, and a script that runs them, so that two firmwares can be compared.
//!
//! `random-programs FOLDER FIRST COUNT` writes `SEED.bas` for each seed, and `programs.atomtest`. Recording the
//! script on one firmware and testing the recording on another compares what each program prints and leaves in memory.
//! Every program ends, and uses nothing that a firmware is free to do in its own way.

mod assembler;
mod control;
mod faults;
mod float;
mod graphics;
mod integer;
mod program;
mod random;
mod statements;
mod writer;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use program::Program;

/// Typing takes longer than running, so few programs are edited.
const EDITED_PERCENT: u32 = 5;

/// All the memory whose contents are defined when a program has ended.
const OBSERVATIONS: &str = "\
# The seed and TOP, the DIM pointer, the arrays' addresses and the variables, and the graphics cursor.
memory 8 E
memory 23 24
memory 2EB 38C
memory 3C1 3C4
# The floating-point variables.
memory 2800 28BC
# What belongs to programs, their text and data, and the screen.
crc 80 BF
crc 21C 23F
crc 3D9 3FF
crc 400 7FFF
crc 8000 9FFF
";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let Some((folder, first, count)) = parse(&arguments) else {
        eprintln!("usage: random-programs FOLDER FIRST-SEED COUNT");
        return ExitCode::from(2);
    };
    match write_programs(folder, first, count) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("random-programs: {}: {error}", folder.display());
            ExitCode::FAILURE
        }
    }
}

fn parse(arguments: &[String]) -> Option<(&Path, u32, u32)> {
    let [folder, first, count] = arguments else { return None };
    Some((Path::new(folder), first.parse().ok()?, count.parse().ok()?))
}

fn write_programs(folder: &Path, first: u32, count: u32) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut cases = Vec::new();
    for seed in (u64::from(first)..).take(count as usize) {
        let mut program = Program::generate(seed);
        fs::write(folder.join(format!("{seed}.bas")), program.listing())?;
        cases.push(case(seed, &mut program));
    }
    fs::write(folder.join("programs.atomtest"), cases.join("\n"))
}

fn case(seed: u64, program: &mut Program) -> String {
    let typed = |line: &String| format!("> {line}\n");
    let mut script = vec![format!("case program {seed}\nload {seed}.bas\n> RUN\n")];
    script.extend(program.replies.iter().map(typed));
    script.push(OBSERVATIONS.to_owned());
    if program.random().percent(EDITED_PERCENT) {
        script.extend(program.edits().iter().map(typed));
        script.push("# TOP.\nmemory D E\n".to_owned());
    }
    script.concat()
}
