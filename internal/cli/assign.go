package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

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
		Long: "Write a sheet and a key for each student in ROSTER, a CSV file with a column of ids.\n" +
			"The same roster, options and secret give the same files, so a late student can be added.\n" +
			"Hand out only the folder sheets, and mark the answers with structlab grade.",
		Example: `  structlab assign roster.csv --rule svm --secret "$SECRET" --out week3`,
	}
	secret := cmd.Flags().String("secret", "", "It decides the sheets, and is not stored: "+secretAdvice+" that students cannot guess.")
	out := cmd.Flags().String("out", "", "Folder to write to.")
	idColumn := cmd.Flags().String("id-column", assignment.IDHeading, "Heading of the roster's column of ids.")
	g := addSheetOptions(cmd, "init")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case strings.TrimSpace(*secret) == "":
			return usagef("a secret is needed: add --secret with a phrase that students cannot guess")
		case *out == "" || *out == "-":
			return usagef("a folder to write to is needed: add --out DIR")
		case strings.TrimSpace(*idColumn) == "":
			return usagef("--id-column needs a heading: give one, or leave the flag out")
		}
		roster, err := a.readRoster(args[0], *idColumn, g)
		if err != nil {
			return err
		}
		dealer, err := a.newDealer(g, args[1:])
		if err != nil {
			return err
		}
		if isGuessable(*secret) {
			a.notef("warning: a student could guess this secret, and then print every key: choose your own, of %d characters or more", shortestSecret)
		}
		a.notef("drawing sheets for %s", count(len(roster.IDs), "student"))
		set, err := assignment.New(roster, *secret, dealer, a.progress.job(cmd.Context()))
		if err != nil {
			return err
		}
		if err := checkAssignmentFolder(*out, set); err != nil {
			return inFile(*out, err)
		}
		if err := a.writeAssignment(*out, set); err != nil {
			return err
		}
		a.notef("wrote %s: hand out only %s, since the rest of %s gives the answers away",
			count(len(set.Students), "sheet"), filepath.Join(*out, sheetsFolder), *out)
		return nil
	}
	return cmd
}

const (
	secretAdvice   = "a few words of your own"
	shortestSecret = 12
)

// isGuessable knows a short secret, and the advice on secrets taken for one.
func isGuessable(secret string) bool {
	return utf8.RuneCountInString(strings.TrimSpace(secret)) < shortestSecret || strings.Contains(strings.ToLower(secret), secretAdvice)
}

func (a *app) readRoster(path, idColumn string, g given) (assignment.Roster, error) {
	content, err := a.read(path)
	if err != nil {
		return assignment.Roster{}, err
	}
	encoding, _ := g["encoding"].(string)
	roster, warnings, err := assignment.ReadRoster(content, encoding, idColumn)
	a.warnOfFile(path, warnings...)
	return roster, inFile(path, err)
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
