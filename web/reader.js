// The screen's description, as real elements over the canvas: for screen readers, and for a phone's own keyboard.
// game/newton/host/browser/outline.py says what they are. The pen goes by place, whatever element it lands on.

const [words, voice] = ["words", "voice"].map((id) => document.getElementById(id));
const hasOwnKeyboard = () => matchMedia("(pointer: coarse)").matches;
let told = {};
let renamedCount = 0; // by the latest description
let isFocusing = false; // so the focus is not being moved by Tab, or by a screen reader
let isComposing = false;
let wantsKeyboard = false;

const elementWith = (key) => [...words.querySelectorAll("*")].find((each) => each.key === key);
const hasFocus = () => words.contains(document.activeElement);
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
  if (element.matches("textarea")) Object.assign(element, { value, readOnly: Boolean(value) });
  else if (text !== element.textContent && !element.children.length) {
    renamedCount += element.isConnected;
    element.textContent = text;
  }
  element.className = box ? (box[2] ? "placed" : "placed unseen") : "";
  element.style.cssText = box ? ["x", "y", "w", "h"].map((part, place) => `--${part}:${box[place]}`).join(";") : "";
}

function giveASpot(button, turn) {
  button.style.setProperty("--left", `${2 * Math.floor(turn / 100)}px`);
  button.style.setProperty("--top", `${2 * (turn % 100)}px`);
}

function focusOn(element) {
  isFocusing = true;
  element?.focus({ preventScroll: element !== entry() });
  isFocusing = false;
}

// The focus follows the keys' cursor. A box for text takes it first, unless that would raise a phone's keyboard.
// Orca misses a move of the focus that comes together with the removal of what had it, so that one waits.
function followCursor(isNew) {
  const field = words.querySelector(hasOwnKeyboard() ? "textarea, input:focus" : "textarea, input");
  const under = elementWith(told.cursor);
  if (field && (isNew || !told.usesKeys)) focusOn(field);
  else if (under === entry() && !told.usesKeys) return;
  else if (hasFocus()) focusOn(under);
  else setTimeout(() => hasFocus() || focusOn(elementWith(told.cursor)), 80);
}

function describe(json) {
  const [before, screenBefore, focused] = [told, words.firstChild, document.activeElement];
  [told, renamedCount] = [JSON.parse(json), 0];
  match(words, told.elements);
  words.querySelectorAll("button.unseen").forEach(giveASpot);
  document.documentElement.lang = told.language;
  followEntry();
  const isNew = words.firstChild !== screenBefore;
  if (isNew || told.cursor !== before.cursor || !focused.isConnected) followCursor(isNew);
  if (isNew) words.querySelector("textarea")?.select();
  if (isNew) voice.replaceChildren(), unsaid.fill(""); // it may tell where a match's balls were hidden
  if (wantsKeyboard) raiseKeyboard();
}

// It comes after any move of the focus, which would cut it short, and after any flood of changes, in which Orca drops it.
// A reader skips a text that is the same as the last, and one that has gone by the time that it looks.
let unsaid = [];
let saidCount = 0;

function speak() {
  const textContent = unsaid.splice(0).join(" ").trim() + "\u00a0".repeat(saidCount++ % 2);
  voice.append(Object.assign(document.createElement("p"), { textContent }));
  if (voice.children.length > 3) voice.firstChild.remove();
}

function say(text) {
  if (unsaid.push(text) === 1) setTimeout(speak, 160 + 20 * renamedCount);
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
  return isComposing || !/^(Enter|Escape|F1|Arrow(Up|Down)|Page(Up|Down))$/.test(key);
}

// With Shift: this row, this column, the markers, the keys, or the last answer again.
function readsAloud({ key, code, shiftKey, ctrlKey, metaKey }) {
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
  return told.cursor !== "wake" && shiftKey && !ctrlKey && !metaKey && /^[rcmka]$/.test(letter) && letter;
}

function listenToReader() {
  const on = (type, listener) => words.addEventListener(type, listener);
  on("mousedown", (event) => event.target.matches("textarea") || event.preventDefault()); // the pen moves no focus
  on("focusin", ({ target }) => isFocusing || input("focus", target.matches("button") ? target.key : ""));
  on("input", ({ target }) => (target.matches("input") ? retype() : input("paste", target.value)));
  on("compositionstart", () => (isComposing = true));
  on("compositionend", () => ((isComposing = false), retype()));
  on("focusout", () => (isComposing = false));
  document.addEventListener("selectionchange", retype);
}
