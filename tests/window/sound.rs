//! Sound in and out through a real sound server, which has a socket of its own and a null sink.
#![cfg_attr(not(feature = "sound"), allow(dead_code))]

use std::fs::{self, File};
use std::process::Stdio;

use super::rig::{Process, Rig, eventually, tests};

#[cfg(feature = "sound")]
tests![
    the_pitch_is_right_and_sound_comes_back_with_its_server["pulseaudio", "parec"],
    the_device_is_let_go_at_the_prompt_and_taken_again["pulseaudio", "parec", "pactl"],
    volume_and_mute_are_heard["pulseaudio", "parec"],
    the_microphone_reaches_the_cassette_bit["pulseaudio", "parec"],
];
#[cfg(not(feature = "sound"))]
tests![];

/// Moves the speaker every 1,016 cycles.
pub const TONE: &str = "10 DIM LL(1),P(-1);PRINT $21\n20[:LL0 LDA #B002;EOR @4;STA #B002;LDX @200\n\
    30:LL1 DEX;BNE LL1;NOP;JMP LL0;]\n40 PRINT $6 \"TONE\"';LINK LL0\n";
pub const TONE_PITCH: f64 = 1_000_000.0 / (2.0 * 1_016.0);

/// The pitch of the middle one, by length, of runs of fifty cycles. A gap or two cannot move it.
pub fn pitch(samples: &[i16], rate: f64) -> f64 {
    let mut is_high = true;
    let rises = (0..samples.len()).filter(|&at| {
        let was_high = is_high;
        is_high = samples[at] > if is_high { -500 } else { 500 };
        is_high && !was_high
    });
    let mut runs: Vec<usize> = rises.collect::<Vec<_>>().windows(51).map(|run| run[50] - run[0]).collect();
    runs.sort_unstable();
    runs.get(runs.len() / 2).map_or(0.0, |&length| 50.0 * rate / length as f64)
}

/// Starts a server whose sink is also its source, and has ALSA use it.
fn start_server(rig: &Rig) -> Process {
    let socket = rig.path("pulse.socket");
    fs::remove_file(&socket).ok();
    rig.write("alsa.conf", format!("pcm.!default {{ type pulse server \"unix:{}\" }}\n", socket.display()));
    let mut server = rig.command("pulseaudio");
    server.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]);
    server.args(["-L", "module-null-sink rate=44100 norewinds=1", "-L"]);
    server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
    let server = Process(server.stderr(Stdio::null()).spawn().unwrap());
    eventually("the sound server", || socket.exists(), |&ready| ready);
    server
}

fn running_with_server(listing: &str, flags: &[&str]) -> (Rig, Process) {
    let rig = Rig::new().with("demo.bas", listing);
    let server = start_server(&rig);
    (rig.started(&[&["demo.bas"], flags].concat()), server)
}

fn hears_the_tone(rig: &Rig) {
    hears(rig, "the tone", |second| pitch(second, 44_100.0), |pitch| (pitch / TONE_PITCH - 1.0).abs() < 0.003);
}

/// Listens until a measure of the last second is good.
fn hears(rig: &Rig, what: &str, measure: impl Fn(&[i16]) -> f64, is_good: impl Fn(f64) -> bool) {
    let mut recorder = rig.command("parec");
    recorder.arg(format!("--server=unix:{}", rig.path("pulse.socket").display()));
    recorder.args("--device=null.monitor --format=s16le --channels=1 --rate=44100 --latency-msec=100".split(' '));
    let _recorder = Process(recorder.stdout(File::create(rig.path("heard.raw")).unwrap()).spawn().unwrap());
    let last_second = || {
        let heard = fs::read(rig.path("heard.raw")).unwrap();
        let samples: Vec<_> = heard.as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample)).collect();
        samples.last_chunk::<44_100>().map(|second| measure(second))
    };
    eventually(what, last_second, |measure| measure.is_some_and(&is_good));
}

fn the_pitch_is_right_and_sound_comes_back_with_its_server() {
    let (rig, server) = running_with_server(TONE, &[]);
    hears_the_tone(&rig);

    drop(server);
    rig.warns("has gone");
    rig.keys("F12");
    rig.types("old\nrun\n").sees(">OLD\n>RUN\nTONE");
    let _server = start_server(&rig);
    hears_the_tone(&rig);
}

fn volume_and_mute_are_heard() {
    let (rig, _server) = running_with_server(TONE, &["--volume", "100"]);
    let peak = |second: &[i16]| second.iter().map(|&sample| f64::from(sample).abs()).fold(0.0, f64::max);
    hears(&rig, "a loud tone", peak, |peak| peak > 4_000.0);
    // Past 100% the volume starts again at 10%, which is a hundredth of the level.
    rig.menu("Sound", 0);
    rig.keys("Escape");
    hears(&rig, "a quiet tone", peak, |peak| (40.0..400.0).contains(&peak));
    rig.keys("ctrl+shift+m");
    hears(&rig, "silence", peak, |peak| peak < 2.0);
}

fn the_microphone_reaches_the_cassette_bit() {
    // It listens for its own bell, which comes back through the server.
    let listing = "10 DO PRINT $7;A=?#B002&32;N=0\n20 FOR I=1 TO 40;IF ?#B002&32<>A THEN N=1\n30 NEXT;UNTIL N\n40 PRINT \"HEARD\";END\n";
    let (rig, _server) = running_with_server(listing, &["--microphone"]);
    rig.sees("HEARD");
}

fn the_device_is_let_go_at_the_prompt_and_taken_again() {
    let (rig, _server) = running_with_server(TONE, &[]);
    hears_the_tone(&rig);
    rig.keys("F12");
    let streams = || {
        let server = format!("--server=unix:{}", rig.path("pulse.socket").display());
        rig.command("pactl").args([&server, "list", "short", "sink-inputs"]).output().unwrap()
    };
    eventually("the stream to close", streams, |listed| listed.status.success() && listed.stdout.is_empty());
    rig.types("old\nrun\n");
    hears_the_tone(&rig);
    assert_eq!(rig.errors(), "");
}
