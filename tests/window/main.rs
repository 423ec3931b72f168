//! The real window on an X server of its own, worked by real key and mouse events and judged by its pixels.
//!
//! The tests need `Xvfb` and `xdotool`, and a few need more. One that lacks a program is reported as ignored.
//! None of them is timed: each waits for what it expects, so a slow machine only takes longer.

#[cfg(target_os = "linux")]
#[path = "."]
mod linux {
    pub mod basics;
    pub mod captures;
    pub mod debugger;
    pub mod hardware;
    pub mod install;
    pub mod keys;
    pub mod picture;
    pub mod rig;
    pub mod shelf;
    pub mod sound;
    pub mod states;
    pub mod tapes;
    pub mod text;
}

#[cfg(target_os = "linux")]
fn main() {
    use libtest_mimic::{Arguments, Trial};
    use linux::{basics, captures, keys, picture, shelf, sound, states, tapes, text};

    let is_installed = |program: &&str| {
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .any(|folder| folder.join(program).is_file())
    };
    let tests = [
        basics::TESTS,
        keys::TESTS,
        picture::TESTS,
        states::TESTS,
        text::TESTS,
        captures::TESTS,
        tapes::TESTS,
        shelf::TESTS,
        sound::TESTS,
        linux::debugger::TESTS,
        linux::hardware::TESTS,
        linux::install::TESTS,
    ];
    let trials = tests.concat().into_iter().map(|test| {
        let missing = ["Xvfb", "xdotool"].iter().chain(test.needs).find(|program| !is_installed(program));
        let run = move || {
            (test.run)();
            Ok(())
        };
        let trial = Trial::test(test.name, run).with_ignored_flag(missing.is_some());
        trial.with_kind(missing.map(|program| format!("skipped: no {program}")).unwrap_or_default())
    });
    let mut arguments = Arguments::from_args();
    // They mostly wait, so a core can serve two.
    arguments.test_threads.get_or_insert(2 * std::thread::available_parallelism().map_or(1, usize::from));
    libtest_mimic::run(&arguments, trials.collect()).exit();
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("skipped: the window is tested under Xvfb, on Linux");
}
