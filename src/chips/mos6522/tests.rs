use super::*;

fn via_after(writes: &[(u8, u8)]) -> Via {
    let mut via = Via::default();
    for &(register, data) in writes {
        via.tick();
        via.write(register, data);
    }
    via
}

/// What `look` sees in each of the next cycles.
fn trace<T>(via: &mut Via, cycles: usize, look: impl Fn(&Via) -> T) -> Vec<T> {
    let mut tick = || {
        via.tick();
        look(via)
    };
    (0..cycles).map(|_| tick()).collect()
}

/// The cycles, counted from 1, in which `look` differs from the cycle before.
fn changes<T: PartialEq>(via: &mut Via, cycles: usize, look: impl Fn(&Via) -> T) -> Vec<usize> {
    let mut seen = vec![look(via)];
    seen.extend(trace(via, cycles, look));
    (1..seen.len()).filter(|&cycle| seen[cycle] != seen[cycle - 1]).collect()
}

#[test]
fn timer_1_reloads_and_timer_2_runs_on() {
    let mut via = via_after(&[(T1C_L, 2), (T1C_H, 0)]);
    assert_eq!(trace(&mut via, 6, |via| via.peek(T1C_L)), [2, 1, 0, 0xFF, 2, 1]);
    let mut via = via_after(&[(T2C_L, 2), (T2C_H, 0)]);
    assert_eq!(trace(&mut via, 6, |via| via.peek(T2C_L)), [2, 1, 0, 0xFF, 0xFE, 0xFD]);
}

#[test]
fn irq_falls_two_cycles_after_the_count() {
    for (low, high) in [(T1C_L, T1C_H), (T2C_L, T2C_H)] {
        assert_eq!(changes(&mut via_after(&[(IER, 0xE0), (low, 5), (high, 0)]), 20, Via::irq), [7]);
    }
}

#[test]
fn an_access_in_the_time_out_cycle_cannot_clear_the_flag() {
    let mut via = via_after(&[(T1C_L, 5), (T1C_H, 0)]);
    via.advance(7);
    via.read(T1C_L);
    assert_eq!(via.peek(IFR), T1_FLAG);
    via.tick();
    via.read(T1C_L);
    assert_eq!(via.peek(IFR), 0);
}

#[test]
fn a_latch_written_in_the_time_out_cycle_is_in_time() {
    let mut via = via_after(&[(T1C_L, 5), (T1C_H, 0)]);
    via.advance(7);
    via.write(T1L_L, 40);
    assert_eq!(trace(&mut via, 2, |via| via.peek(T1C_L)), [40, 39]);
}

#[test]
fn one_shot_on_either_side_of_an_acr_write_in_the_time_out_cycle_disarms() {
    for (old, new, flags_again) in [(0x40, 0x00, false), (0x00, 0x40, false), (0x40, 0x40, true)] {
        let mut via = via_after(&[(ACR, old), (T1C_L, 5), (T1C_H, 0)]);
        via.advance(7);
        via.write(ACR, new);
        via.tick();
        via.write(IFR, T1_FLAG);
        via.advance(30);
        assert_eq!(via.peek(IFR) == T1_FLAG, flags_again, "ACR {old:02X} then {new:02X}");
    }
}

#[test]
fn pb7_gives_one_pulse_or_a_square_wave() {
    let pb7 = |via: &Via| via.port_b() & PB7;
    assert_eq!(changes(&mut via_after(&[(ACR, 0x80), (T1C_L, 3), (T1C_H, 0)]), 16, pb7), [5]);
    assert_eq!(changes(&mut via_after(&[(ACR, 0xC0), (T1C_L, 3), (T1C_H, 0)]), 16, pb7), [5, 10, 15]);
}

#[test]
fn pulse_counting_starts_a_cycle_late_and_counts_falls_of_pb6() {
    let mut via = via_after(&[(T2C_L, 3), (T2C_H, 0), (ACR, T2_COUNTS_PULSES)]);
    assert_eq!(trace(&mut via, 3, |via| via.peek(T2C_L)), [2, 2, 2]);
    via.drive_port_b(!PB6);
    via.drive_port_b(0xFF);
    via.write(DDRB, PB6);
    assert_eq!((via.peek(T2C_L), via.peek(IFR)), (0, 0));
    via.write(ORB, PB6);
    via.write(ORB, 0);
    assert_eq!(via.peek(IFR), T2_FLAG);
}

