package report

import (
	"fmt"
	"strings"

	"eightqueens/tools/grade"
	"eightqueens/tools/internal/own"
	"eightqueens/tools/words"
)

// OwnTests returns what follows a verdict about the learner's own tests, if they have any.
func OwnTests(r grade.TestReport) string {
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

// Hunt returns how a lesson's tests fared, with a clue for each bug that got away.
func Hunt(h grade.Hunt) string {
	text := ""
	switch {
	case h.Message != "":
		return words.Wrap("No bug counts as caught, because your tests do not run on the reference.\n\n"+h.Message, margin)
	case !h.Sound:
		text = words.Wrap("No bug counts as caught while a test fails on the reference, which is right. Check each against the rules on the page.", margin) +
			failures("%s is wrong about the reference:", h.Failures)
	case h.Tests == 0:
		text = words.Wrap(fmt.Sprintf("There is no test of your own, so none of the %s is caught. Write yours in mine_test.go; %s is the kit's, and does not count.",
			words.Count(h.Planted, "planted bug"), h.Lesson.TestFile()), margin)
	case h.Won():
		text = words.Wrap(fmt.Sprintf("Your tests pass on the reference, and catch all %d planted bugs.", h.Planted), margin)
	default:
		text = words.Wrap(fmt.Sprintf("Your tests pass on the reference, and catch %d of %s. These got away:", h.Caught, words.Count(h.Planted, "planted bug")), margin) + "\n"
		for i, b := range h.Bugs {
			if !b.Caught { // its id would give it away
				text += fmt.Sprintf("%s%2d  %s", margin, i+1, strings.TrimLeft(words.Wrap(words.Plain(b.Clue), margin+"    "), " "))
			}
		}
	}
	if h.LeftOut != nil {
		text += "\n" + words.Wrap("Left out, since the reference lacks a name that it uses: "+strings.Join(h.LeftOut, ", ")+".", margin)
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
