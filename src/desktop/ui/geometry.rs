//! Points and rectangles, and the few ways in which layouts cut them up.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Smaller by `across` at the left and right, and by `down` at the top and bottom.
    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, (self.width - 2 * across).max(0), (self.height - 2 * down).max(0))
    }

    /// A rectangle of at most this size, in the middle of this one.
    pub fn centred(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Self::new(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
    }

    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, (self.right().min(other.right()) - x).max(0), (self.bottom().min(other.bottom()) - y).max(0))
    }

    /// Takes a strip off the top, and returns it. The other three sides work in the same way.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self { height: height.min(self.height), ..*self };
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self { width: width.min(self.width), ..*self };
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }
}
