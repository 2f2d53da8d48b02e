// The loop, and what the Newton asks of the page. `Page`, in game/newton/host/browser/page.py, describes `page`.

const [room, newton, glass] = ["room", "newton", "glass"].map((id) => document.getElementById(id));
let pyodide, saves, tabs, handle, frame, audio, audioRest;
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

// What the player does waits while other tabs' changes are being read.
const input = (...event) => tabs.input(...event);

function tickAfter(seconds) {
  const mine = (nextTick = { seconds });
  function tick() {
    if (mine !== nextTick) return;
    nextTick = null;
    send("tick");
  }
  atOnce.port1.onmessage = tick;
  if (seconds === 0) atOnce.port2.postMessage(0);
  setTimeout(tick, 1000 * seconds); // even then: WebKit's back/forward cache loses messages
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
  describe(json) {
    queueMicrotask(() => describe(json)); // moving the focus may send an event
  }
  say(text) {
    queueMicrotask(() => say(text));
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
  vibrate() {
    navigator.vibrate?.(15);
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
    readClipboard().then((text) => send("pasted", text), () => send("pasted", undefined));
  }
  can_share(name) {
    if (name.endsWith(".zip") && navigator.userAgentData) return false; // Chromium says that it can, and then refuses
    return Boolean(name ? navigator.canShare?.({ files: [fileOf(name, "")] }) : navigator.share);
  }
  share(text) {
    share(text.includes(" ") ? { text } : { url: text });
  }
  share_file(name, data) {
    share({ files: [fileOf(name, data.toJs())] });
  }
  has_own_keyboard() {
    return hasOwnKeyboard();
  }
  raise_keyboard() {
    queueMicrotask(raiseKeyboard);
  }
  download(name, data) {
    download(fileOf(name, data.toJs()));
  }
  open_page(html) {
    return Boolean(window.open(URL.createObjectURL(new Blob([html.toJs()], { type: "text/html" }))));
  }
  pick_file() {
    picker.click();
  }
  // Where the browser refuses this, a reload opens what any tab showed last.
  remember(json) {
    try {
      sessionStorage.setItem(address, json);
    } catch {}
  }
  recall() {
    try {
      return sessionStorage.getItem(address) ?? "";
    } catch {
      return "";
    }
  }
  exchange(json) {
    tabs.exchange(json);
  }
  keep_file(path, data, inPlaceOf) {
    saves.keepFile(path, data.toJs(), inPlaceOf.toJs());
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
