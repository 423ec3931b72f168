//! The clipboard, as another program on the same display uses it.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt, CreateWindowAux, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use super::Rig;

impl Rig {
    fn other_program(&self) -> (RustConnection, u32) {
        let connection = x11rb::connect(Some(&self.display)).unwrap().0;
        let (window, root) = (connection.generate_id().unwrap(), connection.setup().roots[0].root);
        connection
            .create_window(0, window, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &CreateWindowAux::new())
            .unwrap();
        (connection, window)
    }

    pub fn set_clipboard(&self, text: &str) {
        let ((connection, window), text, utf8) = (self.other_program(), text.to_owned(), self.x_atom("UTF8_STRING"));
        connection.set_selection_owner(window, self.x_atom("CLIPBOARD"), CURRENT_TIME).unwrap().check().unwrap();
        std::thread::spawn(move || {
            while let Ok(event) = connection.wait_for_event() {
                // Every client also hears of it when the keyboard is first used.
                let Event::SelectionRequest(asked) = event else { continue };
                connection
                    .change_property8(PropMode::REPLACE, asked.requestor, asked.property, utf8, text.as_bytes())
                    .ok();
                let answer = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    sequence: 0,
                    time: asked.time,
                    requestor: asked.requestor,
                    selection: asked.selection,
                    target: asked.target,
                    property: if asked.target == utf8 { asked.property } else { NONE },
                };
                connection.send_event(false, asked.requestor, EventMask::NO_EVENT, answer).ok();
                connection.flush().ok();
            }
        });
    }

    pub fn clipboard(&self) -> String {
        let ((connection, window), clipboard) = (self.other_program(), self.x_atom("CLIPBOARD"));
        connection.convert_selection(window, clipboard, self.x_atom("UTF8_STRING"), clipboard, CURRENT_TIME).unwrap();
        connection.flush().unwrap();
        connection.wait_for_event().unwrap();
        let text = connection.get_property(true, window, clipboard, AtomEnum::ANY, 0, 1 << 20).unwrap();
        String::from_utf8(text.reply().unwrap().value).unwrap()
    }
}
