// Package assignment gives each student of a class a worksheet of their own, and
// marks the answers that they hand in. Only the command line uses it.
package assignment

import (
	"bytes"
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"structlab/internal/lab"
	"structlab/internal/teach/worksheet"
)

// Assignment is a class's sheets. Its JSON holds the exercises themselves, so
// marking needs neither the secret nor the data.
type Assignment struct {
	Format string `json:"format"`
	// Options are as the sheets print them.
	Options string `json:"options"`
	// Headings are those of the roster's other columns, which the gradebook carries along.
	Headings []string   `json:"headings,omitempty"`
	Students []*Student `json:"students"`
}

// Student is one student and their sheet.
type Student struct {
	ID string `json:"id"`
	// Cells go under the assignment's Headings.
	Cells []string `json:"cells,omitempty"`
	// File is the name of their files, without an extension.
	File        string             `json:"file"`
	Fingerprint string             `json:"fingerprint"`
	Exercise    worksheet.Exercise `json:"exercise"`

	sheet *worksheet.Worksheet
}

// secretRounds makes each guess at the secret slow, since a sheet shows whether a guess is right.
const secretRounds = 200_000

// New deals a sheet to each id. A sheet follows from the secret, the options and
// the id, and depends on earlier students only if one of them already has it.
func New(roster Roster, secret string, dealer *worksheet.Dealer, job lab.Job) (*Assignment, error) {
	a, ids := &Assignment{Format: assignmentFormat.String(), Options: dealer.Flags(), Headings: roster.Headings}, roster.IDs
	// With the options in the salt, one week's key says nothing of the next week's sheet.
	salt := fmt.Sprintf("%s %s --seed %d", a.Format, a.Options, *dealer.Options().Seed)
	key, err := pbkdf2.Key(sha256.New, secret, []byte(salt), secretRounds, sha256.Size)
	if err != nil {
		return nil, err
	}
	for i, file := range fileNames(ids) {
		if err := job.Report(lab.Progress{Phase: "sheets", Done: i, Total: len(ids)}); err != nil {
			return nil, err
		}
		seed := hmac.New(sha256.New, key)
		seed.Write([]byte(ids[i]))
		sheet, err := dealer.Deal(binary.BigEndian.Uint64(seed.Sum(nil)))
		if err != nil {
			return nil, err
		}
		a.Students = append(a.Students, &Student{ids[i], roster.Cells[i], file, sheet.Fingerprint(), sheet.Exercise(), sheet})
	}
	return a, nil
}

// JSON returns the assignment's file.
func (a *Assignment) JSON() []byte { return indented(a) }

func indented(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value) // a sheet's numbers are finite
	return out.Bytes()
}

// Read opens an assignment's file, and checks that each exercise is still the one that was set.
func Read(content []byte) (*Assignment, error) {
	var a Assignment
	if err := assignmentFormat.read(content, &a); err != nil {
		return nil, err
	}
	if len(a.Students) == 0 || slices.Contains(a.Students, nil) {
		return nil, errors.New("its list of students is damaged" + assignAgain)
	}
	for _, s := range a.Students {
		var err error
		s.sheet, err = worksheet.Open(s.Exercise)
		if err != nil || s.sheet.Fingerprint() != s.Fingerprint || len(s.Cells) != len(a.Headings) || s.ID == "" || s.File == "" || plainName(s.File) != s.File {
			return nil, fmt.Errorf("the entry for %q is not as it was written%s", s.ID, assignAgain)
		}
	}
	return &a, nil
}

const assignAgain = ": run structlab assign with the same roster, options and secret into a new folder, and use the file there"

// CheckKeeps refuses to take the place of an earlier assignment, unless every sheet of that one stays as it is.
func (a *Assignment) CheckKeeps(earlier *Assignment) error {
	if earlier.Options != a.Options {
		return fmt.Errorf("it holds an assignment with other options (%s): choose another folder", earlier.Options)
	}
	var changed []string
	for _, old := range earlier.Students {
		switch now := a.student(old.ID); {
		case now == nil:
			return fmt.Errorf("it holds a sheet for %q, who is not in this roster: put that row back, or choose another folder", old.ID)
		case now.Fingerprint != old.Fingerprint || now.File != old.File:
			changed = append(changed, old.ID)
		}
	}
	switch len(changed) {
	case 0:
		return nil
	case len(earlier.Students):
		return errors.New("it holds sheets that were made with another secret, seed or data: give the same ones, or choose another folder")
	}
	return fmt.Errorf("the sheet that it holds for %q would change: keep the roster's order and put new students at the end, "+
		"or choose another folder", changed[0])
}

// student returns nil for an id that is not in the class.
func (a *Assignment) student(id string) *Student {
	if i := slices.IndexFunc(a.Students, func(s *Student) bool { return s.ID == id }); i >= 0 {
		return a.Students[i]
	}
	return nil
}
