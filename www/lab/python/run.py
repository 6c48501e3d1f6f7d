"""Runs a program once, and records what it does. It knows no rules: the engine judges the record.

The host raises SIGINT several times a second, which is when the limits are checked.
"""

from __future__ import annotations

import builtins
import collections
import inspect
import io
import json
import signal
import sys
import time
import traceback
from types import CodeType, FrameType
from typing import Any, Callable

FILE = "program"
LONGEST_VALUE = 60
# The bytes of output, and the moves, that are handed over from a run that has failed.
KEPT_OF_A_FLOOD = 200_000
PLAIN = (int, float, str, bool, type(None))
CONTAINERS = (list, tuple, dict, set, collections.deque)

Tracer = Callable[[FrameType, str, object], Any]


class Limit(BaseException):
    """Its argument names the limit that the program has reached."""


class Output(io.BytesIO):
    def close(self) -> None:
        """It is still to be read, whatever the program has done with it."""


def printable(text: str) -> str:
    return text.encode(errors="replace").decode()


def brief(value: object) -> str:
    if isinstance(value, CONTAINERS) and len(value) > LONGEST_VALUE:
        return "…"
    try:
        if isinstance(value, str):
            text = value or "''"
        else:
            text = repr(value) if isinstance(value, PLAIN + CONTAINERS) else type(value).__name__
    except Exception:  # noqa: BLE001 (showing a value must not change the run)
        return "…"
    return printable(text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…")


def is_variable(name: str, value: object) -> bool:
    return not (name.startswith("__") or callable(value) or inspect.ismodule(value))


def peg_name(peg: object) -> str:
    return ",".join(map(brief, peg)) if isinstance(peg, (tuple, list)) else brief(peg)


class Run:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.began = time.monotonic()
        self.output = Output()
        self.moves: list[tuple[str | None, str]] = []
        self.calls: list[dict[str, object]] = []
        self.stops: list[tuple[int, int, int, int, int]] = []
        self.variables: list[str] = []
        # The latest stop of each live call.
        self.stack: list[int | None] = [None]
        self.is_cut = False
        self.is_starved = False
        self.is_running = False

    def check_limits(self, *_: object) -> None:
        if not self.is_running:
            return
        spent = (time.monotonic() - self.began) / self.job["seconds"]
        if spent > 1:
            raise Limit("Time")
        if self.output.tell() > self.job["mostOutput"]:
            raise Limit("Output")
        if len(self.moves) > self.job["mostMoves"]:
            raise Limit("Moves")
        # Recording is slow, and must not use up a right program's time.
        if spent > 1 / 2 and sys.gettrace():
            self.cut()

    def cut(self) -> None:
        self.is_cut = True
        sys.settrace(None)

    def enter(self, frame: FrameType, _event: str, _arg: object) -> Tracer | None:
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith("<")
        is_script = code.co_name == "<module>"
        if code.co_filename != FILE or not (is_function or is_script):
            return None
        values = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
        call: dict[str, object] = {
            "function": None if is_script else code.co_name,
            "arguments": [
                it if type(it) is int and abs(it) < 2**53 else brief(it) for it in values
            ],
            "madeAt": self.stack[-1],
            "first": len(self.stops),
            "isGenerator": bool(code.co_flags & inspect.CO_GENERATOR),
        }
        index, known = len(self.calls), None
        variables = 0
        self.calls.append(call)
        self.stack.append(self.stack[-1])

        def on_event(frame: FrameType, event: str, _arg: object) -> Tracer:
            nonlocal known, variables
            if event == "line":
                items = list(frame.f_locals.items())
                # A list may have changed, and still be the same list.
                if not all(type(value) in PLAIN for _, value in items) or items != known:
                    shown = (f"{name}={brief(it)}" for name, it in items if is_variable(name, it))
                    variables = len(self.variables)
                    self.variables.append(" ".join(shown))
                    known = items
                self.stack[-1] = len(self.stops)
                line = frame.f_lineno or code.co_firstlineno
                self.stops.append((index, line, variables, self.output.tell(), len(self.moves)))
                if len(self.stops) >= self.job["mostStops"]:
                    self.cut()
            elif event == "return":
                self.stack.pop()
                call["end"] = (len(self.stops), self.output.tell(), len(self.moves))
            return on_event

        return on_event

    def given(self) -> dict[str, object]:
        """The names that a program begins with."""

        def move(source: object, target: object) -> None:
            self.moves.append((peg_name(source), peg_name(target)))

        def place(peg: object) -> None:
            self.moves.append((None, peg_name(peg)))

        def answer_input(_prompt: object = "") -> str:
            line: str = sys.stdin.readline()
            self.is_starved |= not line
            return line.rstrip("\n")

        def open_file(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
            if file in (0, "/dev/stdin"):
                return sys.stdin.buffer if "b" in mode else sys.stdin
            return open(file, mode, *more, **named)

        names = {**vars(builtins), "open": open_file}
        if not self.job["isContest"]:
            names.update(input=answer_input, move=move, place=place)
        # A traceback names them as the student knows them.
        move.__qualname__, place.__qualname__ = "move", "place"
        return {"__name__": "__main__", "__file__": FILE, "__builtins__": names}

    def start(self, code: CodeType) -> None:
        names: dict[str, Any] = self.given()
        entry = self.job["entry"]
        if entry:
            exec(code, names)  # noqa: S102 (running the program is the job)
            self.moves.clear()
            self.output.truncate(self.output.seek(0))
        if self.job["mostStops"]:
            sys.settrace(self.enter)
        if entry:
            names[entry["function"]](**dict(entry["arguments"]))
        else:
            exec(code, names)  # noqa: S102

    def failure(self) -> dict[str, object] | None:
        code = compile(self.job["source"], FILE, "exec", dont_inherit=True)
        try:
            try:
                self.is_running = True
                self.start(code)
            finally:
                self.is_running = False
                sys.settrace(None)
                if not sys.stdout.closed:
                    sys.stdout.flush()
        except SystemExit as error:
            return described(error) if error.code else None
        except BaseException as error:  # noqa: BLE001 (whatever it is, the student must see it)
            return described(error)
        return None


def described(error: BaseException) -> dict[str, object]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    if isinstance(error, RecursionError):
        lines.sort(key=collections.Counter(lines).__getitem__)
    # With a whole traceback, Python also suggests the name that was meant.
    words = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
    return {
        "kind": f"{error}Limit" if isinstance(error, Limit) else type(error).__name__,
        "message": printable("".join(words)[:1000].strip()),
        "name": brief(getattr(error, "name", None) or ""),
        "line": lines[-1] if lines else None,
    }


set_deepest = sys.setrecursionlimit
time.sleep = lambda _seconds: None
sys.setrecursionlimit = lambda _limit: None


def answer(request: str) -> str:
    run = Run(json.loads(request))
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = io.TextIOWrapper(io.BytesIO(run.job["input"].encode()), "utf-8")
    sys.stdout = io.TextIOWrapper(run.output, "utf-8", "replace", "\n", write_through=True)
    sys.stderr = io.StringIO()
    set_deepest(run.job["deepest"])
    signal.signal(signal.SIGINT, run.check_limits)
    failure = run.failure()
    sys.stdin, sys.stdout, sys.stderr = streams
    output = run.output.getvalue()
    if len(output) > run.job["mostOutput"]:
        failure = {**(failure or {}), "kind": "OutputLimit"}
    if failure and len(output) > KEPT_OF_A_FLOOD:
        output = output[: output.rfind(b"\n", 0, KEPT_OF_A_FLOOD) + 1]
    return json.dumps(
        {
            "failure": failure,
            "output": output.decode(errors="replace"),
            "moves": run.moves[:KEPT_OF_A_FLOOD] if failure else run.moves,
            "calls": run.calls,
            "stops": run.stops,
            "variables": run.variables,
            "isCut": run.is_cut,
            "isStarved": run.is_starved,
        }
    )
