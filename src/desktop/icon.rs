//! The icons of the program and of the games that have menu entries: 16 x 16 dots, enlarged to any multiple of that.

const DOTS: usize = 16;

/// The icons side by side, with a bar between them.
const SHEET: [&[u8; 3 * DOTS + 2]; DOTS] = [
    b" .............. | .............. | .............. ",
    b"................|................|..............w.",
    b"......gggg......|..rrrrr.rrrrrr..|..w...cccc......",
    b".....gg..gg.....|................|.....cc..cc.....",
    b"....gg....gg....|..yy.yyyyy.yyy..|.....cccccc.....",
    b"....gggggggg....|................|....yyyyyyyy....",
    b"....gg....gg....|..gggg.....ggg..|....yyyyyyyy....",
    b"....gg....gg....|................|...c...rr...c...",
    b"................|........ww......|..cc...rr...cc..",
    b"cccccccccccccccc|........ww......|.......r........",
    b"ckkckkckkckkckkc|................|................",
    b"cccccccccccccccc|................|g...............",
    b"cckkckkcckkckkcc|.....cccccc.....|gg.............g",
    b"cccccccccccccccc|.....cccccc.....|ggg...........gg",
    b"cccckkkkkkkkcccc|................|ggggwwwwwwwwgggg",
    b" cccccccccccccc | .............. | gggggggggggggg ",
];

/// In the order of the sheet.
#[derive(Clone, Copy)]
pub enum Icon {
    Atom,
    Breakout,
    Lander,
}

impl Icon {
    /// `0xAARRGGBB`, row by row, for a square with `size` pixels a side.
    pub fn pixels(self, size: usize) -> impl Iterator<Item = u32> {
        let left = self as usize * (DOTS + 1);
        (0..size * size).map(move |at| match SHEET[at / size * DOTS / size][left + at % size * DOTS / size] {
            b' ' => 0,
            b'c' => 0xFF_E4_DA_BC,
            b'g' => 0xFF_30_E8_30,
            b'k' => 0xFF_3A_34_30,
            b'r' => 0xFF_F0_48_38,
            b'w' => 0xFF_FF_FF_FF,
            b'y' => 0xFF_F8_D0_30,
            _ => 0xFF_10_18_14,
        })
    }

    pub fn png(self, size: usize) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, size as u32, size as u32);
        encoder.set_color(png::ColorType::Rgba);
        let rgba: Vec<u8> = self.pixels(size).flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect();
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgba)).expect("memory can be written");
        file
    }
}
