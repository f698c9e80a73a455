package cli_test

import (
	"encoding/csv"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"structlab/internal/cli"
)

const assignLine = "assign roster.csv --rule svm --secret open-sesame-now --out "

// tree returns the content of every file in a folder, by its path there.
func tree(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = read(t, filepath.Join(folder, path))
		}
		return err
	})
	equal(t, err, nil)
	return files
}

func handIn(t *testing.T, path, content string) {
	t.Helper()
	equal(t, os.MkdirAll(filepath.Dir("in/"+path), 0o777), nil)
	write(t, "in/"+path, content)
}

// grade returns each student's row of the gradebook, and the warnings.
func grade(t *testing.T, folder string) (rows map[string][]string, warnings string) {
	t.Helper()
	r := run(t, "grade out/assignment.json "+folder+" --csv", "")
	equal(t, r.code, 0)
	all, err := csv.NewReader(strings.NewReader(r.stdout)).ReadAll()
	equal(t, err, nil)
	equal(t, strings.Join(all[0], ","), "id,mark,status,slips,file,notes")
	rows = map[string][]string{}
	for _, row := range all[1:] {
		rows[row[0]] = row[1:]
	}
	return rows, r.stderr
}

func TestAssignIsRepeatableAndKeepsTheSecret(t *testing.T) {
	inFolder(t)
	write(t, "roster.csv", "id\ns001\ns002\n")
	equal(t, run(t, assignLine+"out", ""), result{stderr: "drawing sheets for 2 students\n" +
		"wrote 2 sheets: hand out only " + filepath.Join("out", "sheets") + ", since the rest of out gives the answers away\n"})
	output(t, assignLine+"again")
	first := tree(t, "out")
	equal(t, len(first), 7)
	equal(t, maps.Equal(first, tree(t, "again")), true)
	for path, content := range first {
		if strings.Contains(content, "open-sesame-now") || (strings.HasPrefix(path, "sheets") && strings.Contains(content, "seed")) {
			t.Errorf("%s shows how it was drawn", path)
		}
	}

	write(t, "roster.csv", "group;ID\nA;late\nB;s002\nC;s001\n")
	output(t, assignLine+"out")
	later := tree(t, "out")
	equal(t, len(later), 10)
	for path, content := range first {
		equal(t, later[path] == content, path != "assignment.json")
	}
}

func TestAssignLeavesOtherWorkAlone(t *testing.T) {
	inFolder(t)
	write(t, "roster.csv", "id\ns001\ns002\n")
	write(t, "fewer.csv", "id\ns001\n")
	output(t, assignLine+"out")
	handIn(t, "sheets/s001.html", "mine")
	before := tree(t, ".")
	for line, want := range map[string]string{
		assignLine + "out --steps 2":                                     "other options (--task tiny --rule svm",
		assignLine + "out --secret another":                              "another secret",
		assignLine + "out --seed 2":                                      "another secret, seed",
		assignLine + "in":                                                "it has files in sheets",
		assignLine + "roster.csv":                                        "this is a file",
		assignLine + "new --task ice-cream":                              "tables give one exercise",
		"assign fewer.csv --rule svm --secret open-sesame-now --out out": `a sheet for "s002"`,
		"assign roster.csv --out new":                                    "add --secret",
		"assign roster.csv --secret s":                                   "add --out",
		"assign data.tsv --secret s --out new":                           "data.tsv: no column is headed \"id\"",
		"grade out/keys/s001.json in":                                    "not the assignment.json",
		"grade out/assignment.json roster.csv":                           "give the folder",
	} {
		r := run(t, line, "")
		contains(t, r.stderr, want)
		equal(t, r.code != 0 && maps.Equal(before, tree(t, ".")), true)
	}
	r := run(t, "grade out/assignment.json in --feedback out/sheets", "")
	contains(t, r.stderr+r.stdout, "would overwrite", "s002", "missing")
	equal(t, maps.Equal(before, tree(t, ".")), true)
}

