// A browser's storage: the records in one IndexedDB database, and what lies beside them in another.
// `Store`, in game/store/records.py, says what an exchange must do.

/** @typedef {[owner: string, kind: string, name: string]} Key */
/** @typedef {[...Key, body: string | null]} Row */
/** @typedef {{ row: Row, version: number }} Stored */

const FORMAT = 2; // raise it as game/store/database.py's is raised
const PATIENCE_MS = 10_000;
const PATIENCE_MS_PER_WRITE = 5;

/** All that this tab has read, from which storage that is wiped under it is filled again. @type {Map<string, Row>} */
const known = new Map();
/** @type {Promise<IDBDatabase> | null} */
let connection = null;
let mayBeWiped = false;
/** @type {Set<IDBTransaction>} */
const changing = new Set();
let giveUpWaiting = () => {};
/** @type {Promise<unknown>} */
let shown = Promise.resolve();

// A transaction that goes into Firefox's back/forward cache never ends, so none may. Its writes are sent again.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  shown = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  giveUpWaiting();
  changing.forEach(abort);
});

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** @type {(keyOrRow: Row | IDBValidKey) => string} */
const idOf = (keyOrRow) => JSON.stringify(/** @type {Row} */ (keyOrRow).slice(0, 3));

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * An ordinary transaction: after an explicit commit(), Firefox overlooks any failed request but the last.
 * @param {IDBDatabase} database
 * @param {(store: IDBObjectStore) => Promise<unknown>} work
 */
async function change(database, work) {
  const transaction = database.transaction(database.objectStoreNames[0], "readwrite", { durability: "strict" });
  changing.add(transaction);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    work(transaction.objectStore(database.objectStoreNames[0])).catch((error) => {
      reject(error);
      abort(transaction);
    });
  }).finally(() => changing.delete(transaction));
}

/** @type {(name: string, version: number, layOut: (database: IDBDatabase) => unknown) => Promise<IDBDatabase>} */
function open(name, version, layOut) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = ({ oldVersion }) => oldVersion || layOut(opening.result);
  return answerTo(opening);
}

export function connect() {
  async function openRecords() {
    const database = await open("newton-blackbox-records", FORMAT, (fresh) =>
      fresh.createObjectStore("records").createIndex("version", "version"),
    );
    database.onclose = database.onversionchange = disconnect;
    mayBeWiped = known.size > 0;
    return database;
  }
  return shown.then(() => (connection ??= openRecords()));
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

/** @type {(since: number, reliedOn: Key[], writes: Row[]) => Promise<void>} */
async function commit(since, reliedOn, writes) {
  await change(await connect(), async (records) => {
    const byVersion = records.index("version");
    const [latest, changed, present] = await Promise.all([
      answerTo(byVersion.openKeyCursor(null, "prev")),
      answerTo(byVersion.getAllKeys(IDBKeyRange.lowerBound(since, true))),
      mayBeWiped ? answerTo(records.getAllKeys()) : null,
    ]);
    const [relied, kept] = [reliedOn, present ?? []].map((keys) => new Set(keys.map(idOf)));
    const wiped = present ? [...known.values()].filter((row) => !kept.has(idOf(row))) : [];
    const hasClashed = changed.some((key) => relied.has(idOf(key)));
    const version = Math.max(Number(latest?.key ?? 0) + 1, since + 1, Date.now()); // so none comes again after a wipe
    for (const row of hasClashed ? wiped : [...wiped, ...writes]) records.put({ row, version }, [row[0], row[1], row[2]]);
  });
  mayBeWiped = false;
}

/** @type {(since: number) => Promise<Stored[]>} */
async function changedSince(since) {
  const records = (await connect()).transaction("records").objectStore("records");
  return answerTo(records.index("version").getAll(IDBKeyRange.lowerBound(since, true)));
}

/**
 * Never rejects. A row that this tab has read already, and that has only been put back, is no news.
 * @param {number} since
 * @param {Key[]} reliedOn
 * @param {Row[]} writes
 * @returns {Promise<[version: number, changed: Row[], error: string]>}
 */
export async function exchange(since, reliedOn, writes) {
  let error = "";
  /** @type {<T>(work: Promise<T>) => Promise<T | void>} */
  const attempt = (work) =>
    new Promise((resolve, reject) => {
      giveUpWaiting = reject;
      const timer = setTimeout(reject, PATIENCE_MS + PATIENCE_MS_PER_WRITE * writes.length);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    }).catch((failure) => {
      error = failure?.name ?? "AbortError";
      if (error !== "QuotaExceededError") disconnect(); // a browser may have cut it off, so the next try opens another
    });
  if (writes.length) await attempt(commit(since, reliedOn, writes));
  const stored = (await attempt(changedSince(since))) ?? [];
  const written = new Set(writes.map(idOf));
  const rows = stored.map(({ row }) => row).filter((row) => written.has(idOf(row)) || known.get(idOf(row))?.[3] !== row[3]);
  for (const row of rows) known.set(idOf(row), row);
  return [stored.at(-1)?.version ?? since, rows, error];
}

// Releases up to 1.5 kept each file's bytes here under its path, and their tabs' turns under turns/.
/** @param {(files: IDBObjectStore) => Promise<unknown>} work */
async function withFiles(work) {
  const database = await open("newton-blackbox", 1, (fresh) => fresh.createObjectStore("files"));
  await change(database, work).finally(() => database.close());
}

/** @returns {Promise<Map<string, Uint8Array>>} */
export async function readFiles() {
  const found = new Map();
  await withFiles(async (files) => {
    const [paths, contents] = await Promise.all([answerTo(files.getAllKeys()), answerTo(files.getAll())]);
    paths.forEach((path, place) => String(path).startsWith("turns/") || found.set(path, contents[place]));
  }).catch(() => {}); // they stay where they are, until the next start
  return found;
}

/**
 * @param {string} path
 * @param {Uint8Array} data
 * @param {[string, Uint8Array][]} inPlaceOf those of these that are still the same are removed, in the same commit
 */
export async function keepFile(path, data, inPlaceOf) {
  await withFiles(async (files) => {
    files.put(data, path);
    const stored = await Promise.all(inPlaceOf.map(([old]) => answerTo(files.get(old))));
    inPlaceOf.forEach(([old, asRead], place) => stored[place] && !indexedDB.cmp(stored[place], asRead) && files.delete(old));
  }).catch(() => {});
}
