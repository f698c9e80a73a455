export const browserStrings = {
  tooOld: (safari: string, chrome: string, firefox: string): string =>
    `This browser is too old for StructLab. It needs Safari ${safari}, Chrome or Edge ${chrome}, Firefox ${firefox}, or later. On an iPhone or iPad, every browser needs iOS ${safari} or later.`,
  notLoaded: (cause: string): string =>
    `StructLab could not load its scripts (${cause}). Check the connection, and reload the page.`,
  largeModel: (bytes: number): string =>
    `This model needs about ${bytes < 995e6 ? `${Math.round(bytes / 1e7) * 10} MB` : `${(bytes / 1e9).toFixed(1)} GB`} of memory. On this device the browser may close the page, and what is not saved would be lost. Fewer features or labels make a smaller model.`,
  goOn: "Open it anyway",
};
