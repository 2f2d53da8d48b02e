// What only JavaScript can do. `Page`, in game/newton/host/browser/page.py, describes `page`, and `Tab` takes the events.

const [room, newton, glass] = ["room", "newton", "glass"].map((id) => document.getElementById(id));
const LARGEST_ZIP = 512 * 2 ** 20; // a larger one is refused by its size, unread
let pyodide, handle, frame, audio, audioRest;
let wantsCase = true;
const isOnTheHomeScreen = () => matchMedia("(display-mode: standalone)").matches;

// The loop

let nextTick = null; // the soonest that has been asked for
const atOnce = new MessageChannel(); // a timer can't wait less than 4 ms

function send(...event) {
  if (!handle) return;
  let seconds;
  try {
    seconds = callPython(handle, ...event);
  } catch (error) {
    handle = null;
    return fail("crash", error);
  }
  if (!nextTick || seconds < nextTick.seconds) tickAfter(seconds);
}

function tickAfter(seconds) {
  const mine = (nextTick = { seconds });
  function tick() {
    if (mine !== nextTick) return;
    nextTick = null;
    send("tick");
  }
  atOnce.port1.onmessage = tick;
  if (seconds === 0) atOnce.port2.postMessage(0);
  else setTimeout(tick, 1000 * seconds);
}

function callPython(callable, ...values) {
  const converted = values.map((value) => pyodide.toPy(value));
  try {
    return callable(...converted);
  } finally {
    converted.forEach((value) => value instanceof pyodide.ffi.PyProxy && value.destroy());
  }
}

function repaint() {
  if (frame) glass.getContext("2d").putImageData(frame, 0, 0);
}

function fit() {
  const { width, height } = room.getBoundingClientRect();
  const hasRoom = Math.min(width, height) >= 600 && !document.fullscreenElement;
  const isCased = newton.classList.toggle("cased", hasRoom && wantsCase);
  const most = Math.min(width / (isCased ? 264 : 240), height / (isCased ? 416 : 384)) * devicePixelRatio;
  const dots = isCased && most >= 2 ? Math.floor(most) : most;
  document.documentElement.style.setProperty("--dot", `${dots / devicePixelRatio}px`);
  queueMicrotask(() => send("room", hasRoom));
}

// What the Newton asks for. An answer never comes before the asking has returned.

