//! A thread that owns a value, and runs tasks on it in order.

use std::cell::LazyCell;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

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

    /// Waits for the queued tasks and for the value to be dropped, but for no longer than `timeout`.
    pub(super) fn stop_within(&mut self, timeout: Duration) {
        self.tasks = mpsc::channel().0;
        let Some(thread) = self.thread.take() else { return };
        let started_at = Instant::now();
        while !thread.is_finished() && started_at.elapsed() < timeout {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

#[test]
fn stopping_drops_the_value_but_gives_up_on_a_task_that_blocks() {
    let (value, receiver) = mpsc::channel();
    let mut worker = Worker::new(move || value);
    worker.run(|value| value.send("done").unwrap());
    worker.stop_within(Duration::MAX);
    assert_eq!(receiver.try_recv(), Ok("done"));
    assert_eq!(receiver.try_recv(), Err(mpsc::TryRecvError::Disconnected));

    let (_never, blocked) = mpsc::channel::<()>();
    let mut worker = Worker::new(move || blocked);
    worker.run(|blocked| blocked.recv().unwrap_or_default());
    worker.stop_within(Duration::from_millis(1));
}
