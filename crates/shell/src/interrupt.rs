//! Catches Ctrl+C, SIGTERM and the closing of the terminal, so that a game can save before it exits.

/// Calls `handler` on another thread for each interruption.
#[cfg(unix)]
pub(crate) fn on_interrupt(handler: impl FnMut() + Send + 'static) {
    ctrlc::set_handler(handler).ok();
}

/// Calls `handler` on another thread for each interruption.
///
/// When the console closes, Windows ends the process as soon as the control handler returns. The handler of
/// `ctrlc` returns at once, before anything is saved.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library has no console control handler")]
pub(crate) fn on_interrupt(handler: impl FnMut() + Send + 'static) {
    use std::sync::{Mutex, PoisonError};

    use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
    use windows_sys::core::BOOL;

    static HANDLER: Mutex<Option<Box<dyn FnMut() + Send>>> = Mutex::new(None);

    extern "system" fn on_control(event: u32) -> BOOL {
        if let Some(handler) = &mut *HANDLER.lock().unwrap_or_else(PoisonError::into_inner) {
            handler();
        }
        if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
            return true.into();
        }
        // The process ends when `main` returns, or when Windows has waited five seconds.
        loop {
            std::thread::park();
        }
    }

    *HANDLER.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(handler));
    // SAFETY: `on_control` has the signature that Windows expects, and lives as long as the process.
    unsafe { SetConsoleCtrlHandler(Some(on_control), true.into()) };
}
