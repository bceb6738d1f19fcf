//! Long work that can be done a slice at a time.
//!
//! A browser gives the game one thread, so reading or writing a large maze must be able to stop
//! for a frame. Such work is an `async fn` that awaits [`pause`] every row or so. The game polls it
//! until the frame's time is up; everything else calls [`finish`].

use std::future::poll_fn;
use std::pin::{Pin, pin};
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Waker};

/// Marks a place where the work may stop until the next frame.
pub(crate) async fn pause() {
    let mut paused = false;
    poll_fn(|_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

/// Await this just before making a table of so many bytes. A browser can take several frames over
/// memory that is used for the first time. That happens here, and the table then reuses the memory.
#[cfg(feature = "cli")]
pub(crate) async fn warm_up_memory(bytes: usize) {
    const SLICE: usize = 1 << 18;
    if cfg!(target_arch = "wasm32") && bytes > 8 * SLICE {
        // Small allocations may come first, and take the start of it.
        let mut block = Vec::with_capacity(bytes + 2 * SLICE);
        while block.len() < bytes + SLICE {
            block.resize(block.len() + SLICE, 1_u8);
            pause().await;
        }
        std::hint::black_box(block);
    }
}

/// Runs `work` to its next pause, and gives its result if it ended instead.
pub(crate) fn resume<F: Future + ?Sized>(work: Pin<&mut F>) -> Option<F::Output> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs `work` to its end.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = resume(work.as_mut()) {
            return result;
        }
    }
}

/// The same, but gives up once `stop` is set.
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub(crate) fn finish_unless<T>(work: impl Future<Output = T>, stop: &AtomicBool) -> Option<T> {
    let mut work = pin!(work);
    let turns = std::iter::repeat(()).take_while(|()| !stop.load(Ordering::Relaxed));
    turns.filter_map(|()| resume(work.as_mut())).next()
}

/// Every `async fn` returns a different type of future, so a table of them needs them boxed.
#[cfg(feature = "files")]
pub(crate) type BoxedFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;
