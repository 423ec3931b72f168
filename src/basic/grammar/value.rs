//! What can be known of an integer expression without running the program.

/// One of the numbers `offset + n * stride`. With a stride of 0 it is a constant.
///
/// That is enough to tell which lines `GOSUB(1000+100*E)` can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value {
    offset: i32,
    stride: u32,
}

impl Value {
    pub const UNKNOWN: Self = Self { offset: 0, stride: 1 };

    pub(super) fn exactly(offset: i32) -> Self {
        Self { offset, stride: 0 }
    }

    pub fn constant(self) -> Option<i32> {
        (self.stride == 0).then_some(self.offset)
    }

    /// An address, or a line number, is the low 16 bits of a value.
    pub fn address(self) -> Option<u16> {
        self.constant().map(|number| number as u16)
    }

    /// IF and UNTIL look only at the low byte.
    pub(super) fn truth(self) -> Option<bool> {
        self.constant().map(|number| number as u8 != 0)
    }

    pub fn may_be(self, number: i32) -> bool {
        number.abs_diff(self.offset).is_multiple_of(self.stride)
    }

    pub(super) fn map(self, function: impl FnOnce(i32) -> i32) -> Self {
        self.constant().map_or(Self::UNKNOWN, |number| Self::exactly(function(number)))
    }

    pub(super) fn negated(self) -> Self {
        Self { offset: self.offset.wrapping_neg(), ..self }
    }

    /// The result of a binary operator.
    pub(super) fn apply(self, operator: u8, right: Self) -> Self {
        match (operator, self.constant(), right.constant()) {
            (b'+', ..) => {
                Self { offset: self.offset.wrapping_add(right.offset), stride: gcd(self.stride, right.stride) }
            }
            (b'-', ..) => self.apply(b'+', right.negated()),
            (b'*', _, Some(factor)) => self.times(factor),
            (b'*', Some(factor), _) => right.times(factor),
            (b'/', Some(left), Some(right)) if right != 0 && left != i32::MIN => Self::exactly(left / right),
            (b'%', Some(left), Some(right)) if right != 0 && left != i32::MIN => Self::exactly(left % right),
            (b'&', Some(left), Some(right)) => Self::exactly(left & right),
            (b'|', Some(left), Some(right)) => Self::exactly(left | right),
            (b':', Some(left), Some(right)) => Self::exactly(left ^ right),
            _ => Self::UNKNOWN,
        }
    }

    /// A comparison, AND and OR each give their left operand with its low byte replaced.
    pub(super) fn with_low_byte(self, right: Self, low_byte: impl FnOnce(i32, i32) -> i32) -> Self {
        right.constant().map_or(Self::UNKNOWN, |right| self.map(|left| left & !0xFF | low_byte(left, right) & 0xFF))
    }

    fn times(self, factor: i32) -> Self {
        let product = self.offset.checked_mul(factor).filter(|&product| product != i32::MIN);
        let stride = self.stride.checked_mul(factor.unsigned_abs());
        product.zip(stride).map_or(Self::UNKNOWN, |(offset, stride)| Self { offset, stride })
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