const page = new (class {
  draw(rgba) {
    frame = new ImageData(new Uint8ClampedArray(rgba.toJs().buffer), 240);
    repaint();
  }
  dress(title, isCaseWanted, isAsleep) {
    document.title = title;
    wantsCase = isCaseWanted;
    newton.classList.toggle("asleep", isAsleep);
    fit();
  }
  play(samples, rate) {
    const levels = Float32Array.from(new Int16Array(samples.toJs().buffer), (level) => level / 32768);
    sound(levels, rate).catch(() => {}); // a device with no speaker is simply silent
  }
  fill_screen(isWanted) {
    const change = async () => (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    change().catch(() => send("fullscreen", false, isWanted && !isOnTheHomeScreen()));
  }
  keep_awake(isWanted) {
    wantsAwake = isWanted;
    followWakeLock();
  }
  keep_history(depth) {
    wantedDepth = depth;
    followDepth();
  }
  keep_key() {
    window.event?.preventDefault();
  }
  set_type(text, size) {
    const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    pen.font = `${size}px sans-serif`;
    const width = Math.min(pen.canvas.width, Math.ceil(pen.measureText(text).width));
    pen.fillText(text, 0, Math.round(0.86 * size));
    const pixels = width ? pen.getImageData(0, 0, width, size).data : [];
    return Array.from(pixels, (level) => level.toString(16).padStart(2, "0")).join("");
  }
  copy(text) {
    const copy = async () => navigator.clipboard.writeText(text);
    copy().then(() => send("copied", true), () => send("copied", false));
  }
  paste() {
    const read = async () => navigator.clipboard.readText();
    read().then((text) => send("pasted", text), () => send("pasted", undefined));
  }
  download(name, data) {
    const href = URL.createObjectURL(new File([data.toJs()], name, { type: name.endsWith(".zip") ? "application/zip" : "text/html" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  open_page(html) {
    return Boolean(window.open(URL.createObjectURL(new Blob([html.toJs()], { type: "text/html" }))));
  }
  pick_file() {
    this.picker = Object.assign(document.createElement("input"), { type: "file", accept: ".zip" });
    this.picker.onchange = () => offer(this.picker.files[0]);
    this.picker.click();
  }
  store(number, paths, contents) {
    saveBatch(number, paths.toJs(), contents.toJs());
  }
})();

let wantsAwake = false;
let wakeLock; // a promise of one, or of nothing where it is refused

function followWakeLock() {
  const before = wakeLock;
  async function change() {
    const lock = await before;
    if (!wantsAwake) return lock?.release();
    return lock && !lock.released ? lock : navigator.wakeLock.request("screen");
  }
  wakeLock = change().catch(() => {});
}

async function openSpeaker() {
  audio ??= new AudioContext();
}

async function sound(levels, sampleRate) {
  await openSpeaker();
  const buffer = new AudioBuffer({ length: levels.length, sampleRate });
  buffer.copyToChannel(levels, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
  clearTimeout(audioRest);
  audioRest = setTimeout(() => audio.suspend(), 20_000); // a running one drains the battery
  await audio.resume();
}

async function offer(file) {
  if (!file) return;
  const data = file.size > LARGEST_ZIP ? undefined : await file.arrayBuffer().catch(() => undefined);
  input("file", file.name, file.size, data && new Uint8Array(data));
}

// What the Newton is told

let glassBox = null; // as it was at the latest pointer's event
let hoveredAt = -Infinity;

// Turning a phone moves the glass under the pen, and a move may come before any other word of that.
function followGlass() {
  const [before, box] = [glassBox, (glassBox = glass.getBoundingClientRect())];
  if (before && ["x", "y", "width"].some((part) => Math.abs(box[part] - before[part]) > 1)) inOrder("glass moved");
}

function onGlass({ clientX, clientY, timeStamp }) {
  const { x, y, width, height } = glassBox;
  return [((clientX - x) * 240) / width, ((clientY - y) * 384) / height, timeStamp / 1000];
}

function followStylus({ pointerType, type, buttons, timeStamp }) {
  const isNear = type === "pointermove";
  if (pointerType !== "pen" || buttons || (isNear && timeStamp - hoveredAt < 200)) return;
  hoveredAt = isNear ? timeStamp : -Infinity;
  inOrder("hover", isNear, timeStamp / 1000);
}

const systemLooks = ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"].map((query) => matchMedia(query));

function followLooks() {
  send("looks", ...systemLooks.map((query) => query.matches));
}

function followVisibility() {
  repaint(); // not every browser says when it has dropped a hidden canvas's pixels
  send("hidden", document.hidden);
  if (document.hidden) send("leaving");
  else attend();
}

function listen() {
  const on = (type, listener) => addEventListener(type, listener, { passive: false });
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) on(type, followGlass);
  for (const type of ["pointermove", "pointerout"]) on(type, followStylus);
  on("pointerdown", (event) => input("down", event.pointerId, event.pointerType, event.button, ...onGlass(event)));
  on("pointerup", (event) => {
    inOrder("up", event.pointerId, ...onGlass(event));
    if (isBehind) attend(); // another tab has started in mid-stroke
    if (wantsAwake) followWakeLock(); // Safari grants one only at a touch
  });
  on("pointercancel", (event) => inOrder("cancel", event.pointerId));
  on("pointermove", (event) => {
    const path = event.getCoalescedEvents?.() ?? [];
    if (event.buttons) inOrder("move", event.pointerId, (path.length ? path : [event]).map(onGlass));
  });
  on("wheel", (event) => input("wheel", event.deltaY));
  on("keydown", (event) => {
    const types = event.getModifierState("AltGraph"); // which Windows also reports as Ctrl and Alt
    if (event.altKey && !types) return;
    input("keydown", event.key, event.code, (event.ctrlKey || event.metaKey) && !types, event.shiftKey, event.repeat);
  });
  on("keyup", (event) => inOrder("keyup", event.code));
  on("blur", () => inOrder("blur"));
  on("focus", attend);
  on("pageshow", attend); // a page in the back/forward cache hears nothing of the others
  on("paste", (event) => input("paste", event.clipboardData.getData("text")));
  on("drop", (event) => offer(event.dataTransfer.files[0]));
  on("popstate", followHistory);
  on("fullscreenchange", () => (send("fullscreen", Boolean(document.fullscreenElement)), fit()));
  on("visibilitychange", followVisibility);
  on("pagehide", () => send("leaving"));
  for (const type of ["contextmenu", "wheel", "dragover", "drop", "gesturestart"]) {
    on(type, (event) => event.preventDefault());
  }
  for (const query of systemLooks) query.onchange = followLooks;
  glass.addEventListener("contextrestored", repaint);
  // Safari magnifies under a held finger, whatever the styles say.
  glass.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}
