package keep

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
)

func TestAddedCodeGetsTheImportsThatItLacks(t *testing.T) {
	const (
		head   = "package safety_test\n\n"
		lesson = `"eightqueens/lessons/01-safety"`
		code   = "\nvar q = safety.Safe(slices.Clone(q), 0)\n"
	)
	for name, c := range map[string]struct{ before, after string }{
		"none": {
			"var _ int\n",
			"import (\n\t" + lesson + "\n\t\"slices\"\n)\n\nvar _ int\n" + code,
		},
		"named as usual": {
			"import safety " + lesson + "\nimport `slices`\n ",
			"import safety " + lesson + "\nimport `slices`\n \n" + code,
		},
		"named otherwise": {
			"import s " + lesson + "\nimport . \"slices\"\n",
			"import s " + lesson + "\nimport . \"slices\"\n\nvar q = s.Safe(Clone(q), 0)\n",
		},
		"named like a variable of the code": {
			"import q " + lesson + "\nimport \"slices\"\n",
			"import q " + lesson + "\nimport " + lesson + "\nimport \"slices\"\n" + code,
		},
		"a name that is taken": {
			"import " + lesson + "\n\nvar slices int\n",
			"import " + lesson + "\nimport slices2 \"slices\"\n\nvar slices int\n\nvar q = safety.Safe(slices2.Clone(q), 0)\n",
		},
		"a group on one line": {
			"import (" + lesson + ")\n",
			"import (" + lesson + ")\nimport \"slices\"\n" + code,
		},
	} {
		t.Run(name, func(t *testing.T) {
			f, err := open(course.BuiltIn().Get("01-safety"), []byte(head+c.before))
			require.NoError(t, err)
			assert.Equal(t, head+c.after, string(f.with(code)))
		})
	}
}

func TestATestIsKnownUnderTheLearnersNames(t *testing.T) {
	const file = "package safety_test\nimport s \"eightqueens/lessons/01-safety\"\nfunc f() {\n\ts.Safe(nil,  0)\n}\n"
	f, err := open(course.BuiltIn().Get("01-safety"), []byte(file))
	require.NoError(t, err)
	assert.True(t, f.holds(Draft{Body: "safety.Safe(nil, 0)"}))
	assert.False(t, f.holds(Draft{Body: "safety.Safe(nil, 1)"}))
}

func TestOnlyMissingHelpersAreAdded(t *testing.T) {
	f, err := open(course.BuiltIn().Get("maze"), []byte("package maze\nfunc old(t *gotest.T) {}\n"))
	require.NoError(t, err)
	assert.Equal(t, "\nfunc fresh() {}\n", f.missing("func old(t *testing.T) {}\nfunc fresh() {}\n"))
}
