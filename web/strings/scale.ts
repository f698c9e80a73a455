export const scaleStrings = {
  label: "Show numbers as",
  scales: {
    probability: { title: "Probabilities", hint: "Probabilities multiply along a path" },
    score: { title: "Logarithms", hint: "Scores are natural logarithms, and add along a path" },
  },
} as const;
