package recorder

import (
	"encoding/binary"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The recorder is one per process, so these tests do not run in parallel.

var readable = strings.NewReplacer("\x00", ";", "\x01", "list", "\x02", "map", "\x03", "struct")

func TestHowValuesAreWritten(t *testing.T) {
	for _, c := range []struct {
		value any
		want  string
	}{
		{int32(65), "65;"},
		{1.0 / 3, "0.333333;"},
		{"a\x00b", `"a\x00b";`},
		{new(true), "true;"},
		{(*int)(nil), "nil;"},
		{[]int{4, 5}, "list2;4;5;;"},
		{map[int]bool{10: true, 9: false}, "map2;9;false;10;true;;"},
		{struct{ row int }{3}, "struct1;row;3;;"},
		{errors.New("no"), `"no";`},
		{make([]string, 33), `list33;"";"";"";;`},
		{make([]int, 500), "list500;" + strings.Repeat("0;", 100) + ";"},
		{"x" + strings.Repeat("語", 60), `"x` + strings.Repeat("語", 19) + Omitted + strings.Repeat("語", 20) + `";`},
		{strings.Repeat("x", 200), `"` + strings.Repeat("x", 60) + Omitted + strings.Repeat("x", 60) + `";`},
	} {
		assert.Equal(t, c.want, readable.Replace(string(encode(&c.value))))
	}
}

type link struct{ next *link }

func TestAHashIsOfTheWholeValue(t *testing.T) {
	hash := func(v any) int { return hashOf(reflect.ValueOf(v)) }
	changed := make([]int, 500)
	changed[250] = 1
	ring := &link{}
	ring.next = ring

	for name, c := range map[string]struct {
		a, b any
		same bool
	}{
		"equal lists":             {make([]int, 500), make([]int, 500), true},
		"a part that is not kept": {make([]int, 500), changed, false},
		"the order of a list":     {[]int{1, 2}, []int{2, 1}, false},
		"where a row ends":        {[][]int{{1}, {2}}, [][]int{{1, 2}, {}}, false},
		"equal maps":              {map[int]int{1: 2, 3: 4}, map[int]int{3: 4, 1: 2}, true},
		"swapped values":          {map[int]int{1: 2, 3: 4}, map[int]int{1: 4, 3: 2}, false},
		"a late digit":            {1.00000001, 1.00000002, false},
		"nodes that look alike":   {&link{}, &link{}, false},
		"a ring":                  {ring, ring, true},
	} {
		require.NotEqual(t, Unknown, hash(c.a), name)
		assert.Equal(t, c.same, hash(c.a) == hash(c.b), name)
	}
	assert.Equal(t, Unknown, hash(make([]int, maxHashedValue*numbersPerPart)))
	assert.Equal(t, Unknown, hash(make(chan int)))
}

// mark is a search as package trace rewrites it. It leaves its marks.
func mark(seen []bool, at int) {
	f := Enter(0)
	if f.Wanted {
		f.Begin(&seen, &at)
	}
	defer f.Leave()
	seen[at] = true
	if f.Step() {
		f.Line(1, &seen, &at)
	}
	if at+1 < len(seen) {
		mark(seen, at+1)
	}
}

// record marks three cells, in nine steps. It returns them, and the kinds of event but Define.
func record(p Plan) (seen []bool, kinds []int) {
	var sent []byte
	Start(p, func(events []byte) bool {
		sent = append(sent, events...)
		return true
	})
	seen = make([]bool, 3)
	mark(seen, 0)
	End()

	next := func() int {
		n, width := binary.Uvarint(sent)
		sent = sent[width:]
		return int(n)
	}
	shapes := map[int]struct{ numbers, lists int }{Call: {5, 2}, Line: {3, 2}, Return: {4, 3}, Gap: {1, 0}, Total: {2, 0}}
	for len(sent) > 0 {
		kind := next()
		if kind == Define {
			length := next()
			sent = sent[length:]
			continue
		}
		kinds = append(kinds, kind)
		for range shapes[kind].numbers {
			next()
		}
		for range shapes[kind].lists {
			for range next() {
				next()
			}
		}
	}
	return seen, kinds
}

func TestAPlanChoosesTheSteps(t *testing.T) {
	for _, c := range []struct {
		plan Plan
		want []int
	}{
		{Plan{}, []int{Total}},
		{Plan{Head: 9}, []int{Call, Line, Call, Line, Call, Line, Return, Return, Return, Total}},
		{Plan{Head: 2, Tail: 8}, []int{Call, Line, Gap, Return, Total}},
	} {
		_, kinds := record(c.plan)
		assert.Equal(t, c.want, kinds, c.plan)
	}
}

func TestACallPutsAVariableBackOnRequest(t *testing.T) {
	seen, _ := record(Plan{Restore: []Restore{{Call: 2, Variable: 0}}})
	assert.Equal(t, []bool{true, false, false}, seen)
}
