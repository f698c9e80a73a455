package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"structlab/internal/export"
	"structlab/internal/teach/assignment"
	"structlab/internal/teach/homework"
)

func (a *app) gradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "grade ASSIGNMENT FOLDER", Short: "Mark the answers that a class has handed in", Args: files(2, 2),
		Long: "Mark every answers file in FOLDER and the folders within it, whatever its name. Print each student's mark,\n" +
			"and write them a page of feedback. Files that cannot be marked are reported, and stop nothing.",
		Example: "  structlab grade week3/assignment.json handed-in --csv > marks.csv",
	}
	asCSV := cmd.Flags().Bool("csv", false, "Print the whole gradebook, as CSV that is safe to open in a spreadsheet.")
	feedback := cmd.Flags().String("feedback", "", "Folder for the feedback; feedback, beside the assignment, if left out.")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		path := args[0]
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			path = filepath.Join(path, assignmentFile)
		}
		content, err := a.read(path)
		if err != nil {
			return err
		}
		set, err := assignment.Read(content)
		if err != nil {
			return inFile(path, err)
		}
		beside := func(name string) string { return filepath.Join(filepath.Dir(path), name) }
		pages := cmp.Or(*feedback, beside(feedbackFolder))
		inbox := set.NewInbox()
		if err := a.collect(inbox, args[1], []string{path, pages, beside(sheetsFolder), beside(keysFolder)}); err != nil {
			return err
		}
		results := inbox.Mark()
		a.report(results)
		// The marks matter most, so they are printed even where no feedback can be written.
		if err := a.writeFeedback(pages, set, results); err != nil {
			a.notef("warning: %v; give --feedback another folder", err)
		}
		return a.printGradebook(set.Gradebook(results), *asCSV)
	}
	return cmd
}

// collect passes over the assignment's own files, so that no key is taken for a student's work.
func (a *app) collect(inbox *assignment.Inbox, folder string, own []string) error {
	if info, err := os.Stat(folder); err != nil {
		return inFile(folder, err)
	} else if !info.IsDir() {
		return inFile(folder, errors.New("this is a file: give the folder that holds the answers, and unpack an archive first"))
	}
	root := followLinks(folder)
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		name, _ := filepath.Rel(root, path)
		name = strings.ToValidUTF8(filepath.ToSlash(name), "\ufffd")
		switch {
		case path == root:
			return inFile(folder, err)
		case err != nil:
		case slices.ContainsFunc(own, func(other string) bool { return samePath(path, other) }):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			err = handIn(inbox, path, name)
		}
		if err != nil && !isLitter(filepath.Base(path)) {
			a.notef("warning: %s is not marked: %v", name, withoutPath(err))
			inbox.Skip(name, withoutPath(err))
		}
		return nil
	})
}

func handIn(inbox *assignment.Inbox, path, name string) error {
	switch info, err := os.Stat(path); {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("this is a link to a folder, or something else that is not a file")
	case info.Size() > assignment.MaxAnswersBytes:
		return errors.New("this is far too large to be an answers file")
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return inbox.Add(name, content)
}

// isLitter knows the files that operating systems leave in folders, which are not worth a warning.
func isLitter(name string) bool {
	return strings.HasPrefix(name, "._") || slices.Contains([]string{".ds_store", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

func (a *app) report(results []assignment.Result) {
	ids := map[assignment.Status][]string{}
	for _, r := range results {
		for _, note := range r.Notes {
			a.notef("warning: %s: %s", r.ID, note)
		}
		ids[r.Status] = append(ids[r.Status], r.ID)
	}
	unreadable, missing := ids[assignment.Unreadable], ids[assignment.Missing]
	if unreadable != nil {
		a.notef("warning: only unreadable files came from %s", strings.Join(unreadable, ", "))
	}
	if missing != nil {
		a.notef("warning: answers are missing from %s", strings.Join(missing, ", "))
	}
	a.notef("marked %d of %s", len(results)-len(unreadable)-len(missing), count(len(results), "student"))
}

func (a *app) writeFeedback(folder string, set *assignment.Assignment, results []assignment.Result) error {
	pathOf := func(r assignment.Result) string { return filepath.Join(folder, r.File+".html") }
	var due []assignment.Result
	kept := 0
	for _, r := range results {
		switch old, err := os.ReadFile(pathOf(r)); {
		case err == nil && !r.IsFeedback(old):
			return fmt.Errorf("no feedback is written, since it would overwrite %s, which is something else", pathOf(r))
		case err != nil || r.Supersedes(old):
			due = append(due, r)
		case !bytes.Equal(old, set.Feedback(r)):
			kept++
		}
	}
	if err := makeFolder(folder); err != nil {
		return err
	}
	for _, r := range due {
		if err := writeAtomically(pathOf(r), set.Feedback(r)); err != nil {
			return err
		}
	}
	if kept > 0 {
		a.notef("warning: earlier feedback is kept for %s with no mark this time", count(kept, "student"))
	}
	a.notef("feedback is in %s", folder)
	return nil
}

func (a *app) printGradebook(rows [][]string, asCSV bool) error {
	if asCSV {
		return export.RowsCSV(a.stdout, homework.Each(rows, func(row []string) []string { return homework.Each(row, printable) }))
	}
	a.printTable(homework.Each(rows, func(row []string) []string { return row[:3] }))
	return nil
}
