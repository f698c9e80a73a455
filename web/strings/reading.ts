const revised = "StructLab now reads this kind of file in another way than it once did";

/** What is said of data that needs a look in the preview. */
export const readingStrings = {
  /** In place of "the option NAME" in the engine's messages. */
  controls: {
    tokenColumn: "the Token buttons",
    labelColumn: "the Label buttons",
    encoding: "the Encoding field",
    format: "the Format field",
    skipBad: "“Skip broken lines”",
  } as Record<string, string>,
  attribute: (name: string) => `the attribute ${name}`,
  saveAsUnicode: "save the file as UTF-8",
  about: (name: string, warning: string) => `${name}: ${warning}`,
  open: "Open in the preview",
  skip: "Skip broken lines",
  inPreview: "The data is whole in the preview.",
  unsure: "It may not have been read as you meant: see the warning in the preview.",
  storedRefused: (name: string, cause: string) =>
    `${name} is still in this browser, but can no longer be read: ${cause}`,
  storedRevised: (name: string) => `${revised}, so your run on ${name} may differ from the one that you left.`,
  linkRevised: `${revised}, so this run may differ from the one that was shared.`,
  lessonDoubt: (name: string) => `The lesson ${name} has data that is refused, or not read as it once was.`,
  lessonRevised: `${revised}, so this lesson's data may not be read as its author meant.`,
  settingsLost: "The settings that came with this data do not fit it as it is now read, so it starts afresh.",
} as const;
