package assignment

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"structlab/internal/rules"
	"structlab/internal/teach/slips"
	"structlab/internal/teach/teachtest"
	"structlab/internal/teach/worksheet"
)

// eachSheet visits sheets of every rule, with easy numbers and with long ones.
func eachSheet(t *testing.T, visit func(name string, d *desk)) {
	t.Helper()
	for rule, long := range teachtest.RuleSettings {
		for _, options := range []string{`"task": "tiny",`, long + `"task": "pos",`} {
			options += fmt.Sprintf(`"rule": %q`, rule)
			if sheets[options] == nil {
				sheets[options] = class(t, options, 8)
			}
			for _, s := range sheets[options].Students {
				visit(options+" "+s.ID, newDesk(s))
			}
		}
	}
}

var sheets = map[string]*Assignment{}

func perfect(t *testing.T, s *Student) map[string]entry {
	t.Helper()
	h, err := readAnswers("", s.PerfectAnswers())
	teachtest.Must(t, err)
	return h.Answers
}

func TestRightWorkEarnsEveryMarkAndMeetsNoTie(t *testing.T) {
	eachSheet(t, func(name string, d *desk) {
		if got := d.mark(perfect(t, d.Student)).percent(); got != 100 {
			t.Errorf("%s: the key earns %v", name, got)
		}
		for _, p := range []pupil{{places: 9}, {places: 3}, {places: 2}, {places: 2, keepsLong: true}} {
			answers := p.work(d.Student)
			if got := d.mark(answers).percent(); got != 100 || slices.Min(p.leads) < 1e-3 {
				t.Errorf("%s, %+v: earns %v", name, p, got)
			}
			for box, text := range answers {
				answers[box] = entry(strings.NewReplacer(".", ",", "-", "−").Replace(string(text)))
			}
			if got := d.mark(answers).percent(); got != 100 {
				t.Errorf("%s, %+v: earns %v with decimal commas", name, p, got)
			}
		}
	})
}

func TestAMistakeCostsMarksOnce(t *testing.T) {
	for slip, cost := range map[string]float64{
		"flipped-sign": updatePoints, "no-ends": updatePoints, "no-shrinkage": updatePoints, "best-path-only": updatePoints,
		"change-only": updatePoints, "unclipped": numberPoints, "wrong predicted": labellingPoints, "wrong adjusted": labellingPoints,
		"wrong gold score": numberPoints, "wrong predicted score": numberPoints, "wrong loss": numberPoints,
		"wrong squared norm": numberPoints, "wrong tau": numberPoints, "wrong Z": numberPoints, "wrong gold probability": numberPoints,
	} {
		shown := 0
		eachSheet(t, func(name string, d *desk) {
			for _, p := range []pupil{{slip: slip, places: 3}, {slip: slip, places: 2, keepsLong: true}} {
				m := d.mark(p.work(d.Student))
				lost := m[0].outOf - m[0].points
				if m[1].points < m[1].outOf || m[2].points < m[2].outOf {
					t.Errorf("%s, %s: steps 2 and 3 earn %v and %v", name, slip, m[1].points, m[2].points)
				}
				// A wrong labelling that leaves nothing to work out forfeits that work.
				if lost > cost && d.work(m[0].right.start, premises{labellings: m[0].labellings}, slips.Flaw{}).moves() {
					t.Errorf("%s, %s: costs %v points", name, slip, lost)
				}
				if lost > 0 && !strings.HasPrefix(slip, "wrong") && !teachtest.Names(m[0].causes, slip) {
					t.Errorf("%s, %s: taken for %v", name, slip, m[0].causes)
				}
				if lost > 0 {
					shown++
				}
			}
		})
		if shown < 8 {
			t.Errorf("%s costs marks on only %d sheets", slip, shown)
		}
	}
}

func TestEveryAlteredAnswerCostsMarks(t *testing.T) {
	eachSheet(t, func(name string, d *desk) {
		if d.ID > "s002" {
			return
		}
		key := perfect(t, d.Student)
		for box, text := range key {
			altered, labels := maps.Clone(key), d.problem.Labels
			if x, err := strconv.ParseFloat(string(text), 64); err == nil {
				altered[box] = entry(fmt.Sprint(x + max(0.05, x/1000)))
			} else {
				altered[box] = entry(labels[(slices.Index(labels, string(text))+1)%len(labels)])
			}
			if got := d.mark(altered).percent(); got == 100 || got < 80 {
				t.Errorf("%s: altering %s leaves %v", name, box, got)
			}
		}
	})
}

