//! The icons of the program and of the games that have menu entries: 16 x 16 dots, enlarged to any multiple of that.

const DOTS: usize = 16;

#[derive(Clone, Copy)]
pub struct Icon([&'static [u8; DOTS]; DOTS]);

pub const ATOM: Icon = Icon([
    b" .............. ",
    b"................",
    b"......gggg......",
    b".....gg..gg.....",
    b"....gg....gg....",
    b"....gggggggg....",
    b"....gg....gg....",
    b"....gg....gg....",
    b"................",
    b"cccccccccccccccc",
    b"ckkckkckkckkckkc",
    b"cccccccccccccccc",
    b"cckkckkcckkckkcc",
    b"cccccccccccccccc",
    b"cccckkkkkkkkcccc",
    b" cccccccccccccc ",
]);

pub const BREAKOUT: Icon = Icon([
    b" .............. ",
    b"................",
    b"..rrrrr.rrrrrr..",
    b"................",
    b"..yy.yyyyy.yyy..",
    b"................",
    b"..gggg.....ggg..",
    b"................",
    b"........ww......",
    b"........ww......",
    b"................",
    b"................",
    b".....cccccc.....",
    b".....cccccc.....",
    b"................",
    b" .............. ",
]);

pub const LANDER: Icon = Icon([
    b" .............. ",
    b"..............w.",
    b"..w...cccc......",
    b".....cc..cc.....",
    b".....cccccc.....",
    b"....yyyyyyyy....",
    b"....yyyyyyyy....",
    b"...c...rr...c...",
    b"..cc...rr...cc..",
    b".......r........",
    b"................",
    b"g...............",
    b"gg.............g",
    b"ggg...........gg",
    b"ggggwwwwwwwwgggg",
    b" gggggggggggggg ",
]);

impl Icon {
    /// `0xAARRGGBB`, row by row, for a square with `size` pixels a side.
    pub fn pixels(self, size: usize) -> impl Iterator<Item = u32> {
        (0..size * size).map(move |at| match self.0[at / size * DOTS / size][at % size * DOTS / size] {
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
