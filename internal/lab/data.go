package lab

// This file gets a run's examples: it generates a built-in task's, or reads the
// user's files and holds some out.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"structlab/core/corpus"
	"structlab/internal/choice"
	"structlab/internal/datasets"
	"structlab/internal/lab/reading"
	"structlab/internal/numeric/random"
	"structlab/internal/structure"
	"structlab/internal/structure/chain"
	"structlab/internal/tables"
	"structlab/internal/textfile"
)

// Files are the contents of the files that options refer to. Nil means absent.
type Files struct {
	Data, Test, Template []byte
	// Asset returns a file that a built-in task needs.
	Asset func(name string) ([]byte, error)
}

// Data is a run's examples, already read and split.
type Data struct {
	datasets.Data
	Source Source
}

// Source says what a user's data was read as.
type Source struct {
	Format   string   `json:"format,omitempty"`
	Encoding string   `json:"encoding,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	// The rest is known only while the file is at hand, and is as in [corpus.Corpus].
	Unsure, Revised          bool   `json:"-"`
	TokenColumn, LabelColumn string `json:"-"`
	// First is the file's first sequence, which may have been held out.
	First corpus.Sequence `json:"-"`
}

const holdoutStream = 0x686f6c64

// LoadData reads or generates the data that the options name, and fills in the
// options that it used.
func LoadData(o *Options, files Files) (Data, error) {
	if err := cmp.Or(checkSeed("seed", o.Seed), checkSeed("dataSeed", o.DataSeed)); err != nil {
		return Data{}, err
	}
	if findPreset(o.Task) != nil && files.Data == nil || tables.Is(files.Data) {
		return Data{}, ErrTables
	}
	warnings, err := readTemplate(o, files.Template)
	if err != nil {
		return Data{}, fmt.Errorf("the template: %w", err)
	}
	load := generate
	if files.Data != nil {
		load = readTraining
	}
	data, err := load(o, files)
	if err != nil {
		return Data{}, err
	}
	data.Source.Warnings = append(data.Source.Warnings, warnings...)
	if valueOf(o.Holdout) != 0 {
		return data, data.holdOut(o, files)
	}
	if files.Test != nil {
		err = data.readTest(o, files.Test)
	}
	return data, err
}

// readTemplate puts the text of a template's file, if there is one, into the options.
func readTemplate(o *Options, file []byte) (warnings []string, err error) {
	if file != nil {
		var warning string
		if o.Template, warning, err = textfile.Read(file, textfile.Beside(file, o.Encoding)); warning != "" {
			warnings = append(warnings, "the template: "+warning)
		}
	}
	if (file != nil || o.Template != "") && strings.TrimSpace(o.Template) == "" {
		o.Template = ""
		warnings = append(warnings, "the template is empty, so it is not used: give it a line such as U00:%x[0,0], or leave it out")
	}
	return warnings, err
}

func findTask(id string) (datasets.Task, error) {
	all := datasets.All()
	ids := make([]string, len(all))
	for i, task := range all {
		ids[i] = task.ID
	}
	i, err := choice.Index("task", id, ids)
	return all[i], err
}

func generate(o *Options, files Files) (Data, error) {
	o.Task = cmp.Or(o.Task, DefaultTask)
	task, err := findTask(o.Task)
	if err != nil {
		return Data{}, err
	}
	if task.Generated {
		fill(&o.Size, task.Defaults.Size)
		fill(&o.Noise, task.Defaults.Noise)
		fill(&o.DataSeed, task.Defaults.Seed)
	}
	if task.Presets != nil {
		o.Preset = cmp.Or(o.Preset, task.Presets[0])
	}
	var asset []byte
	if task.Asset != "" {
		if files.Asset == nil {
			return Data{}, fmt.Errorf("the task %s needs the file %s", task.ID, task.Asset)
		}
		if asset, err = files.Asset(task.Asset); err != nil {
			return Data{}, err
		}
	}
	data, err := task.Data(datasets.Settings{
		Size: valueOf(o.Size), Noise: valueOf(o.Noise), Seed: valueOf(o.DataSeed), Preset: o.Preset, Points: o.Points,
	}, asset)
	return Data{Data: data}, err
}

func readTraining(o *Options, files Files) (Data, error) {
	if o.Task != "" {
		return Data{}, errors.New("give either a task or data, not both")
	}
	if o.Size != nil || o.Noise != nil {
		return Data{}, errors.New("size and noise control a generated task: leave them out with your own data")
	}
	if o.Preset != "" || o.Points != "" {
		return Data{}, errors.New("preset and points control a built-in task: leave them out with your own data")
	}
	o.Format = cmp.Or(o.Format, "auto")
	// Given labels tell a short list of attributes from columns.
	read, err := corpus.Read(files.Data, o.OfTraining(files.Data, files.Test).Over(corpus.Options{KnownLabels: o.ofStructure().GivenLabels()}))
	if err != nil {
		return Data{}, err
	}
	return Data{
		Data: datasets.Data{Train: read.Sequences},
		Source: Source{
			Format: read.Format, Encoding: read.Encoding, Warnings: read.Warnings, Unsure: read.Unsure, Revised: read.Revised,
			TokenColumn: read.TokenColumn, LabelColumn: read.LabelColumn, First: read.Sequences[0],
		},
	}, nil
}

func (d *Data) readTest(o *Options, file []byte) error {
	kind, err := o.Kind()
	if err != nil {
		return err
	}
	if !kind.Shows(structure.SentencesView) {
		return refuseFiles(kind)
	}
	c := reading.Companion{Trained: o.Reading, Labels: chain.LabelsBeyond(nil, d.Train)}
	c.Trained.Format = d.Source.Format
	read, err := c.Read(file, Reading{Format: o.Format})
	if err != nil {
		return fmt.Errorf("the test data: %w", err)
	}
	d.Test, d.TestCaptions = read.Sequences, nil
	d.Source.Unsure, d.Source.Revised = d.Source.Unsure || read.Unsure, d.Source.Revised || read.Revised
	for _, warning := range read.Warnings {
		d.Source.Warnings = append(d.Source.Warnings, "the test data: "+warning)
	}
	return nil
}

// holdOut moves a seeded sample of the training data to the test data. Both
// keep the order of the file.
func (d *Data) holdOut(o *Options, files Files) error {
	fraction, total := *o.Holdout, len(d.Train)
	switch {
	case files.Data == nil || files.Test != nil:
		return errors.New("holdout splits your own data when it has no test data: leave out one or the other")
	case !(fraction > 0 && fraction < 1):
		return fmt.Errorf("holdout must be a fraction from 0 up to 1, such as 0.2, not %v", fraction)
	case total < 2:
		d.Source.Warnings = append(d.Source.Warnings, "there is only one sequence, so none is held out")
		return nil
	}
	fill(&o.DataSeed, *cmp.Or(o.Seed, new(uint64(defaultSeed))))
	count := min(max(1, int(math.Round(fraction*float64(total)))), total-1)
	held := random.New(*o.DataSeed, holdoutStream).Perm(total)[:count]
	slices.Sort(held)
	all := d.Train
	d.Train = make([]corpus.Sequence, 0, total-count)
	for i, sequence := range all {
		if len(d.Test) < count && held[len(d.Test)] == i {
			d.Test = append(d.Test, sequence)
		} else {
			d.Train = append(d.Train, sequence)
		}
	}
	return nil
}
