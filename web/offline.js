// The service worker. It keeps one whole version of the site, which the next start takes. The build fills in VERSION
// and FILES, which has the hash of each that must arrive unchanged.

const FAMILY = `${registration.scope} `; // other sites may share this origin's caches
const CACHE = FAMILY + VERSION;

// A file in a folder never changes, since the folder is named after all that is in it. A host may add to the others, so
// the page need only be this version's.
async function fetchWhole(path) {
  const isFixed = path.includes("/");
  const request = new Request(path, { integrity: FILES[path], cache: isFixed ? "default" : "reload" });
  const response = (isFixed && (await caches.match(path))) || (await fetch(request));
  const isThisVersion = async () => path !== "index.html" || (await response.clone().text()).includes(VERSION);
  if (!(response.ok && (await isThisVersion()))) throw new Error(`${path} is missing, or is not version ${VERSION}`);
  return [path, new Response(await response.blob(), { headers: response.headers })]; // without any redirection
}

async function install() {
  const files = await Promise.all(Object.keys(FILES).map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await skipWaiting(); // a page that has started asks for nothing more, so no game is disturbed
}

// The version before stays, for a page that is still loading it.
async function clearOld() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  return (await caches.match(url, { cacheName: CACHE })) ?? (await caches.match(url)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clearOld()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
