//! What the user does to a screen or a widget.

use atom::frontend::input::{Button, HostKey};

use super::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key went down or repeated. A gamepad comes as the arrow keys, Enter and Esc.
    Key(HostKey),
    /// The character that a key gave. It follows the `Key`.
    Text(char),
    /// A gamepad's button as itself, for a screen that takes every key.
    Button(Button),
    Hover(Point),
    Click(Point),
    /// Steps of the wheel, downwards.
    Scroll(i32),
}
