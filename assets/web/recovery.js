// Says so when the game has stopped, and offers a reload.
// src/game/app/page/recovery.rs is the other side.

function offer_reload() {
  const dialog = document.getElementById("stopped");
  // Before its first frame the game has given no words, and the loading screen speaks for it.
  if (dialog.open || !mazewright.words) return;
  const [text, button] = ["p", "button"].map((name) => dialog.querySelector(name));
  [text.textContent, button.textContent] = [mazewright.words.stopped, mazewright.words.reload];
  button.onclick = () => location.reload();
  dialog.oncancel = (event) => event.preventDefault();
  dialog.showModal();
  document.getElementById("status").textContent = text.textContent;
}

const isPanic = (problem) => problem instanceof WebAssembly.RuntimeError;
document.getElementById("game").addEventListener("webglcontextlost", offer_reload);
addEventListener("error", ({ error }) => isPanic(error) && offer_reload());
addEventListener("unhandledrejection", ({ reason }) => isPanic(reason) && offer_reload());

Object.assign((globalThis.mazewright ??= {}), {
  offer_reload,
  set_words: (json) => (mazewright.words = JSON.parse(json)),
});
