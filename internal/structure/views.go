package structure

// This file is the table of views. web/app/element/tabs.ts says which element draws each.

// View is a part of the page that only some structures can fill.
type View string

// The views.
const (
	// One of these is the main figure of a step.
	TrellisView View = "trellis"
	SignalView  View = "signal"
	ArcsView    View = "arcs"
	PlaneView   View = "plane"
	// DecodeView takes Viterbi and forward–backward apart.
	DecodeView View = "decode"
	// SentencesView browses, edits and writes the data as text.
	SentencesView View = "sentences"
	// TryView answers for a typed sentence or a file of them.
	TryView View = "try"
	// QuizView asks about the next step, and HomeworkView prints worksheets and exports examples.
	QuizView     View = "quiz"
	HomeworkView View = "homework"
	// These are for typed tables: their editor, Baum–Welch, and a quiz and worksheet on Viterbi alone.
	TablesView          View = "tables"
	EMView              View = "em"
	ViterbiPracticeView View = "viterbi-practice"
)
