package lab

// This file makes a run of typed tables. It has no examples and takes no steps, but being a run
// lets links, lessons and the shelf carry it as they carry any other.

import (
	"errors"
	"slices"

	"structlab/core/learn"
	"structlab/internal/structure"
	"structlab/internal/tables"
)

var tablesKind = structure.Kind{Description: structure.Description{
	ID: "tables", Finds: "a chain of labels", In: "typed tables", Labelled: true,
	Views: []structure.View{structure.TablesView, structure.DecodeView, structure.EMView, structure.ViterbiPracticeView},
}}

// ErrTables refuses tables where labelled data or a trained model is needed.
var ErrTables = errors.New("these are tables, with no training data: they can decode sentences and start EM, " +
	"as the commands decode and em do, but cannot be trained or scored")

// TablesInfo summarises the tables of a run.
type TablesInfo struct {
	tables.Notes
	Scale     tables.Scale `json:"scale"`
	Words     int          `json:"words"`
	Positions bool         `json:"positions"`
	Sequences int          `json:"sequences"`
	// Unlisted counts the words of those that need a row before EM can start.
	Unlisted int `json:"unlisted"`
}

// OpenTables returns the run of a preset or of a tables file. For any other task or data it returns nil.
func OpenTables(o Options, files Files) (*Run, error) {
	var t *tables.Tables
	var err error
	switch preset := findPreset(o.Task); {
	case preset != nil && files.Data == nil:
		t, err = preset.Tables()
	case o.Task == "" && tables.Is(files.Data):
		t, err = tables.Read(files.Data, o.Encoding)
	}
	if t == nil || err != nil {
		return nil, err
	}
	// A chain with no attributes stands in for the weights, and its own capabilities are hidden.
	own := Options{Labels: t.Labels, Features: "word", Average: new(false)}
	p, err := NewProblem(&own, Data{}, nil)
	if err != nil {
		return nil, err
	}
	p.Tables, p.Kind, p.Structure, p.Warnings = t, &tablesKind, struct{ structure.Structure }{p.Structure}, t.Warnings
	own.Task = o.Task
	return newRun(p, own)
}

func findPreset(id string) *tables.Preset {
	if i := slices.IndexFunc(tables.Presets, func(p tables.Preset) bool { return p.ID == id }); i >= 0 {
		return &tables.Presets[i]
	}
	return nil
}

// describeTables takes out of a summary what only training has.
func (r *Run) describeTables(info Info) Info {
	t := r.Tables
	info.Options, info.Parameters = Options{Task: r.options.Task}, RuleOptions{}
	info.Tables = &TablesInfo{Notes: t.Notes, Scale: t.Scale, Words: len(t.Words), Positions: t.Positions, Sequences: len(t.Sequences), Unlisted: len(t.Unlisted())}
	return info
}

func (r *Run) predictByTables(tokens []string) (Prediction, error) {
	p := Prediction{Labels: []string{}, Unseen: []bool{}}
	if len(tokens) == 0 {
		return p, nil
	}
	tokens = composeList(tokens)
	decoded, err := r.Tables.Decode(tokens, 0)
	p.Labels, p.Score, p.Warnings = decoded.Labels, decoded.Score, r.Tables.WarnOf(tokens)
	for _, token := range tokens {
		p.Unseen = append(p.Unseen, !r.Tables.Knows(token))
	}
	return p, err
}

// Export writes weights as JSON. A run of tables writes those, whatever it is given.
func (r *Run) Export(w learn.Weights) []byte {
	if r.Tables != nil {
		return r.Tables.JSON()
	}
	return append(r.EncodeWeights(w), '\n')
}
