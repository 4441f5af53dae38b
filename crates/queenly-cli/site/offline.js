const SITE = {"version":"c5b7ffeb0e7629ec","files":["app.webmanifest","assets/export-C0sOJzC_.js","assets/figtree-latin-wght-normal-D_ZTVpCC.woff2","assets/index-BkYi6mrs.js","assets/index-SjM810ZB.css","assets/puzzle-DeYDb345.js","assets/puzzle_bg-BoY3yntY.wasm","assets/search--Z2haT4b.js","assets/search_bg-CJQ_QJvH.wasm","assets/solver-4YkhwYBf.js","assets/solver_bg-B6q8k7GQ.wasm","font-license.txt","icon-192.png","icon-512.png","icon.svg","index.html","licenses.txt"]};
// The service worker: keeps one whole version of the site, and answers from it.

// Two copies of the app may share an origin, under different paths.
const FAMILY = `queenly ${self.registration.scope} `;
const CACHE = FAMILY + SITE.version;
async function keep() {
	// Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
	const paths = SITE.files.map((file) => file === "index.html" ? "./" : file);
	// A file under assets/ has a hash in its name, so the browser's own copy of it is right.
	const requests = paths.map((path) => new Request(path, { cache: path.startsWith("assets/") ? "default" : "no-cache" }));
	await (await caches.open(CACHE)).addAll(requests);
}
/** Runs once no page of an older version is open, so none loses a file that it may still load. */
async function forgetOlder() {
	const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
	await Promise.all(older.map((name) => caches.delete(name)));
	await self.clients.claim();
}
async function answer(request) {
	const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
	const kept = await caches.match(address, {
		cacheName: CACHE,
		ignoreVary: true
	});
	return kept ?? fetch(request);
}
self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
self.addEventListener("fetch", (event) => {
	if (event.request.method === "GET") event.respondWith(answer(event.request));
});
