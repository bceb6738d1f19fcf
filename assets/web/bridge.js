// What the game needs from the page. src/game/files/web.rs is the other side.

let report, mostBytes;

const say = (event, name = "", bytes = new Uint8Array()) => report(event, name, bytes);
const sayText = (event, text) => say(event, "", new TextEncoder().encode(text));

async function readFile(file, purpose = "maze") {
  if (!file) return;
  forget_link();
  if (file.size > mostBytes) return say("too-large", file.name);
  try {
    say(purpose, file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (problem) {
    say("problem", `${file.name}: ${problem.message}`);
  }
}

function readFragment() {
  if (location.hash) sayText("link", location.hash);
}

export function listen(callback, limit) {
  [report, mostBytes] = [callback, limit];
  addEventListener("hashchange", readFragment);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const text = event.dataTransfer.getData("text/plain");
    if (event.dataTransfer.files.length > 0) readFile(event.dataTransfer.files[0]);
    else if (text) sayText("pasted", text);
  });
  readFragment();
}

export function choose_file(purpose) {
  const input = document.getElementById("file");
  input.value = "";
  input.onchange = () => readFile(input.files[0], purpose);
  input.click();
}

export async function paste() {
  try {
    sayText("pasted", await navigator.clipboard.readText());
    forget_link();
  } catch {
    say("not-pasted");
  }
}

export function download(name, bytes) {
  const url = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export async function share_link(link) {
  history.replaceState(null, "", link);
  try {
    await navigator.clipboard.writeText(link);
    say("copied");
  } catch {
    say("not-copied");
  }
}

export function page_address() {
  return location.href.split("#")[0];
}

export function forget_link() {
  history.replaceState(null, "", page_address());
}

export function locales() {
  return [...navigator.languages];
}

export function announce(status, language) {
  document.documentElement.lang = language;
  document.getElementById("loading")?.remove();
  document.getElementById("status").textContent = status;
}

export function read_stored(key) {
  return localStorage.getItem(key) ?? undefined;
}

export function write_stored(key, text) {
  localStorage.setItem(key, text);
}

export function set_stored_aside(key) {
  let number = 1;
  while (localStorage.getItem(`${key}.damaged-${number}`) !== null) number++;
  const free = `${key}.damaged-${number}`;
  localStorage.setItem(free, localStorage.getItem(key));
  localStorage.removeItem(key);
  return free;
}
