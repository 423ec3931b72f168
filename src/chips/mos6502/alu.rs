//! What each instruction does to its operand `m` and the registers. Those that return a byte write it back.

use super::registers::{DECIMAL, NEGATIVE, OVERFLOW, Registers};

/// The bits that ANE and LXA force into A. They differ from chip to chip; this is the usual choice.
const UNSTABLE_BITS: u8 = 0xEE;

pub fn lda(r: &mut Registers, m: u8) {
    r.a = r.test(m);
}

pub fn ldx(r: &mut Registers, m: u8) {
    r.x = r.test(m);
}

pub fn ldy(r: &mut Registers, m: u8) {
    r.y = r.test(m);
}

pub fn ora(r: &mut Registers, m: u8) {
    lda(r, r.a | m);
}

pub fn and(r: &mut Registers, m: u8) {
    lda(r, r.a & m);
}

pub fn eor(r: &mut Registers, m: u8) {
    lda(r, r.a ^ m);
}

pub fn cmp(r: &mut Registers, m: u8) {
    compare(r, r.a, m);
}

pub fn cpx(r: &mut Registers, m: u8) {
    compare(r, r.x, m);
}

pub fn cpy(r: &mut Registers, m: u8) {
    compare(r, r.y, m);
}

pub fn bit(r: &mut Registers, m: u8) {
    r.set_negative_and_zero(m, r.a & m);
    r.set_flag(OVERFLOW, m & OVERFLOW != 0);
}

pub fn nop(_: &mut Registers, _: u8) {}

#[inline(always)]
pub fn adc(r: &mut Registers, m: u8) {
    if r.flag(DECIMAL) {
        add_decimal(r, m);
    } else {
        add_binary(r, m);
    }
}

#[inline(always)]
pub fn sbc(r: &mut Registers, m: u8) {
    if r.flag(DECIMAL) {
        subtract_decimal(r, m);
    } else {
        add_binary(r, !m);
    }
}

pub fn asl(r: &mut Registers, m: u8) -> u8 {
    r.carry = m & 0x80 != 0;
    r.test(m << 1)
}

pub fn lsr(r: &mut Registers, m: u8) -> u8 {
    r.carry = m & 1 != 0;
    r.test(m >> 1)
}

pub fn rol(r: &mut Registers, m: u8) -> u8 {
    let result = m << 1 | u8::from(r.carry);
    r.carry = m & 0x80 != 0;
    r.test(result)
}

pub fn ror(r: &mut Registers, m: u8) -> u8 {
    let result = m >> 1 | u8::from(r.carry) << 7;
    r.carry = m & 1 != 0;
    r.test(result)
}

pub fn inc(r: &mut Registers, m: u8) -> u8 {
    r.test(m.wrapping_add(1))
}

pub fn dec(r: &mut Registers, m: u8) -> u8 {
    r.test(m.wrapping_sub(1))
}

/// Defines the undocumented instructions that modify memory and then use the result.
macro_rules! combined {
    ($($name:ident = $modify:ident then $use:ident;)*) => {$(
        pub fn $name(r: &mut Registers, m: u8) -> u8 {
            let result = $modify(r, m);
            $use(r, result);
            result
        }
    )*};
}

combined! {
    slo = asl then ora;
    rla = rol then and;
    sre = lsr then eor;
    rra = ror then adc;
    dcp = dec then cmp;
    isc = inc then sbc;
}

pub fn lax(r: &mut Registers, m: u8) {
    lda(r, m);
    r.x = m;
}

pub fn las(r: &mut Registers, m: u8) {
    r.s &= m;
    lax(r, r.s);
}

pub fn anc(r: &mut Registers, m: u8) {
    and(r, m);
    r.carry = r.negative();
}

pub fn alr(r: &mut Registers, m: u8) {
    r.a = lsr(r, r.a & m);
}

pub fn sbx(r: &mut Registers, m: u8) {
    r.x = compare(r, r.a & r.x, m);
}

pub fn ane(r: &mut Registers, m: u8) {
    lda(r, (r.a | UNSTABLE_BITS) & r.x & m);
}

pub fn lxa(r: &mut Registers, m: u8) {
    lax(r, (r.a | UNSTABLE_BITS) & m);
}

pub fn arr(r: &mut Registers, m: u8) {
    let anded = r.a & m;
    r.a = ror(r, anded);
    r.set_flag(OVERFLOW, (anded ^ r.a) & OVERFLOW != 0);
    r.carry = anded & NEGATIVE != 0;
    if r.flag(DECIMAL) {
        if anded & 0x0F >= 5 {
            r.a = r.a & 0xF0 | r.a.wrapping_add(6) & 0x0F;
        }
        r.carry = anded >= 0x50;
        if r.carry {
            r.a = r.a.wrapping_add(0x60);
        }
    }
}

fn compare(r: &mut Registers, register: u8, m: u8) -> u8 {
    r.carry = register >= m;
    r.test(register.wrapping_sub(m))
}

#[inline(always)]
fn add_binary(r: &mut Registers, m: u8) {
    let sum = u16::from(r.a) + u16::from(m) + u16::from(r.carry);
    r.set_flag(OVERFLOW, overflows(r.a, m, sum as u8));
    r.carry = sum > 0xFF;
    lda(r, sum as u8);
}

fn overflows(a: u8, b: u8, sum: u8) -> bool {
    (a ^ sum) & (b ^ sum) & NEGATIVE != 0
}

/// Z comes from the binary sum; N and V from the sum with only its low digit corrected.
#[inline(always)]
fn add_decimal(r: &mut Registers, m: u8) {
    let carry = u8::from(r.carry);
    let low = (r.a & 0x0F) + (m & 0x0F) + carry;
    let low = if low > 9 { (low + 6) & 0x0F | 0x10 } else { low };
    let sum = u16::from(r.a & 0xF0) + u16::from(m & 0xF0) + u16::from(low);
    r.set_negative_and_zero(sum as u8, r.a.wrapping_add(m).wrapping_add(carry));
    r.set_flag(OVERFLOW, overflows(r.a, m, sum as u8));
    r.carry = sum >= 0xA0;
    r.a = if r.carry { sum + 0x60 } else { sum } as u8;
}

/// All the flags come from the binary difference.
#[inline(always)]
fn subtract_decimal(r: &mut Registers, m: u8) {
    let low = i16::from(r.a & 0x0F) - i16::from(m & 0x0F) - i16::from(!r.carry);
    let low = if low < 0 { ((low - 6) & 0x0F) - 0x10 } else { low };
    let difference = i16::from(r.a & 0xF0) - i16::from(m & 0xF0) + low;
    add_binary(r, !m);
    r.a = if difference < 0 { difference - 0x60 } else { difference } as u8;
}
