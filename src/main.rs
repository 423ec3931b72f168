//! The `atom` program.

mod cli;
#[cfg(feature = "window")]
mod desktop;
mod host;

fn main() -> std::process::ExitCode {
    atom::media::internal::hide_decoder_panics();
    #[cfg(feature = "window")]
    // SAFETY: no other thread has been started yet.
    unsafe {
        desktop::ignore_input_method();
    }
    cli::main()
}
