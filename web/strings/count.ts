export const count = (number: string, noun: string): string => `${number} ${noun}${number === "1" ? "" : "s"}`;
