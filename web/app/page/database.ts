// Reads and writes the page's records in IndexedDB. Every record carries the version of its format, so the database's
// own version never changes, and an older page that is still open sees that the records are newer.

const storeName = "records";
/** Some browsers never answer when storage is blocked. */
const patience = 3000;

/** Copies of the page in different folders of one host each keep their own work. */
export const storageName = (): string => `structlab ${location.pathname.replace(/[^/]*$/, "")}`;

export class NewerVersion extends Error {}

export function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error?.name === "VersionError" ? new NewerVersion() : request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(storageName(), 1);
  request.onupgradeneeded = () => request.result.createObjectStore(storeName);
  const silence = new Promise<never>((_, reject) => setTimeout(() => reject(new Error("no answer")), patience));
  const database = await Promise.race([settled(request), silence]);
  database.onversionchange = () => database.close();
  return database;
}

/** Does all of `work` or none of it. */
export async function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  const database = await connect();
  try {
    const transaction = database.transaction(storeName, mode);
    const committed = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    let result: T;
    try {
      result = await work(transaction.objectStore(storeName));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
    if (await committed) return result;
    throw transaction.error;
  } finally {
    database.close();
  }
}
