package lab

// This file saves and opens a run. The package savefile has the layout of the
// bytes.

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"structlab/core/learn"
	"structlab/internal/lab/history"
	"structlab/internal/lab/savefile"
	"structlab/internal/limits"
	"structlab/internal/structure"
	"structlab/internal/tables"
	"structlab/internal/userjson"
)

// manifest is the JSON part of a saved file.
type manifest struct {
	Options Options         `json:"options"`
	Recipe  Recipe          `json:"recipe"`
	Source  Source          `json:"source"`
	Input   structure.Input `json:"input"`
	Curves  []Point         `json:"curves,omitempty"`
}

// Save encodes the whole run, data included, so that it resumes exactly.
func (r *Run) Save() ([]byte, error) {
	if r.Tables != nil {
		return r.Tables.File(), nil
	}
	m := manifest{Options: r.options, Recipe: r.Recipe(), Source: r.Data.Source, Input: r.Input, Curves: r.curves.upTo(r.reach)}
	file := savefile.File{Data: r.Data.Data, Codec: r.Kind.Codec, Attributes: make([]string, r.Vocabulary())}
	for row := range file.Attributes {
		_, file.Attributes[row] = r.RowName(row)
	}
	return encode(file, m, r.model)
}

// SaveWeights encodes only what predicts: the Final weights that are not zero,
// their attributes' names, and the options. A rule that counts keeps its counts in
// their place, and every word, since smoothing depends on how many there are.
func (r *Run) SaveWeights() ([]byte, error) {
	if r.Tables != nil {
		return r.Save()
	}
	var file savefile.File
	var kept []int32
	w, values := r.Final(), make([]float64, len(r.Labels))
	if r.Counts {
		w = r.model.Weights()
	}
	for row := range int32(r.Rows) {
		if int(row) < r.Vocabulary() {
			if w.SumRows(values, []int32{row}, nil); !r.Counts && !slices.ContainsFunc(values, func(x float64) bool { return x != 0 }) {
				continue
			}
			file.Attributes = append(file.Attributes, r.Name(int(row), 0).Feature)
		}
		kept = append(kept, row)
	}
	model := learn.NewModel(len(kept), len(r.Labels), false)
	for i, row := range kept {
		for column := range r.Labels {
			model.Set(i, column, w.At(int(row), column))
		}
	}
	m := manifest{Options: r.options, Recipe: Recipe{Engine: EngineVersion}, Source: Source{Format: r.Data.Source.Format}, Input: r.Input}
	m.Options.Init, m.Options.Average = nil, new(false)
	m.Options.Smoothing = r.rule.Smoothing
	return encode(file, m, model)
}

func encode(file savefile.File, m manifest, model *learn.Model) (_ []byte, err error) {
	if file.Manifest, err = json.Marshal(m); err != nil {
		return nil, err
	}
	if file.Model, err = model.MarshalBinary(); err != nil {
		return nil, err
	}
	return file.Encode(), nil
}

// Open decodes a file that Save or SaveWeights wrote.
func Open(encoded []byte, job Job) (*Run, error) {
	if !savefile.Is(encoded) && tables.Is(encoded) {
		return OpenTables(Options{}, Files{Data: encoded})
	}
	file, err := savefile.Decode(encoded, codecFor)
	if err != nil {
		return nil, err
	}
	var stopped error
	r, err := open(file, func(p Progress) error {
		stopped = job.Report(p)
		return stopped
	})
	if err != nil && stopped == nil {
		err = cannotOpen(err)
	}
	return r, err
}

// codecFor finds how a saved file holds its records, from the task that its manifest names.
func codecFor(encoded []byte) (structure.Codec, error) {
	var m manifest
	if err := userjson.Decode(encoded, &m); err != nil {
		return nil, cannotOpen(err)
	}
	kind, err := m.Options.Kind()
	if err != nil {
		return nil, cannotOpen(err)
	}
	if kind.Codec == nil {
		return nil, cannotOpen(savefile.ErrDamaged)
	}
	return kind.Codec, nil
}

func cannotOpen(err error) error { return fmt.Errorf("the saved run cannot be opened: %w", err) }

func open(file savefile.File, job Job) (*Run, error) {
	var m manifest
	if err := userjson.Decode(file.Manifest, &m); err != nil {
		return nil, err
	}
	if m.Input.Extra < 0 || m.Input.Extra > limits.MaxColumns {
		return nil, savefile.ErrDamaged
	}
	p := &Problem{Data: Data{Data: file.Data, Source: m.Source}, Input: m.Input}
	if err := p.prepare(&m.Options, append([]string{}, file.Attributes...), job); err != nil {
		return nil, err
	}
	if err := job.announceModel(p, m.Options); err != nil {
		return nil, err
	}
	r, err := newRun(p, m.Options)
	if err != nil {
		return nil, err
	}
	if r.changes, err = r.checkRecipe(m.Recipe); err != nil {
		return nil, err
	}
	if err := r.load(history.Checkpoint{Model: file.Model, Loss: math.NaN()}); err != nil {
		return nil, err
	}
	r.adoptPoints(m.Curves)
	return r, nil
}
