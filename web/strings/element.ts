export const elementStrings = {
  expected: {
    number: "a number, such as 0.5",
    whole: "a whole number, 0 or more",
    boolean: "true or false",
    text: "text",
    list: "names with commas between them, or a JSON list",
    json: "valid JSON",
    rule: "a rule and its parameters, such as rule:svm,eta:0.1",
  },
  badValue: (name: string, value: string, expected: string) => `${name}="${value}" is not valid: give ${expected}.`,
  oneOf: (choices: readonly string[]) => `one of ${choices.join(", ")}`,
  anyOf: (choices: readonly string[]) => `any of ${choices.join(", ")}`,
  notLoaded: (name: string, address: string, cause: string) =>
    `${name}="${address}" could not be loaded (${cause}). Check the address, and that its server lets this page read it.`,
  badChoice: (name: string) =>
    `choices has "${name}", which is unknown or has a value that it cannot take. Copy it from Share.`,
  editList: "a JSON list of edits",
  stopped: "Stopped before the run was ready.",
  slow: "This run is taking a while to prepare.",
  share: "Share",
} as const;
