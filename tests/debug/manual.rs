//! The transcripts in the manual are run, and must print what it says that they do.
//!
//! A block whose fence names a file, as in ```` ```basic a.bas ````, is that file. A `console` block is a transcript:
//! `$` begins a command, and the lines after a debugger's prompt are its input. Prose may split one into blocks.

use std::fs;

use crate::support::Project;

const PROMPTS: [&str; 2] = ["basic> ", "6502> "];

fn page(name: &str) -> String {
    fs::read_to_string(format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap().replace("\r\n", "\n")
}

/// Returns how many commands it has run.
fn check_transcripts(page: &str) -> usize {
    check_transcripts_in(&Project::with(&[]), page)
}

fn check_transcripts_in(project: &Project, page: &str) -> usize {
    let blocks: Vec<(&str, &str)> =
        page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect();
    let files = blocks.iter().filter_map(|(fence, text)| Some((fence.split_once(' ')?.1, *text)));
    files.for_each(|(name, text)| fs::write(project.path(name), text).unwrap());

    let transcript: String = blocks.iter().filter(|(fence, _)| *fence == "console").map(|(_, text)| *text).collect();
    let runs: Vec<&str> = transcript.split("$ atom ").skip(1).collect();
    for run in &runs {
        let (arguments, expected) = run.split_once('\n').unwrap();
        let typed = expected.lines().filter_map(|line| PROMPTS.iter().find_map(|prompt| line.strip_prefix(prompt)));
        let ran = project.piped(arguments, &typed.collect::<Vec<_>>().join("\n"));
        assert!(ran.out == expected, "atom {arguments} printed:\n{}{}", ran.out, ran.errors);
    }
    runs.len()
}

#[test]
fn the_walk_throughs_find_their_bugs() {
    assert_eq!(check_transcripts(&page("debugger.md")), 2);
}

#[test]
fn the_examples_of_testing_work() {
    let (project, pages) = (Project::with(&[]), page("testing.md") + &page("coverage.md"));
    project.copy_data("tools", "");
    assert!(pages.contains(&project.read("tools.s")), "the ROM was built from other source");
    project.copy_data("tools", "old");
    // LDA #$99 becomes two NOPs.
    let mut old = fs::read(project.path("tools.rom")).unwrap();
    old[6..8].fill(0xEA);
    fs::write(project.path("old/tools.rom"), old).unwrap();
    assert_eq!(check_transcripts_in(&project, &pages), 5);
}

#[test]
fn the_first_program_in_machine_code_runs_and_is_debugged_and_tested() {
    let (project, page) = (Project::with(&[]), page("machine-code.md"));
    project.copy_data("hello", "");
    assert!(page.contains(&project.read("hello.s")), "the program was built from other source");
    assert_eq!(check_transcripts_in(&project, &page), 3);
}

#[test]
fn every_command_has_a_handler_and_help_that_fits_a_terminal() {
    let project = Project::with(&[]);
    let overview = project.debug("", "help");
    let names: Vec<&str> =
        overview.lines().filter(|line| line.starts_with(' ')).filter_map(|line| line[3..].split(' ').next()).collect();
    assert!(names.len() > 30);
    let help =
        project.debug("", &names.iter().chain(&["values"]).flat_map(|name| ["help ", name, "\n"]).collect::<String>());
    for name in names {
        assert!(help.contains(&format!("help {name}\n{name}")), "{name}");
        assert!(!project.piped("debug --headless", &format!("{name} 1 2 3 ?")).errors.contains("no handler"), "{name}");
    }
    assert_eq!((overview + &help).lines().find(|line| line.len() > 80), None);
}
