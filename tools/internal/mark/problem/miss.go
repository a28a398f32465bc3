package problem

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// The most characters of a value that a message shows.
const (
	longCall   = 1000
	longAnswer = 300
	oneGlance  = 40
)

// A miss is a wrong answer to a case.
type miss struct {
	*function
	got, want []reflect.Value
	refusal   error // the validator's, or else nil, and then
	result    int   // this one differs from the solution's
	none      bool  // the solution's flag says that there is no answer

	snaps map[int]func(reflect.Value) reflect.Value // for the results that hold floats
}

func (f *function) newMiss(c wire.Case, results [][]byte) *miss {
	m := &miss{function: f, got: decodeAll(f.results, results), want: decodeAll(f.results, c.Results)}
	m.snaps = map[int]func(reflect.Value) reflect.Value{}
	for i, s := range f.results {
		if holds(s.value, reflect.Float64) {
			var args []any
			for _, arg := range decodeAll(f.params, c.Args) {
				args = append(args, arg.Interface())
			}
			m.snaps[i] = snapTo(m.want[i].Interface(), args...)
		}
	}
	return m
}

// key writes a part of the result in question so that equally right ones read the same.
func (m *miss) key(part reflect.Value, anyOrder int) string {
	if snap := m.snaps[m.result]; snap != nil {
		part = snap(part)
	}
	return asText(part, anyOrder)
}

func (m *miss) differs() bool {
	got, want := m.got[m.result], m.want[m.result]
	if want.Kind() == reflect.Interface && errorName(want) != "" {
		return errorName(got) != errorName(want)
	}
	return m.key(got, m.anyOrder) != m.key(want, m.anyOrder)
}

// text words the miss, to follow the call.
func (m *miss) text() string {
	did, one := m.did(m.got), m.results[m.result]
	switch {
	case m.refusal == nil && m.want[m.result].Kind() == reflect.Interface && !m.got[m.result].IsNil() && errorName(m.want[m.result]) != "":
		return fmt.Sprintf("returned %s, want %s or an error that wraps it with %%w.", m.spellOne(m.got, m.result), m.spellOne(m.want, m.result))
	case m.refusal != nil && m.none:
		return fmt.Sprintf("%s, but %s. There is no answer, so want %s.", did, strings.TrimRight(m.refusal.Error(), "."), m.spellOne(m.want, m.result))
	case m.refusal != nil:
		return fmt.Sprintf("%s, but %s.", did, strings.TrimRight(m.refusal.Error(), "."))
	case m.result == m.flag() && counts(m.want[m.result]) && m.validator != nil:
		return fmt.Sprintf("returned %s, but there is an answer. One is %s.", m.spellOne(m.got, m.result), m.spell(m.want[:m.result]))
	case m.none:
		return fmt.Sprintf("%s. There is no answer, so want %s.", did, m.spellOne(m.want, m.result))
	}
	got, want := m.spell(m.got), m.spell(m.want)
	if m.results[0].role != passed { // its parts come back in different ways, so only one is shown
		got = clip(m.spellOne(m.got, m.result), longAnswer)
		want = clip(m.spellOne(m.want, m.result), longAnswer)
	}
	t, listed := m.tally()
	switch verb := one.way(); {
	case !listed || m.result == m.flag():
		return fmt.Sprintf("%s %s, want %s.", verb, got, want) + m.firstDifference()
	case t.lines() == "":
		return verb + " the right answers, but in another order." + m.firstDifference()
	case len(got) <= oneGlance && len(want) <= oneGlance:
		return fmt.Sprintf("%s %s, want %s.\n%s", verb, got, want, t.lines())
	case t.got == t.want:
		return fmt.Sprintf("%s %s, but not the right ones.\n%s", verb, words.Count(t.got, "answer"), t.lines())
	default:
		return fmt.Sprintf("%s %s, want %s.\n%s", verb, words.Count(t.got, "answer"), words.Number(t.want), t.lines())
	}
}

