// Tells one file from another, as Digest in internal/recording does: by its length and its 32-bit FNV-1a hash. The
// browser's own digests need a secure context, which a page on a classroom's network lacks.

export class Digest {
  length = 0;
  #hash = 0x811c9dc5;

  add(bytes: Uint8Array): this {
    let hash = this.#hash;
    for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ (bytes[i] as number), 0x01000193);
    this.#hash = hash;
    this.length += bytes.length;
    return this;
  }

  toString(): string {
    return `${this.length.toString(16)}-${(this.#hash >>> 0).toString(16)}`;
  }
}
