package assignment

// This file matches the files that were handed in with students, and lists the marks.

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"structlab/internal/teach/homework"
)

// An Inbox collects the files that a class has handed in.
type Inbox struct {
	assignment *Assignment
	// owners has each student by their sheet's fingerprint.
	owners  map[string]*Student
	handIns map[*Student][]*handIn
	// refused has what is wrong with the files that seem to be a student's.
	refused map[*Student][]string
}

// NewInbox returns an empty inbox.
func (a *Assignment) NewInbox() *Inbox {
	in := &Inbox{a, map[string]*Student{}, map[*Student][]*handIn{}, map[*Student][]string{}}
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
		return student, nil
	}
}

// A Result is how one student did.
type Result struct {
	*Student
	// Notes are what the teacher should know of the student's files.
	Notes []string
	// path is the file that counts. It and marks are empty if there is none.
	path    string
	marks   marks
	refused []string
}

// Marked reports whether the student has a mark.
func (r Result) Marked() bool { return r.marks != nil }

// Mark returns a result for each student, in the roster's order.
func (in *Inbox) Mark() []Result {
	return homework.Each(in.assignment.Students, func(s *Student) Result {
		r := Result{Student: s, refused: in.refused[s]}
		if in.handIns[s] != nil {
			r.markLatest(in.handIns[s])
		}
		return r
	})
}

// markLatest counts the file that was saved last, and of those saved at once, the best.
func (r *Result) markLatest(files []*handIn) {
	d, all := newDesk(r.Student), map[*handIn]marks{}
	for _, h := range files {
		all[h] = d.mark(h.Answers)
	}
	slices.SortFunc(files, func(a, b *handIn) int {
		return cmp.Or(b.saved.Compare(a.saved), cmp.Compare(all[b].percent(), all[a].percent()), strings.Compare(a.path, b.path))
	})
	counted := files[0]
	r.path, r.marks = counted.path, all[counted]
	for _, other := range files[1:] {
		switch {
		case maps.Equal(other.Answers, counted.Answers):
			r.Notes = append(r.Notes, fmt.Sprintf("%s is a duplicate of %s", other.path, r.path))
		case other.saved.Equal(counted.saved):
			r.Notes = append(r.Notes, fmt.Sprintf("%s (mark %v) is a different file with the same time as %s, and the higher mark counts", other.path, all[other].percent(), r.path))
		default:
			r.Notes = append(r.Notes, fmt.Sprintf("%s (mark %v) is a different file from %s, which was saved later and counts", other.path, all[other].percent(), r.path))
		}
	}
	r.noteUnread(counted.Answers)
}

// noteUnread tells the teacher of answers that earned nothing because of how they were written.
func (r *Result) noteUnread(answers map[string]entry) {
	var unread []string
	unknown := maps.Clone(answers)
	for _, m := range r.marks {
		unread = append(unread, m.unread...)
		for b := range m.text {
			delete(unknown, r.boxName(b))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(unknown)) {
		unread = append(unread, fmt.Sprintf("the sheet has no box %.60q", name))
	}
	if len(unread) > 1 {
		unread[0] += fmt.Sprintf(" (and %d more that could not be read)", len(unread)-1)
	}
	if unread != nil {
		r.Notes = append(r.Notes, unread[0])
	}
}

func (r Result) status() string {
	switch {
	case r.Marked():
		return "marked"
	case r.refused != nil:
		return "unreadable"
	}
	return "missing"
}

// Gradebook returns a heading, and a row for each result. The first three columns are id, mark and status.
func Gradebook(results []Result) [][]string {
	rows := [][]string{{"id", "mark", "status", "slips", "file", "notes"}}
	for _, r := range results {
		var mark string
		var named []string
		if r.Marked() {
			mark = strconv.FormatFloat(r.marks.percent(), 'f', -1, 64)
		}
		for _, m := range r.marks {
			for _, cause := range m.causes {
				if !slices.Contains(named, cause.ID) {
					named = append(named, cause.ID)
				}
			}
		}
		rows = append(rows, []string{r.ID, mark, r.status(), strings.Join(named, " "), r.path, strings.Join(slices.Concat(r.Notes, r.refused), ". ")})
	}
	return rows
}
