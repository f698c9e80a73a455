package assignment

// This file matches the files that were handed in with students.

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Inbox collects the files that a class has handed in.
type Inbox struct {
	assignment *Assignment
	// owners has each student by their sheet's fingerprint.
	owners  map[string]*Student
	handIns map[*Student][]*handIn
	// refused has what is wrong with the files that are a student's by their content, and hints with those that are only named so.
	refused, hints map[*Student][]string
}

// NewInbox returns an empty inbox.
func (a *Assignment) NewInbox() *Inbox {
	in := &Inbox{a, map[string]*Student{}, map[*Student][]*handIn{}, map[*Student][]string{}, map[*Student][]string{}}
	for _, s := range a.Students {
		in.owners[s.Fingerprint] = s
	}
	return in
}

var fingerprints = regexp.MustCompile(`[0-9A-F]{4}-[0-9A-F]{4}`)

// Add takes a file, or says why it cannot be marked. The path is only for messages.
func (in *Inbox) Add(path string, content []byte) error {
	student, err := in.add(path, content)
	if err != nil && student != nil {
		in.refused[student] = append(in.refused[student], path+": "+err.Error())
	}
	return err
}

func (in *Inbox) add(path string, content []byte) (*Student, error) {
	h, err := readAnswers(path, content)
	if err != nil {
		// A sheet, or half an answers file, still shows whose it is.
		owner := in.owners[string(fingerprints.Find(content))]
		if owner != nil && strings.Contains(string(content), `data-sheet="`) {
			err = fmt.Errorf("this is the sheet of %q, which holds no answers; it should be %s", owner.ID, answersFormat.wanted)
		}
		return owner, err
	}
	switch student, owner := in.assignment.student(h.Student), in.owners[h.Sheet]; {
	case h.Student == "" || h.Sheet == "":
		return cmp.Or(student, owner), errors.New("these answers do not say which student and sheet they are for")
	case owner == nil:
		return student, fmt.Errorf("these answers of %q are for another assignment (fingerprint %.20q)", h.Student, h.Sheet)
	case owner != student:
		return student, fmt.Errorf("these answers have the id %q, but are for the sheet of %q", h.Student, owner.ID)
	default:
		in.handIns[student] = append(in.handIns[student], h)
		if other := in.named(path); other != nil && other != student {
			in.hints[other] = append(in.hints[other], fmt.Sprintf("%s has this id in its name, but holds the answers of %q", path, student.ID))
		}
		return student, nil
	}
}

// Skip takes note of a file that is not marked. Its name may show the teacher whom to ask.
func (in *Inbox) Skip(path string, why error) {
	if s := in.named(path); s != nil && !slices.Contains(in.refused[s], path+": "+why.Error()) {
		in.hints[s] = append(in.hints[s], fmt.Sprintf("%s has this id in its name, but is not marked: %v", path, why))
	}
}

// named returns the student whose id is in a path, or nil unless there is just one.
func (in *Inbox) named(path string) (found *Student) {
	path = strings.ToLower(path)
	for _, s := range in.assignment.Students {
		if hasWord(path, strings.ToLower(s.ID)) || hasWord(path, strings.ToLower(s.File)) {
			if found != nil {
				return nil
			}
			found = s
		}
	}
	return found
}

// hasWord does not find s1 in s12.
func hasWord(text, word string) bool {
	joins := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for from := 0; ; from++ {
		at := strings.Index(text[from:], word)
		if at < 0 {
			return false
		}
		if from += at; !joins(utf8.DecodeLastRuneInString(text[:from])) && !joins(utf8.DecodeRuneInString(text[from+len(word):])) {
			return true
		}
	}
}
