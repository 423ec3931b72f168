//! The checker's verdict on random statements, against what the firmware does with them.

use std::collections::BTreeSet;

use atom::basic::CR;
use atom::basic::addresses::{BASIC_BRK, EXPANDED_TEXT, PROMPT, RUN_PROGRAM};
use atom::basic::grammar::{Access, Action, Mode, Parse, Target, parse};
use atom::emulator::{Emulator, Firmware, Registers, SECOND};
use atom::media::internal::plain_listing;

use super::analyse;
use super::statements::{Random, statement};

const CASES: u64 = 3000;
/// These errors depend on values, or on a loop that is not there, which the checker need not know.
const OF_VALUES: [u8; 12] = [30, 118, 123, 127, 128, 129, 134, 149, 169, 191, 230, 238];

/// These rows of 27 bytes point the variables, the arrays and the real arrays at free RAM. Their low bytes come before.
const HIGH_BYTES: [(u16, u8); 3] = [(0x33C, 0x44), (0x306, 0x48), (0x28A2, 0x4C)];
/// Nothing is printed or filed. At #3000, `LDA #3010;EOR @#3C;STA #3010` answers `1` and RETURN by turns. At #3009,
/// `LDA @13;RTS` is every file's contents.
const STUBS: [(u16, &[u8]); 3] = [
    (0x3000, b"\xAD\x10\x30\x49\x3C\x8D\x10\x30\x60\xA9\x0D\x60"),
    (0x3010, b"\r"),
    (0x208, b"\x78\xC2\x00\x30\x78\xC2\x78\xC2\x78\xC2\x78\xC2\x09\x30\x78\xC2\x09\x30"),
];

fn address_of(label: &str) -> u16 {
    let labels = include_str!("../../../roms/firmware.lbl");
    let line = labels.lines().find(|line| line.ends_with(&format!(" .{label}"))).unwrap();
    u16::from_str_radix(&line[3..9], 16).unwrap()
}

/// The error that stops the program, or 0. `None` if it did not read all that it could, since a condition was false.
fn run(mut atom: Emulator, program: &[u8], conditions: [u16; 2]) -> Option<u8> {
    atom.poke(EXPANDED_TEXT, program);
    atom.set_registers(Registers { pc: RUN_PROGRAM, ..atom.registers() });
    atom.run_until(SECOND / 2, |atom| {
        let Registers { pc, a, .. } = atom.registers();
        [PROMPT, BASIC_BRK].contains(&pc) || conditions.contains(&pc) && a == 0
    });
    let Registers { pc, s, .. } = atom.registers();
    match pc {
        PROMPT => Some(0),
        BASIC_BRK => Some(atom.machine().stack_byte(s, 2)),
        _ => None,
    }
}

/// Whether a line may run machine code, loop for ever, or change what BASIC itself relies on.
fn is_reckless(parse: &Parse) -> bool {
    parse.statements.iter().any(|statement| match statement.action {
        Action::Link(address) => address.address() != Some(0xC278),
        Action::Poke { address, .. } => address.address().is_some_and(|address| address < 0x4000),
        Action::Goto(ref jump) | Action::Gosub(ref jump) => matches!(jump.target, Target::Line(..=20)),
        // A string may be read to an address that has only just been read itself.
        _ => {
            let reads_variable = parse.variables().any(|(_, access, _)| access == Access::Write);
            parse.keyword_of(statement) == Some("INPUT")
                && reads_variable
                && parse.variables().any(|it| it.1 == Access::Read)
        }
    })
}

/// Whether an error may come of a value that only running can tell.
fn is_of_values(number: u8, parse: &Parse) -> bool {
    let has_variable_operand =
        parse.mode == Mode::Assembler || parse.statements.iter().any(|it| it.action == Action::Assemble);
    OF_VALUES.contains(&number)
        || number == 156 && has_variable_operand && parse.variables().next().is_some()
        || number == 69 && parse.variables().any(|(_, access, _)| access == Access::Read)
        || number == 29 && parse.keywords().any(|keyword| keyword == "SPUT")
}

#[test]
fn the_checker_and_the_firmware_agree_on_random_statements() {
    let mut ready = crate::switch_on(Firmware::default());
    crate::enter(&mut ready, "CLEAR 0;?35=0;?36=#50", 1);
    ready.poke(0x4400, &[CR; 0x100]);
    for (row, high_byte) in HIGH_BYTES {
        ready.poke(row - 27, &[[0; 27], [high_byte; 27]].concat());
    }
    for (address, bytes) in STUBS {
        ready.poke(address, bytes);
    }
    let conditions = ["finish_if", "finish_until"].map(address_of);
    for address in [PROMPT, BASIC_BRK].into_iter().chain(conditions) {
        ready.set_breakpoint(address, true);
    }

    let cases = std::env::var("CHECKER_CASES").map_or(CASES, |count| count.parse().unwrap());
    let (mut sound, mut faulty, mut numbers, mut differences) = (0, 0, BTreeSet::new(), Vec::new());
    for seed in 0..cases {
        let text = statement(&mut Random::new(seed), seed % 2 == 1);
        let parse = parse(format!(" {text}").as_bytes(), Mode::Basic);
        let close = if parse.mode == Mode::Assembler { "]" } else { "" };
        let listing = format!("10 GOSUB 15;END\n15 FOR W=1 TO 1;DO\n20 {text}\n30{close}RETURN\n40aEND\n50lEND");
        let program = plain_listing(listing.as_bytes()).unwrap().data;
        let Some(actual) = (!is_reckless(&parse)).then(|| run(ready.clone(), &program, conditions)).flatten() else {
            continue;
        };
        let faults: Vec<_> = analyse(&listing).faults.into_iter().filter(|fault| fault.line == 2).collect();
        let expected = faults.iter().find(|fault| fault.is_error()).and_then(|fault| fault.number).unwrap_or(0);
        // A disc, a card or a utility ROM would make some statements right, and so they get only a warning.
        let needs_more =
            actual != 0 && faults.iter().any(|fault| !fault.is_error() && matches!(fault.number, Some(48 | 94)));
        if actual == expected {
            *(if actual == 0 { &mut sound } else { &mut faulty }) += 1;
            numbers.insert(actual);
        } else if !is_of_values(actual, &parse) && !needs_more {
            differences.push(format!("seed {seed}: the Atom gives {actual} and the checker {expected} for: {text}"));
        }
    }
    println!("{sound} sound and {faulty} faulty of {cases} agree, with the errors {numbers:?}");
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    assert!(sound > cases / 3 && faulty > cases / 3 && numbers.len() >= 18);
}
