// The speaker and gamepads. src/game/core/devices/ is the other side.

// Longer than any sound. A running context keeps the processor busy with silence.
const QUIET_MS = 5000;
// A stick counts as pushed beyond the first, and as let go within the second.
const TILTS = [0.6, 0.4];

let speaker, quiet;

function play(samples, rate) {
  try {
    speaker ??= new AudioContext();
    speaker.resume().catch(() => {});
    const buffer = speaker.createBuffer(1, samples.length, rate);
    buffer.copyToChannel(samples, 0);
    const source = Object.assign(speaker.createBufferSource(), { buffer });
    source.connect(speaker.destination);
    source.start();
    clearTimeout(quiet);
    quiet = setTimeout(() => speaker.suspend(), QUIET_MS);
  } catch {
    // Having no sound is no error.
  }
}

// Safari lets a page begin to sound only while it handles a touch or a key.
for (const type of ["touchend", "keydown"]) addEventListener(type, () => speaker?.resume().catch(() => {}), true);

// Gamepads send no events, so they are read every frame while one is connected.
function watch_gamepads(report) {
  const isDown = Array(16).fill(false);
  let isReading = false;
  const read = () => {
    const pads = [...navigator.getGamepads()].filter(Boolean);
    isDown.forEach((wasDown, button) => {
      const tilt = ({ axes: [x, y] }) => ({ 12: -y, 13: y, 14: -x, 15: x })[button];
      isDown[button] = pads.some((pad) => pad.buttons[button]?.pressed || tilt(pad) > TILTS[+wasDown]);
      if (isDown[button] !== wasDown) report(button, !wasDown);
    });
    isReading = pads.length > 0;
    if (isReading) requestAnimationFrame(read);
  };
  addEventListener("gamepadconnected", () => isReading || read());
}

Object.assign((globalThis.mazewright ??= {}), { play, watch_gamepads });
