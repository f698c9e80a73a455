package assignment

import (
	"fmt"
	"maps"
	"math"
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
			for _, s := range sharedClass(t, options) {
				visit(options+" "+s.ID, newDesk(s))
			}
		}
	}
}

var sheets = map[string]*Assignment{}

func sharedClass(t *testing.T, options string) []*Student {
	t.Helper()
	if sheets[options] == nil {
		sheets[options] = class(t, options, 8)
	}
	return sheets[options].Students
}

// easyClass has the sheets that a rule gets by default.
func easyClass(t *testing.T, rule string) []*Student {
	t.Helper()
	return sharedClass(t, fmt.Sprintf(`"task": "tiny","rule": %q`, rule))
}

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

func TestNeverUpdatingScoresLow(t *testing.T) {
	for rule := range teachtest.RuleSettings {
		var all []float64
		for _, s := range easyClass(t, rule) {
			m := newDesk(s).mark((&pupil{slip: "no-update", always: true, places: 3}).work(s))
			if all = append(all, m.percent()); !slices.Equal(m[0].causes, []slips.Slip{noUpdate}) {
				t.Errorf("%s, %s: taken for %v", rule, s.ID, m[0].causes)
			}
		}
		if slices.Sort(all); all[len(all)/2] > 35 || all[len(all)-1] > 55 {
			t.Errorf("%s: the marks are %v", rule, all)
		}
	}
}

func TestZerosThatFollowFromALabellingEarnTheirPoints(t *testing.T) {
	shown := 0
	for _, s := range easyClass(t, "pa") {
		m := newDesk(s).mark((&pupil{slip: "gold-copied", places: 3}).work(s))[0]
		if m.found[worksheet.Predicted] {
			continue
		}
		if shown++; m.filler || m.points != 3*numberPoints {
			t.Errorf("%s: a loss, a norm and a τ of 0 earn %v", s.ID, m.points)
		}
	}
	if shown == 0 {
		t.Error("gold is the prediction on every sheet")
	}
}

func TestTheKeysAnswerIsNeverStruckOut(t *testing.T) {
	eachSheet(t, func(name string, d *desk) {
		zeros := map[string]entry{}
		for _, b := range d.sheet.Boxes(1) {
			zeros[d.boxName(b)] = "0"
		}
		scripts := []map[string]entry{zeros}
		for _, slip := range []string{"flipped-sign", "gold-copied", "no-ends"} {
			answers := (&pupil{slip: slip, places: 3}).work(d.Student)
			scripts = append(scripts, answers)
			for box, text := range perfect(t, d.Student) {
				if strings.HasPrefix(box, "step 2") && (strings.HasSuffix(box, "label 1") || strings.Contains(box, "start")) {
					answers[box] = text
				}
			}
		}
		for _, answers := range scripts {
			for _, m := range d.mark(answers) {
				for b, text := range m.text {
					x, isNumber := m.values[b]
					asKey := isNumber && math.Abs(x-m.key.value(b)) < 1e-6 ||
						slices.Contains(searches, b.Kind) && text == d.problem.Labels[m.key.labellings[b.Kind][b.Token]]
					if asKey && m.box(b, d.problem.Labels).Verdict == "wrong" {
						t.Errorf("%s: %s is struck out in %s", name, text, d.boxName(b))
					}
				}
			}
		}
	})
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
		expect(3, (&pupil{slip: "first-weights", places: 3}).work(d.Student), "first-weights")
		for _, slip := range []string{"plain-prediction", "gold-copied"} {
			expect(1, (&pupil{slip: slip, always: true, places: 3}).work(d.Student), slip)
		}
		bare, negated, lossless := perfect(t, d.Student), perfect(t, d.Student), perfect(t, d.Student)
		for _, key := range d.key() {
			write := func(answers map[string]entry, box string, x float64) {
				answers[fmt.Sprintf("step %d %s", key.step, box)] = entry(fmt.Sprint(x))
			}
			task, loss := d.bind(key.start), key.numbers[rules.LossBlank]
			for box, y := range map[string][]int{"gold score": task.Gold(), "predicted score": key.labellings[worksheet.Predicted]} {
				write(bare, box, task.Score(y)-task.Start(y[0])-task.End(y[len(y)-1]))
			}
			if write(negated, "loss", -loss); d.rule.Slope() == 1 {
				write(lossless, "loss", loss-task.Loss(key.labellings[worksheet.Adjusted]))
			}
		}
		expect(1, bare, "score-without-ends")
		expect(1, negated, "negated-loss")
		expect(1, lossless, "no-task-loss")
	})
	for _, slip := range []string{"first-weights", "score-without-ends", "negated-loss", "no-task-loss", "plain-prediction", "gold-copied"} {
		if named[slip] < 8 {
			t.Errorf("%s is named on only %d sheets", slip, named[slip])
		}
	}
}

func TestRoundedProbabilitiesAreNamed(t *testing.T) {
	lost := 0
	for _, s := range class(t, `"task": "tiny", "rule": "crf"`, 30).Students {
		for _, m := range newDesk(s).mark((&pupil{slip: "rounded-early", always: true, places: 2}).work(s)) {
			if m.points == m.outOf {
				continue
			}
			if lost++; !slices.Equal(m.causes, []slips.Slip{roundedEarly}) {
				t.Errorf("%s, step %d: taken for %v", s.ID, m.key.step, m.causes)
			}
		}
		if m := newDesk(s).mark((&pupil{slip: "wrong Z", places: 3}).work(s))[0]; m.causes != nil {
			t.Errorf("%s: a Z that is far out is taken for %v", s.ID, m.causes)
		}
	}
	if lost < 8 {
		t.Errorf("rounding costs marks in only %d steps", lost)
	}
}

func TestASlipThatTheSheetSpeaksAgainstIsNotNamed(t *testing.T) {
	contradicted := 0
	eachSheet(t, func(name string, d *desk) {
		m := d.mark((&pupil{slip: "second best", places: 3}).work(d.Student))
		for _, flaw := range slips.All {
			gives := func(step int) bool {
				return slices.Equal(m[step].labellings[worksheet.Predicted], flaw.Search(d.problem, d.bind(m[step].right.start), 0))
			}
			if !flaw.Misdecodes() || !gives(0) || (gives(1) && gives(2)) {
				continue
			}
			if contradicted++; teachtest.Names(m[0].causes, flaw.ID) {
				t.Errorf("%s: %s is named", name, flaw.ID)
			}
		}
		once := perfect(t, d.Student)
		once["step 1 loss"] = "-" + once["step 1 loss"]
		if causes := d.mark(once)[0].causes; teachtest.Names(causes, negatedLoss.ID) && d.key()[1].numbers[rules.LossBlank] > 0.1 {
			t.Errorf("%s: one loss among three gives %v", name, causes)
		}
	})
	if contradicted < 8 {
		t.Errorf("only %d sheets contradict a slip that fits step 1", contradicted)
	}
}
