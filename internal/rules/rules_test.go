package rules

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// mayNameRules lists the source that may hold a rule's id: the descriptors,
// the public library with its example, and the student that tests compare the engine with.
var mayNameRules = []string{"internal/rules/", "core/learn/", "docs/extend/", "internal/teach/teachtest/"}

// coreRules are the public types, which only the descriptors construct.
var coreRules = []string{"Perceptron", "SVM", "PassiveAggressive", "CRF", "DirectLoss", "Ramp", "Probit"}

func TestNothingElseNamesARule(t *testing.T) {
	t.Chdir("../..")
	ids, files := IDs(func(*Rule) bool { return true }), token.NewFileSet()
	scanned := 0
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		allowed := func(prefix string) bool { return strings.HasPrefix(filepath.ToSlash(path), prefix) }
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules":
			return filepath.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || slices.ContainsFunc(mayNameRules, allowed):
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		scanned++
		for node := range ast.Preorder(file) {
			if name := ruleNamedBy(node, ids); name != "" {
				t.Errorf("%s names the rule %s: put the fact that it needs in the rule's descriptor", files.Position(node.Pos()), name)
			}
		}
		return nil
	})
	if err != nil || scanned < 100 {
		t.Fatalf("scanned %d files: %v", scanned, err)
	}
}

func ruleNamedBy(node ast.Node, ids []string) string {
	switch node := node.(type) {
	case *ast.BasicLit:
		if text, _ := strconv.Unquote(node.Value); slices.Contains(ids, text) {
			return text
		}
	case *ast.SelectorExpr:
		if pkg, ok := node.X.(*ast.Ident); ok && pkg.Name == "learn" && slices.Contains(coreRules, node.Sel.Name) {
			return node.Sel.Name
		}
	}
	return ""
}

func TestAnUnknownRuleIsRefused(t *testing.T) {
	const want = `rule cannot be "hinge": choose perceptron, svm, pa, crf, direct, ramp, probit or hmm`
	if _, err := (Options{Rule: "hinge"}).Over(Options{}); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}
