package lab

import "slices"

// RuleInfo describes a rule. The page's controls and the command's flags come from it.
type RuleInfo struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Short fits on a button.
	Short      string      `json:"short"`
	Parameters []Parameter `json:"parameters"`
	// Update and Loss are TeX.
	Update   string `json:"update"`
	Loss     string `json:"loss"`
	Citation string `json:"citation"`
	Convex   bool   `json:"convex"`
	// Augmented says that the rule decodes with the task loss added.
	Augmented bool `json:"augmented"`
}

// Parameter describes one of a rule's options.
type Parameter struct {
	ID      string        `json:"id"`
	Symbol  string        `json:"symbol"`
	Kind    ParameterKind `json:"kind"`
	Choices []string      `json:"choices,omitempty"`
	// Range states what is allowed. Min and Max bound what is usually useful,
	// for a slider or a sweep, on a logarithmic scale if Log is set.
	Range string  `json:"range,omitempty"`
	Min   float64 `json:"min"`
	Max   float64 `json:"max"`
	Log   bool    `json:"log"`
	Help  string  `json:"help"`
}

// ParameterKind is the type of a parameter's value.
type ParameterKind string

// The kinds of parameter.
const (
	Number  ParameterKind = "number"
	Integer ParameterKind = "integer"
	Boolean ParameterKind = "boolean"
	Choice  ParameterKind = "choice"
)

var (
	etaParameter = Parameter{
		ID: "eta", Symbol: "η", Kind: Number, Range: "η > 0", Min: 0.001, Max: 10, Log: true,
		Help: "Learning rate: how far one step moves the weights.",
	}
	lambdaParameter = Parameter{
		ID: "lambda", Symbol: "λ", Kind: Number, Range: "λ ≥ 0, ηλ ≤ 1", Min: 1e-6, Max: 0.1, Log: true,
		Help: "Shrinkage: how hard every step pulls all weights toward 0.",
	}
	scheduleParameter = Parameter{
		ID: "schedule", Symbol: "schedule", Kind: Choice, Choices: Schedules,
		Help: "sqrt divides η by √t at step t; constant keeps it.",
	}
	descentParameters = []Parameter{etaParameter, lambdaParameter, scheduleParameter}
)

const (
	shrunk    = `w \leftarrow (1-\eta_t\lambda)\,w`
	hingeLoss = `\ell(y,\hat y^{1}) + w\cdot\phi(\hat y^{1}) - w\cdot\phi(y)`
)

// Rules lists the seven rules in the order of the picker.
var Rules = []RuleInfo{
	{
		ID: "perceptron", Title: "Perceptron", Short: "Perceptron", Citation: "Collins 2002", Convex: true,
		Parameters: []Parameter{},
		Update:     `w \leftarrow w + \phi(y) - \phi(\hat y^{0})`,
		Loss:       `w\cdot\phi(\hat y^{0}) - w\cdot\phi(y)`,
	},
	{
		ID: "svm", Title: "Structured SVM", Short: "SVM", Citation: "Tsochantaridis et al. 2005", Convex: true, Augmented: true,
		Parameters: descentParameters,
		Update:     shrunk + ` + \eta_t\,(\phi(y) - \phi(\hat y^{1}))`,
		Loss:       hingeLoss,
	},
	{
		ID: "pa", Title: "Passive-aggressive", Short: "PA", Citation: "Crammer et al. 2006", Convex: true, Augmented: true,
		Parameters: []Parameter{{
			ID: "c", Symbol: "C", Kind: Number, Range: "C > 0", Min: 0.001, Max: 10, Log: true,
			Help: "Aggressiveness: the largest step τ that one example may take.",
		}},
		Update: `w \leftarrow w + \tau\,(\phi(y) - \phi(\hat y^{1}))`,
		Loss:   hingeLoss,
	},
	{
		ID: "crf", Title: "Conditional random field", Short: "CRF", Citation: "Lafferty et al. 2001", Convex: true,
		Parameters: descentParameters,
		Update:     shrunk + ` + \eta_t\,(\phi(y) - \mathrm{E}[\phi])`,
		Loss:       `-\ln P_w(y \mid x)`,
	},
	{
		ID: "direct", Title: "Direct loss", Short: "Direct", Citation: "McAllester et al. 2010", Augmented: true,
		Parameters: []Parameter{etaParameter, {
			ID: "epsilon", Symbol: "ε", Kind: Number, Range: "ε ≠ 0", Min: 0.1, Max: 100, Log: true,
			Help: "Weight of the loss in decoding: above 0 moves toward a better answer, below 0 away from a worse one.",
		}, scheduleParameter},
		Update: `w \leftarrow w + \frac{\eta_t}{\varepsilon}\,(\phi(\hat y^{-\varepsilon}) - \phi(\hat y^{0}))`,
		Loss:   `\ell(y,\hat y^{0})`,
	},
	{
		ID: "ramp", Title: "Ramp loss", Short: "Ramp", Citation: "McAllester and Keshet 2011", Augmented: true,
		Parameters: descentParameters,
		Update:     shrunk + ` + \eta_t\,(\phi(\hat y^{0}) - \phi(\hat y^{1}))`,
		Loss:       `\ell(y,\hat y^{1}) + w\cdot\phi(\hat y^{1}) - w\cdot\phi(\hat y^{0})`,
	},
	{
		ID: "probit", Title: "Probit loss", Short: "Probit", Citation: "Keshet et al. 2011",
		Parameters: []Parameter{
			etaParameter, lambdaParameter,
			{
				ID: "samples", Symbol: "samples", Kind: Integer, Range: "1 or more", Min: 1, Max: 300, Log: true,
				Help: "How many noisy copies of the weights each step decodes.",
			},
			{
				ID: "noiseAll", Symbol: "noise on all", Kind: Boolean,
				Help: "Put noise on every weight that the example uses, not on one of them.",
			},
			{ID: "noiseMean", Symbol: "μ", Kind: Number, Range: "any number", Min: -1, Max: 1, Help: "Mean of the noise."},
			{
				ID: "noiseStd", Symbol: "σ", Kind: Number, Range: "σ > 0", Min: 0.01, Max: 10, Log: true,
				Help: "Standard deviation of the noise: how much the loss is smoothed.",
			},
			{
				ID: "baseline", Symbol: "baseline", Kind: Boolean,
				Help: "Subtract the other samples' mean loss from each sample's, for steadier steps.",
			},
			scheduleParameter,
		},
		Update: shrunk + ` - \eta_t\,\mathrm{E}[\gamma\,\ell(y,\hat y^{0}_{w+\gamma})]`,
		Loss:   `\mathrm{E}[\ell(y,\hat y^{0}_{w+\gamma})]`,
	},
}

// FindRule returns the rule with an id.
func FindRule(id string) (RuleInfo, error) {
	ids := make([]string, len(Rules))
	for i, rule := range Rules {
		ids[i] = rule.ID
	}
	i, err := choice("rule", id, ids)
	return Rules[i], err
}

// Has reports whether the rule takes a parameter.
func (r RuleInfo) Has(parameter string) bool {
	return slices.ContainsFunc(r.Parameters, func(p Parameter) bool { return p.ID == parameter })
}