func TestGradeReportsEveryFileAndStopsAtNone(t *testing.T) {
	inFolder(t)
	write(t, "roster.csv", "id\nnested\ntwice\nrevised\nsheet\nold\ncut\nabsent\ncopier\n")
	output(t, "assign roster.csv data.tsv --rule pa --secret s --out out")
	output(t, assignLine+"other")
	key := func(id string) string { return read(t, "out/keys/"+id+".json") }
	savedAt := func(day, answers string) string {
		return strings.Replace(answers, "{", `{"saved": "2026-03-0`+day+`T10:00:00.000Z",`, 1)
	}
	handIn(t, "a b_123_file_/absent.txt", "\ufeff"+strings.ReplaceAll(key("nested"), "\n", "\r\n"))
	handIn(t, "twice.json", key("twice"))
	handIn(t, "twice (1).json", key("twice"))
	handIn(t, "a.json", savedAt("1", key("revised")))
	handIn(t, "b.json", savedAt("2", strings.Replace(key("revised"), `"step 1 loss"`, `"step 1 lost"`, 1)))
	handIn(t, "c.json", savedAt("1", key("revised")))
	handIn(t, "sheet.html", read(t, "out/sheets/sheet.html"))
	handIn(t, "old.json", read(t, "other/keys/old.json"))
	handIn(t, "cut.json", key("cut")[:200])
	handIn(t, "copy.json", strings.Replace(key("absent"), `"absent"`, `"copier"`, 1))
	handIn(t, "newer.json", strings.Replace(key("nested"), "answers 1", "answers 2", 1))
	handIn(t, "scan.pdf", "%PDF-1.7")
	handIn(t, "empty.json", "")
	handIn(t, "huge.json", strings.Repeat(" ", 3<<20))
	handIn(t, ".DS_Store", "\x00\x00\x00\x01Bud1")

	rows, warnings := grade(t, "in")
	for id, want := range map[string]string{
		"nested": "100 marked", "twice": "100 marked", "revised": "96.9 several-files", "absent": " missing",
		"sheet": " unreadable", "old": " unreadable", "cut": " unreadable", "copier": " unreadable",
	} {
		equal(t, id+" "+strings.Join(rows[id][:2], " "), id+" "+want)
	}
	contains(t, rows["revised"][4], "a.json (mark 100) is a different file from b.json", `no box "step 1 lost"`)
	contains(t, warnings, "twice.json is a duplicate of twice (1).json", `sheet.html is not marked: this is the sheet of "sheet"`,
		"for another assignment", "cut.json is not marked: this is not valid JSON", `are for the sheet of "absent"`, "newer StructLab",
		"this is a PDF document", "this file is empty", "far too large", "unreadable files came from sheet, old, cut, copier\n", "missing from absent\n", "marked 3 of 8")
	equal(t, strings.Contains(warnings, "DS_Store"), false)
	contains(t, read(t, "out/feedback/revised.html"), "<b>96.9</b>", "Step 1 earns 10 of 11 points", "<bdi>b.json</bdi> counts, because it was saved later")
	equal(t, strings.Contains(read(t, "out/feedback/absent.html"), "<table"), false)

	// The keys count only when they are asked for.
	rows, _ = grade(t, ".")
	equal(t, rows["absent"][0], "")
	rows, _ = grade(t, "out/keys")
	equal(t, rows["absent"][0], "100")
}

func TestABlankFileDisplacesNothing(t *testing.T) {
	inFolder(t)
	write(t, "roster.csv", "id\nboth\nonly\n")
	output(t, assignLine+"out")
	for _, id := range []string{"both", "only"} {
		head, _, _ := strings.Cut(read(t, "out/keys/"+id+".json"), `"answers": {`)
		handIn(t, id+"-later.json", head+`"saved": "2030-01-01T00:00:00Z", "answers": {"step 1 loss": " "}}`)
	}
	handIn(t, "first.json", read(t, "out/keys/both.json"))
	rows, _ := grade(t, "in")
	equal(t, strings.Join(rows["both"][:4], " "), "100 several-files  first.json")
	equal(t, strings.Join(rows["only"][:2], " "), "0 blank")
	contains(t, read(t, "out/feedback/both.html"), "<bdi>first.json</bdi> counts, because it has answers in it")
}

