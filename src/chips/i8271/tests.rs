use super::*;

const TRACKS: usize = 4;
const DRIVE_0: u8 = SELECTS[0];
/// Sectors of 256 bytes, to be added to their number.
const SIZE: u8 = 0x20;

/// One side. Each byte starts as the number of its sector, counted through the disc.
#[derive(Clone, Debug, PartialEq)]
struct TestDrive {
    bytes: Vec<u8>,
    track: u8,
    is_protected: bool,
    was_opened: bool,
}

impl Drive for TestDrive {
    fn is_loaded(&self) -> bool {
        !self.was_opened
    }

    fn acknowledge(&mut self) {
        self.was_opened = false;
    }

    fn is_protected(&self) -> bool {
        self.is_protected
    }

    fn track(&self) -> u8 {
        self.track
    }

    fn move_head(&mut self, track: u8) {
        self.track = track;
    }

    fn read(&self, side: usize, offset: usize) -> Option<u8> {
        self.bytes.chunks(TRACK_BYTES).nth(self.track.into())?.get(offset).copied().filter(|_| side == 0)
    }

    fn write(&mut self, _: usize, offset: usize, data: u8) {
        self.bytes[usize::from(self.track) * TRACK_BYTES + offset] = data;
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Rig {
    chip: I8271,
    drives: [TestDrive; 2],
}

impl Rig {
    /// Drive 0 is turning, and will stop after three idle turns.
    fn new() -> Self {
        let bytes = (0..TRACKS * TRACK_BYTES).map(|at| (at / SECTOR_BYTES) as u8).collect();
        let drive = TestDrive { bytes, track: 0, is_protected: false, was_opened: false };
        let mut rig = Self { chip: I8271::default(), drives: [drive.clone(), drive] };
        rig.send(SPECIFY, &[0x0D, 20, 5, 0x3A]);
        rig.send(WRITE_SPECIAL, &[OUTPUT_PORT, DRIVE_0 | MOTOR]);
        rig
    }

    fn send(&mut self, operation: u8, parameters: &[u8]) {
        self.chip.write(COMMAND, DRIVE_0 | operation, &mut self.drives);
        for &parameter in parameters {
            self.chip.write(PARAMETER, parameter, &mut self.drives);
        }
    }

    fn advance(&mut self, cycles: u32) {
        self.chip.advance(cycles.into(), &mut self.drives);
    }

    /// Runs to the next change of the status, and says how long that took.
    fn next_change(&mut self) -> u32 {
        let before = self.chip.status;
        let has_changed = |_: &u32| {
            self.advance(1);
            self.chip.status != before
        };
        (1..TURN_TIME).find(has_changed).expect("the status changes")
    }

    /// Makes a command that uses the drive, and gives #AA for any byte that it wants. Returns its bytes and its result.
    fn run(&mut self, operation: u8, parameters: &[u8]) -> (Vec<u8>, u8) {
        self.send(operation, parameters);
        let mut bytes = Vec::new();
        while self.chip.status & BUSY != 0 {
            self.next_change();
            if self.chip.status & DATA_REQUEST != 0 {
                bytes.extend(self.chip.read(DATA));
                self.chip.write(DATA, 0xAA, &mut self.drives);
            }
        }
        (bytes, self.chip.read(RESULT).unwrap())
    }

    fn drive_status(&mut self) -> u8 {
        self.run(READ_DRIVE_STATUS, &[]).1
    }
}

#[test]
fn bytes_come_64_cycles_apart_and_busy_outlasts_the_last_interrupt() {
    let mut rig = Rig::new();
    rig.send(READ_DATA, &[1, 2, SIZE + 1]);
    for number in 0..SECTOR_BYTES {
        assert_eq!(rig.next_change(), if number == 0 { SEARCH_TIME } else { 64 });
        assert_eq!((rig.chip.status, rig.chip.read(DATA)), (0x8C, Some(12)));
        assert!(!rig.chip.interrupt());
    }
    assert!(rig.next_change() >= 2 * 64);
    assert_eq!(rig.chip.status, 0x98);
    assert_eq!((rig.next_change(), rig.chip.status), (16, 0x18));
    assert_eq!((rig.chip.read(RESULT), rig.chip.status), (Some(DONE), 0));
}

#[test]
fn the_interrupt_drops_before_it_rises_for_a_late_byte() {
    let mut rig = Rig::new();
    rig.send(READ_DATA, &[0, 0, SIZE + 1]);
    let statuses = [(); 4].map(|()| (rig.next_change(), rig.chip.status).1);
    assert_eq!((statuses, rig.chip.result), ([0x8C, 0x80, 0x98, 0x18], LATE));
}

#[test]
fn a_write_changes_its_sectors_up_to_the_end_of_the_track_and_no_others() {
    let mut rig = Rig::new();
    let mut expected = rig.drives.clone();
    expected[0].track = 2;
    expected[0].bytes[28 * SECTOR_BYTES..30 * SECTOR_BYTES].fill(0xAA);
    assert_eq!(rig.run(WRITE_DELETED_DATA, &[2, 8, SIZE + 3]).1, SECTOR_NOT_FOUND);
    assert!(rig.drives == expected);
}

#[test]
fn a_protected_disc_is_read_but_neither_written_nor_formatted() {
    let mut rig = Rig::new();
    rig.drives[0].is_protected = true;
    let before = rig.drives.clone();
    assert_eq!(rig.run(WRITE_DATA, &[0, 0, SIZE + 1]), (vec![], WRITE_PROTECTED));
    assert_eq!(rig.run(FORMAT, &[0, 16, SIZE + 10, 0, 16]), (vec![], WRITE_PROTECTED));
    assert_eq!(rig.run(READ_ANY_DATA, &[0, 3, SIZE + 1]), (vec![3; 256], DONE));
    assert_eq!(rig.drive_status() & !INDEX, 0x0E);
    assert!(rig.drives == before);
}

#[test]
fn a_head_that_is_not_where_it_is_believed_to_be_is_found_again_at_track_0() {
    let mut rig = Rig::new();
    rig.drives[0].track = 1;
    assert_eq!(rig.run(READ_DATA, &[2, 0, SIZE + 1]), (vec![], SECTOR_NOT_FOUND));
    assert_eq!(rig.run(READ_ID, &[2, 0, 2]), (vec![3, 0, 0, 1, 3, 0, 1, 1], DONE));
    assert_eq!(rig.run(SEEK, &[0]).1, DONE);
    assert_eq!(rig.run(READ_DATA, &[2, 0, SIZE + 1]), (vec![20; 256], DONE));
}

#[test]
fn the_motor_stops_after_the_idle_turns_which_writing_a_register_does_not_prolong() {
    let mut rig = Rig::new();
    rig.advance(3 * TURN_TIME - 1);
    assert_eq!(rig.drive_status() & READY[0], READY[0]);
    rig.advance(3 * TURN_TIME - 1);
    rig.send(WRITE_SPECIAL, &[OUTPUT_PORT, DRIVE_0 | SIDE | MOTOR]);
    rig.advance(1);
    assert_eq!(rig.chip.special(OUTPUT_PORT), SIDE);
    assert_eq!(rig.run(SEEK, &[1]).1, NOT_READY);

    rig.send(WRITE_SPECIAL, &[OUTPUT_PORT, DRIVE_0 | MOTOR]);
    rig.send(SPECIFY, &[0x0D, 20, 5, 0xFA]);
    rig.advance(100 * TURN_TIME);
    assert_eq!(rig.run(SEEK, &[1]).1, DONE);
}

#[test]
fn the_index_hole_passes_once_a_turn() {
    let mut rig = Rig::new();
    let sees_hole = |_: &u32| {
        rig.advance(INDEX_TIME);
        rig.drive_status() & INDEX != 0
    };
    assert_eq!((1..=100).filter(sees_hole).collect::<Vec<_>>(), [50, 100]);
}

#[test]
fn a_drive_that_has_been_opened_is_not_ready_until_that_has_been_seen() {
    let mut rig = Rig::new();
    rig.drives[0].was_opened = true;
    assert_eq!(rig.run(VERIFY, &[0, 0, SIZE + 1]).1, NOT_READY);
    assert_eq!([(); 2].map(|()| rig.drive_status() & READY[0]), [0, READY[0]]);
}

#[test]
fn a_command_is_ignored_while_another_runs_or_the_chip_is_held_in_reset() {
    let mut rig = Rig::new();
    rig.send(SEEK, &[3]);
    rig.send(SEEK, &[1]);
    assert_eq!(rig.drives[0].track, 3);
    rig.chip.write(RESET, 1, &mut rig.drives);
    rig.send(READ_DRIVE_STATUS, &[]);
    rig.advance(TURN_TIME);
    assert_eq!([rig.chip.status, rig.chip.special(OUTPUT_PORT), rig.chip.special(TRACK_REGISTERS[0])], [0, 0, 3]);
}
