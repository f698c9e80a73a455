// Help, which should take a newcomer less than a minute to read.

export const helpStrings = {
  title: "Help",
  about: "A tagger labels each word of a sentence. At each step, this one tries an example and adjusts its weights.",
  beatsTitle: "Press Next to follow a step through its four beats",
  /** In the order of the beats' names. */
  beats: [
    "The weights score every answer. The highest wins.",
    "The prediction is set against the right answer.",
    "The learning rule moves some weights.",
    "The same example, with the new weights. Is it fixed?",
  ],
  figuresTitle: "The figures",
  figures: {
    trellis: { name: "Trellis", text: "Each path is an answer. Its numbers add up to its score." },
    answers: {
      name: "Every answer",
      text: "Each dot is an answer. Up means a higher score, and right means more mistakes.",
    },
    cards: { name: "Cards", text: "The weights that move, before and after." },
    curve: { name: "Curve", text: "The error as training goes on. Drag along it to any step." },
  },
  signsTitle: "Colours and symbols",
  rival: "rival, chosen by score and mistakes",
  above: "positive",
  below: "negative",
  symbols: {
    w: "the weights",
    "\\phi": "counts the weights that an answer uses",
    "\\ell": "its mistakes, or their cost",
    "\\eta": "the size of a step",
  },
  pointTitle: "Point at anything.",
  point: "A weight, node, link, dot or symbol lights up its relatives. Click or tap to keep them lit.",
  nextTitle: "Then",
  next: "choose another rule at the top, or take one of the Lessons.",
  tables: {
    about: "Tables score every way to label a sentence, with no training: the numbers are given, as in a textbook.",
    title: "What each tab does",
    ways: {
      Tables: "Type or paste the grids and a sentence. A path's probability is the product of the cells that it uses.",
      Decode: "Fill in Viterbi or forward–backward one cell at a time, with each sum written out.",
      EM: "Learn new tables from sequences that have no labels.",
      Practice: "Work out the cells yourself, on the screen or on paper.",
    },
    next: "share a link, or choose a task at the top to see a tagger learn its numbers.",
  },
  docs: "Docs",
  inDocs: "Everything else is in the",
} as const;
