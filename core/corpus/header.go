package corpus

// This file recognises a table's header, and the usual names of its columns.

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"structlab/core/score"
)

// Header names and JSON keys, as plainName writes them, likeliest first.
var (
	tokenNames = strings.Fields(`token tokens word words form forms wordform tokentext surface wort mot palabra
		palavra parola woord ord term observation observations obs symbol symbols char chars character characters
		letter letters input inputs text`)
	predictionNames = strings.Fields(`predicted prediction predictions pred preds predictedlabel predictedlabels
		predictedtag predictedtags predlabel predtag guess`)
	goldNames  = strings.Fields(`gold goldlabel goldlabels goldtag goldtags truth truelabel actual expected reference`)
	labelNames = slices.Concat(predictionNames, strings.Fields(`label labels`), goldNames,
		strings.Fields(`nertags nertag nerlabel nerlabels tag tags ner ne entity entities entitytype namedentity bio iob
		biotag biotags iobtag iobtags annotation class target targets output category state states slot slots
		etikett étiquette etiquette etiqueta etichetta chunk chunks chunktag chunktags upos postag postags pos
		partofspeech wortart xpos`))
	sentenceStems = strings.Fields(`sentence sent sequence seq utterance utt satz phrase frase oración oracion
		zin example tweet line s`)
	documentStems = strings.Fields(`document doc article file paragraph`)
	counterStems  = strings.Fields(`token tok word row unnamed position`)
	numberEndings = strings.Fields(`id ids idx index no nr num number`)
)

// plainName keeps a name's letters, in lower case: "Sentence #" is sentence.
func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// isNumbering reports whether name is one of stems followed by id, no or the like.
func isNumbering(name string, stems []string) bool {
	return slices.ContainsFunc(stems, func(stem string) bool {
		ending, ok := strings.CutPrefix(name, stem)
		return ok && slices.Contains(numberEndings, ending)
	})
}

func isSentenceName(name string) bool {
	return (name != "s" && slices.Contains(sentenceStems, name)) || isNumbering(name, sentenceStems)
}

func isDocumentName(name string) bool {
	return slices.Contains(documentStems, name) || isNumbering(name, documentStems)
}

// isCounterName reports whether a column so named may number rows, tokens or sentences.
func isCounterName(name string) bool {
	return slices.Contains(numberEndings, name) || isNumbering(name, counterStems) ||
		slices.Contains([]string{"", "unnamed", "row", "position", "n"}, name)
}

func plainNames(cells []string) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = plainName(cell)
	}
	return names
}

// findName returns the place in names of the likeliest of wanted, or -1.
func findName(names, wanted []string) int {
	for _, name := range wanted {
		if i := slices.Index(names, name); i >= 0 {
			return i
		}
	}
	return -1
}

// findLabelName also takes any name that ends in tag or label, before the
// names of what is usually an input, such as pos.
func findLabelName(names []string) int {
	inputs := slices.Index(labelNames, "chunk")
	if i := findName(names, labelNames[:inputs]); i >= 0 {
		return i
	}
	if i := slices.IndexFunc(names, func(name string) bool {
		singular := strings.TrimSuffix(name, "s")
		return !slices.Contains(labelNames, name) && (strings.HasSuffix(singular, "tag") || strings.HasSuffix(singular, "label"))
	}); i >= 0 {
		return i
	}
	return findName(names, labelNames[inputs:])
}

// indexOfName finds a column that the user named, or returns -1.
func indexOfName(cells []string, name string) int {
	if i := slices.Index(cells, name); i >= 0 || name == "" {
		return i
	}
	return slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(strings.Trim(cell, `" `), name) })
}

// maxTitleRows is how many rows may stand above a header.
const maxTitleRows = 30

// findHeader returns the place of the header among rows, or -1.
func (s *sample) findHeader(rows []row, separator byte) int {
	if len(rows) > 1 && listsIn(rows[0]) == 0 && listsIn(rows[1]) > 1 && len(rows[0].cells) == len(rows[1].cells) && separator != ' ' {
		return 0
	}
	if s.headsChosenSpans(rows) {
		return 0
	}
	for i, candidate := range rows[:min(len(rows), maxTitleRows)] {
		label, ok := s.namesColumns(candidate.cells, separator)
		if !ok || (separator == ' ' && i+1 < len(rows) && len(rows[i+1].cells) != len(candidate.cells)) {
			continue
		}
		// "word POS" may be a token and its tag: then that tag, or the tags above it, recur below.
		below := map[string]bool{}
		for _, other := range rows[i+1:] {
			if label < len(other.cells) && !slices.Equal(other.cells, candidate.cells) {
				below[strings.TrimSpace(other.cells[label])] = true
			}
		}
		if !slices.ContainsFunc(rows[:i+1], func(above row) bool {
			return label < len(above.cells) && !isBlank(above.cells[label]) && below[strings.TrimSpace(above.cells[label])]
		}) && (i == 0 || !allOfWidth(rows[:i], len(candidate.cells), separator)) {
			return i
		}
	}
	return -1
}

