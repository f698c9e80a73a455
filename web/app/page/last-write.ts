// The address is written a moment after storage, so a quick reload can come with a link that is out of date.
// A note, which only this browser tab sees, says that the stored place is this tab's, and how its address then read.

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

/** The note from before a reload. It is given once. */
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
