package assets_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/coinline/coinline/internal/web/site"
)

func TestPage(t *testing.T) {
	served := startServer(t)
	browser := startBrowser(t)
	for _, test := range []struct {
		name string
		run  func(tab)
	}{
		{"history", history}, // first, since a browser keeps only so many entries
		{"board", board}, {"lesson", lesson}, {"quiz", quiz}, {"play", play}, {"keyboard", keyboard},
		{"links", links}, {"slow replies", slowReplies}, {"bad input", badInput}, {"languages", languages},
		{"big numbers", bigNumbers}, {"phone", phone}, {"static build", staticBuild},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(useTab(browser, t, served)) })
	}
}

func board(b tab) {
	b.open("")
	b.fill("#row", "1 2 4 8")
	b.see("#verdict", "The first player wins, 9 to 6 (margin 3).")
	b.hover("[data-move=L2]")
	b.see(".coin.taken", "1|2")
	b.see(".choice .worth", "worth+3|worth−9")

	b.click("[data-move=L2]")
	b.click(".coins li:nth-child(4)")
	b.see(".coin.second", "4 (second)|8 (second)")
	b.see(".mistake", "Changed the winner. Gives away 12. Better: L1.")
	b.see("figcaption b", "−9")

	b.click("#start")
	b.see("figcaption b", "+3")
	b.click("[data-move=L1]")
	b.see(".turn b", "L1")
	b.click(".variation")
	b.see(".score b", "9|6")

	b.choose("#rule", "leetcode-1406")
	b.see("#judge", "leetcode-1406 expects: Bob")
	b.choose("#rule", "left:1,3,4")
	b.fill("#rule-name", "left:1-3,4")
	b.see(".choice .move", "L1|L2|L3|L4")
}

func lesson(b tab) {
	b.open("#row=1,2,4,8&view=lesson&step=4")
	b.click("#forward")
	b.see("#title", "arr[0] = 9")
	b.see(".case code", "1 + min(arr[2], arr[3]) = 1 + min(12, 8) = 9|1 + 2 + min(arr[3], arr[4]) = 3 + min(8, 0) = 3")
	b.see(".case.best .answered", "2|4")
	b.see("table .read small", "a|a b|b")
	b.see("#verdict", "")
	b.click("#run")
	b.see("table .path small", "*L1*") // one step at once, and the next by itself
	b.click("#end")
	b.see("table .path small", "L1|L2|L1")

	b.open("#row=8,15,3,7&rule=ends&view=lesson&step=10")
	b.see("#title", "D[0..3] = 11")
	b.expect(`document.querySelectorAll("table.triangle .cell").length`, "10")
	b.choose("#rule", "doubling")
	b.click("#end")
	b.see("table.states th", "*D[0, M=1]|D[2, M=2]*")
}

func quiz(b tab) {
	b.open("#row=10,20,47,81&view=quiz&step=3")
	b.see("#title", "What is arr[2]?")
	b.fill("#guess", "47"+kb.Enter)
	b.see("#feedback", "*is not it*")
	b.expect(`document.getElementById("view").outerHTML.includes("128")`, "false")
	b.press("128" + kb.Enter)
	b.see("#feedback", "Right!")
	b.press(kb.Enter)
	b.see("#title", "What is arr[1]?")
	b.expect("document.activeElement.id", "guess")
	b.click("#reveal")
	b.see("#title", "arr[1] = 67")
}

func play(b tab) {
	b.open("#row=1,2,4,8&moves=L1,L2,L1&step=0")
	b.click("#tab-play")
	b.see("#verdict, .worth, .badge, .chart", "")
	b.click("#hint")
	b.see(".choice.best .move", "L1")
	b.click("[data-move=L2]")
	b.see("#result", "The engine wins by 9.")
	b.see("#summary", "*only because the first player took 3 (L2) at move 1*")
	b.click("#undo")
	b.see(".turn, .worth", "")

	b.choose("#level", "greedy")
	b.choose("#side", "second")
	b.see(".turn b", "L2")
	b.click("[data-move=L2]")
	b.see("#result", "You win by 9.")
}

func keyboard(b tab) {
	b.open("#row=1,2,4,8")
	for presses := 0; b.eval("document.activeElement.dataset.move") != "L2"; presses++ {
		if presses == 30 {
			b.Fatal("Tab never reaches the moves")
		}
		b.press(kb.Tab)
	}
	b.see(".coin.taken", "1|2")
	b.press(kb.Enter)
	b.press(kb.Enter)
	b.see("#progress", "2 / 2")
	b.expect("document.activeElement.id", "status") // its button is gone, but the focus is not lost
	for _, step := range [][2]string{{kb.ArrowLeft, "1 / 2"}, {kb.Home, "0 / 2"}, {kb.ArrowRight, "1 / 2"}, {kb.End, "2 / 2"}} {
		b.press(step[0])
		b.see("#progress", step[1])
	}
}

// Links are kept for good: add to these, and change none.
func links(b tab) {
	const shared = "#row=8+15,3,7&rule=ends&moves=L1,R1&step=1&lang=zh"
	for _, test := range []struct{ link, selector, want string }{
		{shared, ".score b, #progress, #tab-board", "分析|8|0|1 / 2"},
		{"?row=[1,2,4,8]&moves=2,l&unknown=1", ".turn b", "L2!!|L1!!"},
		{"#row=1,2,4,8&moves=greedy", ".score b", "3|12"},
		{"#row=2,2&problem=leetcode-486", "#judge", "leetcode-486 expects: true"},
		{"#row=a,b%0A1,2%0A3,4&column=b", ".coin", "2|4"},
		{"#row=1+2%0A3+4&layout=rows&pick=2", ".coin", "3|4"},
		{"#row=1,2,4,8&rule=left:1-3&view=play&level=greedy&side=second", ".turn b", "L3"},
	} {
		b.open(test.link)
		b.see(test.selector, test.want)
	}

	b.open("#row=8+15,3,7")
	b.choose("#rule", "ends")
	b.click("[data-move=L1]")
	b.click("[data-move=R1]")
	b.click("#back")
	b.click("#lang")
	b.expect("location.href", b.url+shared)
}

