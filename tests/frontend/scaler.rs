//! The enlarged picture, and its colours.

use atom::emulator::{Monitor, Picture};
use atom::frontend::colours;
use atom::frontend::scaler::{Layout, Scaler};
use atom::frontend::settings::Settings;

const WHITE: u32 = 0xFF_FF_FF;
const BUFF: u8 = 4;
const BLACK: u8 = 9;

fn plain() -> Settings {
    Settings { soft_colours: false, ..Settings::default() }
}

fn picture(lit: impl Fn(usize, usize) -> bool) -> Vec<u8> {
    let dot = |at| if lit(at % Picture::WIDTH, at / Picture::WIDTH) { BUFF } else { BLACK };
    (0..Picture::WIDTH * Picture::HEIGHT).map(dot).collect()
}

fn drawn(picture: &[u8], (width, height): (usize, usize), settings: &Settings) -> (Vec<u32>, Scaler) {
    let (mut pixels, mut scaler) = (vec![7; width * height], Scaler::default());
    scaler.reset(Layout::new(width, height, settings));
    scaler.draw(picture, &mut pixels);
    (pixels, scaler)
}

fn white_in(pixels: &[u32]) -> usize {
    pixels.iter().filter(|&&pixel| pixel == WHITE).count()
}

#[test]
fn even_scaling_shows_the_whole_display_in_equal_square_dots() {
    let display = picture(|x, y| (32..288).contains(&x) && (24..216).contains(&y) && (x + y) % 2 == 0);
    for (width, height, zoom) in [(640, 480, 2), (640, 454, 2), (1920, 1034, 5), (1001, 333, 1), (900, 2000, 3)] {
        let (pixels, _) = drawn(&display, (width, height), &plain());
        assert!(pixels.iter().all(|&pixel| pixel == 0 || pixel == WHITE));
        assert_eq!(white_in(&pixels), 128 * 192 * zoom * zoom);
    }
}

#[test]
fn filling_gives_each_line_of_dots_the_same_light() {
    let light = |column: usize| {
        let (pixels, _) = drawn(&picture(|x, _| x == column), (700, 700), &Settings { even_pixels: false, ..plain() });
        pixels[350 * 700..][..700].iter().map(|pixel| pixel & 0xFF).sum::<u32>()
    };
    let expected = 255 * 700 / 272;
    assert!((100..110).all(|column| light(column).abs_diff(expected) < 6));
}

#[test]
fn a_narrow_border_leaves_eight_dots_beside_the_display_and_six_above() {
    let border = picture(|x, y| !((32..288).contains(&x) && (24..216).contains(&y)));
    let (pixels, _) = drawn(&border, (640, 480), &Settings { narrow_border: true, ..plain() });
    assert_eq!(white_in(&pixels), (272 * 204 - 256 * 192) * 4);
    assert_eq!(pixels[240 * 640..].iter().position(|&pixel| pixel == WHITE), Some(48));
}

#[test]
fn on_a_tube_a_block_has_lines_within_it_and_a_glow_that_fades_round_it() {
    let block = picture(|x, y| (100..120).contains(&x) && (100..120).contains(&y));
    let (pixels, _) = drawn(&block, (1280, 960), &Settings { crt: true, ..plain() });
    let light = |x: usize, y: usize| pixels[y * 1280 + x] & 0xFF;
    assert_eq!([440, 441, 442, 443].map(|y| light(440, y)), [222, 255, 222, 119]);
    let beside = [120, 121, 123, 125].map(|dot| light(4 * dot + 2, 441));
    assert!(beside.is_sorted_by(|near, far| near > far) && beside[0] < 64 && beside[3] == 0, "{beside:?}");
    assert!(light(440, 4 * 98 + 1) > 0);
}

#[test]
fn below_two_pixels_a_dot_there_are_no_lines_and_no_glow() {
    let checks = picture(|x, y| (x + y) % 2 == 0);
    for (size, even_pixels) in [((320, 240), true), ((500, 400), false)] {
        let sharp = Settings { even_pixels, ..Settings::default() };
        let tube = Settings { crt: true, scan_lines: true, ..sharp.clone() };
        assert!(drawn(&checks, size, &tube).0 == drawn(&checks, size, &sharp).0, "{size:?}");
    }
}

#[test]
fn drawing_only_the_changes_equals_drawing_everything_at_any_size() {
    let (before, after) = (picture(|x, y| (x * y) % 7 == 0), picture(|x, y| (x * y) % 7 == 0 && y % 23 != 1));
    for size @ (width, _) in [(1, 1), (5, 0), (100, 90), (641, 479), (700, 777)] {
        for look in 0..8 {
            let [even_pixels, scan_lines, crt] = [1, 2, 4].map(|bit| look & bit != 0);
            let settings = Settings { even_pixels, scan_lines, crt, narrow_border: scan_lines, ..plain() };
            let (mut pixels, mut scaler) = drawn(&before, size, &settings);
            let mut shown = pixels.clone();
            scaler.draw(&after, &mut pixels);
            for band in scaler.dirty_rows.iter().map(|rows| rows.start * width..rows.end * width) {
                shown[band.clone()].copy_from_slice(&pixels[band]);
            }
            assert!(shown == drawn(&after, size, &settings).0, "{size:?}, look {look}");
        }
    }
}

#[test]
fn soft_colours_are_the_default_for_a_colour_monitor_alone() {
    let soft = colours::palette(Settings::default().colours());
    assert_eq!(soft[..5], [0x41_C635, 0xF5_E661, 0x2D_3CC1, 0xAD_1926, 0xDB_DBDB]);
    assert_eq!(soft[9..], [0; 7]);
    assert_eq!(plain().colours(), Monitor::Colour.palette());
    assert_eq!(Settings { monitor: Monitor::Mono, ..Settings::default() }.colours(), Monitor::Mono.palette());
}
