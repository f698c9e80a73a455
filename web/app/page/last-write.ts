// The address bar is updated a moment after storage, so a quick reload can arrive with a link that is out of date.
// Each write therefore leaves a note in sessionStorage, which only this browser tab sees. After a reload the note
// tells whether the stored place is this tab's, and newer than its address.

const key = "structlab last write";

export interface LastWrite {
  /** Also in the stored record, unless another tab has written since. */
  stamp: string;
  hash: string;
}

export function noteWrite(write: LastWrite | undefined): void {
  try {
    if (write) sessionStorage.setItem(key, JSON.stringify(write));
    else sessionStorage.removeItem(key);
  } catch {
    // Without the note, the address decides.
  }
}

/** Returns the note if the page has just been reloaded, and removes it either way. */
export function takeLastWrite(): Partial<LastWrite> | undefined {
  try {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return (arrival?.type === "reload" && JSON.parse(sessionStorage.getItem(key) ?? "null")) || undefined;
  } catch {
    return undefined;
  } finally {
    noteWrite(undefined);
  }
}
