// What the Newton is told. `Tab`, in game/newton/host/browser/tab.py, takes these events.

const systemLooks = ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"].map((query) => matchMedia(query));
const pointers = new Map(); // the kind of each that is down on the Newton
let glassBox = null; // as it was at the latest pointer's event
let hoveredAt = -Infinity;
let liftedAt = -Infinity;

// Turning a phone moves the glass under the pen, and a move may come before any other word of that.
function followGlass() {
  const [before, box] = [glassBox, (glassBox = glass.getBoundingClientRect())];
  if (before && ["x", "y", "width"].some((part) => Math.abs(box[part] - before[part]) > 1)) input("glass moved");
}

function onGlass({ clientX, clientY, timeStamp }) {
  const { x, y, width, height } = glassBox;
  return [((clientX - x) * 240) / width, ((clientY - y) * 384) / height, timeStamp / 1000];
}

function followStylus({ pointerType, type, buttons, timeStamp }) {
  const isNear = type === "pointermove";
  if (pointerType !== "pen" || buttons || (isNear && timeStamp - hoveredAt < 200)) return;
  hoveredAt = isNear ? timeStamp : -Infinity;
  input("hover", isNear, timeStamp / 1000);
}

function followLooks() {
  send("looks", ...systemLooks.map((query) => query.matches));
}

function followVisibility() {
  repaint(); // not every browser says when it has dropped a hidden canvas's pixels
  send("hidden", document.hidden);
  if (document.hidden) return send("leaving");
  tabs.attend();
  lookForANewVersion().catch(() => {}); // where that is refused, the game needs a network
}

function penDown(event) {
  pointers.set(event.pointerId, event.pointerType);
  if (hasOwnKeyboard() && event.target !== entry()) entry()?.blur();
  input("down", event.pointerId, event.pointerType, event.button, ...onGlass(event));
}

// False if it was not down.
function penUp(event) {
  if (!pointers.delete(event.pointerId)) return false;
  liftedAt = event.timeStamp;
  input("up", event.pointerId, ...onGlass(event));
  if (event.target === entry()) raiseKeyboard();
  if (wantsAwake) followWakeLock(); // Safari grants one only at a touch
  return true;
}

function onKeyDown(event) {
  const types = event.getModifierState("AltGraph"); // which Windows also reports as Ctrl and Alt
  if ((event.altKey && !types) || isForElement(event)) return;
  // A letter is for the line, which takes the focus and then the letter.
  if (entry() && /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) return raiseKeyboard(), input("focus", "");
  if (isAButton(event.target) && ["Enter", " "].includes(event.key)) event.preventDefault(); // or it would click too
  if (readsAloud(event)) return input("read", readsAloud(event));
  input("keydown", event.key, event.code, (event.ctrlKey || event.metaKey) && !types, event.shiftKey, event.repeat);
}

// A pinch is the browser's, and so is all that is done in a box for text. Nothing else is.
function keepFromBrowser(on) {
  const keep = (type, isOurs) => on(type, (event) => event.cancelable && isOurs(event) && event.preventDefault());
  const isNoText = ({ target }) => !target.matches?.("input, textarea, #again");
  const hasStylus = () => [...pointers.values()].includes("pen");
  keep("contextmenu", isNoText);
  keep("touchend", isNoText); // which would come again as a click
  keep("touchstart", (event) => isNoText(event) && event.timeStamp - liftedAt < 300); // Safari would magnify
  keep("touchmove", hasStylus); // it and a palm are no pinch
  keep("wheel", (event) => !event.ctrlKey); // with Ctrl, it is a trackpad's pinch
  for (const type of ["dragover", "drop", "paste"]) keep(type, () => true);
}

function listen() {
  const on = (type, listener) => addEventListener(type, listener, { passive: false });
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) on(type, followGlass);
  for (const type of ["pointermove", "pointerout"]) on(type, followStylus);
  listenToPresses(on);
  on("pointercancel", (event) => pointers.delete(event.pointerId) && input("cancel", event.pointerId));
  on("pointermove", (event) => {
    const path = event.getCoalescedEvents?.() ?? [];
    if (event.buttons) input("move", event.pointerId, (path.length ? path : [event]).map(onGlass));
  });
  on("wheel", (event) => event.ctrlKey || input("wheel", event.deltaY));
  on("keydown", onKeyDown);
  on("keyup", (event) => input("keyup", event.code));
  on("blur", () => input("blur"));
  on("focus", () => tabs.attend());
  on("pageshow", () => tabs.attend()); // a page in the back/forward cache hears nothing of the others
  on("paste", (event) => input("paste", textIn(event.clipboardData)));
  on("drop", (event) => offer(event.dataTransfer.files[0]));
  on("popstate", followHistory);
  for (const type of ["pointerup", "keydown", "click"]) on(type, followTouch);
  on("fullscreenchange", () => (send("fullscreen", Boolean(document.fullscreenElement)), fit()));
  on("visibilitychange", followVisibility);
  on("pagehide", () => send("leaving"));
  for (const query of systemLooks) query.onchange = followLooks;
  glass.addEventListener("contextrestored", repaint);
  keepFromBrowser(on);
  listenToReader();
}
