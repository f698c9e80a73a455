package datasets

import (
	"errors"
	"fmt"
	"strings"

	"structlab/core/corpus"
)

var stress = Task{
	ID:        "stress",
	Structure: "chain",
	Title:     "Word stress",
	Teaches:   "Real words from the CMU Pronouncing Dictionary: which vowel is stressed?",
	Credit: "A sample of the CMU Pronouncing Dictionary, copyright Carnegie Mellon University, " +
		"whose contributors marked the stress.",
	Labels:   []string{consonant, "weak", "MAIN", "second"},
	Template: stressTemplate,
	Sample:   "B AH N AE N AH",
	Asset:    "stress.txt",
	Build:    stressData,
}

const consonant = "-"

// stressLabels maps the digit that ends a vowel in the dictionary to its label.
var stressLabels = map[byte]string{'0': "weak", '1': "MAIN", '2': "second"}

const stressTemplate = `Uthis:%x[0,0]
Ubefore:%x[-1,0]/%x[0,0]
Uafter:%x[0,0]/%x[1,0]
Uback2:%x[-2,0]
Uback3:%x[-3,0]
Unext2:%x[2,0]
Unext3:%x[3,0]
Unext4:%x[4,0]
Uending:%x[2,0]/%x[3,0]
B
`

const (
	// Words that share their first stemLetters letters stay on one side of the
	// split: a word's other pronunciations, and most of its inflections.
	stemLetters = 4
	// One stem in stemsPerTest is held out.
	stemsPerTest = 4
)

// stressData reads lines such as "banana B AH0 N AE1 N AH0". Lines that start
// with # hold the dictionary's notice.
func stressData(_ Settings, asset []byte) (Data, error) {
	var data Data
	stems := map[string]int{}
	for number, line := range strings.Split(string(asset), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(line, "#") {
			continue
		}
		word, ok := pronunciation(fields[1:])
		if !ok {
			return Data{}, fmt.Errorf("line %d of stress.txt is not a word and its phonemes: run ./build.sh to make the file again", number+1)
		}
		stem := fields[0][:min(stemLetters, len(fields[0]))]
		if stems[stem] == 0 {
			stems[stem] = len(stems) + 1
		}
		if stems[stem]%stemsPerTest == 0 {
			data.Test, data.TestCaptions = append(data.Test, word), append(data.TestCaptions, fields[0])
		} else {
			data.Train, data.TrainCaptions = append(data.Train, word), append(data.TrainCaptions, fields[0])
		}
	}
	if len(data.Test) == 0 {
		return Data{}, errors.New("the task stress needs the words in stress.txt: run ./build.sh to make the file")
	}
	return data, nil
}

func pronunciation(phonemes []string) (word corpus.Sequence, ok bool) {
	for _, phoneme := range phonemes {
		label, isVowel := stressLabels[phoneme[len(phoneme)-1]]
		if isVowel {
			phoneme = phoneme[:len(phoneme)-1]
		} else {
			label = consonant
		}
		if phoneme == "" || strings.Trim(phoneme, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
			return corpus.Sequence{}, false
		}
		push(&word, phoneme, label)
	}
	return word, len(phonemes) > 0
}