#[test]
fn the_cpu_clock_shifts_from_the_second_cycle() {
    let mut via = via_after(&[(ACR, 0b110 << 2), (SR, 0b1011_0001)]);
    assert_eq!(changes(&mut via.clone(), 30, Via::cb1), (2..=17).collect::<Vec<_>>());
    assert_eq!(changes(&mut via.clone(), 30, |via| via.peek(IFR)), [17]);
    let bits: Vec<_> = trace(&mut via, 16, |via| u8::from(via.cb2())).into_iter().skip(1).step_by(2).collect();
    assert_eq!(bits, [1, 0, 1, 1, 0, 0, 0, 1]);
    assert_eq!(via.peek(SR), 0b1011_0001);
}

#[test]
fn timer_2_clocks_an_edge_two_cycles_after_each_ff() {
    let mut via = via_after(&[(T2C_L, 3), (T2C_H, 2), (ACR, 0b001 << 2), (SR, 0)]);
    assert_eq!(trace(&mut via.clone(), 5, |via| via.peek(T2C_L)), [1, 0, 0xFF, 3, 2]);
    assert_eq!(changes(&mut via, 200, Via::cb1), (5..=80).step_by(5).collect::<Vec<_>>());
    assert_eq!((via.peek(SR), via.peek(IFR)), (0xFF, SR_FLAG | T2_FLAG));
}

#[test]
fn the_endless_mode_sets_no_flag() {
    let mut via = via_after(&[(T2C_L, 0), (T2C_H, 0xFF), (ACR, 0b100 << 2), (SR, 0x0F)]);
    assert_eq!(changes(&mut via, 100, Via::cb1).len(), 50);
    assert_eq!(via.peek(IFR), 0);
}

#[test]
fn cb1_shifts_in_from_cb2() {
    let mut via = via_after(&[(ACR, 0b011 << 2), (SR, 0)]);
    for bit in (0..8).rev() {
        assert_eq!(via.peek(IFR) & SR_FLAG, 0);
        via.drive_cb1(false);
        via.drive_cb2(0xA6 >> bit & 1 != 0);
        via.drive_cb1(true);
    }
    assert_eq!((via.peek(SR), via.peek(IFR) & SR_FLAG), (0xA6, SR_FLAG));
}

#[test]
fn a_handshake_lasts_until_the_active_edge() {
    let mut via = via_after(&[(PCR, 0x09), (ORA, 1)]);
    via.advance(10);
    via.drive_ca1(false);
    assert_eq!((via.ca2(), via.peek(IFR)), (false, 0));
    via.drive_ca1(true);
    assert_eq!((via.ca2(), via.peek(IFR)), (true, CA1_FLAG));
    via.read(0xF);
    assert_eq!((via.ca2(), via.peek(IFR)), (true, CA1_FLAG));
    via.read(ORA);
    assert_eq!((via.ca2(), via.peek(IFR)), (false, 0));
}

#[test]
fn only_a_write_of_port_b_pulses_cb2() {
    let mut via = via_after(&[(PCR, 0xA0)]);
    via.read(ORB);
    assert!(via.cb2());
    via.write(ORB, 0);
    assert!(!via.cb2());
    via.advance(1);
    assert!(via.cb2());
}

#[test]
fn an_independent_flag_outlives_a_port_access() {
    for (pcr, left) in [(0x00, 0), (0x02, CA2_FLAG)] {
        let mut via = via_after(&[(PCR, pcr)]);
        via.drive_ca2(false);
        assert_eq!(via.peek(IFR), CA2_FLAG);
        via.read(ORA);
        assert_eq!(via.peek(IFR), left);
    }
}

#[test]
fn the_active_edge_latches_the_inputs() {
    let mut via = via_after(&[(ACR, LATCH_A | LATCH_B), (DDRB, 0x0F)]);
    via.drive_port_a(0x12);
    via.drive_port_b(0x34);
    via.drive_ca1(false);
    via.drive_cb1(false);
    via.drive_port_a(0xEE);
    via.drive_port_b(0xEE);
    via.write(ORB, 0x05);
    assert_eq!((via.read(ORA), via.read(ORB)), (0x12, 0x35));
}

#[test]
fn reset_disarms_the_timers_and_keeps_them_counting() {
    let mut via = via_after(&[(IER, 0xFF), (ACR, 0x40), (T1C_L, 9), (T1C_H, 0)]);
    via.reset();
    via.advance(13);
    assert_eq!([T1C_L, T1L_L, ACR, IFR, IER].map(|register| via.peek(register)), [8, 9, 0, 0, 0x80]);
}