func TestAFilesNameOnlyAddsANote(t *testing.T) {
	inFolder(t)
	write(t, "roster.csv", "id\ns1\ns12\ns2\ns3\ns4\ns5\ns6\n")
	output(t, assignLine+"out")
	handIn(t, "answers-S12-F6F3.pdf", "%PDF-1.7")
	handIn(t, "s2_file/scan.png", strings.Repeat(" ", 3<<20))
	handIn(t, "s3 and s4.json", "")
	handIn(t, "._s3.json", "")
	handIn(t, "s5.json", read(t, "out/keys/s6.json"))
	rows, _ := grade(t, "in")
	for id, note := range map[string]string{"s1": "", "s12": "a PDF", "s2": "too large", "s3": "", "s4": "", "s5": `holds the answers of "s6"`} {
		equal(t, id+rows[id][0]+" "+rows[id][1], id+" missing")
		equal(t, rows[id][4] == "", note == "")
		contains(t, rows[id][4], note)
	}
}

func TestGradingTheWrongFolderLosesNoFeedback(t *testing.T) {
	inFolder(t)
	write(t, "roster.csv", "id\ns1\ns2\n")
	output(t, assignLine+"out")
	handIn(t, "sheet.html", read(t, "out/sheets/s1.html"))
	grade(t, "in")
	grade(t, "out/keys")
	finished := tree(t, "out")
	contains(t, finished["feedback/s1.html"], "<b>100</b>")
	_, warnings := grade(t, "in")
	contains(t, warnings, "earlier feedback is kept for 2 students")
	equal(t, maps.Equal(finished, tree(t, "out")), true)
}

func TestTheGradebookCarriesTheRostersColumns(t *testing.T) {
	inFolder(t)
	write(t, "roster.csv", "Name,ID,Login,Mark\nPoints Possible,,,10\n=1+1,007,s1,\n")
	contains(t, run(t, assignLine+"out --id-column login", "").stderr, `line 2 has no id, so it gets no sheet: "Points Possible,,,10"`)
	handIn(t, "s1.json", read(t, "out/keys/s1.json"))
	equal(t, run(t, "grade out in --csv", "").stdout,
		"id,mark,status,slips,file,notes,Name,roster ID,Login,roster Mark\ns1,100,marked,,s1.json,,'=1+1,007,s1,\n")
	equal(t, strings.Contains(read(t, "out/sheets/s1.html"), "=1+1"), false)
}

func TestAGuessableSecretGetsAWarning(t *testing.T) {
	inFolder(t)
	write(t, "roster.csv", "id\ns1\n")
	for _, secret := range []string{"a", "$SECRET", "A few words of your own"} {
		var stdout, stderr strings.Builder
		equal(t, cli.Run(t.Context(), []string{"assign", "roster.csv", "--secret", secret, "--out", t.TempDir()}, nil, &stdout, &stderr), 0)
		contains(t, stderr.String(), "could guess this secret")
	}
}

func TestASheetsHelpListsNothingThatIsRefused(t *testing.T) {
	for _, command := range []string{"assign", "worksheet"} {
		help := output(t, command+" --help")
		contains(t, help, "--epsilon", "ramp")
		equal(t, strings.Contains(help, "--init"), command == "worksheet")
		for _, refused := range []string{"probit", "hmm", "points", "letters", "--warm", "--samples", "--smoothing"} {
			equal(t, refused+strconv.FormatBool(strings.Contains(help, refused)), refused+"false")
		}
	}
}

func TestIDsAndAnswersStayText(t *testing.T) {
	inFolder(t)
	write(t, "roster.csv", "id\n=1+1\n../../<img src=x>\n</style>\n")
	contains(t, run(t, assignLine+"out", "").stderr, "cannot name a file")
	for path, content := range tree(t, "out/keys") {
		handIn(t, "@"+path, strings.Replace(content, `"step 1 loss":`, `"step 1 loss": "<img src=y>", "other":`, 1))
	}
	rows, _ := grade(t, "in")
	equal(t, strings.Join(rows["'=1+1"][:4], " "), "96.9 marked  '@=1+1.json")
	files := tree(t, "out")
	equal(t, len(files), 13)
	for path, content := range files {
		if strings.HasSuffix(path, ".html") && (strings.Contains(content, "<img") || strings.Count(content, "</style>") != 1) {
			t.Errorf("%s has a student's text as markup", path)
		}
	}
}