func TestNoWorkEarnsNothing(t *testing.T) {
	eachSheet(t, func(name string, d *desk) {
		for _, filler := range []entry{"", "0", "1", "?", "1e300", "-inf"} {
			numbers, guessed := map[string]entry{}, map[string]entry{}
			for step := range 3 {
				for _, b := range d.sheet.Boxes(step + 1) {
					if slices.Contains(searches, b.Kind) {
						guessed[d.boxName(b)] = entry(d.problem.Labels[0])
					} else {
						numbers[d.boxName(b)], guessed[d.boxName(b)] = filler, filler
					}
				}
			}
			if got := d.mark(numbers).percent(); got != 0 {
				t.Errorf("%s: %q in every box earns %v", name, filler, got)
			}
			for _, m := range d.mark(guessed) {
				if m.ownWeights && m.points > 0 {
					t.Errorf("%s: guesses and %q follow through to step %d", name, filler, m.key.step)
				}
			}
		}
	})
}

func TestWipingTheWeightsDoesNotMakeLaterStepsFree(t *testing.T) {
	d := newDesk(class(t, `"task": "tiny", "rule": "svm"`, 1).Students[0])
	answers, zero := perfect(t, d.Student), d.table(func(int, int) float64 { return 0 })
	for _, b := range d.sheet.Boxes(1) {
		if b.Kind == worksheet.Weight {
			answers[d.boxName(b)] = "0"
		}
	}
	easy := d.work(start{2, zero}, premises{}, slips.Flaw{})
	for _, b := range d.sheet.Boxes(2) {
		if slices.Contains(searches, b.Kind) {
			answers[d.boxName(b)] = entry(d.problem.Labels[easy.labellings[b.Kind][b.Token]])
		} else {
			answers[d.boxName(b)] = entry(fmt.Sprint(easy.value(b)))
		}
	}
	if m := d.mark(answers); m[0].updated > 0 || m[1].points > m[1].outOf/2 {
		t.Errorf("the zeros earn %v of the update, and step 2 earns %v", m[0].updated, m[1].points)
	}
}

func TestSlipsOfASheetAreNamed(t *testing.T) {
	named := map[string]int{}
	eachSheet(t, func(name string, d *desk) {
		expect := func(step int, answers map[string]entry, slip string) {
			if m := d.mark(answers)[step-1]; teachtest.Names(m.causes, slip) {
				named[slip]++
			} else if m.points < m.outOf && len(m.causes) == 0 {
				t.Errorf("%s: %s is not named", name, slip)
			}
		}
		with := func(box string, x float64) map[string]entry {
			answers := perfect(t, d.Student)
			answers["step 1 "+box] = entry(fmt.Sprint(x))
			return answers
		}
		expect(3, (&pupil{slip: "first-weights", places: 3}).work(d.Student), "first-weights")
		key := d.key()[0]
		task := d.bind(key.start)
		gold, loss := task.Gold(), key.numbers[rules.LossBlank]
		bare := task.Score(gold) - task.Start(gold[0]) - task.End(gold[len(gold)-1])
		expect(1, with("gold score", bare), "score-without-ends")
		expect(1, with("loss", -loss), "negated-loss")
		if d.rule.Slope() == 1 {
			expect(1, with("loss", loss-d.bind(key.start).Loss(key.labellings[worksheet.Adjusted])), "no-task-loss")
			plain := perfect(t, d.Student)
			for token, label := range key.labellings[worksheet.Predicted] {
				plain[fmt.Sprintf("step 1 adjusted label %d", token+1)] = entry(d.problem.Labels[label])
			}
			expect(1, plain, "plain-prediction")
		}
	})
	for _, slip := range []string{"first-weights", "score-without-ends", "negated-loss", "no-task-loss", "plain-prediction"} {
		if named[slip] < 8 {
			t.Errorf("%s is named on only %d sheets", slip, named[slip])
		}
	}
}
