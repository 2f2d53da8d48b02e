// Fetches Python and the game, with a progress bar, and starts them. The build fills in SITE.

const [cover, line, bar, again, cause] = ["cover", "line", "bar", "again", "cause"].map((id) => document.getElementById(id));
const language = navigator.languages.map((locale) => locale.split("-")[0]).find((each) => each in SITE.words) ?? "en";
const address = new URL(".", location).href;
const fetchAfresh = fetch; // which is replaced while Pyodide loads
const STALL_MS = 30_000; // with nothing arriving
const SHARE_OF_FETCHING = 0.6; // of the bar; the rest is for starting

function advance(share) {
  bar.style.setProperty("--done", share);
  bar.ariaValueNow = Math.round(100 * share);
}

function fail(why, error) {
  console.error(error);
  line.textContent = SITE.words[language][why];
  cause.textContent = String(error.message ?? error).trim().split("\n").pop();
  cover.hidden = again.hidden = false;
  bar.hidden = document.getElementById("rules").hidden = true;
}

// A promise of each file's bytes, by its path.
function fetchAll() {
  const total = Object.values(SITE.sizes).reduce((sum, size) => sum + size);
  const giveUp = new AbortController();
  let [arrived, arrivedBefore] = [0, -1];
  setTimeout(function watch() {
    if (arrived === arrivedBefore) return giveUp.abort(new Error("stalled"));
    arrivedBefore = arrived;
    if (arrived < total) setTimeout(watch, STALL_MS);
  });
  async function fetchOne(path) {
    const response = await fetchAfresh(path, { signal: giveUp.signal });
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    const [reader, bytes] = [response.body.getReader(), new Uint8Array(SITE.sizes[path])];
    let length = 0;
    for (let chunk; (chunk = (await reader.read()).value); length += chunk.length) {
      bytes.set(chunk, length);
      advance((SHARE_OF_FETCHING * (arrived += chunk.length)) / total);
    }
    if (length < bytes.length) throw new Error("cut short");
    return bytes;
  }
  const named = (path) => (error) => Promise.reject(new Error(`${path.split("/").pop()}: ${error.message}`));
  const fetched = (paths, after) => paths.map((path) => [path, after.then(() => fetchOne(path).catch(named(path)))]);
  // Python needs none of the archives to start, so they come while it does.
  const [paths, isAnArchive] = [Object.keys(SITE.sizes), (path) => path.endsWith(".tgz")];
  const first = fetched(paths.filter((path) => !isAnArchive(path)), Promise.resolve());
  return new Map([...first, ...fetched(paths.filter(isAnArchive), Promise.all(first.map(([, bytes]) => bytes)))]);
}

const urlOf = async (script) => URL.createObjectURL(new Blob([await script], { type: "text/javascript" }));

async function runScript(bytes) {
  const src = await urlOf(bytes);
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

async function inflated(bytes) {
  return new Response(new Blob([await bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// A tar of plain files with short names. Python's own unpacking would add a tenth to the start.
function unpack(tar) {
  const [decoder, home, folders] = [new TextDecoder(), pyodide.FS.cwd(), new Set()];
  const field = (at, length) => decoder.decode(new Uint8Array(tar, at, length)).split("\0")[0];
  for (let at = 0, size; field(at, 100); at += 512 * (1 + Math.ceil(size / 512))) {
    const path = `${home}/${field(at, 100)}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    size = parseInt(field(at + 124, 12), 8);
    if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
    folders.add(folder);
    pyodide.FS.writeFile(path, new Uint8Array(tar, at + 512, size), { canOwn: true });
  }
}

// Pyodide fetches its own files, tells no progress, and waits for ever if it can't be compiled. So while it loads, it is
// handed the files that are on their way already, and compiles through us.
async function loadPython(runtime) {
  const standard = inflated(runtime("standard.zip.gzipped"));
  const compiled = runtime("pyodide.asm.wasm").then(WebAssembly.compile);
  const { instantiateStreaming } = WebAssembly;
  const handed = { zip: standard, json: runtime("pyodide-lock.json") };
  window.fetch = async (url) => new Response(await handed[String(url).split(".").pop()]);
  const load = async () => {
    await Promise.all(["pyodide.js", "pyodide.asm.js"].map(runtime).map(runScript));
    return loadPyodide({ indexURL: `${address}${SITE.runtime}/` });
  };
  const failed = new Promise((_, reject) => {
    for (const each of [standard, compiled]) each.catch(reject);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(reject) };
    };
  });
  const python = await Promise.race([load(), failed]);
  [window.fetch, WebAssembly.instantiateStreaming] = [fetchAfresh, instantiateStreaming];
  return python;
}

async function startPython(files) {
  const runtime = (name) => files.get(`${SITE.runtime}/${name}`);
  let archives;
  [pyodide, ...archives] = await Promise.all([loadPython(runtime), ...[runtime("libraries.tgz"), files.get(`${SITE.app}/game.tgz`)].map(inflated)]);
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  archives.forEach(unpack);
}

async function startStorage(files) {
  const load = async (name) => import(await urlOf(files.get(`${SITE.app}/${name}`)));
  saves = await load("saves.js");
  saves.connect().catch(() => {}); // it is tried again, and then told of
  tabs = new (await load("tabs.js")).Tabs(saves, send);
}

async function lookForANewVersion() {
  const registration = await navigator.serviceWorker.register("offline.js");
  if (!registration.installing) await registration.update();
}

async function askWhetherSavesLast() {
  if (!(await navigator.storage?.persisted?.())) input("no promise", isOnTheHomeScreen());
}

async function start() {
  let why = "network";
  try {
    const files = fetchAll();
    const python = Promise.all([startPython(files), startStorage(files)]);
    python.catch(() => {}); // a missing file is the better explanation
    await Promise.all(files.values());
    why = "browser";
    bar.classList.add("starting");
    await python;
    why = "crash";
    const { start } = pyodide.pyimport("web.start");
    const [records, beside] = await Promise.all([saves.exchange(0, [], []), saves.readFiles()]);
    handle = callPython(start, page, JSON.stringify(records), beside, [...navigator.languages], address).handle;
    beginHistory(); // first, so that a link's screen is the only one that is told
    followLooks();
  } catch (error) {
    return fail(why, error);
  }
  cover.hidden = true;
  listen();
  followVisibility();
  askWhetherSavesLast().catch(() => {});
  setTimeout(() => openSpeaker().catch(() => {}), 100); // or the first tap would wait for it
}

document.documentElement.lang = language;
line.textContent = SITE.words[language].starting;
for (const id of ["again", "turn", "hit", "back"]) document.getElementById(id).textContent = SITE.words[language][id];
bar.focus(); // or Orca would still be reading this page when the board comes, and would keep the keys for itself
new ResizeObserver(fit).observe(room);
start();
