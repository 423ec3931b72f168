//! What macOS asks of the application as a whole: to open a double-clicked document, which other systems pass as an
//! argument, and to quit.

use std::cell::{OnceCell, RefCell};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use objc2::rc::Retained;
use objc2::runtime::ProtocolObject;
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSEvent, NSEventModifierFlags, NSEventType,
    NSWindowStyleMask,
};
use objc2_foundation::{NSArray, NSNotification, NSObject, NSObjectProtocol, NSPoint, NSURL};

const TAPE_FLAG: &str = "--tape=";

/// The command line, or what stands for it when the program was started from one of its bundles.
pub fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    // The first start of an app may be given a process serial number.
    arguments.retain(|argument| !argument.as_encoded_bytes().starts_with(b"-psn_"));
    let Some(entry) = std::env::current_exe().ok().as_deref().and_then(super::entry_of) else { return arguments };
    match (&arguments[..], entry.tape) {
        ([_], Some(tape)) => arguments.push(tape.into()),
        ([_], None) => {
            let mut documents = finish_launching().into_iter();
            arguments.extend(documents.next().as_deref().map(tape_argument));
            documents.for_each(|document| open_in_new_window(&document));
        }
        // A window that another has started may be the one that is sent the next document.
        ([_, only], None) if only.as_encoded_bytes().starts_with(TAPE_FLAG.as_bytes()) => drop(finish_launching()),
        _ => {}
    }
    arguments
}

/// AppKit would take a bare path for one more document.
fn tape_argument(document: &Path) -> OsString {
    [TAPE_FLAG.as_ref(), document.as_os_str()].into_iter().collect()
}

fn open_in_new_window(document: &Path) {
    let mut command = std::env::current_exe().map(Command::new);
    if let Ok(Ok(mut window)) = command.as_mut().map(|command| command.arg(tape_argument(document)).spawn()) {
        std::thread::spawn(move || window.wait());
    }
}

/// Runs the application until it has been launched, and returns the documents that it was launched for.
fn finish_launching() -> Vec<PathBuf> {
    let Some(main_thread) = MainThreadMarker::new() else { return Vec::new() };
    let delegate = delegate(main_thread);
    delegate.ivars().replace(Some(Vec::new()));
    NSApplication::sharedApplication(main_thread).run();
    delegate.ivars().take().unwrap_or_default()
}

/// Answers the system's requests from now on. Otherwise Quit would end the process at once, with nothing kept.
pub fn answer_requests(main_thread: MainThreadMarker) {
    delegate(main_thread);
}

fn delegate(main_thread: MainThreadMarker) -> Retained<Delegate> {
    // The application does not keep its delegate alive.
    thread_local!(static DELEGATE: OnceCell<Retained<Delegate>> = const { OnceCell::new() });
    let create = || {
        let delegate = Delegate::alloc(main_thread).set_ivars(RefCell::new(None));
        // SAFETY: this is the signature of NSObject's `init`.
        let delegate: Retained<Delegate> = unsafe { msg_send![super(delegate), init] };
        NSApplication::sharedApplication(main_thread).setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        delegate
    };
    DELEGATE.with(|delegate| delegate.get_or_init(create).clone())
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    // The documents so far, while the application is being launched.
    #[ivars = RefCell<Option<Vec<PathBuf>>>]
    struct Delegate;

    // SAFETY: the protocol has no requirements.
    unsafe impl NSObjectProtocol for Delegate {}

    // SAFETY: the signatures are those of the protocol.
    unsafe impl NSApplicationDelegate for Delegate {
        #[unsafe(method(application:openURLs:))]
        fn open(&self, _: &NSApplication, addresses: &NSArray<NSURL>) {
            let paths = addresses.to_vec().into_iter().filter_map(|address| address.path());
            let documents = paths.map(|path| PathBuf::from(path.to_string()));
            match &mut *self.ivars().borrow_mut() {
                Some(at_launch) => at_launch.extend(documents),
                None => documents.for_each(|document| open_in_new_window(&document)),
            }
        }

        // Command+Q, the Dock's Quit and logging out all come here. Closing the window is the ordinary way to end.
        #[unsafe(method(applicationShouldTerminate:))]
        fn quit(&self, application: &NSApplication) -> NSApplicationTerminateReply {
            let windows = application.windows().to_vec();
            let closable = windows.iter().filter(|window| window.styleMask().contains(NSWindowStyleMask::Closable));
            closable.for_each(|window| window.performClose(None));
            NSApplicationTerminateReply::TerminateCancel
        }

        #[unsafe(method(applicationDidFinishLaunching:))]
        fn launched(&self, _: &NSNotification) {
            if self.ivars().borrow().is_some() {
                stop(&NSApplication::sharedApplication(self.mtm()));
            }
        }
    }
);

/// Ends `run`, which notices that only after an event.
fn stop(application: &NSApplication) {
    application.stop(None);
    let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
        NSEventType::ApplicationDefined,
        NSPoint::ZERO,
        NSEventModifierFlags::empty(),
        0.0,
        0,
        None,
        0,
        0,
        0,
    );
    if let Some(event) = event {
        application.postEvent_atStart(&event, true);
    }
}
