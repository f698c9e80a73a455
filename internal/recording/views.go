package recording

// This file lists what each view asks of the engine when it first appears,
// beside the frame. The parameters are the page's, and a browser test holds them to that.

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"structlab/internal/structure"
)

var (
	// Tabs are in the page's order.
	Tabs = []string{"trellis", "tables", "decode", "try", "em", "compare", "landscape", "data", "scores", "practice"}
	// Views are the names that the element's attribute views takes.
	Views = slices.Concat(Tabs, []string{"answers", "formula", "weights", "changes", "curves"})

	// tabViews has the tabs that a structure gets only by declaring one of these views.
	tabViews = map[string][]structure.View{
		"tables": {structure.TablesView}, "decode": {structure.DecodeView}, "em": {structure.EMView},
		"try":      {structure.TryView, structure.PlaneView},
		"practice": {structure.QuizView, structure.ViterbiPracticeView},
	}

	// recordedMethods are beside those that the structures name.
	recordedMethods = []string{
		"catalogue", "lessonOutline", "create", "view", "link", "curves", "edits", "letterWeights",
		"decode", "compareAnswers", "compareUpdate", "landscapeLine", "scoreReport", "em", "viterbiQuiz",
		"tablesSheet", "dataSentences",
	}
)

// openTab returns the tab that the figure opens on, or "" if it has none.
func (r *recorder) openTab() string {
	lacks := []string{""}
	if r.info.Tables != nil {
		lacks = append(lacks, "trellis", "compare", "landscape", "scores")
	}
	for tab, views := range tabViews {
		if !slices.ContainsFunc(r.info.Kind.Views, func(view structure.View) bool { return slices.Contains(views, view) }) {
			lacks = append(lacks, tab)
		}
	}
	wanted := []string{r.Tab}
	if r.info.Tables != nil && r.Sentence != "" {
		wanted = append(wanted, "decode")
	}
	for _, tab := range append(wanted, Tabs...) {
		if !slices.Contains(lacks, tab) && r.Shows(tab) {
			return tab
		}
	}
	if r.info.Tables != nil {
		return "decode"
	}
	return ""
}

// chosen puts a panel's choices in place of the parameters of the same name.
func (o Opening) chosen(panel string, usual params) params {
	for name, value := range o.Choices[panel] {
		if _, has := usual[name]; has {
			usual[name] = value
		}
	}
	return usual
}

func (o Opening) search() string {
	search, _ := o.Choices["weights"]["search"].(string)
	return search
}

func (r *recorder) viewCalls() (calls []call) {
	add := func(method string, given params) { calls = append(calls, call{Method: method, Params: given}) }
	if r.info.Tables != nil && (r.Shows("weights") || r.openTab() == "tables") {
		add("tablesSheet", params{})
	} else if r.Shows("weights") {
		add("edits", params{})
		add("letterWeights", params{"averaged": r.Averaged})
	}
	kind, _ := r.info.Options.Kind() // tables have none, and neither of the tabs that ask for it
	switch tab := r.openTab(); {
	case tab == "trellis" && kind.Figure != "":
		add(kind.Figure, params{})
	case tab == "tables":
		// Decode always names its sentence, so it never takes this answer for its own.
		add("decode", params{"mode": "viterbi", "sentence": nil, "tokenFrom": 0, "cursor": params{"pass": "trace", "token": 0, "label": 0}})
	case tab == "decode":
		cursor, why := r.decodePlace()
		add("decode", r.chosen(tab, params{
			"mode": cmp.Or(r.Mode, "viterbi"), "sentence": r.Sentence, "averaged": r.Averaged, "augmented": false, "count": 5,
			"tokenFrom": 0, "cursor": cursor, "path": nil, "why": why,
			"pins": nil, "forbidden": nil, "validSpans": nil, "beam": nil, "gold": nil,
		}))
	case tab == "try" && r.Sentence != "" && kind.Trial != "":
		add(kind.Trial, params{"sentence": strings.TrimSpace(r.Sentence)})
	case tab == "compare" && cmp.Or(r.Mode, "answers") == "answers":
		add("compareAnswers", params{})
	case tab == "compare" && r.Mode == "update":
		add("compareUpdate", params{})
	case tab == "landscape" && cmp.Or(r.Mode, "line") == "line":
		line := params{"along": "update", "weight": nil, "data": r.Choices[tab]["over"] == "data", "zoom": 0}
		if weights, _ := r.Choices[tab]["weights"].([]any); len(weights) > 0 {
			line["weight"] = weights[0]
		}
		add("landscapeLine", r.chosen(tab, line))
	case tab == "em":
		em := r.chosen(tab, params{"iteration": 1.0, "even": false, "sequence": 0, "tokenFrom": 0, "wordFrom": 0})
		iteration, _ := em["iteration"].(float64)
		em["tokenCount"], em["wordCount"], em["planned"] = 60, 24, min(1000, 30*math.Ceil(iteration/30))
		add("em", em)
	case tab == "practice" && r.info.Tables != nil:
		add("viterbiQuiz", params{"sentence": r.Sentence, "scale": r.chosen("decode", params{"scale": r.info.Tables.Scale})["scale"]})
	case tab == "data" && r.place.Parts != nil && r.info.Examples > 0:
		// A lesson's stop shows the examples alone. The whole tab needs the engine.
		add("dataSentences", params{"heldOut": false, "search": "", "from": 0, "count": 20})
	case tab == "scores":
		add("scoreReport", params{"heldOut": r.info.TestExamples > 0 && r.Choices[tab]["heldOut"] != false})
	}
	return calls
}
