package class

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/internal/submission/archive/archivetest"
	"eightqueens/tools/internal/teach/class/madeup"
	"eightqueens/tools/internal/teach/lms"
	"eightqueens/tools/judge"
)

type files = archivetest.Files

var lessons = course.Catalogue{course.Lessons().Get("01-safety")}

// An obedient grader does what the comment in a student's file says, so that
// these tests can have the faults that a real one has only on a bad day.
type obedient struct {
	grade.Grader // for its Key
	calls        int
}

func saying(order string) string { return "package safety // " + order }

func (g *obedient) Grade(ctx context.Context, work submission.Submission, set course.Catalogue) (result grade.Result, err error) {
	g.calls++
	for _, id := range set {
		l := grade.Lesson{ID: id.ID, Status: grade.Missing, Max: 10}
		if files := work.Lessons[id.ID].Files; id.Started(files) {
			clause, _, _ := strings.Cut(string(files[0].Data), "\n")
			switch _, order, _ := strings.Cut(strings.TrimSpace(clause), "// "); order {
			case "pass":
				l.Status, l.Score, l.Checks = judge.Pass, 10, []judge.Verdict{{Status: judge.Pass}}
			case "slip":
				l.Status, l.Score, l.Checks = judge.Fail, 5, []judge.Verdict{{Status: judge.Fail, Mistake: "no-undo"}}
				l.Mend = &grade.Change{Edits: 2, Diff: strings.Repeat("+an edit\n", 12), Places: []mend.Place{{File: "a.go", Line: 2}, {File: "a.go", Line: 4}}}
			case "break":
				l.Status, l.Message = grade.Error, "the disk is full"
			case "panic":
				panic("a bug in the kit")
			case "sleep":
				<-ctx.Done()
				return grade.Result{}, ctx.Err()
			default:
				l.Status, l.Score, l.Checks = judge.Fail, 4, []judge.Verdict{{Status: judge.Fail, Mistake: "one-diagonal", Message: order}}
			}
		}
		result.Lessons = append(result.Lessons, l)
		result.Score += l.Score
		result.Max += l.Max
	}
	return result, nil
}

func (g *obedient) begin(int, lms.Format) (Grader, error) { return g, nil }

func batch(t *testing.T, input, roster string) Batch {
	t.Helper()
	b := Batch{Begin: new(obedient).begin, Out: t.TempDir(), Jobs: 1, Progress: func(int, int) {}}
	b.Settings.Lessons = lessons
	b.Settings.Catalogue = course.BuiltIn()
	b.Settings.Catalogue = course.BuiltIn()
	b.Inputs.Timeout = time.Millisecond
	if roster != "" {
		setRoster(t, &b, "Student,ID,Section,Queens (1)\nPoints Possible,,,50\n"+roster)
	}
	download, err := lms.Open(input, b.Roster)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, download.Close()) })
	b.Download = download
	return b
}

func setRoster(t *testing.T, b *Batch, text string) {
	t.Helper()
	roster, err := lms.ReadRoster([]byte(text), "")
	require.NoError(t, err)
	b.Roster, b.Inputs.Roster.Data = roster, []byte(text)
}

func finish(t *testing.T, b Batch) *Summary {
	t.Helper()
	s, err := b.Run(t.Context())
	require.NoError(t, err)
	return s
}

func output(t *testing.T, b Batch, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(b.Out, name))
	require.NoError(t, err)
	return string(data)
}

func TestOnlySureGradesAreUploaded(t *testing.T) {
	b := batch(t, files{
		"1/a.go": saying("pass"), "2/a.go": saying("fail"),
		"3/a.go": saying("break"), "4/a.go": saying("panic"), "5/a.go": saying("sleep"),
		"6/a/a.go": saying("pass"), "6/b/a.go": saying("fail"),
		"7/a.go": "package recursive", "7/rest.rar": "Rar!",
		"8/a.go": saying("pass"), "8/rest.rar": "Rar!",
		"9/a.go": "package recursive", "10/a.pdf": "", "12/a.go": saying("pass"), "13/a.go": saying("pass"),
	}.Dir(t), "Right,1\nWrong,2\nFault,3\nBug,4\nSleeps,5\nTwo,6\nHidden,7\nSpare,8\nOther,9\nEssay,10\nAbsent,11\nIll,12,,EX\n")
	finish(t, b)
	assert.Equal(t, `student,name,status,late,score,max,01-safety
1,Right,graded,false,10,10,10
2,Wrong,graded,false,4,10,4
3,Fault,error,false,,10,
4,Bug,error,false,,10,
5,Sleeps,flagged,false,,10,
6,Two,flagged,false,,10,
7,Hidden,flagged,false,,10,
8,Spare,graded,false,10,10,10
9,Other,flagged,false,,10,
10,Essay,unreadable,false,,10,
11,Absent,missing,false,,10,
12,Ill,excused,false,10,10,10
13,13,flagged,false,10,10,10
`, output(t, b, gradesFile))
	assert.Equal(t, "Student,ID,Section,Queens (1)\n\"    Points Possible\",,,50\nRight,1,,50\nWrong,2,,20\nSpare,8,,50\n", output(t, b, uploadFile))
	assert.NotContains(t, output(t, b, "feedback/6-two.txt"), "0 of 10")

	again := &obedient{}
	b.Begin = again.begin
	finish(t, b)
	assert.Equal(t, 3, again.calls, "the fault, the bug and the sleeper are tried again")
}

