//! Carries requests from the game to the mixer, and samples from there to a device.

use std::mem::discriminant;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlor_engine::Request;
use parlor_engine::embed::Mixer;

/// In hertz, unless a device asks for another.
pub(super) const DEFAULT_SAMPLE_RATE: u32 = 48_000;
/// After this much silence the device is closed.
pub(super) const IDLE_AFTER: Duration = Duration::from_secs(5);
/// Sounds wait this long for a device. After that they move on unheard, to match the picture.
pub(super) const STALE_AFTER: Duration = Duration::from_secs(1);
/// Once this many wait, effects are dropped, and a setting replaces the last of its kind.
const MAX_REQUESTS: usize = 256;
/// Sounds with a handle are dropped only once this many wait.
const MAX_REQUESTS_WITH_HANDLES: usize = 2 * MAX_REQUESTS;

/// Each with the time at which it was made.
type Requests = Vec<(Request, Instant)>;

/// Locked only to add a request or to swap the list, never while mixing.
struct Inbox {
    state: Mutex<InboxState>,
    changed: Condvar,
}

struct InboxState {
    requests: Requests,
    is_closed: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn channel() -> (SoundQueue, SampleSource) {
    let state = InboxState { requests: Vec::with_capacity(MAX_REQUESTS), is_closed: false };
    let inbox = Arc::new(Inbox { state: Mutex::new(state), changed: Condvar::new() });
    let state = MixerState {
        inbox: Arc::clone(&inbox),
        taken: Vec::with_capacity(MAX_REQUESTS),
        mixer: Mixer::new(DEFAULT_SAMPLE_RATE),
        sample_rate: DEFAULT_SAMPLE_RATE,
        mixed_at: None,
        silent_frames: 0,
    };
    (SoundQueue(inbox), SampleSource(Arc::new(Mutex::new(state))))
}

/// The game's end. It never waits for the device or the mixer.
pub(super) struct SoundQueue(Arc<Inbox>);

impl SoundQueue {
    pub(super) fn push(&self, request: Request, made_at: Instant) {
        let requests = &mut lock(&self.0.state).requests;
        match &request {
            _ if requests.len() < MAX_REQUESTS => {}
            Request::Start(_) if requests.len() < MAX_REQUESTS_WITH_HANDLES => {}
            Request::Play(_) | Request::Start(_) => return,
            setting => {
                let same =
                    requests.iter().rposition(|(other, _)| discriminant(other) == discriminant(setting));
                if let Some(same) = same {
                    requests[same].0 = request;
                    return;
                }
            }
        }
        requests.push((request, made_at));
        self.0.changed.notify_one();
    }
}

impl Drop for SoundQueue {
    fn drop(&mut self) {
        lock(&self.0.state).is_closed = true;
        self.0.changed.notify_one();
    }
}

/// The device's end. A device's callback may hold a clone, but only one thread uses it at a time.
#[derive(Clone)]
pub(super) struct SampleSource(Arc<Mutex<MixerState>>);

struct MixerState {
    inbox: Arc<Inbox>,
    /// Swapped with the inbox's list, so that neither is allocated again.
    taken: Requests,
    mixer: Mixer,
    sample_rate: u32,
    /// The moment that the mixer has reached.
    mixed_at: Option<Instant>,
    silent_frames: usize,
}

impl SampleSource {
    /// Sleeps until there is something to hear. Returns false once the queue is dropped.
    pub(super) fn wait_for_sound(&self) -> bool {
        let mut state = lock(&self.0);
        state.silent_frames = 0;
        loop {
            state.catch_up();
            let inbox = lock(&state.inbox.state);
            if inbox.is_closed || !state.mixer.is_silent() {
                return !inbox.is_closed;
            }
            drop(
                state.inbox.changed.wait_while(inbox, |inbox| inbox.requests.is_empty() && !inbox.is_closed),
            );
        }
    }

    pub(super) fn set_sample_rate(&self, hertz: u32) {
        let mut state = lock(&self.0);
        state.sample_rate = hertz;
        state.mixer.set_sample_rate(hertz);
    }

    pub(super) fn fill(&self, frames: &mut [[f32; 2]]) {
        let mut state = lock(&self.0);
        state.catch_up();
        if state.mixer.is_silent() {
            state.silent_frames = state.silent_frames.saturating_add(frames.len());
            frames.fill([0.0; 2]);
        } else {
            state.silent_frames = 0;
            state.mixer.fill(frames);
            state.mixed_at = Some(Instant::now());
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        let state = lock(&self.0);
        state.silent_frames as f64 >= IDLE_AFTER.as_secs_f64() * f64::from(state.sample_rate)
    }
}

impl MixerState {
    fn catch_up(&mut self) {
        let mut requests = std::mem::take(&mut self.taken);
        std::mem::swap(&mut requests, &mut lock(&self.inbox.state).requests);
        for (request, made_at) in requests.drain(..) {
            self.skip_to(made_at);
            self.mixer.handle(&request);
        }
        self.taken = requests;
        self.skip_to(Instant::now());
    }

    /// Lets the time pass for which there was nothing to hear, or no device to hear it on.
    fn skip_to(&mut self, time: Instant) {
        let gap = time.saturating_duration_since(*self.mixed_at.get_or_insert(time));
        if !gap.is_zero() && (self.mixer.is_silent() || gap >= STALE_AFTER) {
            self.mixer.skip(gap.as_secs_f32());
            self.mixed_at = Some(time);
        }
    }
}
