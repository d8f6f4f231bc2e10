package assets_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
)

const (
	rightJavaScript = `function firstWillWin(v) {
  let a = 0, b = 0;
  for (let i = v.length - 1; i >= 0; i--) {
    const two = i + 1 < v.length ? v[i] + v[i + 1] - b : -Infinity;
    b = a;
    a = Math.max(v[i] - a, two);
  }
  return a > 0;
}`
	wrongPython = `class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        @cache
        def margin(i, j):
            return 0 if i > j else max(nums[i] - margin(i + 1, j), nums[j] - margin(i, j - 1))
        print("margin", margin(0, len(nums) - 1))
        return margin(0, len(nums) - 1) > 0`
)

// checks presses Check on some code, and expects a verdict.
func (b tab) checks(code, verdict string) {
	b.Helper()
	b.paste("#code", code)
	b.click("#check")
	b.expect(element("#findings")+`.getAttribute("aria-busy")`, "false")
	b.expect(`(e => e?.dataset.verdict ?? document.getElementById("findings").textContent)(document.querySelector(".report:not(.outdated) .headline"))`, verdict)
}

func check(b tab) {
	b.open("#view=check")
	b.click("#sample")
	b.reload()
	b.see(".report, iframe", "") // nothing runs unasked
	b.checks(b.expect(element("#code")+".value", "function firstWillWin*"), "WA")
	b.see("#mistake", "*max*min*")
	b.see("#printed pre", "[*")
	b.see("#wrong-cell", "*arr[0]*")
	b.see("iframe", "")
	row := b.eval(`document.querySelector("dd").textContent`)
	b.click("#to-lesson")
	b.expect(element("#row")+".value", row)
	b.see("#title", "arr[0] = *")

	b.click("#tab-check")
	b.click("#lang")
	b.see("#to-board", "在分析中看")
}

// fix asks again if a busy machine has used up the half minute that a fix is given.
func fix(b tab) {
	b.open("#view=check")
	for try := 0; try < 3 && b.eval(element("#diff ins")) == "null"; try++ {
		b.checks(strings.Replace(rightJavaScript, "a > 0", "a >= 0", 1), "WA")
		b.see("#diff", "")
		b.click("#fix")
		b.expect(`Boolean(`+element("#diff")+`)`, "true")
	}
	b.see("#diff :is(del, ins)", "-*return a >= 0;|+*return a > 0;")
}

func faultyCode(b tab) {
	b.open("#view=check")
	b.checks(rightJavaScript, "AC")
	b.checks("function firstWillWin(v) {\n  const n = v.length;\n  return v[n].x;\n}", "RE")
	b.see(".report pre", "*TypeError*3*")
	b.checks("function firstWillWin(v) {\n  return firstWillWin(v);\n}", "RE")
	b.checks("function firstWillWin(v) {\n  for (;;) {\n    v.pop();\n", "CE")
	b.see(".report", "*line 2*")
	b.checks("function firstWillWin(v) { console.log('<img src=x>'); return false }", "WA")
	b.see("#printed pre, #findings img", "<img src=x>*")

	// It is right, and deeper than a browser's stack.
	b.checks(`var stoneGameIII = function (v) {
  const memo = [];
  const f = (i) => {
    if (i >= v.length) return 0;
    if (memo[i] !== undefined) return memo[i];
    let best = -Infinity;
    for (let k = i, sum = 0; k < i + 3 && k < v.length; k++) best = Math.max(best, (sum += v[k]) - f(k + 1));
    return (memo[i] = best);
  };
  return ["Bob", "Tie", "Alice"][Math.sign(f(0)) + 1];
};`, "AC")

	b.choose("#problem", "cses-1097")
	b.checks(`const v = require("fs").readFileSync(0, "utf8").split("\n")[1]; console.log(v.split(" ")[0]);`, "WA")
	b.see("dd:nth-of-type(3)", b.eval(`JSON.parse(document.querySelector("dd").textContent)[0]`))
	b.checks(`const v = require("fs").readFileSync(0, "utf8"); require("child_process"); console.log(v);`, "SKIP")

	b.choose("#problem", "leetcode-486")
	b.checks(strings.Replace(rightJavaScript, "firstWillWin", "mine", 1), "WA")
	b.checks("class Solution {\npublic:\n  bool predictTheWinner(vector<int>& v) { return true; }\n};", "SKIP")
	b.see(".command", "coinline check solution.cpp --problem leetcode-486")
	b.checks(wrongPython, "SKIP")
	b.see(".report", "*npm install pyodide*")
}

func hang(b tab) {
	const endless = "function firstWillWin(v) { for (;;); }"
	b.open("#view=check")
	b.paste("#code", endless)
	b.click("#check")
	b.click("#lang") // the page answers meanwhile
	b.see("#tab-check", "查错")
	b.click("#lang")
	b.expect(element(".headline")+".dataset.verdict", "TLE")
	b.expect(`document.querySelectorAll("iframe").length`, "0")

	b.act("#check", `e.click(); await null; e.click()`)
	b.see("#trouble", "The check was stopped.")
	b.checks("function firstWillWin(v) { return false; }", "WA")
}

func python(b tab) {
	b.url = startServer(b.T, withGames(b.T, pyodide(b.T)))
	b.open("#view=check")
	b.expect(`performance.getEntriesByType("resource").some(file => file.name.includes("pyodide"))`, "false")
	b.checks(wrongPython, "WA")
	b.see("#printed pre", "margin 0*")
	b.see("#mistake", "*tie*")
}

func sandbox(b tab) {
	b.open("#view=check")
	staysInside(b)
}

// staysInside runs code that tries each way out, towards a server of the test's own.
func staysInside(b tab) {
	outside := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b.Errorf("the code reached %s", r.URL)
		w.Header().Set("Access-Control-Allow-Origin", "*")
	}))
	defer outside.Close()
	b.checks(`function firstWillWin(v) {
  const get = (url) => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); };
  const ways = {
    server: () => get("`+outside.URL+`/request"), page: () => get("`+b.url+`main.js"),
    script: () => importScripts("`+outside.URL+`/script"), ownScript: () => importScripts("`+b.url+`reply.js"),
    document: () => document.title, storage: () => localStorage.length, database: () => indexedDB.open("x"),
  };
  const open = (self.open_ ??= Object.keys(ways).filter((way) => { try { ways[way](); return true; } catch { return false; } }));
  throw new Error("origin " + origin + ", open: [" + open + "]");
}`, "RE")
	b.see(".report pre", "*origin null, open: []*")
}
