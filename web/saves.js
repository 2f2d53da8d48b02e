// The data folder, in IndexedDB: each file's bytes under its path.

let database, wereRead, persistence;

function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = (event) => reject(event.target.error ?? new Error("aborted"));
  });
}

// False if another tab has the saves. A page that is being reloaded takes a moment to let go of them.
function claimSaves() {
  return new Promise((resolve) => {
    const holdForGood = () => new Promise(() => resolve(true));
    const claim = async () => navigator.locks.request("newton-blackbox", { signal: AbortSignal.timeout(1500) }, holdForGood);
    claim().catch((error) => resolve(!["TimeoutError", "AbortError"].includes(error.name)));
  });
}

async function openSaves() {
  const opening = indexedDB.open("newton-blackbox", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  database = await finished(opening);
}

async function readSaves() {
  await openSaves();
  const files = database.transaction("files").objectStore("files");
  const [paths, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(finished));
  wereRead = true;
  return new Map(paths.map((path, place) => [path, contents[place]]));
}

// Resolves to the name of what went wrong, or to "".
async function saveBatch(paths, contents) {
  try {
    if (!wereRead) return "unreadable"; // and so never written over
    if (!database) await openSaves();
    await writeSaves(paths, contents);
    return "";
  } catch (error) {
    database?.close(); // a browser may have cut it off, so the next try opens another
    database = null;
    return error.name;
  }
}

async function writeSaves(paths, contents) {
  const transaction = database.transaction("files", "readwrite");
  const files = transaction.objectStore("files");
  paths.forEach((path, place) => (contents[place] ? files.put(contents[place], path) : files.delete(path)));
  transaction.commit(); // now, in case the page is closing
  await finished(transaction);
  // Firefox puts this to the player, so it waits until there is something to lose.
  if (paths.some((path) => /(finished|notes)\//.test(path))) persistence ??= navigator.storage?.persist?.().catch(() => {});
}
