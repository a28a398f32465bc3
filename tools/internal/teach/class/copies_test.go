package class

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSmallChangesDoNotHideTheReference(t *testing.T) {
	reference := string(lessons[0].Reference())
	s := finish(t, batch(t, files{
		"1/a.go": reference,
		"2/a.go": "// By me.\n" + reference,
		"3/a.go": strings.ReplaceAll(reference, "{\n", "{ /* mine */\n\n"),
		"4/a.go": reference + "\nfunc spare() {}\n",
		"5/a.go": strings.Replace(reference, "==", "!=", 1),
		"6/a.go": string(lessons[0].Stub()),
	}.Dir(t), ""))
	assert.Equal(t, []string{"1", "2", "3", "4"}, names(s.Copies()))
}

func TestIdenticalWorkIsNoted(t *testing.T) {
	stub := string(lessons[0].Stub())
	b := batch(t, files{
		"1/a.go": saying("pass"), "2/b.go": saying("pass"), "3/a.go": saying("pass") + " ", "4/a.go": stub, "5/a.go": stub,
	}.Dir(t), "")
	s := finish(t, b)
	assert.Equal(t, []*Match{{[]string{"01-safety"}, s.Rows[:2]}}, s.Matches())
	assert.Contains(t, s.Text(), "2 students have a lesson that is identical to another's: 1; 2.")
	assert.Contains(t, output(t, b, resultsFile), `"identical":{"01-safety":"2"}`)
	assert.NotContains(t, output(t, b, "feedback/1.txt"), "identical")
	assert.Empty(t, s.Attention(), "it needs no decision")
	assert.NotContains(t, finish(t, b).Text(), "identical", "a regrade does not say it again")
}

func TestAGroupDoesNotCopyFromItself(t *testing.T) {
	same := map[string]string{"a": "files"}
	rows := []Row{{Student: "1", Group: "Red", digests: same}, {Student: "2", Group: "Red", digests: same}}
	assert.Empty(t, identical(rows, "a"))

	rows = append(rows, Row{Student: "3", Group: "Blue", digests: same})
	noteIdentical(rows, []string{"a"})
	assert.Equal(t, []string{"3", "3", "1"}, []string{rows[0].Identical["a"], rows[1].Identical["a"], rows[2].Identical["a"]})
}
