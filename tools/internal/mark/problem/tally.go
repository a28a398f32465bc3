package problem

import (
	"cmp"
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/words"
)

// A tally sets a list of answers, or a map's entries, against the right ones.
type tally struct {
	got, want                int
	missing, extra, repeated []string
}

// An item is one answer in a list.
type item struct{ key, text string }

// tally reports false unless the result that differs is a list of answers. Numbers
// in a fixed order are rather the parts of one answer.
func (m *miss) tally() (t tally, listed bool) {
	if m.refusal != nil || m.results[m.result].role == afterwards && m.anyOrder == 0 {
		return t, false
	}
	got := m.items(m.got[m.result])
	want := m.items(m.want[m.result])
	t.got = len(got)
	t.want = len(want)
	short := map[string]int{} // how many more of each there should be
	for _, it := range want {
		short[it.key]++
	}
	for _, it := range got {
		switch n, right := short[it.key]; {
		case !right:
			t.extra = append(t.extra, it.text)
		case n == 0:
			t.repeated = append(t.repeated, it.text)
		default:
			short[it.key]--
		}
	}
	for _, it := range want {
		if short[it.key] > 0 {
			t.missing = append(t.missing, it.text)
			short[it.key] = 0
		}
	}
	return t, t.got+t.want > 0
}

func (m *miss) items(v reflect.Value) (items []item) {
	switch typ := m.results[m.result].typ.Underlying().(type) {
	case *types.Map:
		for key, value := range v.Seq2() {
			items = append(items, item{m.key(key, 0) + ": " + m.key(value, m.anyOrder), element(typ.Key(), key) + ": " + element(typ.Elem(), value)})
		}
		slices.SortFunc(items, func(a, b item) int { return strings.Compare(a.key, b.key) })
	case *types.Slice:
		if basic, ok := typ.Elem().Underlying().(*types.Basic); ok && basic.Kind() != types.String && m.anyOrder == 0 {
			return nil
		}
		for _, answer := range v.Seq2() {
			items = append(items, item{m.key(answer, m.anyOrder-1), element(typ.Elem(), answer)})
		}
	}
	return items
}

// lines shows the shortest answers of each kind.
func (t tally) lines() (text string) {
	for i, answers := range [][]string{t.missing, t.extra, t.repeated} {
		if answers == nil {
			continue
		}
		answers = slices.Compact(slices.SortedFunc(slices.Values(answers), func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }))
		shown := 1
		for shown < len(answers) && len(strings.Join(answers[:shown+1], ", ")) <= oneGlance {
			shown++
		}
		text += fmt.Sprintf("\n    %-10s%s", []string{"missing", "extra", "repeated"}[i], clip(strings.Join(answers[:shown], ", "), longAnswer))
		if shown < len(answers) {
			text += " and " + words.Number(len(answers)-shown) + " more"
		}
	}
	return text
}
