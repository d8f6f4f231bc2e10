"""Runs solution.py: the function named by $COINLINE_ENTRY, or else all of it."""

# ruff: noqa: S102, BLE001
# Running code and catching all that it raises is this file's job.

from __future__ import annotations
import __future__

import ast
import builtins
import os
import re
import sys
import types

TYPE_CHECKING = False  # importing typing would slow each run of a whole program
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FILE = "solution.py"

# What LeetCode imports for a solution.
IMPLICIT = "string re collections heapq bisect copy math random itertools functools operator typing sys"

failed_imports: set[str] = set()


def parse(source: str) -> tuple[ast.Module, bool]:
    """Returns the tree, and whether the source is Python 2."""
    source = source.replace(".has_key(", ".__contains__(")
    first = re.search(r"(?m)^([ \t]*)[^\s#]", source)
    if first:  # it is indented if it was cut out of a class
        source = re.sub("(?m)^" + first[1], "", source)
    try:
        return parse_prints(source.expandtabs(8).split("\n"))
    except IndentationError:
        return parse_prints(source.expandtabs(4).split("\n"))


def parse_prints(lines: list[str]) -> tuple[ast.Module, bool]:
    """Parses, and mends each line that only Python 2, or only a person, can read."""
    old = False
    while True:
        try:
            tree = ast.parse("\n".join(lines), "<solution>")
            break
        except SyntaxError as error:
            i = min(error.lineno or 1, len(lines)) - 1
            mended = mend(lines[i])
            if mended != lines[i]:
                lines[i], old = mended, True
            elif re.match(r"[A-Z][a-z']*[:,]? [^ =]", lines[i]):  # a sentence
                lines[i] = ""
            else:
                raise
    names = {
        getattr(node, "id", None) or getattr(node, "attr", None)
        for node in ast.walk(tree)
    }
    return tree, old or bool(names & {"xrange", "raw_input", "maxint"})


def mend(line: str) -> str:
    printing = re.match(
        r"""(.*?\bprint)\b(?!\()\s*((?:"[^"]*"|'[^']*'|[^#;])*)(.*)""", line
    )
    if printing:
        head, items, rest = printing.groups()
        items = re.sub(r"^>>\s*([\w.]+)\s*,(.*)", r"\2, file=\1", items.strip())
        return "{}({}){}".format(head, re.sub(",$", ", end=' '", items), rest)
    line = re.sub(r"^(\s*except\s+\w+)\s*,", r"\1 as ", line)
    return re.sub(r"\b(\d+)L\b", r"\1", line).replace("<>", "!=")


class OldDivision(ast.NodeTransformer):
    """Marks each divisor, so that whole numbers divide as in Python 2."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div):
            node.right = self.mark(node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div):
            node.value = self.mark(node.value)
        return node

    def mark(self, divisor: ast.expr) -> ast.expr:
        return ast.copy_location(
            ast.Call(ast.Name("OldDivisor", ast.Load()), [divisor], []), divisor
        )


class OldDivisor:
    def __init__(self, value: Any) -> None:
        self.value = value

    def __rtruediv__(self, other: Any) -> Any:
        whole = isinstance(other, int) and isinstance(self.value, int)
        return other // self.value if whole else other / self.value


def python2_names() -> dict[str, Any]:
    import functools

    def listed(make: Callable[..., Any]) -> Callable[..., list[Any]]:
        return lambda *args: list(make(*args))

    vars(sys)["maxint"] = sys.maxsize
    names: dict[str, Any] = {
        name: listed(getattr(builtins, name))
        for name in ("range", "map", "filter", "zip")
    }
    names.update(
        xrange=range, raw_input=input, input=lambda *prompt: eval(input()), long=int
    )
    names.update(
        reduce=functools.reduce,
        cmp=lambda a, b: (a > b) - (a < b),
        OldDivisor=OldDivisor,
    )
    return names


def implicit_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for name in IMPLICIT.split():
        exec(f"from {name} import *", names)
    names.update({name: sys.modules[name] for name in IMPLICIT.split()})
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}


def load(
    statements: list[types.CodeType], names: dict[str, Any], entry: str
) -> Callable[[Any], Any]:
    """Runs the top level, where a failed import or test is no fault, and returns a caller of the entry."""
    names = dict(names, __name__="solution")
    failure: BaseException = NameError(entry)
    for statement in statements:
        try:
            exec(statement, names)
        except ImportError as error:
            failed_imports.add(str(error))
            failure = error
        except BaseException as error:
            failure = error
    *path, name = entry.split(".")
    if (path or [name])[0] not in names:
        raise failure
    if not path:
        code = getattr(
            getattr(names[name], "__wrapped__", names[name]), "__code__", None
        )
        if not code or code.co_varnames[:1] != ("self",):
            return names[name]  # type: ignore[no-any-return]
        methods = {
            key: value
            for key, value in names.items()
            if getattr(value, "__module__", "") == "solution"
        }
        path, names["Solution"] = ["Solution"], type("Solution", (), methods)
    owner = names[path[0]]
    for inner in path[1:]:
        owner = getattr(owner, inner)
    method = vars(owner)[name]
    if (
        isinstance(method, types.FunctionType)
        and not method.__closure__
        and method.__code__.co_argcount == 1
    ):
        return method  # it has no self
    return lambda row: getattr(owner(), name)(row)


def describe(error: BaseException) -> str:
    """Returns the error, then the solution's frames, innermost first."""
    frames, at = [], error.__traceback__
    while at:
        if at.tb_frame.f_code.co_filename == FILE:
            frames.append((at.tb_lineno, at.tb_frame.f_code.co_name))
        at = at.tb_next
    lines = [
        f'  File "{FILE}", line {line}, in {name}' for line, name in frames[:-21:-1]
    ]
    if isinstance(error, NameError):  # which one of them may explain
        lines += [f"ImportError: {message}" for message in sorted(failed_imports)]
    return "\n".join([f"{type(error).__name__}: {error}", *lines])


