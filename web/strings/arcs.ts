export const arcStrings = {
  root: "root",
  heads: "head ↓",
  grid: "The score of every possible arc, from the head in a row to the word in a column. The arrow keys move through them.",
  hint: "An arc runs from a head to its word. The grid scores them all: point at one.",
  gridHint: "Each cell scores the arc from the head in its row to the word in its column.",
  sharesHint: "The thicker an arc and the darker its cell, the likelier it is.",
  arc: (head: string, word: string) => `“${head}” → “${word}”:`,
  probability: (chance: string) => `probability ${chance}`,
  sampled: (share: string) => `in ${share} of samples`,
  tree: (score: string, wrong: number) =>
    `This tree scores ${score}, and has ${wrong === 0 ? "no wrong heads" : wrong === 1 ? "1 wrong head" : `${wrong} wrong heads`}.`,
  uses: (feature: string, count: number) =>
    `${count === 0 ? "No arc" : count === 1 ? "1 arc" : `${count} arcs`} of this sentence ${count > 1 ? "use" : "uses"} the weight “${feature}”.`,
  /** For a screen reader. */
  hangs: (word: string, tag: string, head: string, score: string) =>
    `${word} (${tag}) hangs from ${head}, score ${score}`,
} as const;

export const parseStrings = {
  result: "Parsed sentence",
  compare: "Compare:",
  /** A spoon is the tool of the eating, and noodles are a part of the soup. */
  examples: ["with a spoon", "with noodles"],
  /** The ending takes the place of the sentence's last “with …”, or goes after it. */
  ended: (sentence: string, ending: string) =>
    `${sentence.replace(/\swith\b(?!.*\swith\b).*|[\s.!?]+$/i, "").trim() || "she ate the soup"} ${ending}`,
  verdict: (word: string, head: string) => `“${word}” hangs from “${head}”.`,
  untrained: "Nothing has been learnt yet, so every tree ties. Take some steps, and watch the arcs move.",
  unseenNote:
    "An unseen word has no weights of its own, so only tags and lengths decide its head. Outside a short list of words, its tag is a guess: a verb if it ends in “ed”, and otherwise a noun.",
} as const;
