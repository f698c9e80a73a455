package lab

import (
	"cmp"
	"slices"
	"strings"

	"structlab/core/corpus"
	"structlab/internal/structure"
)

// companion reads a file that goes with training data: one to test, score or
// label. The training data's format and columns are tried first, since lists of
// attributes can look like columns. They give way if the file plainly differs.
type companion struct {
	// trained is how the training data was read, with the format that was found.
	trained Reading
	labels  []string
	// model is nil until the attributes have been numbered.
	model structure.Structure
	// base has the options that no reading changes.
	base corpus.Options
}

func (r Reading) over(base corpus.Options) corpus.Options {
	base.Format, base.TokenColumn, base.LabelColumn = r.Format, r.TokenColumn, r.LabelColumn
	return base
}

func (c companion) inherit(given Reading) Reading {
	if cmp.Or(given.Format, "auto") == "auto" && (c.trained.Format == "crfsuite" || c.trained.Format == "svmlight") {
		given.Format = c.trained.Format
	}
	given.TokenColumn = cmp.Or(given.TokenColumn, c.trained.TokenColumn)
	given.LabelColumn = cmp.Or(given.LabelColumn, c.trained.LabelColumn)
	return given
}

func (c companion) read(file []byte, given Reading) (*corpus.Corpus, error) {
	inherited := c.inherit(given)
	first, err := corpus.Read(file, inherited.over(c.base))
	if err == nil && c.lacksLabelColumn(first) {
		return corpus.Read(withEmptyLabels(file), inherited.over(c.base))
	}
	if inherited == given || err == nil && c.fits(first) {
		return first, err
	}
	second, secondErr := corpus.Read(file, given.over(c.base))
	if secondErr == nil && c.prefers(second, inherited.Format != given.Format, err != nil) {
		return second, nil
	}
	return first, err
}

// prefers judges what detection read, after the inherited reading failed or did not fit.
func (c companion) prefers(detected *corpus.Corpus, formatInherited, failed bool) bool {
	switch {
	case formatInherited && failed:
		// A broken list of attributes keeps its error, though it might pass as columns.
		return detected.Format != "columns" && detected.Format != "text" && (c.base.Unlabelled || c.knowsMost(detected))
	case formatInherited || failed:
		return c.base.Unlabelled || c.knowsMost(detected)
	}
	return c.knowsMost(detected)
}

func (c companion) fits(read *corpus.Corpus) bool {
	first := read.Sequences[0]
	if c.knowsLabel(read) || first.Labels == nil {
		return true
	}
	// The labels of a file for prediction may be placeholders.
	return c.model != nil && slices.ContainsFunc(read.Sequences, func(s corpus.Sequence) bool {
		return slices.ContainsFunc(slices.Concat(s.Attributes...), func(a corpus.Attribute) bool { return c.isAttribute(a.Name) })
	})
}

func (c companion) knownLabels() map[string]bool {
	known := map[string]bool{}
	for _, label := range c.labels {
		known[label] = true
	}
	return known
}

func (c companion) knowsLabel(read *corpus.Corpus) bool {
	known := c.knownLabels()
	return anyLabel(read, func(label string) bool { return known[label] })
}

// knowsMost asks more than knowsLabel, since two tag sets may share a tag.
func (c companion) knowsMost(read *corpus.Corpus) bool {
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
func (c companion) lacksLabelColumn(read *corpus.Corpus) bool {
	return c.base.Unlabelled && read.Format == "crfsuite" && !c.knowsLabel(read) && anyLabel(read, c.isAttribute)
}

// isAttribute also takes a name with its value, as in length:3.
func (c companion) isAttribute(name string) bool {
	known := func(name string) bool {
		_, err := c.model.FindRow(structure.Emission, name)
		return err == nil
	}
	return known(name) || known(name[:max(0, strings.LastIndexByte(name, ':'))])
}

func anyLabel(read *corpus.Corpus, pass func(string) bool) bool {
	return slices.ContainsFunc(read.Sequences, func(s corpus.Sequence) bool { return slices.ContainsFunc(s.Labels, pass) })
}

// withEmptyLabels puts an empty first column into a file that has been read once.
func withEmptyLabels(file []byte) []byte {
	text, _ := corpus.Text(file)
	if !strings.Contains(text, "\t") {
		text = strings.ReplaceAll(text, " ", "\t")
	}
	return []byte("\t" + strings.ReplaceAll(text, "\n", "\n\t"))
}
