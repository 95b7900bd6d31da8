//! A thread that owns a value, and runs tasks on it in order.

use std::cell::LazyCell;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

type Task<T> = Box<dyn FnOnce(&mut T) + Send>;

pub(super) struct Worker<T> {
    tasks: Sender<Task<T>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: 'static> Worker<T> {
    /// Makes the value on the worker's thread, when the first task comes.
    pub(super) fn new(make: impl FnOnce() -> T + Send + 'static) -> Self {
        let (tasks, receiver) = mpsc::channel::<Task<T>>();
        let thread = thread::spawn(move || {
            let mut value = LazyCell::new(make);
            for task in receiver {
                task(&mut value);
            }
        });
        Self { tasks, thread: Some(thread) }
    }

    /// Also calls `poll` after each task, and once per `interval` while there is none.
    pub(super) fn polling(mut value: T, interval: Duration, poll: impl Fn(&mut T) + Send + 'static) -> Self
    where
        T: Send,
    {
        let (tasks, receiver) = mpsc::channel::<Task<T>>();
        let thread = thread::spawn(move || {
            loop {
                match receiver.recv_timeout(interval) {
                    Ok(task) => task(&mut value),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                poll(&mut value);
            }
        });
        Self { tasks, thread: Some(thread) }
    }

    pub(super) fn run(&self, task: impl FnOnce(&mut T) + Send + 'static) {
        self.tasks.send(Box::new(task)).ok();
    }

    /// Waits for the queued tasks. Later ones are ignored.
    pub(super) fn stop(&mut self) {
        self.tasks = mpsc::channel().0;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
