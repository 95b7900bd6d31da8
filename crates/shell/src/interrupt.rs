//! Catches Ctrl+C, SIGTERM and the closing of the terminal, so that a game can save before it exits.

/// Calls `handler` on another thread for each interruption.
#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library has no calls for signals")]
pub(crate) fn on_interrupt(handler: impl FnMut() + Send + 'static) {
    // `nohup` has SIGHUP ignored, and `ctrlc` would catch it all the same.
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only reads the present one.
    let is_hangup_ignored = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    };
    ctrlc::set_handler(handler).ok();
    if is_hangup_ignored {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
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