// headsChosenSpans reports whether the label column that was chosen by its number has a word above spans.
func (s *sample) headsChosenSpans(rows []row) bool {
	n, err := strconv.Atoi(s.opt.LabelColumn)
	var cells []string
	for _, x := range rows {
		if err != nil || n < 1 || len(x.cells) < n {
			return false
		}
		cells = append(cells, strings.TrimSpace(x.cells[n-1]))
	}
	return len(cells) > 2 && len(cells[0]) > 2 && hasLower(cells[0]) && !resemblesSpanLabel(cells[0]) &&
		score.AreSpans(cells[1:])
}

// allOfWidth reports whether the rows above a would-be header look like data.
func allOfWidth(rows []row, width int, separator byte) bool {
	return (separator == ' ' || len(rows) > 2) && rows[0].line+len(rows) > rows[len(rows)-1].line &&
		share(rows, func(above row) bool { return len(above.cells) == width && !strings.HasSuffix(above.cells[0], ":") }) == 1
}

// namesColumns reports whether cells read like a header, and which of them
// must not recur in the rows below if they are one.
func (s *sample) namesColumns(cells []string, separator byte) (label int, ok bool) {
	if len(cells) < 2 {
		return 0, s.format == formatCSV && findName(plainNames(cells), tokenNames) >= 0 && s.opt.Unlabelled
	}
	for _, chosen := range []string{s.opt.LabelColumn, s.opt.TokenColumn} {
		if i := indexOfName(cells, chosen); chosen != "" && !isDigits(chosen) && i >= 0 {
			return i, true
		}
	}
	// CRFsuite's attributes and word/TAG pairs are not names.
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, "=") }) {
		return 0, false
	}
	names := plainNames(cells)
	token, label := findName(names, tokenNames), findLabelName(names)
	sentence := slices.IndexFunc(names, func(name string) bool { return isSentenceName(name) || name == "id" })
	switch last := len(names) - 1; {
	case s.opt.Compared && names[last] != names[last-1] && isComparedName(names[last]):
		return last, true
	case s.opt.Compared && names[last] != names[last-1] && isComparedName(names[last-1]):
		return last - 1, true
	case separator == ' ':
		// Any two words may follow each other in a sentence, so all must be names.
		return label, token >= 0 && label >= 0 && (!s.opt.Unlabelled || len(cells) <= 4) && share(names, isColumnName) > 0.6
	case label >= 0:
		// A tag set may well have TAG or POS, but hardly "label".
		return label, token >= 0 || sentence >= 0 || (names[label] == "label" && cells[label] != "LABEL")
	}
	return len(cells) - 1, token >= 0 && (sentence >= 0 || (separator != '\t' && !s.opt.Unlabelled && names[token] == "token"))
}

// Above labels to be scored, more names will do, and so will a start such as y_true or pred_ner.
var (
	comparedGold      = slices.Concat(goldNames, strings.Fields("true correct"))
	comparedPredicted = slices.Concat(predictionNames, strings.Fields("system"))
)

func startsWithAny(name string, starts ...string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(strings.TrimPrefix(name, "y"), start) })
}

func isComparedName(name string) bool {
	return startsWithAny(name, slices.Concat(comparedGold, comparedPredicted, []string{"label", "output"})...)
}

// findPredictions returns the column of predictions if the header tells it, or else -1.
func findPredictions(names []string) int {
	if i := findName(names, predictionNames); i >= 0 || len(names) < 2 {
		return i
	}
	last := len(names) - 1
	if startsWithAny(names[last], comparedGold...) && startsWithAny(names[last-1], comparedPredicted...) {
		return last - 1
	}
	return -1
}

func isColumnName(name string) bool {
	return slices.Contains(tokenNames, name) || slices.Contains(labelNames, name) || isSentenceName(name) ||
		(name != "" && isCounterName(name)) || name == "lemma"
}