func history(b tab) {
	b.open("#row=1,2,2")
	b.eval("window.before = history.length")
	b.fill("#row", "5 1 1 9 2 6")
	b.click("[data-move=L1]")
	b.click("#tab-lesson")
	b.expect("history.length - before", "3")
	b.eval("history.back()")
	b.see(".turn b", "*L1*")
	b.eval("history.back()")
	b.see(".coin", "5|1|1|9|2|6")
	b.eval("history.back()")
	b.see(".coin", "1|2|2")
	b.expect(`document.getElementById("row").value`, "1,2,2")
}

func slowReplies(b tab) {
	b.open("#row=1")
	b.eval(`(real => { let delay = 400; window.fetch = async (...args) => {
		const [reply] = await Promise.all([real(...args), new Promise(done => setTimeout(done, delay /= 2))]);
		return reply;
	} })(fetch)`)
	b.fill("#row", "7 8 9")
	b.do(chromedp.Sleep(250 * time.Millisecond)) // for any reply that is still on its way
	b.see(".coin", "7|8|9")

	b.eval(`(real => { window.fetch = () => { window.fetch = real; throw new Error("down") } })(fetch)`)
	b.press("0")
	b.see(".fault", "*The engine does not answer*")
	b.click(".fault button")
	b.see(".coin, .fault", "7|8|90")
}

func badInput(b tab) {
	b.open("#row=1,2&rule=end")
	b.see(".fault", "*did you mean ends?*")
	b.open("#row=1,2,3&moves=L1,L7")
	b.see(".fault", "*move 2, L7, is illegal*")
	b.see(".coin.first", "1 (first)")

	b.fill("#row", "1 2 x 4")
	b.see(".fault", `*"x"*`)
	b.expect(`[document.getElementById("row").ariaInvalid, document.getElementById("view").inert]`, "true,true")
	b.fill("#row", "a,b"+kb.Enter+"1,2"+kb.Enter+"3,4")
	b.fill("#column", "a")
	b.see(".coin, .fault", "1|3")

	markup := url.QueryEscape("<img/src/onerror=alert(1)>")
	b.open("#row=" + markup + "&rule=" + markup + "&view=" + markup)
	b.see(".fault", "*<img/src/onerror=alert(1)>*")
	b.expect(`document.querySelectorAll("main img").length`, "0")

	b.open("#row=" + strings.Repeat("1,", 2000) + "1")
	b.see(".fault", "*2000*")
	b.open("#row=1" + strings.Repeat("+", 300_000) + "2")
	b.see(".fault", "*250000 bytes*")
}

func languages(b tab) {
	b.open("#row=1,2,4&lang=zh")
	b.see("#verdict", "*后手胜*")
	b.expect("document.documentElement.lang", "zh-Hans")
	b.click("#tab-lesson")
	b.see(".method h2", "方法")
	b.click("#lang")
	b.see(".method h2", "The method")
	b.expect("document.title", "Lesson · coinline")
}

func bigNumbers(b tab) {
	b.open("#row=9007199254740993,9007199254740995,1&moves=L1")
	b.see("#score-first", "9007199254740993")
	b.see(".choice .worth", "worth+9007199254740994|worth+9007199254740996")
	b.fill("#row", "1e30 1 2")
	b.see("#verdict", "*1000000000000000000000000000001 to 2*")
	b.see(".note", "*only the verdict*")
}

func phone(b tab) {
	b.open("")
	b.do(chromedp.EmulateViewport(375, 700))
	defer b.do(chromedp.ResetViewport())
	long := "#row=" + strings.Repeat("123456789012345,-7,", 499) + "1,2"
	for _, link := range []string{
		"#moves=greedy&step=1", "#rule=runs&view=quiz&step=30&lang=zh", "#row=1e300,1",
		long + "&rule=runs&moves=L1,R2", long + "&view=lesson&step=500", long + "&rule=doubling&view=play",
	} {
		b.open(link)
		b.expect(`[document.querySelectorAll(".coin").length > 0, document.documentElement.scrollWidth <= 375]`, "true,true")
	}
}

func staticBuild(b tab) {
	folder := b.TempDir()
	if err := site.Build(folder); err != nil {
		b.Fatal(err)
	}
	if err := site.Build(folder); err == nil || !strings.Contains(err.Error(), "already holds files") {
		b.Errorf("a second build into the same folder: got %v", err)
	}
	host := httptest.NewServer(http.StripPrefix("/course/coins/", http.FileServer(http.Dir(folder))))
	defer host.Close()
	b.url = host.URL + "/course/coins/"

	b.open("#row=9007199254740993,2,4,8&lang=zh")
	b.click("[data-move=L1]")
	b.see("#score-first", "9007199254740993")
	b.click("#tab-lesson")
	b.click("#end")
	b.see("#verdict", "*先手胜，比分 9007199254741001*")
	b.expect(`document.querySelector("meta[http-equiv]").content`, "*default-src 'none'*")
}
