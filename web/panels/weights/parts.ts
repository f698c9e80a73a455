// The elements that the Weights panel loads once a cell is picked or the run has edits.
import "./edit-list.ts";
import "./editor.ts";
