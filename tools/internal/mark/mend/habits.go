package mend

import (
	"go/token"
	"regexp"
	"strings"
	"sync"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/source"
)

// A habit is how Python, Java, JavaScript or C write something, and how Go does.
type habit struct {
	pattern string   // on one line; it may use the parts below
	inGo    []string // what to try in its place, as for regexp.Expand; none if no one line will do
	why     string
}

// habitCost is that of the edit for a habit, which is likelier than any other repair.
const habitCost = -10

var parts = strings.NewReplacer(
	"VALUE", `\*?[\pL_][\pL\pN_]*(?:\.[\pL_][\pL\pN_]*|\[(?:[^\[\]]|\[[^\]]*\])*\])*`, // s.grid[r][c]
	"ARGS", `(?:[^()]|\((?:[^()]|\([^()]*\))*\))*`,
	"ARG", `(?:[^(),]|\([^()]*\))+`,
	"TERM", `[\w.\[\]]+(?:\([\w.\[\]]*\))?(?: ?[-+] ?[\w.\[\]]+)?`,
	"TYPE", `(?:int|long|double|float|bool|boolean|char|String|let(?: mut)?|const|auto)(?:\[\])*`,
)

const (
	whyAppend = "append is a function, and it changes nothing: it returns the longer slice, which you have to keep."
	whyPop    = "A slice has no method that takes its last element off. Slice it one shorter instead."
	whyLength = "In Go, the length of a slice, a string or a map comes from the function len."
	whyRange  = "Go writes this kind of loop with `:= range`. Over a slice, that gives the index first and the value second."
	whyFor    = "Go's loop has no brackets around its head, and declares its counter with `:=`."
	whyWords  = "Go writes `&&` for and, `||` for or, and `!` for not."
	whyAbs    = "Go has no abs for whole numbers, and math.Abs takes only a float64. The larger of x and -x is the same thing."
	whyChoice = "Go has no operator that chooses between two values. Use an if statement."
	whyDo     = "Go has no do-while. Its `for` with no condition turns until a break, which can stand at the end."
	whyPower  = "Go has no operator for powers. A power of 2 is a shift, 1 << n, and any other takes a loop."
	whyBool   = "A bool is not a number in Go. It is true or false, and never 1 or 0."
	whyFunc   = "In Go, a function that is a value is written in full, as in func(x int) int { return x + 1 }."
	whyList   = "A slice is written with its type and braces, as in []int{1, 2}, or made with make."
)

