//! What minifb, the Linux kernel and X11 call each key.

use atom::frontend::input::HostKey;

/// Takes each key's name, which is also minifb's, the kernel's code for its position, and X11's symbol for its cap.
macro_rules! keys {
    ($($key:ident $code:literal $symbol:ident,)*) => {
        pub fn from_minifb(key: minifb::Key) -> Option<HostKey> {
            Some(match key { $(minifb::Key::$key => HostKey::$key,)* _ => return None })
        }

        #[cfg(target_os = "linux")]
        pub fn from_position(code: u8) -> Option<HostKey> {
            Some(match code { $($code => HostKey::$key,)* _ => return None })
        }

        #[cfg(target_os = "linux")]
        pub fn from_symbol(symbol: xkeysym::Keysym) -> Option<HostKey> {
            Some(match symbol { $(xkeysym::Keysym::$symbol => HostKey::$key,)* _ => return None })
        }
    };
}

keys! {
    Escape 1 Escape, Key1 2 _1, Key2 3 _2, Key3 4 _3, Key4 5 _4, Key5 6 _5, Key6 7 _6, Key7 8 _7, Key8 9 _8, Key9 10 _9,
    Key0 11 _0, Minus 12 minus, Equal 13 equal, Backspace 14 BackSpace,
    Tab 15 Tab, Q 16 q, W 17 w, E 18 e, R 19 r, T 20 t, Y 21 y, U 22 u, I 23 i, O 24 o, P 25 p,
    LeftBracket 26 bracketleft, RightBracket 27 bracketright, Enter 28 Return,
    LeftCtrl 29 Control_L, A 30 a, S 31 s, D 32 d, F 33 f, G 34 g, H 35 h, J 36 j, K 37 k, L 38 l,
    Semicolon 39 semicolon, Apostrophe 40 apostrophe, Backquote 41 grave,
    LeftShift 42 Shift_L, Backslash 43 backslash, Z 44 z, X 45 x, C 46 c, V 47 v, B 48 b, N 49 n, M 50 m,
    Comma 51 comma, Period 52 period, Slash 53 slash, RightShift 54 Shift_R,
    NumPadAsterisk 55 KP_Multiply, LeftAlt 56 Alt_L, Space 57 space, CapsLock 58 Caps_Lock,
    F1 59 F1, F2 60 F2, F3 61 F3, F4 62 F4, F5 63 F5, F6 64 F6, F7 65 F7, F8 66 F8, F9 67 F9, F10 68 F10,
    ScrollLock 70 Scroll_Lock, NumPad7 71 KP_7, NumPad8 72 KP_8, NumPad9 73 KP_9, NumPadMinus 74 KP_Subtract,
    NumPad4 75 KP_4, NumPad5 76 KP_5, NumPad6 77 KP_6, NumPadPlus 78 KP_Add, NumPad1 79 KP_1, NumPad2 80 KP_2,
    NumPad3 81 KP_3, NumPad0 82 KP_0, NumPadDot 83 KP_Decimal, F11 87 F11, F12 88 F12, NumPadEnter 96 KP_Enter,
    RightCtrl 97 Control_R, NumPadSlash 98 KP_Divide, RightAlt 100 Alt_R,
    Home 102 Home, Up 103 Up, PageUp 104 Page_Up, Left 105 Left, Right 106 Right, End 107 End, Down 108 Down,
    PageDown 109 Page_Down, Insert 110 Insert, Delete 111 Delete, Pause 119 Pause,
    LeftSuper 125 Super_L, RightSuper 126 Super_R, Menu 127 Menu,
}
