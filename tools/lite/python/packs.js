// Fetches and unpacks the packs that ../packs.py writes.

/** @param {string} file */
export const addressOf = (file) => new URL(file, import.meta.url).href;

// A host may mark every file as new at each deployment. A pack's name holds its hash, so we keep it.
const packCache = caches.open(`hazard-python ${addressOf(".")}`).catch(() => undefined);

/**
 * Fetches a file past the browser's HTTP cache, which may hold an old or a damaged copy.
 * @param {string} file
 */
export async function fetchAfresh(file) {
  const response = await fetch(addressOf(file), { cache: "no-store" });
  if (!response.ok) throw new Error(`${file} could not be fetched (${response.status}).`);
  return response;
}

/**
 * Returns a response with a pack's content, which is unzipped as it arrives. The pack is cached
 * only if it unzips to its end, and a cached one that does not is thrown away.
 * @param {string} file
 */
export async function openPack(file, type = "application/octet-stream") {
  const [cache, address] = [await packCache, addressOf(file)];
  const cached = await cache?.match(address);
  const response = cached ?? (await fetchAfresh(file));
  const toCache = cached ? undefined : response.clone();
  const { writable, readable } = new DecompressionStream("gzip");
  response.body?.pipeTo(writable)
    .then(() => toCache && cache?.put(address, toCache), () => cache?.delete(address))
    .catch(console.warn);
  return new Response(readable, { headers: { "Content-Type": type } });
}

/**
 * Removes every pack from the cache but these.
 * @param {string[]} files
 */
export async function pruneCache(files) {
  const cache = await packCache;
  for (const request of (await cache?.keys()) ?? []) {
    if (!files.map(addressOf).includes(request.url)) cache?.delete(request);
  }
}

/**
 * Fetches a file and blocks until it has come, since Python's import cannot wait for a promise.
 * @param {string} file
 * @returns {ArrayBuffer}
 */
export function fetchSync(file) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", addressOf(file), false);
  request.send();
  if (request.status !== 200) throw new Error(`${file} could not be fetched (${request.status}).`);
  return request.response;
}

/**
 * Writes the files of a tar into a folder of Pyodide's file system.
 * @param {ArrayBuffer} buffer Blocks of 512 bytes: each file's header, and then its content.
 * @param {{mkdirTree(path: string): void, writeFile(...args: unknown[]): void}} fileSystem
 * @param {string} folder
 */
export function untar(buffer, fileSystem, folder) {
  const [bytes, decoder] = [new Uint8Array(buffer), new TextDecoder()];
  /** @type {(at: number, length: number) => string} */
  const field = (at, length) => decoder.decode(bytes.subarray(at, at + length)).split("\0")[0];
  for (let at = 0; bytes[at];) {
    const path = [folder, field(at + 345, 155), field(at, 100)].filter(Boolean).join("/");
    const size = parseInt(field(at + 124, 12), 8);
    at += 512;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += 512 * Math.ceil(size / 512);
  }
}
