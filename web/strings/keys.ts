// The list of keys in Help.

const caps: Record<string, string> = { PageDown: "Page Down", PageUp: "Page Up", ArrowRight: "→", ArrowLeft: "←" };

export const keyStrings = {
  title: "Keyboard shortcuts",
  caps,
  does: {
    next: "Next: a beat, a cell of Decode, or a lesson’s answer and its next stop",
    previous: "One of those back",
    step: "Step: a whole step on",
    back: "Back: a whole step back",
    play: "Play or pause",
    speed: "Slower, faster",
    mistake: "Next mistake",
    train: "Train",
    reset: "Reset to step 0, or return to a lesson’s stop",
    rule: "Previous rule, next rule",
    task: "Previous task, next task",
    parameters: "Parameters",
    tab: "Show a tab",
    averaged: "Current or averaged weights",
    search: "Search the weights",
    curves: "Learning curves",
    lessons: "Lessons",
    open: "Open data",
    share: "Share",
    present: "Presenter mode, on or off",
    enlarge: "Enlarge the next view",
    help: "Help, with this list open",
  },
  withTables: {
    next: "The next cell or beat of EM, or a lesson’s answer and its next stop",
    previous: "One back",
    step: "The next column, or iteration",
    back: "A column or an iteration back",
    play: "Finish the trellis, or play EM",
    reset: "Back to the start",
    search: "Find a word",
  },
  others:
    "Ctrl+Z undoes a change, and with Shift redoes it (⌘Z on a Mac). A clicker sends Page Down and Page Up. Tab reaches every control, arrows move within a table or a row of choices, and Escape closes.",
  characters: "Use letters, digits and signs as shortcuts",
} as const;
