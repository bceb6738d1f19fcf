// Trunk calls these while it fetches the game. The game removes the loading screen when it is up.

const WORDS = {
  loading: "Loading…",
  starting: "Starting…",
  failed: "The game could not be loaded:",
  noWebGl:
    "Mazewright draws with WebGL2, which this browser does not offer. " +
    "Turn on hardware acceleration, or use a current Firefox, Chrome, Edge or Safari.",
};

export default function loader() {
  const progress = document.getElementById("progress");
  const say = (text) => (document.getElementById("loading-text").textContent = text);
  const stop = (text) => {
    progress.remove();
    say(text);
    document.getElementById("status").textContent = text;
  };
  return {
    onStart() {
      if (!document.createElement("canvas").getContext("webgl2")) {
        stop(WORDS.noWebGl);
        // Trunk has no other way to be told not to go on.
        throw new Error(WORDS.noWebGl);
      }
    },
    onProgress({ current, total }) {
      if (!total) return;
      progress.value = current / total;
      say(current < total ? `${WORDS.loading} ${Math.floor((100 * current) / total)}%` : WORDS.starting);
    },
    onFailure: (problem) => stop(`${WORDS.failed} ${problem}`),
  };
}