func TestARerunGradesWhatChanged(t *testing.T) {
	first := batch(t, files{"1/a.go": saying("pass"), "2/a.go": saying("fail"), "3/a.go": saying("fail")}.Dir(t), "A,1\nB,2\nC,3")
	assert.Empty(t, finish(t, first).Changes)
	edited := output(t, first, gradesFile) + "the instructor's own line\n"
	require.NoError(t, os.WriteFile(filepath.Join(first.Out, gradesFile), []byte(edited), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(first.Out, "feedback/mine.txt"), nil, 0o600))

	b := batch(t, files{"1/a.go": saying("pass"), "2/a.go": saying("pass"), "4/a.go": saying("fail")}.Dir(t), "")
	b.Out = first.Out
	grader := &obedient{}
	b.Begin = grader.begin
	s := finish(t, b)
	assert.Equal(t, 2, grader.calls)
	assert.Equal(t, 1, s.Reused)
	assert.Equal(t, []Change{{"2", "4/10", "10/10"}, {"4", "not in the class", "4/10"}, {"C (3)", "4/10", "not in the class"}}, s.Changes)
	assert.Equal(t, edited, output(t, b, "previous/001-grades.csv"))
	left, err := fs.Glob(os.DirFS(b.Out), "[fp]*/*")
	require.NoError(t, err)
	assert.Equal(t, strings.Fields("feedback/1.txt feedback/2.txt feedback/4.txt feedback/mine.txt previous/001-grades.csv previous/001-run previous/001-upload.csv"), left)
	assert.NoFileExists(t, filepath.Join(b.Out, uploadFile), "it would be stale")

	state, _, err := folder(b.Out).readState()
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(folder(b.Out).recordPath(state.Students[0].Record), []byte(`{"wo`), 0o600))
	assert.Equal(t, 2, finish(t, b).Reused, "a damaged record is graded again")
	b.Begin = (&obedient{Grader: grade.Grader{Config: config.Config{Seed: 1}}}).begin
	assert.Zero(t, finish(t, b).Reused, "so is everyone under another seed")
}

func TestAnInterruptedRunLeavesTheOutputsAndResumes(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, madeup.WriteFolders(dir, madeup.Class(10, lessons)))
	b := batch(t, dir, "")
	finish(t, b)
	before := output(t, b, resultsFile)

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	b.Settings.Seed = 1
	b.Begin = (&obedient{Grader: grade.Grader{Config: config.Config{Seed: 1}}}).begin
	b.Progress = func(done, _ int) {
		if done == 4 {
			interrupt()
		}
	}
	_, err := b.Run(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, before, output(t, b, resultsFile))
	assert.Equal(t, 4, finish(t, b).Reused)
}

func TestFilesOfOthersAreNotReplaced(t *testing.T) {
	b := batch(t, files{"1/a.go": saying("pass")}.Dir(t), "")
	b.Out = files{gradesFile: "last term's"}.Dir(t)
	_, err := b.Run(t.Context())
	require.ErrorContains(t, err, "was not written by kata class")
	assert.Equal(t, "last term's", output(t, b, gradesFile))
}

