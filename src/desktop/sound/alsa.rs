//! Opens ALSA at run time, so that the program builds without its headers and starts without its library.
//!
//! `.cargo/config.toml` keeps cpal's binding from linking the library. The functions that it calls are defined here
//! instead, and each passes its call on. If a newer cpal calls another, the linker names it: add it to the list.

use std::sync::{LazyLock, OnceLock};

use anyhow::{Context, Result};
use libloading::Library;

/// Every function here takes at most six integers or pointers, and returns at most one. The C calling conventions of
/// Linux let a caller pass more of those than the function reads.
type Function = unsafe extern "C" fn(usize, usize, usize, usize, usize, usize) -> usize;

static LIBRARY: LazyLock<Option<Library>> = LazyLock::new(|| {
    extern "C" fn say_nothing() {}
    // SAFETY: opening ALSA has no preconditions, and its error handler is free to ignore its arguments.
    unsafe {
        let library = Library::new("libasound.so.2").ok()?;
        // ALSA would print eight lines each time it finds no device.
        library.get::<unsafe extern "C" fn(extern "C" fn()) -> i32>("snd_lib_error_set_handler").ok()?(say_nothing);
        Some(library)
    }
});

/// cpal may be used only once this has succeeded.
pub fn load() -> Result<()> {
    LIBRARY.as_ref().map(drop).context("ALSA (libasound.so.2) is not installed")
}

/// What a function that this version of ALSA lacks does: it fails, with `ENOSYS`.
extern "C" fn missing(_: usize, _: usize, _: usize, _: usize, _: usize, _: usize) -> usize {
    -38_isize as usize
}

fn find(name: &str) -> Function {
    // SAFETY: see `Function`. The library is never closed.
    let function = LIBRARY.as_ref().and_then(|library| unsafe { library.get::<Function>(name) }.ok());
    function.map_or(missing, |function| *function)
}

macro_rules! forward {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(a: usize, b: usize, c: usize, d: usize, e: usize, f: usize) -> usize {
            static FUNCTION: OnceLock<Function> = OnceLock::new();
            // SAFETY: the caller keeps the contract of the function of this name.
            unsafe { FUNCTION.get_or_init(|| find(stringify!($name)))(a, b, c, d, e, f) }
        }
    )*};
}

forward! {
    snd_config_update snd_config_update_free_global snd_pcm_avail_delay snd_pcm_bytes_to_frames snd_pcm_close
    snd_pcm_format_physical_width snd_pcm_get_params snd_pcm_hw_params snd_pcm_hw_params_any
    snd_pcm_hw_params_can_resume snd_pcm_hw_params_copy snd_pcm_hw_params_current snd_pcm_hw_params_free
    snd_pcm_hw_params_get_buffer_size_max snd_pcm_hw_params_get_channels_max snd_pcm_hw_params_get_channels_min
    snd_pcm_hw_params_get_period_size snd_pcm_hw_params_get_period_size_max snd_pcm_hw_params_get_period_size_min
    snd_pcm_hw_params_get_rate_max snd_pcm_hw_params_get_rate_min snd_pcm_hw_params_malloc snd_pcm_hw_params_set_access
    snd_pcm_hw_params_set_buffer_size_near snd_pcm_hw_params_set_channels snd_pcm_hw_params_set_format
    snd_pcm_hw_params_set_period_size_near snd_pcm_hw_params_set_rate snd_pcm_hw_params_supports_audio_ts_type
    snd_pcm_hw_params_test_channels snd_pcm_hw_params_test_format snd_pcm_hw_params_test_rate snd_pcm_info
    snd_pcm_info_free snd_pcm_info_get_stream snd_pcm_info_malloc snd_pcm_open snd_pcm_pause snd_pcm_poll_descriptors
    snd_pcm_poll_descriptors_count snd_pcm_poll_descriptors_revents snd_pcm_prepare snd_pcm_readi snd_pcm_resume
    snd_pcm_start snd_pcm_state snd_pcm_status snd_pcm_status_get_audio_htstamp snd_pcm_status_get_htstamp
    snd_pcm_status_get_state snd_pcm_status_get_trigger_htstamp snd_pcm_status_set_audio_htstamp_config
    snd_pcm_status_sizeof snd_pcm_sw_params snd_pcm_sw_params_current snd_pcm_sw_params_free snd_pcm_sw_params_malloc
    snd_pcm_sw_params_set_avail_min snd_pcm_sw_params_set_start_threshold snd_pcm_sw_params_set_tstamp_mode
    snd_pcm_sw_params_set_tstamp_type snd_pcm_writei
}
