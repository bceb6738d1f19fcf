// Time limits that are fair. A hidden tab's timers are slowed down, and the time of day goes on while
// a tab is frozen or the device sleeps. So a worker counts its own ticks.

/** Runs in the worker, as text, so it can use nothing from outside itself. */
function countTicks() {
  const [tickMs, longestTickMs] = [50, 250];
  /** @type {Map<number, number>} */
  const timers = new Map();
  onmessage = ({ data: { id, ms } }) => {
    if (ms === undefined) {
      clearInterval(timers.get(id));
      timers.delete(id);
      return;
    }
    let [left, last] = [ms, performance.now()];
    const tick = () => {
      const now = performance.now();
      [left, last] = [left - Math.min(now - last, longestTickMs), now];
      if (left <= 0) postMessage({ id, at: Date.now() });
    };
    timers.set(id, setInterval(tick, tickMs));
  };
}

/** @type {Map<number, (at: number) => void>} */
const alarms = new Map();
let lastId = 0;

const ticker = new Worker(URL.createObjectURL(new Blob([`(${countTicks})()`], { type: "text/javascript" })));
ticker.onmessage = (/** @type {MessageEvent<{ id: number, at: number }>} */ { data: { id, at } }) => {
  const ring = alarms.get(id);
  cancel(id);
  ring?.(at);
};

/** @param {number} id */
function cancel(id) {
  if (alarms.delete(id)) ticker.postMessage({ id });
}

/**
 * Gives the function that cancels the alarm.
 * @param {number} seconds
 * @param {(at: number) => void} ring is told when it was due, since a busy page hears of it late
 */
export function setAlarm(seconds, ring) {
  const id = ++lastId;
  alarms.set(id, ring);
  ticker.postMessage({ id, ms: 1000 * seconds });
  return () => cancel(id);
}
