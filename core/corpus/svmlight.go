package corpus

// This file reads SVMlight's format, with spaces or, as StructED writes it, commas.

import (
	"cmp"
	"strings"
	"unicode"
)

func looksLikeSVMlight(s *sample) bool {
	if s.mostLines(func(line string) bool { return strings.Contains(line, "qid:") }) {
		return true
	}
	// With tabs and blank lines it is CRFsuite's format, with numbers for names.
	return (!strings.Contains(s.text, "\t") || !s.hasBreaks()) && s.listsPairs(unicode.IsSpace)
}

func looksLikeCommaPairs(s *sample) bool {
	return !s.choseColumns() && !s.listsPairs(unicode.IsSpace) && s.listsPairs(isCommaOrSpace)
}

// isCommaOrSpace also takes what a spreadsheet puts between the cells of such a file.
func isCommaOrSpace(r rune) bool { return r == ',' || r == ';' || r == '"' || unicode.IsSpace(r) }

// listsPairs reports whether most lines are a label and then index:value pairs.
func (s *sample) listsPairs(separates func(rune) bool) bool {
	return s.mostLines(func(line string) bool {
		line, _, _ = strings.Cut(line, "#")
		fields := strings.FieldsFunc(line, separates)
		return len(fields) > 1 && share(fields[1:], isIndexAndValue) == 1
	})
}

func isIndexAndValue(field string) bool {
	index, value, _ := strings.Cut(field, ":")
	_, finite := parseValue(value)
	return isDigits(index) && finite
}

func (r *reader) readCommaPairs() error {
	r.text, r.Revised = strings.NewReplacer(",", " ", ";", " ", `"`, " ", "sep=", "").Replace(r.text), true
	return r.readSVMlight()
}

// readSVMlight reads lines of a label and index:value pairs. In SVM-hmm's form
// a qid joins lines into a sequence; without one, each line stands alone.
func (r *reader) readSVMlight() error {
	slab, err := r.attributeSlab(":")
	if err != nil {
		return err
	}
	var p pending
	previous := ""
	for number, line := range lines(r.text) {
		line, comment, _ := strings.Cut(line, "#")
		if isBlank(line) {
			continue
		}
		item := svmItem{attributes: slab[len(slab):]}
		fault := item.parse(number, line)
		if len(p.Tokens) > 0 && (item.qid == "") != (previous == "") {
			fault = cmp.Or(fault, errorAt(number, "some lines have a qid and others do not; give every line the qid of its sequence"))
			item.qid = previous
		}
		if item.qid == "" || item.qid != previous {
			if err := r.flush(&p); err != nil {
				return err
			}
		}
		slab, previous = item.attributes, item.qid
		if err := cmp.Or(p.pushListed(number, strings.TrimSpace(comment), item.label, item.attributes), r.spoil(&p, fault)); err != nil {
			return err
		}
	}
	return r.flush(&p)
}

// An svmItem is one line of SVMlight data.
type svmItem struct {
	label, qid string
	attributes []Attribute
}

func (item *svmItem) parse(number int, line string) error {
	first := true
	for field := range strings.FieldsSeq(line) {
		name, text, paired := strings.Cut(field, ":")
		value, finite := parseValue(text)
		switch {
		case first && !paired:
			item.label = field
		case name == "qid" && text != "":
			item.qid = text
		case name != "" && finite:
			item.attributes = append(item.attributes, Attribute{Name: name, Value: value})
		default:
			return errorAt(number, "%s is not an index, a colon and a finite number; write it as 7:0.5, or put # before a comment",
				quote(field))
		}
		first = false
	}
	return nil
}
