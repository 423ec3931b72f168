//! Whether a file is BASIC, machine code or data.

use atom::basic::addresses::{NEW_PROGRAM, RUN_PROGRAM};
use atom::media::AtomFile;
use atom::media::internal::Kind;

#[test]
fn the_data_and_the_execution_address_decide_the_kind() {
    let text = b"\r\0\x0AEND\r\xFF\x60";
    let later_text = [&[0x20; 0x20][..], text].concat();
    let after = |code: &[u8]| [code, &[0; 0x100][code.len()..], text].concat();
    for (load, exec, data, kind) in [
        (0x2900, NEW_PROGRAM, &text[..], Kind::Basic),
        (0x8200, 0x8200, text, Kind::Basic),
        (0x2900, 0xAFAF, text, Kind::Basic),
        (0x2900, NEW_PROGRAM, &text[..5], Kind::Basic),
        (0x2900, 0x2908, text, Kind::Code(Some(0x29))),
        (0x81E0, RUN_PROGRAM, &later_text, Kind::Code(Some(0x82))),
        (0x2800, 0x2800, &after(&[0xE8, 0x60]), Kind::BasicAfterData(0x29)),
        (0x2800, RUN_PROGRAM, &after(&[]), Kind::BasicAfterData(0x29)),
        (0x2800, NEW_PROGRAM, &after(&[]), Kind::BasicAfterData(0x29)),
        (0x2800, 0x2800, &after(&[0xE8, 0x4C, 0x86, 0xCE]), Kind::Code(Some(0x29))),
        (0x2800, 0x2800, &after(&[0x4C, 0x00, 0x30]), Kind::Code(Some(0x29))),
        (0x2800, 0x2810, &after(&[]), Kind::Code(Some(0x29))),
        (0x28FF, 0x28FF, &[0x60, 0x0D, 0xFF], Kind::Code(Some(0x29))),
        (0x2800, 0x2800, &[0x60], Kind::Code(None)),
        (0x3000, 0, &[1, 2], Kind::Data),
        (0x3000, NEW_PROGRAM, &[1, 2], Kind::Data),
    ] {
        let file = AtomFile { name: b"X".into(), load, exec, data: data.into() };
        assert_eq!(Kind::of(&file), kind, "{load:04X} {exec:04X}");
    }
}
