//! An X server, a home folder and the program, with the means to work and watch its window.

mod clipboard;
mod screenshot;

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use atom::emulator::Emulator;
use tempfile::TempDir;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, CoordMode, CreateGCAux, EventMask, GcontextWrapper, ImageFormat,
    MapState, Point,
};
use x11rb::rust_connection::RustConnection;

pub use screenshot::Screenshot;

const PATIENCE: Duration = Duration::from_secs(60);
/// The shelf scrolls a third of the way in each tick.
const REPAINTS_TO_END_SCROLLING: u32 = 20;

#[derive(Clone, Copy)]
pub struct Test {
    pub name: &'static str,
    pub run: fn(),
    /// The programs that it needs beyond Xvfb and xdotool.
    pub needs: &'static [&'static str],
}

/// Lists a file's tests, each with any further programs that it needs.
macro_rules! tests {
    ($($name:ident $([$($needs:literal),*])?),* $(,)?) => {
        pub const TESTS: &[super::rig::Test] =
            &[$(super::rig::Test { name: stringify!($name), run: $name, needs: &[$($($needs),*)?] }),*];
    };
}
pub(crate) use tests;

/// Looks again and again until what it sees is good, and returns that.
#[track_caller]
pub fn eventually<T: Debug>(what: &str, mut look: impl FnMut() -> T, is_good: impl Fn(&T) -> bool) -> T {
    let start = Instant::now();
    loop {
        let seen = look();
        if is_good(&seen) {
            return seen;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}; the last look gave {seen:#?}");
        sleep(Duration::from_millis(40));
    }
}

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Rig {
    atom: Option<Process>,
    connection: RustConnection,
    display: String,
    server: Process,
    home: TempDir,
}

impl Rig {
    pub fn new() -> Self {
        Self::of_depth(24)
    }

    /// With a screen that has this many bits a pixel.
    pub fn of_depth(bits: u8) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(format!("-displayfd 1 -screen 0 1280x960x{bits} -nolisten tcp -noreset -r").split(' '));
        let mut server = Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let connection = x11rb::connect(Some(&display)).unwrap().0;
        // With nothing in its configuration, ALSA has no device, and the tests make no noise.
        Self { atom: None, connection, display, server, home: TempDir::new().unwrap() }.with("alsa.conf", "")
    }

    /// Puts a file in the home folder.
    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self
    }

    pub fn started(mut self, arguments: &[&str]) -> Self {
        self.start(arguments);
        self
    }

    /// A window at the BASIC prompt.
    pub fn at_prompt() -> Self {
        let rig = Self::new().started(&["--basic"]);
        rig.sees("\n>");
        rig
    }

    /// A window in which this listing has been started.
    pub fn running(listing: &str) -> Self {
        Self::new().with("demo.bas", listing).started(&["demo.bas"])
    }

    /// A program that runs in the home folder and on the rig's display, and knows of no other.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path))).current_dir(self.home.path());
        command.env("DISPLAY", &self.display).env("HOME", self.home.path()).env("LANG", "C.UTF-8");
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    pub fn atom(&self) -> Command {
        self.command(env!("CARGO_BIN_EXE_atom"))
    }

    pub fn start(&mut self, arguments: &[&str]) {
        let errors = File::create(self.path("errors.txt")).unwrap();
        self.atom = Some(Process(self.atom().args(arguments).args(["--scale", "2"]).stderr(errors).spawn().unwrap()));
        eventually("the window", || (self.screenshot().is_painted(), self.errors()), |seen| seen.0);
        self.focus();
    }

    /// Closes the window as its close button would, and expects the program to end well.
    pub fn close(&mut self) {
        self.ask_to_close();
        self.expect_exit();
    }

    pub fn ask_to_close(&self) {
        let (window, request) = (self.window().unwrap(), [self.x_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        let message = ClientMessageEvent::new(32, window, self.x_atom("WM_PROTOCOLS"), request);
        self.connection.send_event(false, window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    }

    /// Sends the program a signal, and expects it to end well.
    pub fn signal(&mut self, name: &str) {
        self.run("sh", &["-c", &format!("kill -s {name} {}", self.atom.as_ref().unwrap().0.id())]);
        self.expect_exit();
    }

    pub fn expect_exit(&mut self) {
        assert!(self.wait_for_exit().success(), "{}", self.errors());
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let mut atom = self.atom.take().unwrap();
        eventually("the program to end", || atom.0.try_wait().unwrap(), Option::is_some).unwrap()
    }

    pub fn end_server(&mut self) {
        self.server.0.kill().unwrap();
    }

    pub fn kill(&mut self) {
        self.atom = None;
        eventually("the window to go", || self.window(), Option::is_none);
    }

    /// The window whose title has "Atom" in it.
    pub fn window(&self) -> Option<u32> {
        let mut windows = vec![x11rb::connection::Connection::setup(&self.connection).roots[0].root];
        while let Some(window) = windows.pop() {
            let shown =
                self.connection.get_window_attributes(window).ok()?.reply().ok()?.map_state == MapState::VIEWABLE;
            if shown && self.title_of(window)?.contains("Atom") {
                return Some(window);
            }
            windows.extend(self.connection.query_tree(window).ok()?.reply().ok()?.children);
        }
        None
    }

    pub fn title(&self) -> String {
        self.window().and_then(|window| self.title_of(window)).unwrap_or_default()
    }

    fn title_of(&self, window: u32) -> Option<String> {
        let name = self.connection.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 256).ok()?;
        Some(String::from_utf8_lossy(&name.reply().ok()?.value).into_owned())
    }

    fn x_atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    pub fn focus(&self) {
        self.xdotool("windowfocus --sync WINDOW");
    }

    /// Runs xdotool's commands, in which `WINDOW` stands for the window.
    pub fn xdotool(&self, commands: &str) {
        let window = eventually("the window", || self.window(), Option::is_some).unwrap().to_string();
        self.run("xdotool", &commands.replace("WINDOW", &window).split(' ').collect::<Vec<_>>());
    }

    pub fn run(&self, program: &str, arguments: &[&str]) {
        assert!(self.command(program).args(arguments).status().unwrap().success(), "{program} {arguments:?}");
    }

    pub fn keys(&self, keys: &str) -> &Self {
        self.xdotool(&format!("key {keys}"));
        self
    }

    /// Types far faster than anyone can. Small letters are the Atom's capitals.
    pub fn types(&self, text: &str) -> &Self {
        self.run("xdotool", &["type", "--delay", "4", "--", &text.replace('\n', "\r")]);
        self
    }

    /// Chooses from the menu by keyboard: a heading, and a row under it counted from the top or, if negative, the foot.
    pub fn menu(&self, heading: &str, row: i32) {
        let headings = ["Atom", "Machine", "Time", "States", "Text", "Keys", "Capture", "Picture", "Sound", "Help"];
        let across = "Right ".repeat(headings.iter().position(|&other| other == heading).unwrap());
        let down = if row < 0 { "Up " } else { "Down " }.repeat(row.unsigned_abs() as usize);
        self.keys(&format!("F1 {across}{down}Return"));
    }

    /// Clicks in no time at all, and waits until whatever that began has come to rest.
    pub fn click(&self, x: i32, y: i32) {
        self.xdotool(&format!("mousemove --window WINDOW {x} {y} click 1"));
        self.wait_for_repaints(REPAINTS_TO_END_SCROLLING);
    }

    /// Spoils the window's first pixel, says that the window was uncovered, and waits until the pixel is mended. The
    /// window's loop reads its input and runs a tick before each repaint.
    pub fn wait_for_repaints(&self, count: u32) {
        const MARK: u32 = 0x01_FE_FD;
        let (server, window) = (&self.connection, self.window().unwrap());
        let pen = GcontextWrapper::create_gc(server, window, &CreateGCAux::new().foreground(MARK)).unwrap();
        let first_pixel = || {
            let image = server.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, 1, 1, !0).unwrap().reply().unwrap();
            u32::from_le_bytes(image.data[..4].try_into().unwrap()) & 0xFF_FF_FF
        };
        for _ in 0..count {
            server.poly_point(CoordMode::ORIGIN, window, pen.gcontext(), &[Point { x: 0, y: 0 }]).unwrap();
            server.clear_area(true, window, 1, 0, 1, 1).unwrap();
            eventually("a repaint", first_pixel, |&pixel| pixel != MARK);
        }
    }

    pub fn screenshot(&self) -> Screenshot {
        self.window().and_then(|window| Screenshot::of(&self.connection, window)).unwrap_or_default()
    }

    /// Waits until the picture shows this text, and returns all that it shows.
    #[track_caller]
    pub fn sees(&self, text: &str) -> String {
        eventually(&format!("{text:?}"), || (self.screenshot().text(), self.errors()), |seen| seen.0.contains(text)).0
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(self.path("errors.txt")).unwrap()
    }

    #[track_caller]
    pub fn warns(&self, text: &str) {
        eventually(&format!("the warning {text:?}"), || self.errors(), |errors| errors.contains(text));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Waits for a file in the data folder to hold something, and returns its path.
    #[track_caller]
    pub fn data_file(&self, name: &str) -> PathBuf {
        let path = self.path(".local/share/atom").join(name);
        eventually(name, || fs::metadata(&path).map_or(0, |file| file.len()), |&length| length > 0);
        path
    }

    /// The machine as it is now, by way of a quick save of the program with this name.
    #[track_caller]
    pub fn machine(&self, program: &str) -> Emulator {
        self.keys("F5");
        let (state, mut atom) = (self.data_file(&format!("states/{program}/slot-1.atomstate")), Emulator::default());
        atom.load_state(&fs::read(&state).unwrap()).unwrap();
        fs::remove_file(state).unwrap();
        atom
    }
}

/// The soft colours, which the window shows unless it is set otherwise.
pub const RED: u32 = 0xAD_1926;
pub const GREEN: u32 = 0x41_C635;

pub const SETTINGS: &str = ".config/atom/settings.toml";

/// Counts for ever in the top row.
pub const COUNTER: &str = "10 PRINT $12;N=0\n20 DO N=N+1;PRINT $30 \"COUNT\" N\n30 FOR I=1 TO 5;WAIT;NEXT;UNTIL 0\n";

/// Waits until `COUNTER` shows a number that is good, and returns it.
#[track_caller]
pub fn count(rig: &Rig, is_good: impl Fn(u32) -> bool) -> u32 {
    let read = || rig.screenshot().text().lines().next()?.strip_prefix("COUNT")?.trim().parse().ok();
    eventually("the count", read, |count| count.is_some_and(&is_good)).unwrap()
}
