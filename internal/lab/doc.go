// Package lab is what the page, the JavaScript API and the command line share. It
// turns options into a [Problem] and a [Run], and moves, measures and saves the run.
//
// A run is a [Recipe]: its options, a step number and a list of the user's changes,
// from which any state can be rebuilt exactly. It is not safe for concurrent use.
//
// Nothing here depends on which rule or which structure a run has. Those facts
// come from the packages rules and structure.
package lab
