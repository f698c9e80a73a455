// Help, which should take a newcomer less than a minute to read.

export const helpStrings = {
  title: "Help",
  about: (does: string, learner = "tagger") =>
    `A ${learner} ${does}. At each step, this one tries an example and adjusts its weights.`,
  /** By the view that is a structure's main figure. */
  mains: {
    trellis: {
      does: "labels each word of a sentence",
      name: "Trellis",
      text: "Each path is an answer. Its numbers add up to its score.",
    },
    signal: {
      does: "can find a segment in a signal",
      name: "Signal",
      text: "Each bracket is an answer: where the segment starts and ends.",
    },
    arcs: {
      does: "gives each word of a sentence a head",
      name: "Arcs",
      text: "Each arc goes from a head to its word. A tree's arcs add up to its score.",
    },
    plane: {
      does: "can give each point one label",
      name: "Plane",
      text: "Each label has an arrow of weights. Its score is that arrow · the point.",
    },
  },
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
    "\\phi": "how much an answer uses each weight",
    "\\ell": "its mistakes, or their cost",
    "\\eta": "the size of a step",
  },
  pointTitle: "Point at anything.",
  point: "A weight, dot, symbol or part of a figure lights up its relatives. Click or tap to keep them lit.",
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
