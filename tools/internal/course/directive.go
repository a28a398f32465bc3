package course

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/words"
)

// A Directive is a comment in a problem's code, such as //kata:weight 3.
type Directive struct {
	Word string `json:"word"`
	Text string `json:"text,omitempty"`
}

var directiveLine = lazy.Regexp(`^// ?kata: ?(\S*)\s*(.*?)\s*$`)

// DirectiveOf reports false for a comment that is only text.
func DirectiveOf(comment *ast.Comment) (Directive, bool) {
	parts := directiveLine().FindStringSubmatch(comment.Text)
	if parts == nil {
		return Directive{}, false
	}
	return Directive{parts[1], parts[2]}, true
}

// List returns the text as names, which spaces or commas may divide.
func (d Directive) List() []string { return strings.Fields(strings.ReplaceAll(d.Text, ",", " ")) }

// doc returns a function's comment as a learner reads it: with a sentence in the place
// of each directive that sets a rule.
func doc(decl *ast.FuncDecl) string {
	if decl.Doc == nil {
		return ""
	}
	var text ast.CommentGroup
	var rules []string
	for _, comment := range decl.Doc.List {
		if d, ok := DirectiveOf(comment); ok {
			rules = append(rules, d.rule(decl.Name.Name))
		} else {
			text.List = append(text.List, comment)
		}
	}
	return paragraphs(text.Text(), rules...)
}

// paragraphs returns text, and then a paragraph of those sentences that it lacks.
func paragraphs(text string, sentences ...string) string {
	flowing := strings.Join(strings.Fields(text), " ")
	sentences = slices.DeleteFunc(sentences, func(s string) bool { return strings.Contains(flowing, s) })
	if len(sentences) == 0 {
		return text
	}
	return strings.TrimLeft(text+"\n"+words.Wrap(strings.Join(sentences, "\n"), ""), "\n")
}

// rule returns what d asks of a function, or "" if it asks nothing.
func (d Directive) rule(function string) string {
	switch d.Word {
	case "inplace":
		if d.Text != "" {
			return fmt.Sprintf("%s works in place: what it leaves in %s is part of its answer.", function, strings.Join(d.List(), " and "))
		}
		return function + " works in place: what it leaves in its arguments is part of its answer."
	case "recursive":
		return function + " must do its work by recursion."
	case "iterative":
		return function + " must use no recursion, not even in a helper."
	case "searches":
		return function + " must search for its answer, and not take it from a table or a formula."
	case "forbid":
		return "Your code may not use " + strings.Join(d.List(), " or ") + "."
	}
	return ""
}
