package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"structlab/internal/lab"
	"structlab/internal/teach/assignment"
	"structlab/internal/teach/worksheet"
)

// The entries of an assignment's folder.
const (
	assignmentFile = "assignment.json"
	sheetsFolder   = "sheets"
	keysFolder     = "keys"
	feedbackFolder = "feedback"
)

func (a *app) assignCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "assign ROSTER [FILE]", Short: "Give each student of a class a worksheet of their own", Args: files(1, 2),
		Long: "Write a sheet and a key for each student in ROSTER, a CSV file with a column headed id. The options are those of\n" +
			"worksheet. The same roster, options and secret give the same files, so a late student can be added.\n" +
			"Hand out only the folder sheets, and mark the answers with structlab grade.",
		Example: "  structlab assign roster.csv --rule svm --secret 'a few words of your own' --out week3",
	}
	secret := cmd.Flags().String("secret", "", "A phrase that students cannot guess. It decides the sheets, and is not stored.")
	out := cmd.Flags().String("out", "", "Folder to write to.")
	g := addOptions(cmd, sheetSteps, runOptions)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case strings.TrimSpace(*secret) == "":
			return usagef("a secret is needed: add --secret with a phrase that students cannot guess")
		case *out == "" || *out == "-":
			return usagef("a folder to write to is needed: add --out DIR")
		}
		ids, err := a.readRoster(args[0], g)
		if err != nil {
			return err
		}
		dealer, err := a.newDealer(g, args[1:])
		if err != nil {
			return err
		}
		set, err := assignment.New(ids, *secret, dealer, a.progress.job(cmd.Context()))
		if err != nil {
			return err
		}
		if err := checkAssignmentFolder(*out, set); err != nil {
			return inFile(*out, err)
		}
		return a.writeAssignment(*out, set)
	}
	return cmd
}

func (a *app) readRoster(path string, g given) ([]string, error) {
	content, err := a.read(path)
	if err != nil {
		return nil, err
	}
	encoding, _ := g["encoding"].(string)
	ids, warnings, err := assignment.ReadRoster(content, encoding)
	a.warnOfFile(path, warnings...)
	return ids, inFile(path, err)
}

func (a *app) newDealer(g given, args []string) (*worksheet.Dealer, error) {
	p, steps, err := a.readSheetPlan(g, args)
	if err != nil {
		return nil, err
	}
	data, kind, err := a.loadSheetData(&p)
	if errors.Is(err, lab.ErrTables) {
		return nil, errors.New("tables give one exercise, the same for everyone: print it with structlab worksheet, or assign on labelled data")
	} else if err != nil {
		return nil, err
	}
	dealer, err := worksheet.NewDealer(p.options, kind, data, steps, nil)
	if err != nil {
		return nil, p.blame(err, g.file("template"))
	}
	return dealer, nil
}

// checkAssignmentFolder refuses a folder in which something would be lost, or two assignments mixed.
func checkAssignmentFolder(folder string, set *assignment.Assignment) error {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return errors.New("this is a file: name a folder")
	}
	content, err := os.ReadFile(filepath.Join(folder, assignmentFile))
	if errors.Is(err, fs.ErrNotExist) {
		for _, name := range []string{sheetsFolder, keysFolder} {
			if entries, _ := os.ReadDir(filepath.Join(folder, name)); len(entries) > 0 {
				return fmt.Errorf("it has files in %s, but no %s to say what they are: choose another folder", name, assignmentFile)
			}
		}
		return nil
	} else if err != nil {
		return err
	}
	earlier, err := assignment.Read(content)
	if err != nil {
		return fmt.Errorf("it holds an %s that this release cannot read: choose another folder", assignmentFile)
	}
	return set.CheckKeeps(earlier)
}

// writeAssignment writes the assignment's own file first, so that a run that is cut short can be repeated.
func (a *app) writeAssignment(folder string, set *assignment.Assignment) error {
	sheets, keys := filepath.Join(folder, sheetsFolder), filepath.Join(folder, keysFolder)
	if err := cmp.Or(makeFolder(sheets), makeFolder(keys)); err != nil {
		return err
	}
	if err := writeAtomically(filepath.Join(folder, assignmentFile), set.JSON()); err != nil {
		return err
	}
	for _, s := range set.Students {
		if s.File != s.ID {
			a.notef("warning: the id %q cannot name a file on every system, so its sheet is %s.html", s.ID, s.File)
		}
		err := cmp.Or(
			writeAtomically(filepath.Join(sheets, s.File+".html"), set.Sheet(s)),
			writeAtomically(filepath.Join(keys, s.File+".html"), set.Key(s)),
			writeAtomically(filepath.Join(keys, s.File+".json"), s.PerfectAnswers()),
		)
		if err != nil {
			return err
		}
	}
	return nil
}

func makeFolder(path string) error { return cannotWrite(path, os.MkdirAll(path, 0o777)) }
