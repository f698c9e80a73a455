// Package limits states how much StructLab accepts. Go cannot recover from
// running out of memory, and wasm has under 4 GB, so each check belongs before
// the allocation that it guards.
package limits

import (
	"fmt"
	"strconv"
)

// The largest values that are accepted.
const (
	// MaxFileBytes bounds a data file, before and after unzipping.
	MaxFileBytes = 100 << 20
	// MaxTokens bounds the tokens of one file.
	MaxTokens = 4_000_000
	// MaxCells bounds the cells, or the listed attributes, of one file.
	MaxCells = 25_000_000
	// MaxColumns bounds the columns of a table.
	MaxColumns = 1000
	// MaxSequenceLength bounds the tokens of one sequence.
	MaxSequenceLength = 20_000
	// MaxLabels bounds the distinct labels.
	MaxLabels = 512
	// MaxAttributes bounds the distinct attributes.
	MaxAttributes = 5_000_000
	// MaxNameBytes bounds the total length of the attributes' names.
	MaxNameBytes = 256 << 20
	// MaxOccurrences bounds tokens × features.
	MaxOccurrences = 100_000_000
	// MaxWeights bounds attributes × labels, with the labels rounded up to a
	// multiple of 8. Each weight takes 16 bytes.
	MaxWeights = 100_000_000
	// MaxSamples bounds probit's samples in one step.
	MaxSamples = 1_000_000
	// MaxNoise bounds samples × the weights that one sample perturbs.
	MaxNoise = 500_000_000
	// MaxTablesBytes bounds a file of tables.
	MaxTablesBytes = 32 << 20
	// MaxTableCells bounds their words × labels.
	MaxTableCells = 1_000_000
	// MaxLinks bounds tokens × labels² in a sentence that tables decode.
	MaxLinks = 500_000_000
	// MaxIterations bounds the iterations of EM.
	MaxIterations = 10_000
	// MaxEMWork bounds those iterations × tokens × labels².
	MaxEMWork = 20_000_000_000
)

// FileSize checks the size of a data file, or of what it unzips to.
func FileSize(bytes int) error {
	if bytes <= MaxFileBytes {
		return nil
	}
	return fmt.Errorf("the data is larger than the limit of %d MB, zipped or unzipped; use a part of it", MaxFileBytes>>20)
}

// Tokens checks the number of tokens in one file.
func Tokens(n int) error {
	if n <= MaxTokens {
		return nil
	}
	return fmt.Errorf("the data has more than the limit of %s tokens; use a part of it", grouped(MaxTokens))
}

// Cells checks the number of cells or listed attributes in one file.
func Cells(n int) error {
	if n <= MaxCells {
		return nil
	}
	return fmt.Errorf("the data has more than the limit of %s cells or listed attributes; use fewer rows or columns",
		grouped(MaxCells))
}

// Columns checks the width of a table.
func Columns(n int) error {
	if n <= MaxColumns {
		return nil
	}
	return fmt.Errorf("the row has more than the limit of %s columns; put each token on a line of its own",
		grouped(MaxColumns))
}

// SequenceLength checks the number of tokens in one sequence.
func SequenceLength(n int) error {
	if n <= MaxSequenceLength {
		return nil
	}
	return fmt.Errorf("a sequence is longer than the limit of %s tokens; split it into sentences "+
		"(in columns, with a blank line after each)", grouped(MaxSequenceLength))
}

// Labels checks the number of distinct labels.
func Labels(n int) error {
	if n <= MaxLabels {
		return nil
	}
	return fmt.Errorf("there are more than the limit of %d different labels; "+
		"check that the right column is read as the label, or merge rare labels", MaxLabels)
}

// Attributes checks the number of distinct attributes and their names' total length.
func Attributes(n, nameBytes int) error {
	if n <= MaxAttributes && nameBytes <= MaxNameBytes {
		return nil
	}
	return fmt.Errorf("the features give more than the limit of %s different attributes, or %d MB of their names; "+
		"use fewer features or less data", grouped(MaxAttributes), MaxNameBytes>>20)
}

// Occurrences checks the work of giving every token every feature.
func Occurrences(tokens, features int) error {
	if !exceeds(tokens, features, MaxOccurrences) {
		return nil
	}
	return fmt.Errorf("%s tokens × %s features is more than the limit of %s; use fewer features or less data",
		grouped(tokens), grouped(features), grouped(MaxOccurrences))
}

// Weights checks the size of a model, and its number of labels.
func Weights(attributes, labels int) error {
	if err := Labels(labels); err != nil {
		return err
	}
	padded := (labels + 7) &^ 7
	if !exceeds(attributes, padded, MaxWeights) {
		return nil
	}
	return fmt.Errorf("%s attributes × %d labels is more than the limit of %s weights (%s attributes with these labels); "+
		"use fewer features, fewer labels or less data",
		grouped(attributes), labels, grouped(MaxWeights), grouped(MaxWeights/padded))
}

// Samples checks the work of one probit step, in which each sample puts noise
// on weightsPerSample weights.
func Samples(samples, weightsPerSample int) error {
	most := min(MaxSamples, MaxNoise/max(1, weightsPerSample))
	if samples <= most {
		return nil
	}
	return fmt.Errorf("%s samples a step would take too long: the limit for this data is %s; "+
		"use fewer samples, shorter sequences or fewer features", grouped(samples), grouped(most))
}

// TablesSize checks the size of a file of tables.
func TablesSize(bytes int) error {
	if bytes <= MaxTablesBytes {
		return nil
	}
	return fmt.Errorf("the tables are larger than the limit of %d MB; use fewer words, or a saved run", MaxTablesBytes>>20)
}

// TableCells checks the size of a table.
func TableCells(rows, labels int) error {
	if !exceeds(rows, labels, MaxTableCells) {
		return nil
	}
	return fmt.Errorf("the tables have more than the limit of %s cells (words × labels); use fewer words, or a saved run",
		grouped(MaxTableCells))
}

// Decoding checks the work of summing over the paths of one sentence.
func Decoding(tokens, labels int) error {
	if err := SequenceLength(tokens); err != nil || !exceeds(tokens, labels*labels, MaxLinks) {
		return err
	}
	return fmt.Errorf("with %d labels, the limit for a sentence is %s tokens; split it", labels, grouped(MaxLinks/(labels*labels)))
}

// Iterations checks the length of a run of EM, in which each iteration takes that much work.
func Iterations(n, work int) error {
	most := min(MaxIterations, MaxEMWork/max(1, work))
	if n >= 0 && n <= most {
		return nil
	}
	return fmt.Errorf("iterations must be a whole number from 0 to the limit of %s for these tables and sequences, not %d", grouped(most), n)
}

// exceeds reports whether a × b > limit, without overflowing.
func exceeds(a, b, limit int) bool { return b > 0 && a > limit/b }

// grouped writes 1234567 as 1,234,567.
func grouped(n int) string {
	s := strconv.Itoa(n)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}
