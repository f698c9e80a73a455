// Holds a text of any size and gives it out a page at a time, since a text area freezes on megabytes.

/** A text area lays out this many characters without a pause that anyone notices. */
export const pageLength = 20_000;

/** Cuts text after a blank line where it can, or else after a line, and never within a character. */
function paginate(text: string): string[] {
  const pages: string[] = [];
  let from = 0;
  while (text.length - from > pageLength) {
    const most = text.slice(from, from + pageLength);
    const blank = most.lastIndexOf("\n\n") + 2;
    const line = blank > pageLength / 2 ? blank : most.lastIndexOf("\n") + 1;
    const page = line > 0 ? most.slice(0, line) : most.replace(/[\ud800-\udbff]$/, "");
    pages.push(page);
    from += page.length;
  }
  return [...pages, text.slice(from)];
}

function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The file that a text was decoded from, and whether that may have gone wrong. */
interface Original {
  bytes: Uint8Array;
  doubtful: boolean;
}

export class PagedText {
  page = 0;
  readonly #original: (Original & { pages: string[] }) | undefined;
  #pages: string[];
  /** False for a file that is not text. */
  readonly readable: boolean;

  constructor(text: string | undefined, original?: Original) {
    this.readable = text !== undefined;
    this.#pages = paginate(text ?? "");
    this.#original = original && { ...original, pages: this.#pages };
  }

  get pages(): number {
    return this.#pages.length;
  }

  get shown(): string {
    return this.#pages[this.page] ?? "";
  }

  get firstLine(): number {
    return this.#pages.slice(0, this.page).reduce((line, page) => line + lineBreaks(page), 1);
  }

  get empty(): boolean {
    return this.readable && this.#pages.every((page) => page.trim() === "");
  }

  /** The file as it came, while the text is unchanged, or changed back. */
  get #bytes(): Uint8Array | undefined {
    const { bytes, pages = [] } = this.#original ?? {};
    return pages.length === this.pages && pages.every((page, i) => page === this.#pages[i]) ? bytes : undefined;
  }

  /** Whether an edit would keep characters that may have been decoded wrongly. */
  get doubtful(): boolean {
    return this.encoded && !!this.#original?.doubtful;
  }

  /** Whether it is still a file's bytes, which an encoding applies to. */
  get encoded(): boolean {
    return this.#bytes !== undefined;
  }

  get content(): Uint8Array | string {
    // Unlike join, + copies nothing until the text is read, and this is asked for at every keystroke.
    return this.#bytes ?? this.#pages.reduce((text, page) => text + page, "");
  }

  /** The lines that are not blank. */
  lines(): string[] {
    return this.#pages.join("").match(/\S.*/g) ?? [];
  }

  /** Replaces the page that is shown. It may grow somewhat before it is cut, so that typing never moves the text. */
  edit(text: string): void {
    const pages = text.length > 2 * pageLength ? paginate(text.replace(/\r\n?/g, "\n")) : [text];
    this.#pages = [...this.#pages.slice(0, this.page), ...pages, ...this.#pages.slice(this.page + 1)];
  }

  /** Turns to the page on which a line starts, and returns the line's span there. */
  turnToLine(line: number): [number, number] {
    let left = line - 1;
    for (this.page = 0; this.page < this.pages - 1; this.page++) {
      const breaks = lineBreaks(this.shown);
      if (left < breaks || left === 0) break;
      left -= breaks;
    }
    const lines = this.shown.split("\n");
    const start = lines.slice(0, left).reduce((sum, text) => sum + text.length + 1, 0);
    return [start, start + (lines[left]?.length ?? 0)];
  }
}