var habits = []habit{
	// Loops and branches.
	{`^do \{$`, []string{"for {"}, whyDo},
	{`^\} while ?\((ARGS)\);?$`, []string{"\tif !($1) {\n\t\tbreak\n\t}\n}"}, whyDo},
	{`^(?:loop|for \(?1\)?) \{$`, []string{"for {"}, "A loop that turns until a break or a return is a `for` with no condition."},
	{`\bwhile ?\((ARGS)\) \{`, []string{"for $1 {"}, "Go has no while. Its `for` does that job, with only a condition after it."},
	{`\bwhile\b`, []string{"for"}, "Go has no while. Its `for` does that job, with only a condition after it."},
	{`\belif\b`, []string{"else if"}, "Go writes `else if` in full."},
	{`\bfor (\w+) (?:in|:= range) range\((ARG), ?(ARG)\)`, []string{"for $1 := $2; $1 < $3; $1++"}, whyRange},
	{`\bfor (\w+) := range ?\((ARG), ?(ARG)\)`, []string{"for $1 := $2; $1 < $3; $1++"}, "A range over a number always starts at 0. For another start, write the loop with its three parts."},
	{`\bfor (\w+) in range\((ARG)\)`, []string{"for $1 := range $2"}, whyRange},
	{`\bfor (\w+, ?\w+) in enumerate\((ARG)\)`, []string{"for $1 := range $2"}, whyRange},
	{`\bfor \((?:\S+ )?(\w+) ?(?::|of|in) ?(ARGS)\) \{`, []string{"for _, $1 := range $2 {"}, whyRange},
	{`\bfor (\w+) in (TERM)\.\.<?(TERM) \{`, []string{"for $1 := $2; $1 < $3; $1++ {"}, "Go has no `..`. Write the loop with its three parts."},
	{`\bfor (\w+) (?:in|of|:) `, []string{"for _, $1 := range "}, whyRange},
	{`\bfor \(TYPE (\w+) = ([^;]*;[^;]*;) ?(\+\+|--)(\w+)\) \{`, []string{"for $1 := $2 $4$3 {"}, whyFor},
	{`\bfor \(?(?:TYPE|var) (\w+)(?: int)? = ([^;]*;[^;]*;[^)]*?)\)? \{`, []string{"for $1 := $2 {"}, whyFor},
	{`\bfor ?\(([^;]*;[^;]*;.*)\) \{`, []string{"for $1 {"}, whyFor},
	{`^(if|for) ?\((ARGS)\) ([^{]+?);?$`, []string{"$1 $2 {\n\t$3\n}"}, "In Go, the body of an if or a for always has braces."},
	{`^(if .*?):? ((?:return|continue|break)\b[^{}]*?);?$`, []string{"$1 {\n\t$2\n}"}, "In Go, the body of an if or a for always has braces."},
	{`^return (.+) \? (.+) : (.+?);?$`, []string{"if $1 {\n\treturn $2\n}\nreturn $3"}, whyChoice},
	{`^(\w+) := (.+) \? (.+) : (.+?);?$`, []string{"$1 := $4\nif $2 {\n\t$1 = $3\n}"}, whyChoice},
	{`^(VALUE [-+]?=) (.+) \? (.+) : (.+?);?$`, []string{"if $2 {\n\t$1 $3\n} else {\n\t$1 $4\n}"}, whyChoice},
	{`^return (.+) if (.+) else (.+)$`, []string{"if $2 {\n\treturn $1\n}\nreturn $3"}, whyChoice},
	{` \? .+ : |\S if [^{]+ else `, nil, whyChoice},
	{`^((?:\} else )?if [^;=]+) = ([^;]+\{)$`, []string{"$1 == $2"}, "`=` assigns. A condition compares with `==`."},
	{`^yield (.+)$`, []string{"yield($1)"}, "yield is no keyword in Go. It is a function, and its result says whether to go on."},
	{`^(?:if|for|while|else|elif|def)\b.*:$`, nil, "In Go, a block stands between braces. A colon and an indent do not make one."},
	{`^(?:\} catch|throw|raise)\b(?: \(| \w|$)`, nil, "Go has no exceptions. To stop a search early, return a bool, and let each caller pass it on."},
	{`^pass$`, []string{""}, "Go needs no `pass`: a block may be empty."},

	// Declarations.
	{`^(?:func|def|function) (\w+)(\(.*?) \{$`, []string{"var $1 func$2\n$1 = func$2 {", "$1 := func$2 {"},
		"Inside a function, another one is a value that a variable holds. Declare the variable first, and the function can call itself."},
	{`\blambda [\w, ]+:|\w\)? => `, nil, whyFunc},
	{`^(?:nonlocal|global) [\w, ]+$`, []string{""}, "A function can change the variables around it with a plain `=`. Nothing has to declare that."},
	{`^(int|bool) (\w+);?$`, []string{"var $2 $1"}, "In Go, the name comes first, and then its type."},
	{`^var (\w+): `, []string{"var $1 "}, "In Go, no colon stands between a name and its type."},
	{`^TYPE (\w+) = new (int|bool)(?:ean)?\[([^\]]+)\];?$`, []string{"$1 := make([]$2, $3)"}, whyList},
	{`^const (\w+ = (?:\[|map\[))`, []string{"var $1"}, "A constant is a number, a string or a bool. A slice, an array or a map has to be a variable."},
	{`^TYPE (\w+) = `, []string{"$1 := "}, "Go declares a variable with `:=`, and takes its type from the value."},
	{`\bnew (int|bool)(?:ean)?\[([^\]]+)\](;|$)`, []string{"make([]$1, $2)"}, whyList},
	{`^(\w+) :?= \[\]$`, []string{"$1 := []int{}", "$1 := [][]int{}", "$1 := []string{}"}, whyList},
	{`= [\[{](-?\d+(?:, ?-?\d+)+)[\]}];?$`, []string{"= []int{$1}"}, whyList},
	{`= \[0\] ?\* ?(.+)$`, []string{"= make([]int, $1)"}, whyList},
	{`= \[(?i:false)\] ?\* ?(.+)$`, []string{"= make([]bool, $1)"}, whyList},
	{`\[.+ for \w+ in .+\]`, nil, "Go has no comprehensions. Make the slice, and fill it in a loop."},
	{`^(?:\w*List|(?:std::)?vector)<`, nil, whyList},
	{`= (?:\{\}|set\(\)|dict\(\))$|^\w*(?:Map|Set)<`, nil, "A map is written with its types, as in map[string]int{}. For a set, Go uses a map to bool."},
	{`^var (\w+) \[([^\]]+)\](\w+)$`, []string{"$1 := make([]$3, $2)"}, "The length of an array has to be a constant. For one that is known only when the code runs, make a slice."},
	{`:= \[([^\]]+)\](\w+)\{\}$`, []string{":= make([]$2, $1)"}, "The length of an array has to be a constant. For one that is known only when the code runs, make a slice."},
	{`^(\w+), (\w+) := (VALUE)$`, []string{"$1, $2 := $3[0], $3[1]"}, "Go does not unpack an array or a slice. Take each element by its index."},
	{`^(\w+) := `, []string{"$1 = "}, "`:=` declares a new variable, and this block has one of that name already. To change it, use `=`."},
	{`^# ?`, []string{"// "}, "A comment begins with //."},

	// Operators and values.
	{` and `, []string{" && "}, whyWords},
	{` or `, []string{" || "}, whyWords},
	{`(VALUE) not in (VALUE)`, []string{"!slices.Contains($2, $1)", "!$2[$1]"}, "Go has no `in`. A slice is searched with slices.Contains, and a map is indexed."},
	{`(VALUE) in (VALUE)`, []string{"slices.Contains($2, $1)", "$2[$1]"}, "Go has no `in`. A slice is searched with slices.Contains, and a map is indexed."},
	{` is not (?:None|nil)\b`, []string{" != nil"}, "Go compares with == and !=, and calls the value that stands for nothing nil."},
	{` is (?:None|nil)\b`, []string{" == nil"}, "Go compares with == and !=, and calls the value that stands for nothing nil."},
	{`\bnot `, []string{"!"}, whyWords},
	{`([=!])==`, []string{"$1="}, "Go compares with == and !=."},
	{`~`, []string{"^"}, "Go flips the bits of a number with ^, where other languages have ~."},
	{`\b2 ?\*\* ?(\w+)`, []string{"(1 << $1)"}, whyPower},
	{`[\w)\]] ?\*\* ?[\d(]|\d ?\*\*`, nil, whyPower},
	{`(VALUE) (?:== 1|!= 0)\b`, []string{"$1"}, whyBool},
	{`(VALUE) (?:== 0|!= 1)\b`, []string{"!$1"}, whyBool},
	{`^(VALUE) = 1$`, []string{"$1 = true"}, whyBool},
	{`^(VALUE) = 0$`, []string{"$1 = false"}, whyBool},
	{`\((int|byte)\) ?(VALUE)`, []string{"$1($2)"}, "A conversion is written like a call, with the brackets around the value."},
	{`(\w)->(\w)`, []string{"$1.$2"}, "Go has no `->`. A dot reaches through a pointer too."},
	{`(^|; )(\+\+|--)(VALUE)`, []string{"$1$3$2"}, "In Go, ++ and -- stand after the variable."},
	{`(\w+)(\+\+|--)[,)\]]`, nil, "In Go, ++ and -- are statements and have no value. To pass on one more, write + 1."},
	{`(TERM) (<=?|>=?) (TERM) (<=?|>=?) `, []string{"$1 $2 $3 && $3 $4 "}, "Comparisons cannot be chained in Go. Join two of them with &&."},
	{`\bTrue\b`, []string{"true"}, "Go writes true and false in small letters."},
	{`\bFalse\b`, []string{"false"}, "Go writes true and false in small letters."},
	{`\b(?:None|null|NULL|nullptr)\b`, []string{"nil"}, "Go calls the value that stands for nothing nil."},
	{`\b(?:[Mm]ath\.)?[Aa]bs\((ARGS)\)`, []string{"max($1, -($1))"}, whyAbs},
	{`\b[Mm]ath\.(?:[Mm](ax|in))\(`, []string{"m$1("}, "For whole numbers, Go has min and max built in. Those of package math take only a float64."},
	{`\bmax\((VALUE)\)`, []string{"slices.Max($1)"}, "max compares its arguments. For the elements of a slice, there is slices.Max."},
	{`\bmin\((VALUE)\)`, []string{"slices.Min($1)"}, "min compares its arguments. For the elements of a slice, there is slices.Min."},
	{`^swap\((VALUE), ?(VALUE)\);?$`, []string{"$1, $2 = $2, $1"}, "Go has no swap. One assignment sets both sides at once."},
	{`\bsum\((VALUE)\)`, nil, "Go has no function that adds up a slice. Write a loop."},

	// Slices and maps.
	{`^append\((VALUE), `, []string{"$1 = append($1, "}, whyAppend},
	{`^(VALUE)\.(?:append|add|push|push_back)\(`, []string{"$1 = append($1, ", "*$1 = append(*$1, "}, whyAppend},
	{`^(VALUE)\.extend\((ARGS)\)`, []string{"$1 = append($1, $2...)"}, whyAppend},
	{`^(VALUE) \+= (.+)$`, []string{"$1 = append($1, $2...)", "$1 = append($1, $2)"}, "+ does not join slices in Go. append returns a longer one."},
	{`(VALUE) \+ \[(?:\]\w+\{)?([^\]}]+)[\]}]`, []string{"append(slices.Clone($1), $2)"}, "+ does not join slices in Go. append returns a longer one, and may share the memory of the first."},
	{`(VALUE) \+ (VALUE)`, []string{"slices.Concat($1, $2)"}, "+ does not join slices in Go. slices.Concat does."},
	{`^(VALUE)\.(?:pop|pop_back|removeLast|remove)\((?:.*- ?1)?\);?$`, []string{"$1 = $1[:len($1)-1]"}, whyPop},
	{`^(\w+ :?=) (VALUE)\.pop\(\);?$`, []string{"$1 $2[len($2)-1]\n$2 = $2[:len($2)-1]"}, whyPop},
	{`(VALUE)\.(?:length|size|len|Len|Length)\b(?:\(\))?`, []string{"len($1)"}, whyLength},
	{`\bstrlen\(`, []string{"len("}, whyLength},
	{`(VALUE)\.isEmpty\(\)`, []string{"(len($1) == 0)"}, whyLength},
	{`(VALUE)\[(\w*:)?- ?(\d+)(:?)\]`, []string{"$1[${2}len($1)-$3$4]"}, "Go has no negative indexes. Count back from the length instead."},
	{`(VALUE)\.(?:copy|clone|slice)\(\)`, []string{"slices.Clone($1)"}, "A slice has no methods. slices.Clone makes a copy."},
	{`\[\.\.\.(VALUE)\]`, []string{"slices.Clone($1)"}, "slices.Clone makes a copy of a slice."},
	{`\b(?:list|copy)\((VALUE)\)`, []string{"slices.Clone($1)"}, "slices.Clone makes a copy of a slice."},
	{`(VALUE)\.(?:contains|includes|has|containsKey)\((ARGS)\)`, []string{"slices.Contains($1, $2)", "strings.Contains($1, $2)", "$1[$2]"},
		"Slices, strings and maps have no methods. Packages slices and strings search them, and a map is indexed."},
	{`(VALUE)\.(?:get|charAt|at)\((ARG)\)`, []string{"$1[$2]"}, "An element of a slice, a string or a map is read with square brackets."},
	{`^(VALUE)\.(?:put|set)\((ARG), ?(ARGS)\)`, []string{"$1[$2] = $3"}, "An element of a slice or a map is set with square brackets."},
	{`^(VALUE)\.sort\(\)|^Arrays\.sort\((VALUE)\)`, []string{"slices.Sort($1$2)"}, "A slice has no methods. slices.Sort sorts one, in place."},
	{`\bsorted\((VALUE)\)`, []string{"slices.Sorted(slices.Values($1))"}, "slices.Sorted gives a sorted copy."},

	// Strings.
	{`^(VALUE)\[([^\[\]]+)\] = '(.)'$`, []string{`$1 = $1[:$2] + "$3" + $1[$2+1:]`}, whyString},
	{`^(VALUE)\[([^\[\]]+)\] = (.+)$`, []string{`$1 = $1[:$2] + string($3) + $1[$2+1:]`}, whyString},
	{`'([^'\\]{2,}|)'`, []string{`"$1"`}, "Single quotes hold one character. A string has double quotes."},
	{`([=!]= )"(.)"`, []string{"$1'$2'"}, noteCharacter.text + " One character is written in single quotes."},
	{`(\+=? ?)'(.)'`, []string{`$1"$2"`}, noteCharacter.text + " A string has double quotes."},
	{`(VALUE)\.(?:substring|slice)\((ARG), ?(ARG)\)`, []string{"$1[$2:$3]"}, "A part of a string is written s[from:to]."},
	{`(VALUE)\.(?:substring|slice)\((ARG)\)`, []string{"$1[$2:]"}, "A part of a string is written s[from:to]."},
	{`("[^"]*") ?\* ?(VALUE|\(ARGS\))`, []string{"strings.Repeat($1, $2)"}, "* does not repeat a string in Go. strings.Repeat does."},
	{`(VALUE)\.starts[wW]ith\(`, []string{"strings.HasPrefix($1, "}, "A string has no methods. Package strings has HasPrefix."},
	{`("[^"]*")\.join\((ARGS)\)`, []string{"strings.Join($2, $1)"}, "A string has no methods. Package strings has Join."},
	{`(VALUE)\.join\((ARGS)\)`, []string{"strings.Join($1, $2)"}, "A slice has no methods. Package strings has Join."},
	{`\b(?:str|String\.valueOf)\(`, []string{"fmt.Sprint("}, "fmt.Sprint writes any value as a string."},
	{`^(\w+) := (?:int|Integer\.parseInt|parseInt|strconv\.Atoi)\((ARGS)\);?$`, []string{"$1, _ := strconv.Atoi($2)"}, whyAtoi},
	{`^(.*)\b(?:int|Integer\.parseInt|parseInt|strconv\.Atoi)\((ARGS)\)`, []string{"number, _ := strconv.Atoi($2)\n${1}number"}, whyAtoi},
}

