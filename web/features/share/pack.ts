// Compresses the long values of a link, such as its data, into text that is safe in an address.

/** No part of a link may unpack to more bytes than this. */
export const mostUnpacked = 1 << 20;

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** zlib, whose checksum shows damage, in URL-safe base64. */
export async function pack(content: Uint8Array): Promise<string> {
  const stream = new Blob([content.slice()]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  return toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Deflate expands about a thousandfold at most, so feeding it this little at a time bounds the memory. */
const sip = 512;

/** Throws a RangeError if there is too much, and another error if the text is damaged. */
export async function unpack(text: string): Promise<Uint8Array> {
  const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  let [fed, size] = [0, 0];
  const source = new ReadableStream<BufferSource>({
    pull(queue) {
      if (fed < packed.length) queue.enqueue(packed.slice(fed, fed + sip));
      else queue.close();
      fed += sip;
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > mostUnpacked) {
      await reader.cancel();
      throw new RangeError("too large");
    }
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
