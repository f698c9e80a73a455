package corpus

// This file reads the formats that list each token's attributes: CRFsuite's and
// SVMlight's.

import (
	"math"
	"strconv"
	"strings"

	"structlab/internal/limits"
)

// parseValue reads a finite decimal number.
func parseValue(text string) (float64, bool) {
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && !math.IsInf(value, 0) && !math.IsNaN(value) && !strings.ContainsAny(text, "xX_")
}

// wordOf returns the word that an attribute such as w[0]=dog names.
func wordOf(name string) (string, bool) {
	for _, prefix := range []string{"w[0]=", "w=", "word=", "token=", "word.lower=", "word.lower()="} {
		if word, ok := strings.CutPrefix(name, prefix); ok && word != "" {
			return word, true
		}
	}
	return "", false
}

// pushListed adds a token that has only attributes. It is shown as word, or as
// the word that one of its attributes names, or else as its position.
func (p *pending) pushListed(line int, word, label string, attributes []Attribute) error {
	for i := 0; word == "" && i < len(attributes); i++ {
		if name := attributes[i].Name; name[0] == 'w' || name[0] == 't' {
			word, _ = wordOf(name)
		}
	}
	if word == "" {
		word = strconv.Itoa(len(p.Tokens) + 1)
	}
	p.Attributes = append(p.Attributes, attributes[:len(attributes):len(attributes)])
	return p.push(line, word, label)
}

// attributeSlab allocates room for all the attributes at once, by counting the marks that separate them.
func (r *reader) attributeSlab(mark string) ([]Attribute, error) {
	n := strings.Count(r.text, mark)
	if err := limits.Cells(n); err != nil {
		return nil, at(0, err)
	}
	return make([]Attribute, 0, n), nil
}

// readCRFsuite reads lines of a label and its attributes, separated by tabs.
func (r *reader) readCRFsuite() error {
	separator := "\t"
	if !strings.Contains(r.text, "\t") {
		separator = " " // typed by hand, or copied from a web page
	}
	slab, err := r.attributeSlab(separator)
	if err != nil {
		return err
	}
	var p pending
	for number, line := range lines(r.text) {
		if isBlank(line) {
			if err := r.flush(&p); err != nil {
				return err
			}
			continue
		}
		label, rest, separated := strings.Cut(line, separator)
		if !separated && strings.Contains(strings.TrimSpace(label), " ") {
			return errorAt(number, "%s has no tab; separate the label and each attribute with tabs", quote(line))
		}
		slab = slab[len(slab):]
		for field := range strings.SplitSeq(rest, separator) {
			if field = strings.Trim(field, " "); field == "" {
				continue
			}
			a, ok := parseAttribute(field)
			if !ok {
				return errorAt(number, `the attribute %s is not a name, or a name, a colon and a finite number such as 0.5; `+
					`write a colon that is part of the name as \:`, quote(field))
			}
			slab = append(slab, a)
		}
		if err := p.pushListed(number, "", label, slab); err != nil {
			return err
		}
	}
	return r.flush(&p)
}

// parseAttribute reads name or name:value, where \: and \\ stand for : and \.
func parseAttribute(field string) (a Attribute, ok bool) {
	a, ok = Attribute{Name: field, Value: 1}, true
	escaped := false
	for i := 0; i < len(field); i++ {
		if field[i] == '\\' {
			escaped = true
			i++
		} else if field[i] == ':' {
			a.Name = field[:i]
			a.Value, ok = parseValue(strings.TrimSpace(field[i+1:]))
			break
		}
	}
	if escaped {
		a.Name = unescaper.Replace(a.Name)
	}
	return a, ok && a.Name != ""
}

var unescaper = strings.NewReplacer(`\\`, `\`, `\:`, `:`)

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
		if err := item.parse(number, line); err != nil {
			return err
		}
		if len(p.Tokens) > 0 && (item.qid == "") != (previous == "") {
			return errorAt(number, "some lines have a qid and others do not; give every line the qid of its sequence")
		}
		if item.qid == "" || item.qid != previous {
			if err := r.flush(&p); err != nil {
				return err
			}
		}
		slab, previous = item.attributes, item.qid
		if err := p.pushListed(number, strings.TrimSpace(comment), item.label, item.attributes); err != nil {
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
