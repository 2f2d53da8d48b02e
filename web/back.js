// Back, Forward and links. The history has an entry for each thing that Back would close, with its depth as its state.
// A browser skips any entry that is added before a touch, or after a Back with no new one, so entries wait for a touch.

let depth = null; // of the entry that the page is on
let wantedDepth = 0;
let isTravelling = false;
let wasTouched = false;

function followDepth() {
  if (depth === null || isTravelling) return;
  while (wasTouched && depth < wantedDepth) history.pushState(++depth, "");
  if ((isTravelling = depth > wantedDepth)) history.go(wantedDepth - depth);
}

function followTouch() {
  wasTouched = true;
  followDepth();
}

// The entry forgets its link, or a reload or Forward would deal that again.
function settleOn(entry) {
  const fragment = location.hash.slice(1);
  history.replaceState((depth = entry), "", location.pathname + location.search);
  if (fragment) input("link", fragment);
}

function beginHistory() {
  settleOn(history.state ?? 0);
  followDepth();
}

function followHistory({ state }) {
  const backs = isTravelling || state === null ? 0 : depth - state; // a link that is followed makes an entry with no state
  wasTouched &&= backs <= 0;
  isTravelling = true;
  settleOn(state ?? depth + 1);
  for (let back = 0; back < backs; back++) input("back");
  isTravelling = false;
  if (backs <= 0 || !tabs.isWaiting) followDepth();
}