func TestEditedFeedbackIsKept(t *testing.T) {
	first := batch(t, files{"1/a.go": saying("fail"), "2/a.go": saying("fail"), "3/a.go": saying("fail")}.Dir(t), "")
	finish(t, first)
	for _, name := range []string{"1.txt", "3.txt", "4.txt"} {
		require.NoError(t, os.WriteFile(filepath.Join(first.Out, feedbackDir, name), []byte("See me, "+name), 0o600))
	}
	b := batch(t, files{"1/a.go": saying("fail"), "2/a.go": saying("pass"), "4/a.go": saying("pass")}.Dir(t), "")
	b.Out = first.Out
	assert.Contains(t, finish(t, b).Text(), "Your edits to 3 feedback files are now in previous/.")
	for _, name := range []string{"1.txt", "3.txt", "4.txt"} {
		assert.Equal(t, "See me, "+name, output(t, b, "previous/001-"+name))
	}
	assert.NoFileExists(t, filepath.Join(b.Out, "previous/001-2.txt"), "it changed, but was not edited")
	assert.Zero(t, finish(t, b).Edited)
}

func TestReplacedMarksAreListed(t *testing.T) {
	b := batch(t, files{
		"1/a.go": saying("fail"), "2/a.go": saying("fail"), "3/a.go": saying("fail"), "4/a.go": saying("break"),
	}.Dir(t), "Differs,1,,24\nSame,2,,20.00\nNew,3\nFault,4,,24\nAbsent,5,,24\n")
	b.Overwrite = true
	settle := finish(t, b).Attention()
	require.Len(t, settle, 3)
	assert.Equal(t, Missing, settle[2].Status)
	assert.Equal(t, []string{"01-safety: the disk is full"}, settle[0].Notes)
	assert.Equal(t, []string{"upload.csv replaces the mark in the roster: 24 becomes 20"}, settle[1].Notes)
	assert.Contains(t, output(t, b, reportFile), "24 becomes 20")
	assert.Contains(t, output(t, b, uploadFile), "Differs,1,,20\n")
	assert.NotContains(t, output(t, b, "feedback/1-differs.txt"), "becomes")
}

func TestNamesAndOutputStayText(t *testing.T) {
	sent := files{}
	for _, name := range []string{"=cmd|x", "<script>", "javascript:x", "CON", "Mina", "mina", "mina-2", "王", "%", strings.Repeat("𐐀", 200)} {
		sent[name+"/a.go"] = saying("<script>")
	}
	b := batch(t, archivetest.File(t, "class.zip", sent.Zip(t)), "")
	var paths []string
	for _, line := range finish(t, b).Rows {
		assert.Contains(t, output(t, b, line.Feedback), "Feedback for "+line.Student+"\n")
		paths = append(paths, strings.TrimSuffix(strings.TrimPrefix(line.Feedback, "feedback/"), ".txt"))
	}
	assert.Equal(t, []string{"student", "script", "cmd-x", "con-2", "mina", "javascript-x", "mina-2", "mina-2-2", "王", strings.Repeat("𐐨", 50)}, paths)
	assert.Contains(t, output(t, b, gradesFile), "\n'=cmd|x,'=cmd|x,")
	assert.NotContains(t, output(t, b, reportFile), "<script>")
	assert.Contains(t, output(t, b, reportFile), "<pre>&lt;script&gt;")
}

func TestTheClassAtAGlance(t *testing.T) {
	s := finish(t, batch(t, files{
		"1/a.go": saying("pass"), "2/a.go": saying("fail"), "3/a.go": saying("fail too"), "4/safety.go": string(lessons[0].Stub()), "5/a.go": saying("break"),
	}.Dir(t), ""))
	assert.Equal(t, "5 students: 4 graded, 1 error.", s.Headline())
	assert.Equal(t, "Median 4 and mean 4.5, of 10.", s.Averages())
	assert.Equal(t, []Tally{{lessons[0].ID, 1, 2, 1}}, s.Tallies())
	assert.Equal(t, []*Mistake{{lessons[0].ID, "one-diagonal", "fail", s.Rows[1:3]}}, s.Mistakes())
	spread := s.Spread()
	assert.Equal(t, []Bin{{"0+", 1, 50}, {"40+", 2, 100}, {"100", 1, 50}}, []Bin{spread[0], spread[4], spread[10]})
}

func FuzzFeedbackPath(f *testing.F) {
	f.Add("../..", `C:\x`)
	f.Add("NUL", "NUL")
	f.Add("\xff\x00", strings.Repeat("é", 300))
	f.Fuzz(func(t *testing.T, id, name string) {
		taken := map[string]bool{}
		first := feedbackPath(Row{Student: id, Name: name}, taken)
		assert.Regexp(t, `^feedback/[\pL\pN][\pL\pM\pN-]*\.txt$`, first)
		assert.Less(t, len(first), 255)
		assert.NotEqual(t, first, feedbackPath(Row{Student: id, Name: name}, taken))
	})
}
