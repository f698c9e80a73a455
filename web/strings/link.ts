export const linkStrings = {
  damaged: (cause: string) => `This link is damaged, so it was not opened: ${cause} Ask for it again.`,
  refused: (cause: string) => `This link was not opened: ${cause}`,
  cutShort: "its end is missing.",
  unreadable: (part: string) => `the part "${part}" cannot be read.`,
  tooLarge: (part: string) => `the part "${part}" unpacks to more than a link may hold.`,
  ignored: (parts: string[]) =>
    `The link has opened, but this version of StructLab does not know ${parts.map((part) => `"${part}"`).join(", ")}, and has left ${parts.length === 1 ? "it" : "them"} out.`,
  newer: "This link was made by a newer StructLab, so it was not opened. Open it where it was made.",
  differs: (older: boolean) =>
    `These weights are not the ones that were shared: ${
      older ? "the link was made by an older StructLab" : "the link was edited or damaged, or its task has changed"
    }. This is the run that it now describes.`,
} as const;