// way says how a part of an answer came back, to stand before its value.
func (s operand) way() string {
	switch s.role {
	case afterwards:
		return "left " + s.name + " as"
	case handed:
		return "handed over"
	}
	return "returned"
}

// phrase joins the texts of the first parts of f's answer: "left grid as {1} and returned 2, true".
func (f *function) phrase(texts []string) (phrase string) {
	for i, text := range texts {
		switch {
		case i == 0:
			phrase = f.results[i].way() + " " + text
		case f.results[i-1].role == passed:
			phrase += ", " + text
		default:
			phrase += " and " + f.results[i].way() + " " + text
		}
	}
	return phrase
}

// did words a whole answer.
func (m *miss) did(values []reflect.Value) string {
	var texts []string
	for i := range values {
		texts = append(texts, clip(m.spellOne(values, i), longAnswer))
	}
	return m.phrase(texts)
}

// cause returns the mistake that the miss shows beyond doubt, if there is one. Shared
// says that two of the lists returned are the same memory.
func (m *miss) cause(shared bool) judge.Rule {
	switch t, listed := m.tally(); {
	case !listed:
	case shared && t.missing != nil && (t.repeated != nil || t.extra != nil):
		return judge.Rule{Mistake: "aliasing", Advice: "Two of the answers are the same memory, so a change to one changes the other. Keep a copy of each answer, and not the one that the search goes on using."}
	case t.repeated != nil && t.missing == nil && t.extra == nil:
		return judge.Rule{Mistake: "duplicates", Advice: "Every answer is there, but some come more often than they should. Look for two runs of choices that lead to the same answer."}
	case t.lines() == "":
		return judge.Rule{Mistake: "wrong-order"}
	}
	return judge.Rule{}
}

func (m *miss) spell(values []reflect.Value) string {
	var texts []string
	for i := range values {
		texts = append(texts, m.spellOne(values, i))
	}
	return clip(strings.Join(texts, ", "), longAnswer)
}

func (m *miss) spellOne(values []reflect.Value, i int) string {
	if v := values[i]; v.Kind() == reflect.Interface && !v.IsNil() && errorName(v) == "" {
		return fmt.Sprintf("an error (%q)", v.Interface())
	}
	if values[i].Type() == link {
		return literal(m.results[i].typ, values[i])
	}
	return element(m.results[i].typ, values[i])
}

// firstDifference points into two lists that are too long to compare at a glance.
func (m *miss) firstDifference() string {
	got, want := m.got[m.result], m.want[m.result]
	list, ok := m.results[m.result].typ.Underlying().(interface{ Elem() types.Type })
	if _, listed := m.tally(); !ok || got.Kind() == reflect.Map || got.Type() == link || !listed && len(m.spell(m.want)) <= oneGlance {
		return ""
	}
	for i := range min(got.Len(), want.Len()) {
		if m.key(got.Index(i), m.anyOrder) != m.key(want.Index(i), m.anyOrder) {
			return fmt.Sprintf(" At index %d is %s, want %s.", i, clip(element(list.Elem(), got.Index(i)), longAnswer), clip(element(list.Elem(), want.Index(i)), longAnswer))
		}
	}
	return fmt.Sprintf(" Its length is %d, want %d.", got.Len(), want.Len())
}

// drawing shows those arguments of a case that look like grids.
func (f *function) drawing(c wire.Case) (text string) {
	for i, v := range decodeAll(f.params, c.Args) {
		rows, _ := v.Interface().([]string)
		ragged := slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) || strings.Contains(row, "\n") })
		if name := f.params[i].name; len(rows) > 1 && len(rows) <= 20 && !ragged && !strings.HasSuffix(name, "s") {
			text += "\n\nThe " + name + " is:\n\n    " + strings.Join(rows, "\n    ")
		}
	}
	return text
}

func clip(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "..."
}
