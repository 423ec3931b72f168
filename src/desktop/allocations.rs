//! Shows that the window's loop allocates nothing once it is under way, by running it on an X server of its own.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use atom::emulator::{Emulator, Key};
use clap::Parser;

use super::{Attention, Driver, WindowArgs};
use crate::host::RunArgs;

/// Holds the flags of the window that this test opens when it is started again on that server.
const FLAGS: &str = "ATOM_TEST_WINDOW_FLAGS";

/// Breakout has shown its title and drawn its wall by this tick.
const FIRST_TICK_OF_PLAY: u32 = 300;
/// Buffers grow and glyphs are drawn at first. Then this many ticks in a row must allocate nothing.
const CLEAN_TICKS: u32 = 180;
const MOST_TICKS: u32 = 1_500;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

/// Leaves out what is allocated while it exists. x11rb allocates a header for each request that it sends.
pub struct Uncounted(u64);

impl Uncounted {
    pub fn begin() -> Self {
        Self(ALLOCATIONS.get())
    }
}

impl Drop for Uncounted {
    fn drop(&mut self) {
        ALLOCATIONS.set(self.0);
    }
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: each call is passed on as it came. Growing a block goes through `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[derive(Default)]
struct Counter {
    ticks: u32,
    clean_ticks: u32,
    picture_sum: u32,
    /// How often the picture has changed in the clean ticks.
    changes: u32,
}

impl Driver for Counter {
    fn run_frame(&mut self, atom: &mut Emulator) -> anyhow::Result<bool> {
        // This starts Breakout and then fires, or types at the prompt.
        if self.ticks % 40 < 20 {
            atom.hold(Key::SPACE);
        } else {
            atom.release(Key::SPACE);
        }
        atom.run_frames(1);
        Ok(true)
    }

    fn break_in(&mut self) {}

    fn attend(&mut self, atom: &mut Emulator) -> anyhow::Result<Attention> {
        let allocations = ALLOCATIONS.replace(0);
        self.ticks += 1;
        let sum = crc32fast::hash(atom.picture().dots());
        let changed = u32::from(std::mem::replace(&mut self.picture_sum, sum) != sum);
        let is_clean = allocations == 0 && self.ticks >= FIRST_TICK_OF_PLAY;
        (self.clean_ticks, self.changes) =
            if is_clean { (self.clean_ticks + 1, self.changes + changed) } else { (0, 0) };
        assert!(self.ticks < MOST_TICKS, "the loop is still allocating, or the picture stands still");
        Ok(if self.clean_ticks >= CLEAN_TICKS && self.changes >= 4 { Attention::Quit } else { Attention::Run })
    }
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    window: WindowArgs,
    /// Unused, but clap needs it because the window's flags conflict with it.
    #[arg(long)]
    headless: bool,
}

/// A unit test cannot decide to skip itself, so this runs only when it is asked for, as `.ci/run` does.
#[test]
#[ignore = "needs Xvfb: run it with --ignored"]
fn the_frame_loop_allocates_nothing() {
    if let Ok(flags) = std::env::var(FLAGS) {
        let flags = Flags::parse_from(flags.split(' '));
        return super::run(&flags.run, &flags.window, Some(Box::<Counter>::default())).unwrap();
    }
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = server.spawn().expect("this test needs Xvfb");
    let display = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let home = tempfile::tempdir().unwrap();
    let windows = ["atom --basic", "atom breakout --scan-lines"].map(|flags| {
        let mut window = Command::new(std::env::current_exe().unwrap());
        window.args(["--ignored", "the_frame_loop_allocates_nothing"]);
        window.env_clear().env(FLAGS, flags).env("HOME", home.path());
        window.env("DISPLAY", format!(":{display}")).env("ALSA_CONFIG_PATH", "/dev/null");
        window.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    });
    let reports = windows.map(|window| String::from_utf8(window.wait_with_output().unwrap().stdout).unwrap());
    server.kill().and_then(|()| server.wait()).unwrap();
    for report in reports {
        assert!(report.contains("ok. 1 passed"), "{report}");
    }
}
