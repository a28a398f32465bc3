package judge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/judge"
)

func TestBlame(t *testing.T) {
	program := counter(t, echo)
	blame := func(mistake string, test func(*judge.T)) func(*judge.T) {
		return func(j *judge.T) { j.Blame(judge.Rule{Mistake: mistake, Advice: "Blamed."}, func() { test(j) }) }
	}
	t.Run("names the mistake ahead of any rule", func(t *testing.T) {
		v := verdict(t, program, blame("a", fails), fitting("b"))
		assert.Equal(t, "a", v.Mistake)
		assert.Equal(t, "Count(1) is wrong.\n\nBlamed.", v.Message)
	})
	t.Run("leaves a crash its own", func(t *testing.T) {
		v := verdict(t, program, blame("a", crashes))
		assert.Equal(t, "panic", v.Mistake)
		assert.NotContains(t, v.Message, "Blamed.")
	})
	t.Run("leaves a refusal its own", func(t *testing.T) {
		v := verdict(t, program, blame("a", func(j *judge.T) { j.Refuse("No.", "Do without.") }))
		assert.Equal(t, "No.\n\nDo without.", v.Message)
		assert.Empty(t, v.Mistake)
	})
	t.Run("ends with its assertions", func(t *testing.T) {
		v := verdict(t, program, func(j *judge.T) {
			blame("a", passes)(j)
			fails(j)
		})
		assert.Equal(t, "Count(1) is wrong.", v.Message)
		assert.Empty(t, v.Mistake)
	})
}

func TestAside(t *testing.T) {
	v := verdict(t, counter(t, echo), func(j *judge.T) {
		call(j, 1)
		assert.False(t, j.Aside(func() { crashes(j) }))
		assert.True(t, j.Aside(func() { assert.Equal(t, 5, call(j, 5)) }))
		require.Fail(j, "", "is shown.")
	})
	assert.Equal(t, "Count(1) is shown.", v.Message)
	assert.Empty(t, v.Mistake)
}

func TestRetrace(t *testing.T) {
	v := verdict(t, counter(t, echo), func(j *judge.T) {
		steps := j.Steps(func() { call(j, 5) })
		assert.Nil(t, j.Retrace(steps-1))
		events := j.Retrace(steps)
		require.Len(t, events, steps)
		assert.Equal(t, [][]int{{5}}, events[0].Args)
		require.Fail(j, "", "is shown.")
	})
	assert.Equal(t, "Count(5) is shown.", v.Message)
}

// forgetful returns how often it has been called. If n is 0, a second call panics.
const forgetful = `var calls int
func Count(n int) int {
	if calls++; calls > 1 && n == 0 {
		panic("again")
	}
	return calls
}`

func TestRetraceGivesNothingOfACallThatGoesAnotherWay(t *testing.T) {
	program := counter(t, forgetful)
	for name, n := range map[string]int{"another answer": 1, "a crash": 0} {
		v := verdict(t, program, func(j *judge.T) {
			call(j, n)
			assert.Nil(t, j.Retrace(100), name)
			call(j, n)
		})
		assert.Equal(t, judge.Pass, v.Status, name)
	}
}

func TestForget(t *testing.T) {
	var answers []int
	verdict(t, counter(t, forgetful), func(j *judge.T) {
		answers = append(answers, call(j, 1), call(j, 1))
		j.Forget()
		answers = append(answers, call(j, 1))
	})
	assert.Equal(t, []int{1, 2, 1}, answers)
}
