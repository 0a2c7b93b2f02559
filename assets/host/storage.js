// Persists a page's state across reloads. sessionStorage is private to one tab, and a duplicated tab gets a copy.
// Its quota is 5 MB, so texts are stored in IndexedDB, keyed by digest, where tabs can share them safely.
// A tab may stay open across an upgrade, so the stored keys and shapes must stay readable.

const TEXT_LIFETIME_MS = 7 * 24 * 3600 * 1000;

export const createRandomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Return the result of `operation`, or undefined if storage is disabled or full. The state then stays in memory. */
async function tryStorage(operation) {
  try {
    return await operation();
  } catch (error) {
    console.warn(error);
  }
}

export const readSession = (key) => tryStorage(() => JSON.parse(sessionStorage.getItem(key)));
export const writeSession = (key, value) => tryStorage(() => sessionStorage.setItem(key, JSON.stringify(value)));

const databasePromise = new Promise((resolve, reject) => {
  const request = indexedDB.open("snakes-and-treasure");
  request.onupgradeneeded = () => request.result.createObjectStore("texts").createIndex("used", "used");
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
databasePromise.catch(console.warn);

/**
 * Run `createRequest(store)` in a transaction of its own, so that one unreadable or oversized text affects no other.
 * Resolve to the request's result after the commit, since a reload aborts an uncommitted write.
 */
const runTransaction = (mode, createRequest) =>
  tryStorage(async () => {
    const transaction = (await databasePromise).transaction("texts", mode);
    const request = createRequest(transaction.objectStore("texts"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  });

const readText = async (key) => (await runTransaction("readonly", (store) => store.get(key)))?.text;
const writeText = ([key, text]) => runTransaction("readwrite", (store) => store.put({ text, used: Date.now() }, key));

/** Return { key: text } for each of `keys` whose text is still stored. */
export async function readTexts(keys) {
  const entries = await Promise.all(keys.map(async (key) => [key, await readText(key)]));
  return Object.fromEntries(entries.filter(([, text]) => text !== undefined));
}

export const writeTexts = (texts) => Promise.all(Object.entries(texts).map(writeText));

let writeQueue = Promise.resolve();

/** Store `texts`, then the `value` that refers to them. Writes are queued, so a slow one cannot overwrite a later one. */
export function writeWithTexts(key, value, texts) {
  writeQueue = writeQueue.then(() => writeTexts(texts)).then(() => writeSession(key, value));
}

/** Delete the expired texts that no page of this tab refers to. A closing tab cannot be relied on to delete its own. */
async function deleteExpiredTexts() {
  const expiredRange = IDBKeyRange.upperBound(Date.now() - TEXT_LIFETIME_MS);
  const expiredKeys = await runTransaction("readonly", (store) => store.index("used").getAllKeys(expiredRange));
  const references = Object.values(sessionStorage).join();
  for (const key of expiredKeys ?? [])
    if (!references.includes(key)) runTransaction("readwrite", (store) => store.delete(key));
}

/** Stores the input that is in a page's box but not yet submitted, as { text, ...details }, or null. */
export class InputStore {
  #textKey = createRandomId();
  #sessionKey;

  constructor(pageName) {
    this.#sessionKey = `${pageName} typing`;
  }

  async read() {
    const { key, ...details } = (await readSession(this.#sessionKey)) ?? {};
    const text = key && (await readText(key));
    return text === undefined ? null : { ...details, text };
  }

  write(input) {
    if (!input) return writeWithTexts(this.#sessionKey, null, {});
    const { text, ...details } = input;
    writeWithTexts(this.#sessionKey, { ...details, key: this.#textKey }, { [this.#textKey]: text });
  }
}

tryStorage(deleteExpiredTexts);
// A document restored from the back/forward cache has stale state in memory, which would overwrite the stored state.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