def spell(answer: Any) -> str:
    text = str(answer)
    if text in ("True", "False") and not isinstance(answer, str):
        return text.lower()
    return (
        str(int(answer))
        if isinstance(answer, float) and answer.is_integer()
        else text[:1000]
    )


def serve(statements: list[types.CodeType], names: dict[str, Any], entry: str) -> None:
    import json

    with (
        open(os.environ["COINLINE_ROWS"], "rb") as rows,
        open(os.environ["COINLINE_ANSWERS"], "wb", 0) as answers,
    ):
        names = {**implicit_names(), **names}
        solve, reload = load(statements, names, entry), "COINLINE_RELOAD" in os.environ
        answers.write(b"ready\n")
        for row in rows:
            try:
                answer = "=" + spell(
                    (load(statements, names, entry) if reload else solve)(
                        json.loads(row)
                    )
                )
            except BaseException as error:
                answer = "!" + describe(error)[:10000]
            answers.write(answer.replace("\n", "\f").encode(errors="replace") + b"\n")


def main() -> None:
    with open(FILE, encoding="utf-8", errors="replace") as file:
        source = file.read()
    entry = os.environ.get("COINLINE_ENTRY")
    try:
        tree, old = parse(source)
        if old and not re.search(r"__future__.*\bdivision", source):
            tree = ast.fix_missing_locations(OldDivision().visit(tree))
        parts = (
            [ast.Module([statement], []) for statement in tree.body]
            if entry
            else [tree]
        )
        code = [
            compile(part, FILE, "exec", __future__.annotations.compiler_flag)
            for part in parts
        ]
    except (SyntaxError, ValueError) as error:
        line, text = getattr(error, "lineno", 1), getattr(error, "text", None) or ""
        sys.exit(
            f"{FILE}:{line}: {type(error).__name__}: {error.args[0]}\n    {text.strip()}"
        )
    if sys.argv[1:] == ["--compile"]:
        with open("interpreter", "w", encoding="utf-8") as file:
            file.write(sys.executable or "")
        return

    if "coinline_depth" in sys._xoptions:
        sys.setrecursionlimit(int(sys._xoptions["coinline_depth"]))
        vars(sys)["setrecursionlimit"] = lambda limit: None
    sys.path.append(os.environ["COINLINE_HOME"])
    sys.excepthook = lambda kind, error, trace: print(describe(error), file=sys.stderr)
    names = python2_names() if old else {}
    if entry:
        serve(code, names, entry)
    else:
        sys.modules["__main__"] = module = types.ModuleType("__main__")
        vars(module).update(names, __file__=FILE)
        exec(code[0], vars(module))


if __name__ == "__main__":
    main()
