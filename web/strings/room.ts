// The header's buttons for presenter mode and for Help.

export const roomStrings = {
  present: "Presenter mode",
  leave: "Leave presenter mode",
  help: "Help",
  enlarge: "Enlarge a view",
  grids: "Grids",
  views: {
    all: "All views",
    main: "This tab",
    answers: "Every answer",
    formula: "Formula",
    weights: "Weights",
    changes: "Changes",
    curves: "Curves",
  },
} as const;
