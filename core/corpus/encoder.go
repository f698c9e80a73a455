package corpus

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"structlab/core/chain"
	"structlab/internal/limits"
	"structlab/internal/names"
)

// Encoder turns sequences into numbered attributes. Learn and Add must not run
// at the same time as any other method.
type Encoder struct {
	preset   preset
	template []feature
	names    names.Table
}

// NewEncoder returns an Encoder that knows no attributes yet. A non-empty
// template, in CRF++'s syntax, takes the place of features, which is "default"
// or a comma list of bias, word, lower, affixes, shape, neighbours and columns.
func NewEncoder(features, template string) (*Encoder, error) {
	e := &Encoder{}
	var err error
	if strings.TrimSpace(template) != "" {
		e.template, err = parseTemplate(template)
	} else {
		e.preset, err = parsePreset(features)
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Len returns the number of known attributes.
func (e *Encoder) Len() int { return e.names.Len() }

// Name returns the name of attribute id, which must be below Len.
func (e *Encoder) Name(id int) string { return string(e.names.Bytes(int32(id))) }

// ID returns the number of an attribute, if it is known.
func (e *Encoder) ID(name string) (int, bool) {
	id := e.names.Find([]byte(name))
	return int(id), id >= 0
}

// Add returns the number of an attribute, making it known if it was not.
func (e *Encoder) Add(name string) int { return int(e.names.Add([]byte(name))) }

// Learn encodes seqs and numbers their new attributes, always in the same way
// for the same data. It refuses more attributes than a model with their labels
// could hold. After an error the Encoder is as it was.
func (e *Encoder) Learn(seqs []Sequence) ([]chain.Input, error) {
	before := e.Len()
	inputs, err := e.encode(seqs, &numbering{table: &e.names, learn: true, labels: sampledLabels(seqs)})
	if err != nil && e.Len() > before {
		e.names.Truncate(before)
	}
	return inputs, err
}

// Encode encodes seq, leaving out the attributes that are not known.
func (e *Encoder) Encode(seq Sequence) (chain.Input, error) {
	features, err := e.featuresFor(&seq)
	if err != nil {
		return chain.Input{}, err
	}
	n := &numbering{table: &e.names}
	if seq.Attributes != nil {
		return n.listed(seq.Attributes), nil
	}
	ids := make([]int32, len(seq.Tokens)*len(features))
	for i := range seq.Tokens {
		for k := range features {
			ids[i*len(features)+k] = n.spelled(&features[k], &seq, i)
		}
	}
	return n.pack(ids, make([]int32, len(seq.Tokens)+1)), nil
}

// EncodeAll gives what Encode gives for each of seqs, and is faster for many.
func (e *Encoder) EncodeAll(seqs []Sequence) ([]chain.Input, error) {
	return e.encode(seqs, &numbering{table: &e.names})
}

// Attributes names the attributes of one token, known or not. Repeats are added
// up, and those with the value 0 are left out.
func (e *Encoder) Attributes(seq Sequence, token int) ([]Attribute, error) {
	features, err := e.featuresFor(&seq)
	if err != nil {
		return nil, err
	}
	if token < 0 || token >= len(seq.Tokens) {
		return nil, fmt.Errorf("there is no token %d in a sequence of %d", token, len(seq.Tokens))
	}
	if seq.Attributes != nil {
		return merged(seq.Attributes[token]), nil
	}
	var all []Attribute
	for k := range features {
		if name, ok := features[k].appendName(nil, &seq, token); ok {
			all = append(all, Attribute{Name: string(name), Value: 1})
		}
	}
	return merged(all), nil
}

func merged(all []Attribute) []Attribute {
	out := make([]Attribute, 0, len(all))
	index := make(map[string]int, len(all))
	for _, a := range all {
		if i, seen := index[a.Name]; seen {
			out[i].Value += a.Value
		} else if a.Value != 0 {
			index[a.Name] = len(out)
			out = append(out, a)
		}
	}
	return slices.DeleteFunc(out, func(a Attribute) bool { return a.Value == 0 })
}

// featuresFor checks seq and returns the features that apply to it.
func (e *Encoder) featuresFor(seq *Sequence) ([]feature, error) {
	if err := seq.check(); err != nil || seq.Attributes != nil {
		return nil, err
	}
	if e.template != nil {
		return e.template, checkColumns(e.template, len(seq.Extra))
	}
	return e.preset.features(len(seq.Extra)), nil
}

func (s *Sequence) check() error {
	if s.Attributes != nil && len(s.Attributes) != len(s.Tokens) {
		return errors.New("a sequence needs one list of attributes for each token")
	}
	for _, column := range s.Extra {
		if len(column) != len(s.Tokens) {
			return errors.New("each extra column of a sequence needs one value for each token")
		}
	}
	return limits.SequenceLength(len(s.Tokens))
}

// encode takes seqs in runs that have the same features, usually one run.
func (e *Encoder) encode(seqs []Sequence, n *numbering) ([]chain.Input, error) {
	for i := range seqs {
		if err := seqs[i].check(); err != nil {
			return nil, err
		}
	}
	inputs := make([]chain.Input, len(seqs))
	for from, to := 0, 1; from < len(seqs) && n.err == nil; from, to = to, to+1 {
		if seqs[from].Attributes != nil {
			inputs[from] = n.listed(seqs[from].Attributes)
			continue
		}
		for to < len(seqs) && seqs[to].Attributes == nil && len(seqs[to].Extra) == len(seqs[from].Extra) {
			to++
		}
		features, err := e.featuresFor(&seqs[from])
		if err == nil {
			err = encodeBatch(inputs[from:to], seqs[from:to], features, n)
		}
		if err != nil {
			return nil, err
		}
	}
	if n.err != nil {
		return nil, n.err
	}
	return inputs, nil
}
