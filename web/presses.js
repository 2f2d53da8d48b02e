// Makes one press of whatever a screen reader sends, with no clock. Firefox sends a click. Chromium sends a mouse's
// down, up and click, all in one task. VoiceOver sends a touch at the element's place, and then no click.

let weightless = null; // a down that may be a reader's, until the task that brought it has ended
let spotted = null; // a down on the spot of a button that is not in view
let penned = null; // the element that the pen was lifted from, until a click can no longer follow from that

const press = (button, isHeld = false) => input("press", button.key, isHeld);
const isAButton = (target) => Boolean(target.matches?.("#words button"));

// A browser gives a touch to the nearest element. VoiceOver's is right on it, and is a point, which a finger is not.
function isOnItsSpot({ target, clientX, clientY, pointerType, width }) {
  if (!target.matches?.("button.unseen") || pointerType !== "touch" || width > 4) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
}

function onPointerDown(event) {
  const { target, pointerType, pressure, button } = event;
  penned = null;
  if (isOnItsSpot(event)) return (spotted = event);
  if (target.matches?.("textarea")) return;
  if (!(isAButton(target) && pointerType === "mouse" && !pressure && !button)) return penDown(event);
  weightless = event;
  setTimeout(() => weightless === event && ((weightless = null), penDown(event)));
}

function onPointerUp(event) {
  const isSpotted = spotted?.pointerId === event.pointerId && isOnItsSpot(event);
  spotted = weightless = null;
  if (isSpotted) press(event.target);
  if (penUp(event) || isSpotted) penned = event.button ? null : event.target;
}

function listenToPresses(on) {
  on("pointerdown", onPointerDown);
  on("pointerup", onPointerUp);
  on("touchend", (event) => (penned = event.cancelable ? null : penned)); // whose click is then prevented
  on("click", ({ target }) => {
    if (target !== penned && isAButton(target)) press(target);
    penned = null;
  });
  // A reader's long press, where it comes with no touch. The Menu key is one too.
  on("contextmenu", ({ target, button }) => isAButton(target) && !pointers.size && button !== 2 && press(target, true));
}
