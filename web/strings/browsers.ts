export const browserStrings = {
  tooOld: (safari: string, chrome: string, firefox: string): string =>
    `This browser is too old for StructLab. It needs Safari ${safari}, Chrome or Edge ${chrome}, Firefox ${firefox}, or later. On an iPhone or iPad, every browser needs iOS ${safari} or later.`,
};