const (
	whyString = "A string cannot be changed in Go. Make a new one, or keep what changes in a []byte."
	whyAtoi   = "strconv.Atoi reads the digits in a string, and returns an error beside the number. A conversion such as int(s) does not."
)

var habitPatterns = sync.OnceValue(func() (patterns []*regexp.Regexp) {
	for _, h := range habits {
		patterns = append(patterns, regexp.MustCompile(parts.Replace(h.pattern)))
	}
	return patterns
})

// translate proposes Go's way to write what is on the line of an error.
func (ed *editor) translate(at token.Pos) {
	line := ed.code(at)
	text := ed.text[line.From:line.To]
	for i, pattern := range habitPatterns() {
		matches := pattern.FindAllStringIndex(text, -1)
		if matches == nil {
			continue
		}
		from, to := matches[0][0], matches[len(matches)-1][1]
		for _, form := range habits[i].inGo {
			whole := pattern.ReplaceAllString(text, braced.Replace(form))
			changed := strings.ReplaceAll(withoutIdleElse(whole[from:len(whole)-len(text[to:])]), "\n", "\n"+ed.indent(at))
			span := source.Between(line.From+token.Pos(from), line.From+token.Pos(to))
			ed.add(habitCost, span, changed).note = goWants(habits[i].why)
		}
	}
}

