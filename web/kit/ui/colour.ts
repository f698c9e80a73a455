// Reads a CSS colour as numbers, whatever notation it is in.

let brush: OffscreenCanvasRenderingContext2D | null | undefined;

/** A computed CSS colour as red, green and blue from 0 to 255, and opacity from 0 to 1. */
export function channelsOf(colour: string): [number, number, number, number] {
  let channels = colour.startsWith("rgb") ? colour.match(/[\d.]+/g)?.map(Number) : undefined;
  if (!channels && colour) {
    // Only painting converts oklch() and the like.
    brush ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    if (brush) {
      brush.clearRect(0, 0, 1, 1);
      brush.fillStyle = colour;
      brush.fillRect(0, 0, 1, 1);
      channels = [...brush.getImageData(0, 0, 1, 1).data].map((value, i) => (i === 3 ? value / 255 : value));
    }
  }
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels ?? [0, 0, 0, 0];
  return [red, green, blue, alpha];
}
