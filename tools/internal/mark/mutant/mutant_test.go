package mutant

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMutants(t *testing.T) {
	all, err := All([]byte("package a\nfunc f() {\n\tg(x < 2) // why\n}\n"))
	require.NoError(t, err)
	var names []string
	for _, m := range all {
		names = append(names, m.Name)
	}
	const before = "f: g(x < 2)  =>  "
	assert.Equal(t, []string{before + "{}", before + "g(x <= 2)", before + "g(x > 2)", before + "g(x < 3)", before + "g(x < (1))"}, names)
	assert.Equal(t, "package a\nfunc f() {\n\tg(x <= 2) // why\n}\n", string(all[1].Source))
	assert.Equal(t, 3, all[1].Line)
}
