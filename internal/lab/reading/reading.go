// Package reading decides how to read a second data file, such as test data.
//
// Detecting each file's format on its own can go wrong, since a short list of
// attributes looks like columns. So the training data's format and columns are
// tried first, and are given up only if the result has labels or attributes that
// training never saw.
package reading

import (
	"cmp"
	"slices"
	"strings"

	"structlab/core/corpus"
	"structlab/internal/structure"
	"structlab/internal/textfile"
)

// Options says how to read a data file.
type Options struct {
	Format      string `json:"format,omitempty"`
	TokenColumn string `json:"tokenColumn,omitempty"`
	LabelColumn string `json:"labelColumn,omitempty"`
	Encoding    string `json:"encoding,omitempty"`
	SkipBad     bool   `json:"skipBad,omitempty"`
}

// Companion reads a file that goes with training data: one to test, score or label.
type Companion struct {
	// Trained is how the training data was read, with the format that was found.
	Trained Options
	Labels  []string
	// Model is nil until the attributes have been numbered.
	Model structure.Structure
	// Base has the reader's options that [Options] does not cover.
	Base corpus.Options
}

// Over returns the reader's options with these put in.
func (o Options) Over(base corpus.Options) corpus.Options {
	base.Format, base.TokenColumn, base.LabelColumn = o.Format, o.TokenColumn, o.LabelColumn
	base.Encoding, base.SkipBad = o.Encoding, o.SkipBad
	return base
}

// OfTraining returns the options for training data. If the test data needs the
// encoding, it may be meant for that file alone.
func (o Options) OfTraining(data, test []byte) Options {
	if textfile.Beside(test, o.Encoding) != "" {
		o.Encoding = textfile.Beside(data, o.Encoding)
	}
	return o
}

func (c Companion) inherit(given Options) Options {
	if cmp.Or(given.Format, "auto") == "auto" && (c.Trained.Format == "crfsuite" || c.Trained.Format == "svmlight") {
		given.Format = c.Trained.Format
	}
	given.TokenColumn = cmp.Or(given.TokenColumn, c.Trained.TokenColumn)
	given.LabelColumn = cmp.Or(given.LabelColumn, c.Trained.LabelColumn)
	return given
}

// Read reads the file as the user asked. What they left out is taken from the
// training data, unless the file plainly differs from that.
func (c Companion) Read(file []byte, given Options) (*corpus.Corpus, error) {
	if given.Encoding == "" {
		given.Encoding = textfile.Beside(file, c.Trained.Encoding)
	}
	// Whoever asks for labels expects some for every sentence, unless they say otherwise.
	given.SkipBad = given.SkipBad || c.Trained.SkipBad && !c.Base.Unlabelled
	inherited := c.inherit(given)
	first, err := corpus.Read(file, inherited.Over(c.Base))
	if err == nil && c.lacksLabelColumn(first) {
		return c.readUnlabelled(file, inherited)
	}
	if inherited == given || err == nil && c.fits(first) {
		return first, err
	}
	second, secondErr := corpus.Read(file, given.Over(c.Base))
	if secondErr == nil && c.prefers(second, inherited.Format != given.Format, err != nil) {
		return second, nil
	}
	return first, err
}

// prefers judges what detection read, after the inherited reading failed or did not fit.
func (c Companion) prefers(detected *corpus.Corpus, formatInherited, failed bool) bool {
	switch {
	case formatInherited && failed:
		// A broken list of attributes keeps its error, though it might pass as columns.
		return detected.Format != "columns" && detected.Format != "text" && (c.Base.Unlabelled || c.knowsMost(detected))
	case formatInherited || failed:
		return c.Base.Unlabelled || c.knowsMost(detected)
	}
	return c.knowsMost(detected)
}

func (c Companion) fits(read *corpus.Corpus) bool {
	first := read.Sequences[0]
	if c.knowsLabel(read) || first.Labels == nil {
		return true
	}
	// The labels of a file for prediction may be placeholders.
	return c.Model != nil && slices.ContainsFunc(read.Sequences, func(s corpus.Sequence) bool {
		return slices.ContainsFunc(slices.Concat(s.Attributes...), func(a corpus.Attribute) bool { return c.isAttribute(a.Name) })
	})
}

func (c Companion) knownLabels() map[string]bool {
	known := map[string]bool{}
	for _, label := range c.Labels {
		known[label] = true
	}
	return known
}

func (c Companion) knowsLabel(read *corpus.Corpus) bool {
	known := c.knownLabels()
	return anyLabel(read, func(label string) bool { return known[label] })
}

// knowsMost asks more than knowsLabel, since two tag sets may share a tag.
func (c Companion) knowsMost(read *corpus.Corpus) bool {
	known, lead := c.knownLabels(), 0
	for _, s := range read.Sequences {
		lead -= len(s.Labels)
		for _, label := range s.Labels {
			if known[label] {
				lead += 2
			}
		}
	}
	return lead > 0
}

// lacksLabelColumn recognises CRFsuite lines that begin with an attribute.
func (c Companion) lacksLabelColumn(read *corpus.Corpus) bool {
	return c.Base.Unlabelled && read.Format == "crfsuite" && !c.knowsLabel(read) && anyLabel(read, c.isAttribute)
}

// isAttribute also takes a name with its value, as in length:3.
func (c Companion) isAttribute(name string) bool {
	known := func(name string) bool {
		_, err := c.Model.FindRow(structure.Emission, name)
		return err == nil
	}
	return known(name) || known(name[:max(0, strings.LastIndexByte(name, ':'))])
}

func anyLabel(read *corpus.Corpus, pass func(string) bool) bool {
	return slices.ContainsFunc(read.Sequences, func(s corpus.Sequence) bool { return slices.ContainsFunc(s.Labels, pass) })
}

// readUnlabelled reads a file again, with an empty first column put in.
func (c Companion) readUnlabelled(file []byte, o Options) (*corpus.Corpus, error) {
	decoded, _ := textfile.Decode(file, o.Encoding) // it has been read once
	text := decoded.Text
	if !strings.Contains(text, "\t") {
		text = strings.ReplaceAll(text, " ", "\t")
	}
	o.Encoding = ""
	read, err := corpus.Read([]byte("\t"+strings.ReplaceAll(text, "\n", "\n\t")), o.Over(c.Base))
	if err == nil && decoded.Warning != "" {
		read.Warnings = append(read.Warnings, decoded.Warning)
	}
	return read, err
}
