//! Everything that the menu offers or a shortcut does: its words, its place in the menu and its key.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Menu,
    Shelf,
    Open,
    RunAgain,
    Deck,
    Break,
    SwitchOn,
    Quit,
    Pause,
    Step,
    Rewind,
    FastForward,
    Speed,
    Debug,
    QuickSave,
    QuickLoad,
    SaveSlot,
    LoadSlot,
    SaveStateFile,
    LoadStateFile,
    Resume,
    Paste,
    CopyScreen,
    CopyProgram,
    ShowKeyboard,
    Layout,
    Arrows,
    Remap,
    ForgetRemapping,
    Screenshot,
    RecordGif,
    RecordWav,
    RecordPlay,
    FullScreen,
    EvenPixels,
    ScanLines,
    Monitor,
    StatusLine,
    Volume,
    Mute,
    Microphone,
}

impl Action {
    pub fn label(self) -> &'static str {
        items().find(|item| item.action == self).map_or("", |item| item.label)
    }

    /// Whether its shortcut can be used under a menu or a dialog without closing that.
    pub fn leaves_screen_open(self) -> bool {
        use Action as A;
        matches!(self, A::FullScreen | A::Mute | A::Screenshot | A::FastForward | A::Arrows | A::Pause)
    }

    /// Whether it works on the machine in a way that is to be seen, so that the shelf must give way.
    pub fn leaves_shelf(self) -> bool {
        use Action as A;
        matches!(self, A::Break | A::Deck | A::Step | A::Rewind | A::Paste | A::ShowKeyboard | A::Debug)
    }
}

pub struct Item {
    pub action: Action,
    /// Its name under `[shortcuts]` in the settings.
    pub name: &'static str,
    pub label: &'static str,
    /// The default shortcut, or nothing.
    pub shortcut: &'static str,
    pub help: &'static str,
}

const fn item(
    action: Action,
    name: &'static str,
    label: &'static str,
    shortcut: &'static str,
    help: &'static str,
) -> Item {
    Item { action, name, label, shortcut, help }
}

const OPEN_MENU: Item = item(Action::Menu, "menu", "Menu", "F1", "");

#[rustfmt::skip]
pub const MENUS: &[(&str, &[Item])] = {
    use Action as A;
    &[
        ("Atom", &[
            item(A::Shelf, "shelf", "The shelf", "F2", "Programs to pick from. The machine waits meanwhile."),
            item(A::Open, "open", "Open a file…", "F3", "Loads and runs a tape, a listing or a saved state."),
            item(A::RunAgain, "run_again", "Run the file again", "", "Reads the open file afresh and starts it."),
            item(A::Deck, "deck", "Tape deck…", "Shift+F3", "Inserts, plays, stops and winds a tape."),
            item(A::Break, "break", "BREAK", "F12", "Restarts the Atom. OLD then brings a BASIC program back."),
            item(A::SwitchOn, "switch_on", "Switch off and on", "", "Starts afresh at the prompt, with memory empty."),
            item(A::Quit, "quit", "Quit", "Ctrl+Shift+Q", "The session is kept, and can be resumed next time."),
        ]),
        ("Time", &[
            item(A::Pause, "pause", "Pause", "F6", "Stops the machine until this is chosen again."),
            item(A::Step, "step", "Step one frame", "Shift+F6", "Pauses, and runs a sixtieth of a second."),
            item(A::Rewind, "rewind", "Rewind", "F7", "Hold the key to go back in time. From here: five seconds."),
            item(A::FastForward, "fast_forward", "Fast-forward", "F8", "Hold the key, or switch it on from here."),
            item(A::Speed, "speed", "Speed", "", "A real Atom is 100%."),
            item(A::Debug, "debug", "Stop in the debugger", "Ctrl+Shift+D", "For an Atom started by atom debug."),
        ]),
        ("States", &[
            item(A::QuickSave, "quick_save", "Quick save", "F5", "Saves the whole machine in the current slot."),
            item(A::QuickLoad, "quick_load", "Quick load", "F9", "Goes back to the state in the current slot."),
            item(A::SaveSlot, "save_slot", "Save in a slot…", "", "There are eight slots, each with a picture."),
            item(A::LoadSlot, "load_slot", "Load from a slot…", "", "There are eight slots, each with a picture."),
            item(A::SaveStateFile, "save_state", "Save to a file…", "", "A state to keep, or to give to someone."),
            item(A::LoadStateFile, "load_state", "Load from a file…", "", "Opens the folder of saved states."),
            item(A::Resume, "resume", "Resume a session…", "", "The machine as it was when it was closed or replaced."),
        ]),
        ("Text", &[
            item(A::Paste, "paste", "Paste", "Ctrl+Shift+V", "Types the clipboard's text at full speed. Esc stops it."),
            item(A::CopyScreen, "copy_screen", "Copy the screen", "Ctrl+Shift+C", "The 16 lines of text."),
            item(A::CopyProgram, "copy_program", "Copy the program", "Ctrl+Shift+L", "The whole BASIC listing."),
        ]),
        ("Keys", &[
            item(A::ShowKeyboard, "keyboard", "Show the keyboard", "F4", "The Atom's keys, and this program's."),
            item(A::Layout, "layout", "Layout", "", "By the character on the cap, or by its position on a real Atom."),
            item(A::Arrows, "arrows", "Arrow keys", "Shift+F4", "As the joystick, they have Space for fire."),
            item(A::Remap, "remap", "Remap a key or button…", "", "For this program, or for all of them."),
            item(A::ForgetRemapping, "forget_remapping", "Forget all remapping", "", "Goes back to the usual keys."),
        ]),
        ("Capture", &[
            item(A::Screenshot, "screenshot", "Screenshot", "F10", "Saves the picture as a PNG file."),
            item(A::RecordGif, "record_gif", "Record a GIF", "Shift+F10", "An animation, until it is switched off."),
            item(A::RecordWav, "record_wav", "Record the sound", "", "A WAV file, until it is switched off."),
            item(A::RecordPlay, "record_play", "Record a test", "", "Your play, as a script that atom test replays."),
        ]),
        ("Picture", &[
            item(A::FullScreen, "full_screen", "Full screen", "F11", "The picture alone, on the whole screen."),
            item(A::EvenPixels, "even_pixels", "Even pixels", "", "Off, the picture grows to fit the window exactly."),
            item(A::ScanLines, "scan_lines", "Scan lines", "", "Dark gaps between the lines, as on a television."),
            item(A::Monitor, "monitor", "Monitor", "", "An Atom as sold was monochrome; colour needed a board."),
            item(A::StatusLine, "status_line", "Status line", "", "Off, it appears only when it has news."),
        ]),
        ("Sound", &[
            item(A::Volume, "volume", "Volume", "", "The speaker's loudness."),
            item(A::Mute, "mute", "Mute", "Ctrl+Shift+M", "Recordings keep their sound."),
            item(A::Microphone, "microphone", "Microphone", "", "Feeds the host's sound input to the cassette socket."),
        ]),
    ]
};

pub fn items() -> impl Iterator<Item = &'static Item> {
    MENUS.iter().flat_map(|menu| menu.1).chain([&OPEN_MENU])
}
