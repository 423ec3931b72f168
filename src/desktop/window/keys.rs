//! Turns the platform's separate reports of keys and characters into key presses and releases.

use atom::frontend::input::{ACCENTS, HostKey, KeyPress, Modifiers, plain_accent};

use super::event::{Event, Report, Typed};

#[derive(Default)]
pub struct KeyReader {
    down: Vec<HostKey>,
    /// The accent of a dead key, until the next key.
    accent: Option<char>,
}

impl KeyReader {
    pub fn lose_focus(&mut self, events: &mut Vec<Event>) {
        events.extend(self.down.drain(..).map(Event::KeyUp));
        events.push(Event::FocusLost);
        self.accent = None;
    }

    pub fn read(&mut self, reports: &[Report], events: &mut Vec<Event>) {
        let mut reports = reports.iter().copied().peekable();
        while let Some(report) = reports.next() {
            match report {
                Report::Key(key, true) => {
                    let can_type = key.us_character().is_some() || matches!(key, HostKey::Other(_));
                    match reports.next_if(|next| can_type && matches!(next, Report::Typed(_))) {
                        Some(Report::Typed(typed)) => self.press(key, typed, events),
                        _ => self.press(key, Typed::default(), events),
                    }
                }
                Report::Key(key, false) => self.release(key, events),
                // Nothing will say when this key goes up, so it is a tap.
                Report::Typed(typed) if is_printable(typed.character) => {
                    self.press(HostKey::Other(0), typed, events);
                    self.release(HostKey::Other(0), events);
                }
                Report::Typed(_) => {}
                Report::Mouse(event) => events.push(event),
            }
        }
    }

    fn press(&mut self, key: HostKey, typed: Typed, events: &mut Vec<Event>) {
        let repeat = self.down.contains(&key);
        if !repeat {
            self.down.push(key);
        }
        let character = Some(if typed.is_dead { accent_of(typed) } else { typed.character });
        let character = character.filter(|&character| is_printable(character));
        let composed = self.accent.zip(character).and_then(|(accent, next)| compose(accent, next));
        // Shift and AltGr, which has no name, may come between a dead key and the key that it waits for.
        if character.is_some() || !matches!(key, HostKey::LeftShift | HostKey::RightShift | HostKey::Other(_)) {
            self.accent = character.filter(|_| typed.is_dead);
        }
        let mut modifiers = self.modifiers();
        // Windows reports AltGr as the left CTRL. A true CTRL gives no printable character there.
        modifiers.control &= !(cfg!(windows) && character.is_some());
        let is_non_latin_layout = typed.is_non_latin_layout;
        events.push(Event::KeyDown(KeyPress { key, character, composed, is_non_latin_layout, modifiers, repeat }));
    }

    fn release(&mut self, key: HostKey, events: &mut Vec<Event>) {
        if self.down.contains(&key) {
            self.down.retain(|&other| other != key);
            events.push(Event::KeyUp(key));
        }
    }

    fn modifiers(&self) -> Modifiers {
        let either = |keys: [HostKey; 2]| keys.iter().any(|&key| self.down.contains(&key));
        Modifiers {
            shift: either([HostKey::LeftShift, HostKey::RightShift]),
            control: either([HostKey::LeftCtrl, HostKey::RightCtrl]),
            command: either([HostKey::LeftSuper, HostKey::RightSuper]),
        }
    }
}

/// A Greek layout's accents are not made of its quotes, and its acute accent is the tonos.
fn accent_of(typed: Typed) -> char {
    match typed.character {
        '´' if typed.is_non_latin_layout => '΄',
        '¨' if typed.is_non_latin_layout => '¨',
        accent => plain_accent(accent),
    }
}

fn compose(accent: char, next: char) -> Option<char> {
    if next == ' ' {
        return Some(accent);
    }
    unicode_normalization::char::compose(next, ACCENTS.iter().find(|entry| entry.0.contains(accent))?.1)
}

/// macOS gives its arrow and function keys characters from the private use area.
fn is_printable(character: char) -> bool {
    !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&character)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHIFT: Report = Report::Key(HostKey::LeftShift, true);

    fn typed(character: char) -> Report {
        Report::Typed(Typed { character, ..Typed::default() })
    }

    /// Each event as `+a` for a press, `*a` for a repeat and `-` for a release. `=` follows with what was composed.
    fn read(reports: &[Report]) -> String {
        let mut events = Vec::new();
        KeyReader::default().read(reports, &mut events);
        let describe = |event: &Event| match event {
            Event::KeyDown(press) => {
                let composed = press.composed.map(|composed| format!("={composed}")).unwrap_or_default();
                format!("{}{}{composed}", ["+", "*"][usize::from(press.repeat)], press.character.unwrap_or('_'))
            }
            _ => "-".into(),
        };
        events.iter().map(describe).collect()
    }

    #[test]
    fn a_character_joins_its_key_but_not_a_shift_before_it() {
        let a = [Report::Key(HostKey::A, true), typed('a')];
        assert_eq!(read(&[a, a].concat()), "+a*a");
        assert_eq!(read(&[SHIFT, typed('1')]), "+_+1-");
    }

    #[test]
    fn a_dead_key_gives_its_accent_at_once_and_waits_only_for_the_next_key() {
        let dead = |character| Report::Typed(Typed { character, is_dead: true, ..Typed::default() });
        assert_eq!(read(&[dead('¨'), SHIFT, typed('E'), typed('e')]), "+\"-+_+E=Ë-+e-");
        assert_eq!(read(&[dead('^'), typed('2'), dead('´'), typed(' ')]), "+^-+2-+'-+ ='-");
        assert_eq!(read(&[dead('^'), Report::Key(HostKey::Backspace, true), typed(' ')]), "+^-+_+ -");
    }
}
