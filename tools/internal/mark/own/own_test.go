package own

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// request returns the tests in an archive, for the reference of lesson 01.
func request(t *testing.T, archive string, foreign bool) Request {
	t.Helper()
	tc, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	e := course.Lessons().Get("01-safety")
	req := Request{Toolchain: tc, Exercise: e.WithTests([]byte(shipped)), Solution: e.Solution(), Foreign: foreign}
	for _, f := range txtar.Parse([]byte(archive)).Files {
		req.Tests.Files = append(req.Tests.Files, source.File{Name: f.Name, Data: f.Data})
	}
	return req
}

const shipped = `package safety_test
import ("testing"; "eightqueens/lessons/01-safety")
var board = []int{1, 3, 0, 2}
type row int
func TestKit(t *testing.T) { if !safety.Safe(board, 3) { t.Fail() } }
`

func TestCheck(t *testing.T) {
	for _, c := range []struct {
		name, files string
		own         bool // the solution is the learner's
		tests       int
		failures    map[string]string // a part of each one's text
		leftOut     []string          // how each begins
		refusal     string
	}{
		{name: "what passes go test", tests: 10, files: `-- mine_test.go --
package safety
import (check "testing"; "fmt"; "log"; system "os"; mirror "reflect"; "testing/synctest"; "time")
var ready, filled bool
func init() { fmt.Println("starting") }
func TestMain(m *check.M) { ready = true; system.Exit(m.Run()) }
func TestSetUp(t *check.T) { if !ready || !check.Testing() || t.TempDir() == "" || check.Short() { t.Fail() } }
func TestFills(t *check.T) { filled = true }
func TestRestsOnThat(t *check.T) { if !mirror.DeepEqual(filled, true) { t.Fail() } }
func TestSleeps(t *check.T) {
	start := time.Now()
	time.Sleep(time.Hour)
	if time.Since(start) < time.Hour { t.Fail() }
}
func TestForASecond(t *check.T) { for start := time.Now(); time.Since(start) < time.Second; {} }
func TestBubble(t *check.T) { synctest.Test(t, func(t *check.T) { go func() {}(); synctest.Wait() }) }
func ExampleSafe() {
	log.Println("a note")
	println("another")
	fmt.Fprintln(system.Stderr, "a third")
	fmt.Println(Safe([]int{0}, 0))
	// Output: true
}
-- dot_test.go --
package safety_test
import . "testing"
func TestDot(t *T) { t.Run("parallel", func(t *T) { t.Parallel() }) }
func TestKitsNames(t *T) { if row(len(board)) != 4 { t.Fail() } }
func FuzzSeeds(f *F) { f.Add(1); f.Fuzz(func(t *T, n int) { if n != 1 { t.Fail() } }) }
`},
		{name: "what fails go test", own: true, tests: 6, files: `-- mine_test.go --
package safety
import ("os"; "testing"; "testing/synctest")
func TestExits(t *testing.T) { os.Exit(0) }
func TestWaits(t *testing.T) { <-make(chan int) }
func TestInBubble(t *testing.T) { synctest.Test(t, func(t *testing.T) { t.Error("inside") }) }
func TestLeaks(t *testing.T) { synctest.Test(t, func(t *testing.T) { go func() { select {} }() }) }
func FuzzSeeds(f *testing.F) { f.Add(7); f.Fuzz(func(t *testing.T, n int) { t.Error("seed", n) }) }
func TestPasses(t *testing.T) {}
`, failures: map[string]string{
			"TestExits": "ended the program", "TestWaits": "waits for ever at mine_test.go:4",
			"TestInBubble": "mine_test.go:5: inside", "TestLeaks": "deadlock", "FuzzSeeds": "seed 7",
		}},
		{name: "the learner's own names", tests: 1, files: `-- mine_test.go --
package safety
import ("fmt"; "testing")
var ( corners = []square{{0, 0}}; good = 1 )
const (
	first = iota
	limit = size
	third = iota
)
type grid [limit]int
func (g grid) show() { fmt.Println(g) }
func TestCorners(t *testing.T) { _ = corners }
func TestGood(t *testing.T) { if good+third != 3 { t.Fail() } }
`, leftOut: []string{"corners (undefined: square)", "limit (undefined: size)", "grid (", "TestCorners (", "grid.show ("}},
		{name: "closed names", own: true, tests: 1, files: `-- mine_test.go --
package safety
import ("os"; "reflect"; "runtime"; "testing"; s "eightqueens/tools/internal/run/build/steady")
func TestFiles(t *testing.T) { os.Remove("nothing") }
func TestCount(t *testing.T) { runtime.NumGoroutine() }
func TestVersion(t *testing.T) { _ = s.Version }
func TestMoves(t *testing.T) { t.Chdir("..") }
func TestStarts(t *testing.T) { testing.Main(nil, nil, nil, nil) }
func value() reflect.Value { return reflect.ValueOf(Safe) }
func TestGood(t *testing.T) { _ = value().Kind() }
-- other_test.go --
package safety
import "testing"
func TestCode(t *testing.T) { t.Log(*(*[8]byte)(value().UnsafePointer())) }
func TestByName(t *testing.T) { value().MethodByName("Unsafe" + "Pointer") }
`, leftOut: []string{
			`TestCount (a test cannot import "runtime")`, "TestVersion (", "TestFiles (a test cannot use os.Remove)",
			"TestMoves (", "TestStarts (", "TestCode (a test cannot use reflect's UnsafePointer)", "TestByName (",
		}},
		{name: "too large for kata", tests: 1, leftOut: []string{"TestHuge (it takes too much memory)"}, files: `-- mine_test.go --
package safety
import "testing"
var kept [][]byte
func TestHuge(t *testing.T) { for range 1 << 20 { kept = append(kept, make([]byte, 1<<20)) } }
func TestGood(t *testing.T) {}
`},
		{name: "the shipped file as it came", files: "-- safety_test.go --\n// A comment.\n" + shipped},
		{name: "a test added to it", tests: 1, files: "-- safety_test.go --\n" + shipped + "func TestMine(t *testing.T) {}"},
		{name: "its table changed", tests: 1, files: "-- safety_test.go --\n" + strings.Replace(shipped, "1, 3, 0, 2", "2, 0, 3, 1", 1)},
		{name: "a name of the shipped file", tests: 1, files: `-- mine_test.go --
package safety_test
import "testing"
func TestKit(t *testing.T) { _ = board }
`},
		{name: "a mistake", own: true, refusal: "declared and not used: x", files: `-- mine_test.go --
package safety
import "testing"
func TestSlip(t *testing.T) { x := 1 }
`},
		{name: "no test's signature", refusal: "must be func TestSlip(t *testing.T)", files: "-- mine_test.go --\npackage safety\nfunc TestSlip() {}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			report, err := Check(t.Context(), request(t, c.files, !c.own))
			require.NoError(t, err)
			assert.Equal(t, c.tests, report.Tests)
			assert.Contains(t, report.Refusal, c.refusal)
			assert.Equal(t, c.refusal == "", report.Refusal == "", report.Refusal)
			assert.Len(t, report.Failures, len(c.failures))
			for _, f := range report.Failures {
				assert.Contains(t, f.Text, c.failures[f.Test], f.Test)
			}
			assert.Len(t, report.LeftOut, len(c.leftOut))
			for _, start := range c.leftOut {
				assert.Contains(t, "\n"+strings.Join(report.LeftOut, "\n"), "\n"+start)
			}
		})
	}
}

func TestEveryRunIsLikeTheLast(t *testing.T) {
	t.Parallel()
	suite, err := Build(t.Context(), request(t, `-- mine_test.go --
package safety
import ("context"; "fmt"; "maps"; old "math/rand"; . "math/rand/v2"; "slices"; "testing"; "testing/quick"; "time")
var early = old.New(old.NewSource(time.Now().UnixNano())).Int() + Int()
func Example() {
	squares := map[[2]int]func(*testing.T){}
	for i := range 50 { squares[[2]int{i, i}] = nil }
	for square := range squares { fmt.Print(square) }
	fmt.Println(slices.Collect(maps.Keys(squares)), early, old.Int(), N(1<<40), Perm(20), time.Now().UnixNano())
	quick.Check(func(n int) bool { fmt.Print(n); return true }, nil)
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	fmt.Println(ctx.Deadline())
	fmt.Println(<-time.After(time.Minute), "the end")
	// Output: ?
}
`, true))
	require.NoError(t, err)
	defer suite.Close()
	first, err := suite.Prints(t.Context())
	require.NoError(t, err)
	require.Contains(t, first, "the end")
	again, err := suite.Prints(t.Context())
	require.NoError(t, err)
	assert.Equal(t, first, again)
}
