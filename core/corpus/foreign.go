package corpus

// This file names the formats of other tools that are not read, and says what to
// export from them.

import (
	"strings"
)

var foreignFormats = []struct {
	signature func(*sample) bool
	advice    string
}{
	{looksLikeBrat, "this is brat's standoff format, which has the annotations without their text; " +
		"convert it with brat's anntoconll.py, and open the CoNLL file"},
	{looksLikeWebAnno, "this is WebAnno TSV, whose spans are not read; export the document from WebAnno or INCEpTION as " +
		"CoNLL 2002 or CoNLL-U, or for plain tags, set the option format to columns and choose the columns"},
	{looksLikeSpacy, "this is spaCy's JSON, which is not read; export a line for each token, " +
		"with its text and its tag, and a blank line after each sentence"},
	{looksLikeTupleCells, "the cells hold lists of (token, label) pairs, which are not read; " +
		"save the tokens and the labels as two columns of lists"},
	{looksLikeVerboseCRFTest, "each label here is followed by its probability, as crf_test -v1 and -v2 print it; run crf_test without -v"},
	{func(s *sample) bool { return s.hasLine("kind,feature,label,weight") }, "these are exported weights or tables, and not labelled data; " +
		"to open them again, export them as JSON"},
}

// refuseForeign leaves a file alone if the user has said how to read it.
func refuseForeign(s *sample) error {
	for _, f := range foreignFormats {
		if s.opt.Format == "" && !s.choseColumns() && f.signature(s) {
			return errorAt(0, "%s", f.advice)
		}
	}
	return nil
}

// looksLikeBrat knows the line "T1⇥Person 0 3⇥Ann".
func looksLikeBrat(s *sample) bool {
	return share(s.lines, func(line string) bool {
		cells := strings.Split(line, "\t")
		if len(cells) < 3 || !strings.HasPrefix(cells[0], "T") || !isDigits(cells[0][1:]) {
			return false
		}
		span := strings.Fields(cells[1])
		return len(span) > 2 && isDigits(span[1]) && isDigits(span[len(span)-1])
	}) > 0.2 // the other lines are relations, events and notes
}

// looksLikeWebAnno knows the line "1-1⇥0-3⇥Ann⇥PER".
func looksLikeWebAnno(s *sample) bool {
	return s.hasLine("#FORMAT=WebAnno") || s.mostLines(func(line string) bool {
		cells := strings.Fields(line)
		return len(cells) > 2 && isRange(cells[0]) && isRange(cells[1])
	})
}

func isRange(cell string) bool {
	from, to, _ := strings.Cut(cell, "-")
	return isDigits(from) && isDigits(to)
}

func looksLikeSpacy(s *sample) bool {
	return looksLikeJSON(s) && strings.Contains(s.text, `"sentences"`) && strings.Contains(s.text, `"orth"`)
}

func looksLikeTupleCells(s *sample) bool {
	return !looksLikeJSON(s) && share(s.lines, func(line string) bool { return strings.Contains(line, "[('") && strings.Contains(line, "')]") }) >= 0.5
}

// looksLikeVerboseCRFTest knows the line "Ann⇥B-PER⇥B-PER/0.97".
func looksLikeVerboseCRFTest(s *sample) bool {
	return share(s.lines, func(line string) bool {
		cells := strings.Fields(line)
		_, probability, _ := cutTag(cells[len(cells)-1], '/')
		p, ok := parseValue(probability)
		return len(cells) > 1 && ok && p <= 1 && strings.Contains(probability, ".")
	}) > 0.9
}

const malletAdvice = ". If this is MALLET's format, with features before each label, write the label first " +
	"and a tab before each feature, and set the option format to crfsuite"

// looksLikeMallet is asked only of columns that could not be read, since a few
// rows of another length are just mistakes.
func looksLikeMallet(s *sample) bool {
	widths := map[int]int{}
	var middles, lasts []string
	for _, line := range s.lines {
		if words := strings.Fields(line); strings.ContainsFunc(words[len(words)-1], isAlphanumeric) && len(words) > 1 {
			widths[len(words)]++
			middles, lasts = append(middles, words[1:len(words)-1]...), append(lasts, words[len(words)-1])
		}
	}
	odd := len(lasts) - widths[mode(widths)]
	isFeature := func(word string) bool { return !hasLower(word) || looksLikeAttribute(word) }
	return s.table.separator == ' ' && odd > 1 &&
		(5*odd > len(s.lines) && share(middles, isFeature) > 0.8 || 3*odd > len(s.lines) && s.hasBreaks() && 3*distinct(lasts) < 2*len(lasts))
}
