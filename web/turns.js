// When this tab takes its turn at the saves: as it is seen or touched, and after the storage has failed.

const otherTabs = new BroadcastChannel("newton-blackbox");
const JUST_NOW_MS = 2000;
let isBehind = false;
let waiting = null; // the player's events, while the saves are being read
let touchedAt = -Infinity;
let persistence;

function fallBehind() {
  isBehind = true;
  send("behind");
}

async function takeOver() {
  const stored = await takeTurn();
  otherTabs.postMessage("taken");
  return stored;
}

async function readAgain() {
  const stored = await takeOver().catch(() => undefined); // the next write tries again, and tells of it
  isBehind = false;
  send("read", stored);
}

async function attend() {
  if (waiting) return;
  waiting = [];
  const tooLong = new Promise((resolve) => setTimeout(resolve, JUST_NOW_MS));
  await Promise.race([readAgain(), tooLong]);
  for (const event of waiting) send(...event);
  waiting = null;
}

function inOrder(...event) {
  touchedAt = performance.now();
  if (waiting) waiting.push(event);
  else send(...event);
}

function input(...event) {
  if (isBehind) attend();
  inOrder(...event);
}

async function saveBatch(number, paths, contents) {
  try {
    if (!(database && turn)) {
      // Anything may have happened to the saves meanwhile.
      const stored = await takeTurn();
      if (stored) send("read", stored);
      if (!turn) return send("stored", number, "QuotaExceededError");
      otherTabs.postMessage("taken");
      return send("turned back", number);
    }
    await writeSaves(paths, contents);
    send("stored", number, "");
    // Firefox puts this to the player, so it waits until there is something to lose.
    if (paths.some((path) => /(finished|notes)\//.test(path))) persistence ??= navigator.storage?.persist?.().catch(() => {});
  } catch (error) {
    if (error.name === "ConstraintError") {
      fallBehind();
      send("turned back", number);
      if (performance.now() - touchedAt < JUST_NOW_MS && !document.hidden) attend();
      return;
    }
    if (error.name !== "QuotaExceededError") disconnect(); // a browser may have cut it off, so the next try opens another
    send("stored", number, error.name);
  }
}

async function askWhetherSavesLast() {
  if (!(await navigator.storage?.persisted?.())) inOrder("no promise", isOnTheHomeScreen());
}

otherTabs.onmessage = fallBehind;
