//! Everything that the menu offers or a shortcut does: its label, its place in the menu and its default key.
//! The front end carries the actions out.

pub struct Item {
    pub action: Action,
    /// Its name under `[shortcuts]` in the settings.
    pub name: &'static str,
    pub label: &'static str,
    /// The default shortcut, or an empty string.
    pub shortcut: &'static str,
    pub help: &'static str,
}

/// Declares [`Action`] and [`MENUS`] from one table. A row holds the fields of an [`Item`], in order.
macro_rules! menus {
    ($($title:literal { $($action:ident $name:literal $label:literal $shortcut:literal $help:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Action {
            Menu,
            $($($action,)*)*
        }

        /// Each menu's title and items.
        pub const MENUS: &[(&str, &[Item])] = &[$(($title, &[
            $(Item { action: Action::$action, name: $name, label: $label, shortcut: $shortcut, help: $help }),*
        ])),*];
    };
}

menus! {
    "Atom" {
        Shelf "shelf" "The shelf" "F2" "Programs to pick from. The machine waits meanwhile.",
        Open "open" "Open a file…" "F3" "Loads and runs a tape, a disc, a listing or a saved state.",
        RunAgain "run_again" "Run the file again" "" "Reads the open file afresh and starts it.",
        Deck "deck" "Tape deck…" "Shift+F3" "Inserts, plays, stops and winds a tape.",
        Drives "drives" "Disc drives…" "" "Inserts, makes, protects and ejects discs.",
        Break "break" "BREAK" "F12" "Restarts the Atom. OLD then brings a BASIC program back.",
        SwitchOn "switch_on" "Switch off and on" "" "Starts afresh at the prompt, with memory empty.",
        Quit "quit" "Quit" "Ctrl+Shift+Q" "The session is kept, and can be resumed next time.",
    }
    "Machine" {
        Ram "ram" "RAM" "" "2K as sold, 12K with every socket filled, or the full 40K of today.",
        OwnFirmware "own_firmware" "Your own firmware" "" "The ROMs in the folder below, not the built-in ones.",
        RomFolder "rom_dir" "Its folder…" "" "For abasic.rom, akernel.rom, afloat.rom, dosrom.rom and ramrom.rom.",
        UtilityRom "utility_rom" "Utility ROM" "" "A ROM of your own at #A000, such as P-Charme.",
        Card "card" "Memory card" "" "An AtoMMC with a folder as its card, in place of discs.",
        Discs "discs" "Disc pack" "" "Fitted at the prompt, with the discs that you left in its drives.",
        Board "board" "RAM/ROM board" "" "Banks at #A000; with your ramrom.rom, BBC BASIC too.",
        Snow "snow" "Snow" "" "The specks made when the processor uses video RAM.",
        Restart "restart" "Restart with this machine" "" "All but snow waits for this, or for the next program.",
    }
    "Time" {
        Pause "pause" "Pause" "F6" "Stops the machine until this is chosen again.",
        Step "step" "Step one frame" "Shift+F6" "Pauses, and runs a sixtieth of a second.",
        Rewind "rewind" "Rewind" "F7" "Hold the key to go back in time. From here: five seconds.",
        FastForward "fast_forward" "Fast-forward" "F8" "Hold the key, or switch it on from here.",
        Speed "speed" "Speed" "" "A real Atom is 100%.",
        Debug "debug" "Stop in the debugger" "Ctrl+Shift+D" "For an Atom started by atom debug.",
    }
    "States" {
        QuickSave "quick_save" "Quick save" "F5" "Saves the whole machine in the current slot.",
        QuickLoad "quick_load" "Quick load" "F9" "Goes back to the state in the current slot.",
        SaveSlot "save_slot" "Save in a slot…" "" "There are eight slots, each with a picture.",
        LoadSlot "load_slot" "Load from a slot…" "" "There are eight slots, each with a picture.",
        SaveStateFile "save_state" "Save to a file…" "" "A state to keep, or to give to someone.",
        LoadStateFile "load_state" "Load from a file…" "" "Opens the folder of saved states.",
        Resume "resume" "Resume a session…" "" "The machine as it was when it was closed or replaced.",
    }
    "Text" {
        Paste "paste" "Paste" "Ctrl+Shift+V" "Types the clipboard's text at full speed. Esc stops it.",
        CopyScreen "copy_screen" "Copy the screen" "Ctrl+Shift+C" "The 16 lines of text.",
        CopyProgram "copy_program" "Copy the program" "Ctrl+Shift+L" "The whole BASIC listing.",
        Listing "listing" "Show the listing" "Shift+F2" "The program beside the machine, with its faults marked.",
    }
    "Keys" {
        ShowKeyboard "keyboard" "Show the keyboard" "F4" "The Atom's keys, and this program's.",
        Layout "layout" "Layout" "" "By the character on the cap, or by its position on a real Atom.",
        Arrows "arrows" "Arrow keys" "Shift+F4" "As the joystick, they have Space for fire.",
        Remap "remap" "Remap a key or button…" "" "For this program, or for all of them.",
        ForgetRemapping "forget_remapping" "Forget all remapping" "" "Goes back to the usual keys.",
    }
    "Capture" {
        Screenshot "screenshot" "Screenshot" "F10" "Saves the picture as a PNG file.",
        RecordGif "record_gif" "Record a GIF" "Shift+F10" "An animation, until it is switched off.",
        RecordWav "record_wav" "Record the sound" "" "A WAV file, until it is switched off.",
        RecordPlay "record_play" "Record a test" "" "Your play, as a script that atom test replays.",
    }
    "Picture" {
        FullScreen "full_screen" "Full screen" "F11" "The picture alone, on the whole screen.",
        EvenPixels "even_pixels" "Even pixels" "" "Off, the picture grows to fit the window exactly.",
        ScanLines "scan_lines" "Scan lines" "" "Dark gaps between the lines, as on a television.",
        Crt "crt" "CRT look" "" "Soft lines and a glow, as on a picture tube.",
        NarrowBorder "narrow_border" "Narrow border" "" "Leaves out most of the bright frame round the graphics.",
        Monitor "monitor" "Monitor" "" "An Atom as sold was monochrome; colour needed a board.",
        SoftColours "soft_colours" "Soft colours" "" "A television's colours. Off, a colour monitor has pure ones.",
        StatusLine "status_line" "Status line" "" "Off, it appears only when it has news.",
    }
    "Sound" {
        Volume "volume" "Volume" "" "The speaker's loudness.",
        Mute "mute" "Mute" "Ctrl+Shift+M" "Recordings keep their sound.",
        Microphone "microphone" "Microphone" "" "Feeds the host's sound input to the cassette socket.",
    }
    "Help" {
        Help "help" "Look something up…" "Shift+F1" "Any keyword or error of Atom BASIC, with examples.",
        Tutorial "tutorial" "Tutorial…" "" "From a first PRINT to a small game.",
    }
}

/// The one action that is in no menu.
const OPEN_MENU: Item = Item { action: Action::Menu, name: "menu", label: "Menu", shortcut: "F1", help: "" };

pub fn items() -> impl Iterator<Item = &'static Item> {
    MENUS.iter().flat_map(|menu| menu.1).chain([&OPEN_MENU])
}

impl Action {
    pub fn named(name: &str) -> Option<Self> {
        items().find(|item| item.name == name).map(|item| item.action)
    }

    pub fn name(self) -> &'static str {
        items().find(|item| item.action == self).map_or("", |item| item.name)
    }

    pub fn label(self) -> &'static str {
        items().find(|item| item.action == self).map_or("", |item| item.label)
    }

    /// Whether its shortcut can be used under a menu or a dialog without closing that.
    pub fn leaves_screen_open(self) -> bool {
        use Action as A;
        matches!(self, A::FullScreen | A::Mute | A::Screenshot | A::FastForward | A::Arrows | A::Pause)
    }

    /// Whether it closes the shelf, because its effect shows only on the running machine.
    pub fn leaves_shelf(self) -> bool {
        use Action as A;
        matches!(
            self,
            A::Break | A::Deck | A::Drives | A::Step | A::Rewind | A::Paste | A::ShowKeyboard | A::Listing | A::Debug
        )
    }
}
