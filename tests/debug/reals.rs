//! The five bytes of a real number.

use atom::basic::variables::{decode_real, encode_real};

#[test]
fn real_numbers_have_the_bytes_that_the_atom_gives_them() {
    for (number, bytes) in [
        (0.0, [0; 5]),
        (1.0, [0x81, 0, 0, 0, 0]),
        (-1.0, [0x81, 0x80, 0, 0, 0]),
        (10.0, [0x84, 0x20, 0, 0, 0]),
        (0.1, [0x7D, 0x4C, 0xCC, 0xCC, 0xCD]),
        (std::f64::consts::PI, [0x82, 0x49, 0x0F, 0xDA, 0xA2]),
        (1.0 - 1e-12, [0x81, 0, 0, 0, 0]),
    ] {
        assert_eq!(encode_real(number), Some(bytes), "{number}");
        assert!((decode_real(bytes) - number).abs() <= number.abs() * 1e-9, "{number}");
    }
    assert_eq!((encode_real(2e38), encode_real(1e-50)), (None, Some([0; 5])));
}
