//! Long work, such as reading a large file, done in the background without stalling a frame.

use std::pin::pin;
use std::sync::LazyLock;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::platform::time::Instant;
use bevy::tasks::futures_lite::future::yield_now;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::awake::Awake;
use crate::maze::slices;

/// In a browser, a job has one turn a frame.
const TURN: Duration = Duration::from_millis(8);
const URGENT_TURN: Duration = Duration::from_millis(25);

/// The clock that searches are timed by.
pub(crate) fn stopwatch() -> Duration {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed()
}

/// Dropping a job cancels it.
pub(crate) struct Job<T> {
    _task: Task<()>,
    /// `None` at the end of each turn, and then the result.
    reports: Receiver<Option<T>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which must await [`slices::pause`] often and nothing else.
    pub fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::taking_turns_of(TURN, work)
    }

    /// The same for work that the user is waiting for.
    pub fn start_urgent(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::taking_turns_of(URGENT_TURN, work)
    }

    fn taking_turns_of(turn: Duration, work: impl Future<Output = T> + Send + 'static) -> Self {
        let (sender, reports) = async_channel::bounded(1);
        Self { _task: AsyncComputeTaskPool::get().spawn(take_turns(turn, work, sender)), reports }
    }

    /// Call this every frame. It empties `slot` and gives the result once there is one.
    pub fn poll(slot: &mut Option<Self>, awake: &mut Awake) -> Option<T> {
        let result = slot.as_ref()?.result(awake)?;
        *slot = None;
        Some(result)
    }

    /// Call this every frame, until it gives the result.
    pub fn result(&self, awake: &mut Awake) -> Option<T> {
        awake.keep();
        self.reports.try_recv().ok()?
    }

    /// For a task, which also goes on in a tab that gets no frames.
    pub async fn finish(self) -> T {
        loop {
            if let Some(result) = self.reports.recv().await.expect("the job has panicked") {
                return result;
            }
            #[cfg(target_arch = "wasm32")]
            js_sys::Promise::new(&mut |resolve, _| set_timeout(&resolve)).await.ok();
        }
    }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(then: &js_sys::Function);
}

async fn take_turns<T>(turn: Duration, work: impl Future<Output = T>, reports: Sender<Option<T>>) {
    let mut work = pin!(work);
    let mut turn_began = Instant::now();
    let result = loop {
        if let Some(result) = slices::resume(work.as_mut()) {
            break result;
        }
        if turn_began.elapsed() > turn {
            // Only waiting on a full channel gives a browser its thread back, so it is filled first.
            if cfg!(target_arch = "wasm32") {
                reports.try_send(None).ok();
                reports.send(None).await.ok();
            }
            yield_now().await;
            turn_began = Instant::now();
        }
    };
    reports.send(Some(result)).await.ok();
}