// withoutIdleElse drops an else that only sets a variable to itself.
func withoutIdleElse(text string) string {
	before, rest, _ := strings.Cut(text, " else {\n\t")
	if target, value, assigns := strings.Cut(rest, " = "); assigns && value == target+"\n}" {
		return before
	}
	return text
}

// braced keeps regexp.Expand from reading "$1a" as the name of a group.
var braced = strings.NewReplacer("$1", "${1}", "$2", "${2}", "$3", "${3}", "$4", "${4}")

// code returns the line that holds a position, without its indent and its comment.
func (d draft) code(at token.Pos) source.Span {
	line := d.line(at)
	line.From += token.Pos(len(d.indent(at)))
	text, _, _ := strings.Cut(d.text[line.From:line.To], " //")
	return source.Between(line.From, line.From+token.Pos(len(strings.TrimRight(text, " \t"))))
}

// prose matches a string or a comment.
var prose = lazy.Regexp(`"[^"\n]*"|//.*`)

// Habit says what Go wants on a line that does not compile, if that has a habit of another
// language which no small edit removes. Otherwise it returns "".
func Habit(line string) string {
	line = strings.TrimSpace(prose().ReplaceAllString(line, ""))
	for i, pattern := range habitPatterns() {
		if habits[i].inGo == nil && pattern.MatchString(line) {
			return habits[i].why
		}
	}
	return ""
}
