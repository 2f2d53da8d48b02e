// The screen's description, as real elements over the canvas: for screen readers, and for a phone's own keyboard.
// game/newton/host/browser/outline.py says what they are. The pen goes by place, whatever element it lands on.

const [words, banner] = ["words", "banner"].map((id) => document.getElementById(id));
const hasOwnKeyboard = () => matchMedia("(pointer: coarse)").matches;
const lastUsed = new Map(); // by screen, the key of the element to come back to
let told = {};
let isFocusing = false; // so the focus is not being moved by a screen reader
let isBeingRead = false; // one has moved it
let isComposing = false;
let wantsKeyboard = false;
let liftedAt = -Infinity;

const elementWith = (key) => [...words.querySelectorAll("*")].find((each) => each.key === key);
const entry = () => words.querySelector("input");

function match(parent, described) {
  const wanted = new Set(described.map(([key, tag]) => `${tag} ${key}`));
  const had = new Map([...parent.children].map((each) => [`${each.localName} ${each.key}`, each]));
  for (const [name, element] of had) if (!wanted.has(name)) element.remove();
  described.forEach(([key, tag, text, attributes, box, children], place) => {
    const element = had.get(`${tag} ${key}`) ?? Object.assign(document.createElement(tag), { key });
    const outward = JSON.stringify([text, attributes, box]);
    if (element.outward !== outward) dress(Object.assign(element, { outward }), text, attributes, box);
    if (!text) match(element, children);
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place] ?? null);
  });
}

function dress(element, text, { value, ...attributes }, box) {
  for (const name of element.getAttributeNames()) if (/^(role|aria-)/.test(name) && !(name in attributes)) element.removeAttribute(name);
  for (const [name, setting] of Object.entries(attributes)) element.setAttribute(name, setting);
  if (element.matches("h2, p")) element.tabIndex = -1;
  if (element.matches("textarea")) Object.assign(element, { value, readOnly: Boolean(value) });
  else if (text || !element.children.length) element.textContent = text;
  element.className = box ? (box[2] ? "placed" : "placed unseen") : "";
  element.style.cssText = box ? ["x", "y", "w", "h"].map((part, place) => `--${part}:${box[place]}`).join(";") : "";
}

function focusOn(element) {
  isFocusing = true;
  element?.focus({ preventScroll: element !== entry() });
  isFocusing = false;
}

function firstOn(screen) {
  const field = screen.querySelector(hasOwnKeyboard() ? "textarea" : "textarea, input");
  return field ?? elementWith(lastUsed.get(screen.key)) ?? screen.querySelector("h2, p, button");
}

function nearestTo({ x, y }) {
  const away = (box) => Math.hypot(box.x - x, box.y - y);
  const buttons = [...words.firstChild.querySelectorAll("button:not(.unseen, [role=gridcell] *)")];
  return buttons.sort((one, other) => away(one.getBoundingClientRect()) - away(other.getBoundingClientRect()))[0];
}

function describe(json) {
  const [before, screenBefore, focused] = [told, words.firstChild, document.activeElement];
  const focusedBox = isBeingRead && focused.getBoundingClientRect();
  told = JSON.parse(json);
  match(words, told.elements);
  if (banner.textContent !== told.banner) banner.textContent = told.banner;
  document.documentElement.lang = told.language;
  followEntry();
  const isNew = words.firstChild !== screenBefore;
  if (told.cursor && (isNew || told.cursor !== before.cursor)) focusOn(elementWith(told.cursor));
  else if (isNew) focusOn(firstOn(words.firstChild));
  else if (focusedBox && !focused.isConnected) focusOn(elementWith(told.chief) ?? nearestTo(focusedBox));
  if (isNew) words.querySelector("textarea")?.select();
  if (wantsKeyboard) raiseKeyboard();
}

// The entry line. Python counts characters where JavaScript counts halves of them.

function followEntry() {
  const line = entry();
  if (!line || isComposing) return;
  const { value } = JSON.parse(line.outward)[1];
  const [start, end] = told.selection.map((place) => [...value].slice(0, place).join("").length);
  if (line.value !== value) line.value = value;
  if (line === document.activeElement && (line.selectionStart !== start || line.selectionEnd !== end)) line.setSelectionRange(start, end);
}

function retype() {
  const line = entry();
  if (line !== document.activeElement) return;
  const selection = [line.selectionStart, line.selectionEnd].map((place) => [...line.value.slice(0, place)].length);
  input("typed", line.value, ...selection);
  if (!tabs.isWaiting) followEntry(); // the Newton may have refused it
}

function raiseKeyboard() {
  wantsKeyboard = !entry(); // a slip may ask as it opens
  focusOn(entry());
  followEntry();
}

// Whether a key is for the element that has the focus, and not for the Newton.
function isForElement({ target, key, ctrlKey, metaKey, isComposing }) {
  if (target.matches?.("[role=radio]")) return key === "Enter" || key === " ";
  if (!target.matches?.("input, textarea")) return false;
  if (ctrlKey || metaKey) return target.matches("textarea") || !/^[cfyz+=]$/i.test(key);
  return isComposing || !/^(Enter|Escape|Tab|F1|Arrow(Up|Down)|Page(Up|Down))$/.test(key);
}

function bringCursorTo({ target }) {
  if (isBeingRead && target.matches?.("#words button") && target.key !== told.cursor) input("focus", target.key);
}

// A screen reader's press comes as a click, and in some browsers as a pointer too, which counts if it has a place. A finger's
// may lie outside its target, since browsers give a touch to the nearest element.
function isForPen({ target, clientX, clientY }) {
  return !words.contains(target) || (Boolean(clientX || clientY) && !target.matches(".unseen, textarea"));
}

function noteUse({ target }) {
  if (target.matches?.("button") && words.firstChild?.contains(target)) lastUsed.set(words.firstChild.key, target.key);
}

function listenToReader() {
  const on = (type, listener) => words.addEventListener(type, listener);
  on("pointerdown", noteUse);
  on("mousedown", (event) => event.target.matches("textarea") || event.preventDefault()); // the pen moves no focus
  on("focusin", (event) => {
    isBeingRead ||= !isFocusing && event.target.matches("button");
    noteUse(event);
  });
  on("click", (event) => {
    if (event.timeStamp - liftedAt < 100 || !event.target.matches("button")) return; // the pen has done it
    isBeingRead = true;
    noteUse(event);
    input("press", event.target.key);
  });
  on("input", ({ target }) => (target.matches("input") ? retype() : input("paste", target.value)));
  on("compositionstart", () => (isComposing = true));
  on("compositionend", () => ((isComposing = false), retype()));
  on("focusout", () => (isComposing = false));
  document.addEventListener("selectionchange", retype);
}
