package report

import (
	"fmt"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/own"
	"eightqueens/tools/words"
)

// OwnTests returns what follows a verdict about the learner's own tests, if they have any.
func OwnTests(r grade.TestReport) string { return ownVerdict(r) + leftOut(r.LeftOut) }

func ownVerdict(r grade.TestReport) string {
	switch {
	case r.Refusal != "":
		return "\n" + words.Wrap(r.Refusal, margin)
	case r.Tests == 0:
		return ""
	case r.Failures == nil && r.Tests == 1:
		return "\n" + margin + "Your own test passes.\n"
	case r.Failures == nil:
		return fmt.Sprintf("\n%sYour own %d tests pass.\n", margin, r.Tests)
	}
	return failures("Your own test %s fails:", r.Failures)
}

func failures(heading string, all []own.Failure) (text string) {
	const most = 5
	for i, f := range all {
		if i >= most {
			text += margin + fmt.Sprintf(strings.TrimSuffix(heading, ":")+" too.\n", f.Test)
			continue
		}
		text += "\n" + words.Wrap(fmt.Sprintf(heading, f.Test)+"\n\n  "+strings.ReplaceAll(strings.ReplaceAll(f.Text, "\t", " "), "\n", "\n  "), margin)
	}
	return text
}

// leftOut lists what kata could not run.
func leftOut(all []string) string {
	if all == nil {
		return ""
	}
	const most = 10
	text := "\n" + margin + "Left out:\n"
	for _, one := range all[:min(len(all), most)] {
		text += words.Wrap(one, margin+"  ")
	}
	if len(all) > most {
		text += fmt.Sprintf("%s  and %d more\n", margin, len(all)-most)
	}
	return text
}

// Hunt returns how a lesson's tests fared, with a clue for each bug that got away.
func Hunt(h grade.Hunt) string { return huntVerdict(h) + unmarked(h) + leftOut(h.LeftOut) }

// unmarked tells of the catches that earn no marks.
func unmarked(h grade.Hunt) string {
	caught, all := h.Marked()
	if all == 0 || caught == h.Caught {
		return ""
	}
	return "\n" + words.Wrap(fmt.Sprintf("They also catch %s that %s catches already, for no marks.", words.Count(h.Caught-caught, "bug"), course.Bare(h.Lesson).TestFile()), margin)
}

func huntVerdict(h grade.Hunt) string {
	caught, all := h.Marked()
	bugs := words.Count(all, "planted bug")
	if all == 0 {
		caught = h.Caught
		all = h.Planted
		bugs = words.Count(h.Planted, "planted bug")
	} else if all < h.Planted {
		bugs += " that " + course.Bare(h.Lesson).TestFile() + " misses"
	}
	switch {
	case h.Message != "":
		return words.Wrap("No bug counts as caught, because your tests do not run on the reference.\n\n"+h.Message, margin)
	case !h.Sound:
		return words.Wrap("No bug counts as caught while a test fails on the reference, which is right. Check each against the rules on the page.", margin) +
			failures("%s is wrong about the reference:", h.Failures)
	case h.Tests == 0 && h.LeftOut != nil:
		return words.Wrap(fmt.Sprintf("No test of yours can run on the reference, so none of the %s is caught.", bugs), margin)
	case h.Tests == 0:
		return words.Wrap(fmt.Sprintf("There is no test of your own, so none of the %s is caught. Write yours in mine_test.go; the tests that came in %s do not count.",
			bugs, course.Bare(h.Lesson).TestFile()), margin)
	case caught == all && all == 1:
		return words.Wrap(fmt.Sprintf("Your tests pass on the reference, and catch the %s.", bugs), margin)
	case caught == all:
		return words.Wrap(fmt.Sprintf("Your tests pass on the reference, and catch all %s.", bugs), margin)
	}
	text := words.Wrap(fmt.Sprintf("Your tests pass on the reference, and catch %d of %s. These got away:", caught, bugs), margin) + "\n"
	for _, i := range h.Escaped() { // a bug's id would give it away
		text += fmt.Sprintf("%s%2d  %s", margin, i+1, strings.TrimLeft(words.Wrap(words.Plain(h.Bugs[i].Clue), margin+"    "), " "))
	}
	return text
}

// hunted returns the part of a lesson's feedback that is about its hunt, if that counts.
func hunted(l grade.Lesson) string {
	if l.Hunt == nil {
		return ""
	}
	return fmt.Sprintf("\n%sYour own tests earn %g of %g points.\n", margin, l.HuntScore, l.HuntMax) + Hunt(*l.Hunt)
}
