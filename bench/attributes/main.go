// Command attributes writes a data file's attributes in CRFsuite's format, so
// that the benchmark gives CRFsuite exactly what StructLab trains on.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"

	"structlab/core/corpus"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: attributes TEMPLATE FILE")
	}
	template, templateErr := os.ReadFile(args[0])
	file, fileErr := os.ReadFile(args[1])
	if err := errors.Join(templateErr, fileErr); err != nil {
		return err
	}
	encoder, encoderErr := corpus.NewEncoder("", string(template))
	data, dataErr := corpus.Read(file, corpus.Options{})
	if err := errors.Join(encoderErr, dataErr); err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	for _, sequence := range data.Sequences {
		for i, line := range sequence.Labels {
			attributes, err := encoder.Attributes(sequence, i)
			if err != nil {
				return err
			}
			for _, attribute := range attributes {
				line += "\t" + attribute.Name
			}
			_, _ = out.WriteString(line + "\n") // Flush reports any error
		}
		_ = out.WriteByte('\n')
	}
	return out.Flush()
}
