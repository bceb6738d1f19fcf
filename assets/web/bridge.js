// Files, links, the clipboard and storage. src/game/storage/web.rs is the other side.

let report, mostBytes, persistence;

const say = (event, name = "", bytes = new Uint8Array()) => report(event, name, bytes);
const sayText = (event, text) => say(event, "", new TextEncoder().encode(text));

async function readFile(file, purpose = "maze") {
  if (!file) return;
  if (file.size > mostBytes) return say("too-large", file.name);
  try {
    say(purpose, file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (problem) {
    say("problem", `${file.name}: ${problem.message}`);
  }
}

function readFragment() {
  if (location.hash) say("link", location.hash);
}

function listen(callback, limit) {
  [report, mostBytes] = [callback, limit];
  addEventListener("hashchange", readFragment);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const [files, text] = [[...event.dataTransfer.files], event.dataTransfer.getData("text/plain")];
    if (files.length === 0 && text) sayText("pasted", text);
    for (const file of files) await readFile(file);
  });
  // The browser keeps the Escape that ends full screen to itself.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || say("left-full-screen"));
  if (!mazewright.read_place()) readFragment();
}

function choose_file(purpose) {
  const input = document.getElementById("file");
  input.value = "";
  input.onchange = () => readFile(input.files[0], purpose);
  // WebKit heeds click() only within the gesture, and the game answers a frame later.
  if (input.showPicker && navigator.userActivation?.isActive) input.showPicker();
  else input.click();
}

async function paste() {
  try {
    const [item] = await navigator.clipboard.read();
    // A spreadsheet offers a picture of its cells too, so text goes first.
    const type = ["text/plain", "image/png"].find((type) => item?.types.includes(type));
    if (!type) return say("nothing-to-paste");
    await readFile(await item.getType(type), type === "text/plain" ? "pasted" : "pasted-picture");
  } catch {
    say("not-pasted");
  }
}

function download(name, bytes) {
  const url = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

function share_link(link) {
  mazewright.set_address(link);
  mazewright.note_link();
  copy(link, "copied");
}

async function copy(text, event) {
  try {
    await navigator.clipboard.writeText(text);
    say(event);
  } catch {
    showToCopy(text);
  }
}

// In an iframe or without HTTPS the browser may refuse to copy, so the user does it.
function showToCopy(text) {
  const dialog = document.getElementById("link");
  const [label, field, close] = ["label", "textarea", "button"].map((name) => dialog.querySelector(name));
  [label.textContent, field.value, close.textContent] = [mazewright.words.copyLink, text, mazewright.words.close];
  dialog.onclose = () => document.getElementById("game").focus();
  dialog.showModal();
  field.select();
}

function page_address() {
  return location.href.split("#")[0];
}

function forget_link() {
  mazewright.set_address(page_address());
}

function locales() {
  return [...navigator.languages];
}

function matches_media(query) {
  return matchMedia(query).matches;
}

// An iPhone and some frames allow no full screen, and then the rest of presenting still works.
function set_full_screen(isFull) {
  if (isFull) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

function ask_before_leaving(isToAsk) {
  globalThis.onbeforeunload = isToAsk ? (event) => event.preventDefault() : null;
}

function announce(status, language) {
  document.documentElement.lang = language;
  const loading = document.getElementById("loading");
  loading?.remove();
  // From here on #speech says what is new in it, and no more often than a listener can follow.
  if (loading) document.getElementById("status").ariaLive = "off";
  if (loading) dispatchEvent(new Event("mazewright-started"));
  // Without its WebGL context the game still runs, unseen.
  if (!document.getElementById("stopped").open) document.getElementById("status").textContent = status;
}

function read_stored(key) {
  return localStorage.getItem(key) ?? undefined;
}

function write_stored(key, text) {
  localStorage.setItem(key, text);
  // Firefox asks the user, so this waits until there is work to lose.
  if (/\/(mazes\/|programs\/|records)/.test(key)) persistence ??= navigator.storage?.persist?.().catch(() => {});
}

function remove_stored(key) {
  localStorage.removeItem(key);
}

function list_stored(prefix) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}

function set_stored_aside(key) {
  let number = 1;
  while (localStorage.getItem(`${key}.damaged-${number}`) !== null) number++;
  const free = `${key}.damaged-${number}`;
  localStorage.setItem(free, localStorage.getItem(key));
  localStorage.removeItem(key);
  return free;
}

Object.assign((globalThis.mazewright ??= {}), {
  ...{ listen, choose_file, paste, download, copy, share_link, page_address, forget_link },
  ...{ locales, matches_media, set_full_screen, ask_before_leaving, announce },
  ...{ read_stored, write_stored, remove_stored, list_stored, set_stored_aside },
});
