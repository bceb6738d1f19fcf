// Trunk calls these while it fetches the game. The game removes the loading screen when it is up.

const TRANSLATIONS = {
  en: {
    loading: "Loading…",
    starting: "Starting…",
    failed: "The game could not be loaded:",
    noWebGl:
      "Mazewright draws with WebGL2, which this browser does not offer. " +
      "Turn on hardware acceleration, or use a current Firefox, Chrome, Edge or Safari.",
  },
  es: {
    loading: "Cargando…",
    starting: "Iniciando…",
    failed: "No se pudo cargar el juego:",
    noWebGl:
      "Mazewright dibuja con WebGL2, que este navegador no ofrece. " +
      "Activa la aceleración por hardware o usa una versión actual de Firefox, Chrome, Edge o Safari.",
  },
  zh: {
    loading: "正在加载…",
    starting: "正在启动…",
    failed: "无法加载游戏：",
    noWebGl:
      "Mazewright 使用 WebGL2 绘图，但此浏览器不支持。" +
      "请开启硬件加速，或使用新版 Firefox、Chrome、Edge 或 Safari。",
  },
};

const LANGUAGE =
  navigator.languages
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((language) => Object.hasOwn(TRANSLATIONS, language)) ?? "en";
const WORDS = TRANSLATIONS[LANGUAGE];

// The page has begun the download already (see Trunk.toml), and Trunk would begin another.
function handOverDownload() {
  const plainFetch = fetch;
  globalThis.fetch = (url, ...rest) => {
    if (!String(url).endsWith(".wasm")) return plainFetch(url, ...rest);
    globalThis.fetch = plainFetch;
    return wasmDownload;
  };
}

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
      document.getElementById("loading").lang = LANGUAGE;
      say(WORDS.loading);
      if (!document.createElement("canvas").getContext("webgl2")) {
        stop(WORDS.noWebGl);
        // Trunk has no other way to be told not to go on.
        throw new Error(WORDS.noWebGl);
      }
      handOverDownload();
    },
    onProgress({ current, total }) {
      if (!total) return;
      progress.value = current / total;
      say(current < total ? `${WORDS.loading} ${Math.floor((100 * current) / total)}%` : WORDS.starting);
    },
    onFailure: (problem) => stop(`${WORDS.failed} ${problem}`),
  };
}
