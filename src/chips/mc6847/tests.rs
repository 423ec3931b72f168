use super::Colour::*;
use super::*;

static LETTERS_AND_SIX_BLOCKS: TextCells = TextCells::new(Wiring { a_s: 0x40, int_ext: 0x40, inv: 0x80 });
const TEXT: Mode = Mode { graphics: false, gm: 0, css: false };

fn graphics(gm: u8) -> Mode {
    Mode { graphics: true, gm, css: false }
}

/// The time at which the beam is at this dot of the picture.
fn beam(x: u64, y: u64) -> u64 {
    (38 + y) * LINE_DOTS + 127 + x
}

/// One frame, with the mode changing at the given times.
fn frame(modes: &[(u64, Mode)], bytes: &[(usize, u8)]) -> Mc6847 {
    let byte_at = |offset| bytes.iter().find(|byte| byte.0 == offset).map_or(0, |byte| byte.1);
    let fetch = |start| std::array::from_fn(|column| byte_at(start + column));
    let mut chip = Mc6847::new(&LETTERS_AND_SIX_BLOCKS);
    for &(dot, mode) in modes {
        chip.draw_to(dot, fetch);
        chip.set_mode(mode);
    }
    chip.draw_to(FRAME_DOTS, fetch);
    chip
}

fn dot(chip: &Mc6847, x: isize, y: isize) -> u8 {
    chip.frame()[(y + 24) as usize * WIDTH + (x + 32) as usize]
}

fn shape(chip: &Mc6847, x: isize, lit: Colour) -> Vec<String> {
    (0..12).map(|y| (x..x + 8).map(|x| if dot(chip, x, y) == lit as u8 { '#' } else { '.' }).collect()).collect()
}

#[test]
fn a_character_sits_in_its_cell_and_inverts_whole() {
    let chip = frame(&[], &[(0, 0x01), (1, 0x81)]);
    let blank = "........";
    let a = ["....#...", "...#.#..", "..#...#.", "..#...#.", "..#####.", "..#...#.", "..#...#."];
    let cell = [&[blank; 3][..], &a, &[blank; 2]].concat();
    assert_eq!(shape(&chip, 0, Green), cell);
    assert_eq!(shape(&chip, 8, DarkGreen), cell);
}

#[test]
fn blocks_take_their_colour_from_bit_7_and_css() {
    let cell = [["####...."; 4], ["....####"; 4], ["########"; 4]].concat();
    for (css, white, grey) in [(false, Yellow, Red), (true, Cyan, Orange)] {
        let chip = frame(&[(0, Mode { css, ..TEXT })], &[(0, 0x67), (1, 0xE7)]);
        assert_eq!(shape(&chip, 0, white), cell);
        assert_eq!(shape(&chip, 8, grey), cell);
        assert_eq!(dot(&chip, 4, 0), Black as u8);
    }
}

#[test]
fn another_wiring_gives_four_blocks_and_external_characters() {
    static TEXT_CELLS: TextCells = TextCells::new(Wiring { a_s: 0x80, int_ext: 0x01, inv: 0 });
    let mut chip = Mc6847::new(&TEXT_CELLS);
    chip.draw_to(FRAME_DOTS, |_| std::array::from_fn(|column| [0xE6, 0x53][column % 2]));
    assert_eq!(shape(&chip, 0, Magenta), [["....####"; 6], ["####...."; 6]].concat());
    assert_eq!(shape(&chip, 8, Green), [".#.#..##"; 12]);
}

#[test]
fn each_graphics_mode_ends_on_its_last_byte_with_pixels_of_its_size() {
    let sizes = [
        (1024, 4, 3),
        (1024, 2, 3),
        (2048, 2, 3),
        (1536, 2, 2),
        (3072, 2, 2),
        (3072, 2, 1),
        (6144, 2, 1),
        (6144, 1, 1),
    ];
    for (gm, (bytes, width, height)) in (0..).zip(sizes) {
        let chip = frame(&[(0, graphics(gm))], &[(bytes - 1, 1)]);
        let dots = (0..192).flat_map(|y| (0..256).map(move |x| (x, y)));
        let lit: Vec<_> = dots.filter(|&(x, y)| dot(&chip, x, y) != dot(&chip, 0, 0)).collect();
        assert_eq!((lit[0], lit.len() as isize), ((256 - width, 192 - height), width * height), "GM {gm}");
    }
}

#[test]
fn both_colour_sets_and_their_borders() {
    for (css, set, ink) in
        [(false, [Green, Yellow, Blue, Red], Green), (true, [Buff, Cyan, Magenta, Orange], BrightOrange)]
    {
        let chip = frame(&[(0, Mode { css, ..graphics(6) })], &[(0, 0b00_01_10_11)]);
        assert_eq!([0, 2, 4, 6].map(|x| dot(&chip, x, 0)), set.map(|colour| colour as u8));
        let chip = frame(&[(0, Mode { css, ..graphics(7) })], &[(0, 0x80)]);
        assert_eq!([dot(&chip, 0, 0), dot(&chip, 1, 0)], [set[0] as u8, Black as u8]);
        assert_eq!([(-32, -24), (-1, 5), (256, 5), (287, 215)].map(|(x, y)| dot(&chip, x, y)), [set[0] as u8; 4]);
        let chip = frame(&[(0, Mode { css, ..TEXT })], &[(0, 0xA0)]);
        assert_eq!([dot(&chip, -1, 0), dot(&chip, 0, 0)], [Black as u8, ink as u8]);
    }
}

#[test]
fn the_address_runs_on_across_a_change_of_mode() {
    let chip = frame(&[(beam(300, 23), graphics(7))], &[(0x40, 0x80)]);
    assert_eq!([dot(&chip, 0, 24), dot(&chip, 1, 24), dot(&chip, 0, 25)], [Green as u8, Black as u8, Black as u8]);
}

#[test]
fn a_32_byte_mode_drops_bit_4_of_the_address() {
    let chip = frame(&[(0, graphics(5)), (beam(300, 2), graphics(7))], &[(0x20, 0x80)]);
    assert_eq!(dot(&chip, 0, 3), Green as u8);
}

#[test]
fn text_after_graphics_starts_at_the_top_of_its_cell() {
    let chip = frame(&[(0, graphics(7)), (beam(300, 4), TEXT)], &[(5 * 32, 0x60)]);
    assert_eq!([5, 8, 9].map(|y| dot(&chip, 0, y)), [Yellow as u8, Yellow as u8, Black as u8]);
}

#[test]
fn a_change_in_mid_line_shows_from_the_next_byte() {
    let chip = frame(&[(0, graphics(6)), (beam(99, 50), Mode { css: true, ..graphics(6) })], &[]);
    assert_eq!([(255, 49), (103, 50), (104, 50), (0, 51)].map(|(x, y)| dot(&chip, x, y)), [0, 0, 4, 4]);
}
