// Fetches and unpacks the packs that packs.py writes.

export const addressOf = (file) => new URL(file, import.meta.url).href;

// A host may mark every file as new at each deployment. A pack's name holds its hash, so we keep it.
const store = caches.open(`hazard-python ${addressOf(".")}`).catch(() => undefined);

// Past the browser's cache, which may hold an old manifest or a host's passing error.
export async function fetched(file) {
  const response = await fetch(addressOf(file), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} could not be fetched (${response.status}).`);
  return response;
}

// A response with the pack's content, unzipped as it arrives.
export async function opened(file, type = "application/octet-stream") {
  let response = await (await store)?.match(addressOf(file));
  if (!response) {
    response = await fetched(file);
    (await store)?.put(addressOf(file), response.clone()).catch(console.warn);
  }
  const content = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}

export async function forgetAllBut(files) {
  for (const request of (await (await store)?.keys()) ?? []) {
    if (!files.map(addressOf).includes(request.url)) (await store).delete(request);
  }
}

// Python's import cannot wait for a promise, so this one blocks.
export function fetchedAtOnce(file) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", addressOf(file), false);
  request.send();
  if (request.status !== 200) throw new Error(`${file} could not be fetched (${request.status}).`);
  return request.response;
}

// A tar is blocks of 512 bytes: a header with each file's name and size, and then its content.
export function untar(buffer, FS, folder) {
  const [bytes, decoder] = [new Uint8Array(buffer), new TextDecoder()];
  const field = (at, length) => decoder.decode(bytes.subarray(at, at + length)).split("\0")[0];
  for (let at = 0; bytes[at]; ) {
    const path = [folder, field(at + 345, 155), field(at, 100)].filter(Boolean).join("/");
    const size = parseInt(field(at + 124, 12), 8);
    at += 512;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += 512 * Math.ceil(size / 512);
  }
}
