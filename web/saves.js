// The data folder, in IndexedDB: each file's bytes under its path.
//
// Tabs take turns at it, and each turn leaves its number under turns/. A write first adds the number after its own, and
// takes it away again. If another tab has taken over, that number is there, and the whole write fails. This needs no
// lock, and no answer from the database, for which a page that is closing could not wait.

const TURNS = IDBKeyRange.bound("turns/", "turns/~");
const TURNS_KEPT = 1000;
const turnPath = (number) => `turns/${number}`;
let database, connecting;
let turn = null; // this tab's latest, unless it could not be stored

function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = (event) => reject(event.target.error ?? new Error("aborted"));
  });
}

async function connect() {
  async function open() {
    const opening = indexedDB.open("newton-blackbox", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = await finished(opening);
    database.onclose = disconnect;
  }
  if (!database) await (connecting ??= open().finally(() => (connecting = null)));
}

function disconnect() {
  database?.close();
  database = null;
}

// Resolves to all the saves, or to nothing if the turn has been this tab's all along.
async function takeTurn() {
  try {
    await connect();
    const transaction = database.transaction("files", "readwrite");
    const files = transaction.objectStore("files");
    const latest = (await finished(files.openKeyCursor(TURNS, "prev")))?.key;
    if (latest === turnPath(turn)) return undefined;
    const [paths, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(finished));
    const next = latest ? Number(latest.split("/")[1]) + 1 : Date.now(); // so that none comes again after a wipe
    files.put(new Uint8Array(), turnPath(next));
    files.delete(turnPath(next - TURNS_KEPT));
    turn = await finished(transaction).then(() => next, () => null); // full storage can still be read
    return new Map(paths.map((path, place) => [path, contents[place]]).filter(([path]) => !TURNS.includes(path)));
  } catch (error) {
    disconnect();
    throw error;
  }
}

async function writeSaves(paths, contents) {
  const transaction = database.transaction("files", "readwrite");
  const files = transaction.objectStore("files");
  files.add(new Uint8Array(), turnPath(turn + 1));
  files.delete(turnPath(turn + 1));
  paths.forEach((path, place) => (contents[place] ? files.put(contents[place], path) : files.delete(path)));
  transaction.commit(); // now, in case the page is closing
  await finished(transaction);
}
