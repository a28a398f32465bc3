package listing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A Case is the arguments of one call.
type Case struct {
	Items  []int
	Target int // if the puzzle has one
}

// A Model lists answers. The reference is one, and so is a search with a known
// mistake in it.
type Model func(c Case) [][]int

// A Puzzle says how to ask for answers, and how to judge them.
type Puzzle struct {
	Noun      string // what an answer is called
	Unordered bool   // the order within an answer does not matter
	Ask       func(t *judge.T, c Case) [][]int
	Want      Model
	// Flaw says which rule an answer breaks, worded to follow it, or returns "".
	Flaw func(c Case, answer []int) string
}

// Require ends the test unless the learner's code lists each case rightly.
func (p Puzzle) Require(t *judge.T, cases ...Case) {
	for _, c := range cases {
		fault := p.Fault(c, p.ask(t, c))
		require.Empty(t, fault, "%s", fault)
	}
}

func (p Puzzle) ask(t *judge.T, c Case) [][]int {
	// Cases of one length differ widely in cost, so the earlier ones are no guide.
	t.Budget = 500_000 * len(c.Items) * len(c.Items)
	return p.Ask(t, c)
}

// Fault says what is wrong with got, worded to follow the call. It returns "" if
// got is every answer, once each.
func (p Puzzle) Fault(c Case, got [][]int) string {
	want := p.Want(c)
	if p.same(got, want) {
		return ""
	}
	var fault string
	switch d := p.compare(c, got, want); {
	case d.flawed != nil:
		fault = search.Text(d.flawed[0]) + " " + p.Flaw(c, d.flawed[0])
	case d.repeated != nil:
		fault = "It gave " + search.Text(d.repeated[0]) + " more than once"
	case d.missed != nil:
		fault = "It missed " + search.Text(d.missed[0])
	default:
		return ""
	}
	count := words.Count(len(got), p.Noun)
	if len(got) != len(want) {
		count += ", want " + words.Number(len(want))
	}
	return fmt.Sprintf("returned %s. %s.%s", count, fault, sideBySide(got, want))
}

// A difference is all that keeps a list of answers from being right.
type difference struct{ flawed, repeated, missed [][]int }

func (p Puzzle) compare(c Case, got, want [][]int) (d difference) {
	for _, answer := range got {
		if p.Flaw(c, answer) != "" {
			d.flawed = append(d.flawed, answer)
		}
	}
	got = p.sorted(got)
	for i := 1; i < len(got); i++ {
		if slices.Equal(got[i-1], got[i]) {
			d.repeated = append(d.repeated, got[i])
		}
	}
	for _, answer := range p.sorted(want) {
		if _, found := slices.BinarySearchFunc(got, answer, slices.Compare); !found {
			d.missed = append(d.missed, answer)
		}
	}
	return d
}

// sorted returns answers in a form that does not depend on any free order.
func (p Puzzle) sorted(answers [][]int) [][]int {
	answers = slices.Clone(answers)
	if p.Unordered {
		for i, answer := range answers {
			answers[i] = slices.Sorted(slices.Values(answer))
		}
	}
	slices.SortFunc(answers, slices.Compare)
	return answers
}

func (p Puzzle) same(a, b [][]int) bool {
	return slices.EqualFunc(p.sorted(a), p.sorted(b), slices.Equal)
}

// sideBySide draws two lists, unless one is empty or too large to take in.
func sideBySide(got, want [][]int) string {
	const rows, width = 8, 32
	if min(len(got), len(want)) == 0 || max(len(got), len(want)) > rows {
		return ""
	}
	table := [rows + 1][2]string{{"got", "want"}}
	widest := len("got")
	for side, answers := range [][][]int{got, want} {
		for i, answer := range answers {
			table[i+1][side] = search.Text(answer)
			widest = max(widest, len(table[i+1][side]))
		}
	}
	if widest > width {
		return ""
	}
	text := "\n"
	for _, row := range table[:max(len(got), len(want))+1] {
		text += strings.TrimRight(fmt.Sprintf("\n    %-*s    %s", widest, row[0], row[1]), " ")
	}
	return text
}

// Overuse says how an answer takes more than the items have to give, or returns "".
func Overuse(items, answer []int) string {
	for _, value := range answer {
		if !slices.Contains(items, value) {
			return fmt.Sprintf("holds %d, which is not one of the items", value)
		}
		if used, have := copies(answer, value), copies(items, value); used > have {
			return fmt.Sprintf("has %d copies of %d, but the items have only %d", used, value, have)
		}
	}
	return ""
}

func copies(list []int, value int) (n int) {
	for _, item := range list {
		if item == value {
			n++
		}
	}
	return n
}
