//! Output on Windows for a program with `#![windows_subsystem = "windows"]`, which starts with no console.
#![allow(unsafe_code, reason = "the standard library has no calls for consoles or message boxes")]

use std::{env, panic, ptr, thread};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};

/// Joins the terminal that started the program. If there is none, a panic is shown in a message box.
pub(crate) fn attach() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let inherited = streams.map(|stream| (stream, handle_of(stream)));
    // SAFETY: it takes no pointer, and does nothing if the parent has no console or this process has one.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    // Attaching may point every stream at the console, even one that cmd redirected.
    for (stream, handle) in inherited {
        if let Some(handle) = handle {
            // SAFETY: the handle was this stream's, and is still open.
            unsafe { SetStdHandle(stream, handle) };
        }
    }
    if handle_of(STD_ERROR_HANDLE).is_none() {
        let earlier_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            earlier_hook(panic);
            // The game outlives its other threads.
            if thread::current().name() == Some("main") {
                show_if_no_console(&panic.to_string());
            }
        }));
    }
}

/// Shows an error in a message box if standard error leads nowhere, as after a double click, and waits for OK.
pub(crate) fn show_if_no_console(error: &str) {
    if handle_of(STD_ERROR_HANDLE).is_some() {
        return;
    }
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
    let program = env::current_exe().unwrap_or_default();
    let title = wide(&program.file_stem().unwrap_or_default().to_string_lossy());
    let text = wide(error);
    // SAFETY: both texts end in a zero, and outlive the call.
    let show = move || unsafe {
        MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND)
    };
    // On this thread, the box would pass messages to the window of a game that has just failed.
    if let Ok(thread) = thread::Builder::new().spawn(show) {
        thread.join().ok();
    }
}

/// The file, pipe or console of a standard stream. Explorer leaves other values there.
fn handle_of(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: neither call writes to memory, and `GetFileType` takes any value.
    unsafe {
        let handle = GetStdHandle(stream);
        (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some(handle)
    }
}
