"""Tells the engine what a program is made of, without running it."""

from __future__ import annotations

import ast
import json
from collections import Counter
from collections.abc import Iterator


def names_in(node: ast.AST) -> set[str]:
    return {it.id for it in ast.walk(node) if isinstance(it, ast.Name)}


def calls_in(node: ast.AST) -> Iterator[tuple[str, ast.Call]]:
    for call in ast.walk(node):
        if isinstance(call, ast.Call) and isinstance(call.func, (ast.Name, ast.Attribute)):
            yield (call.func.id if isinstance(call.func, ast.Name) else call.func.attr), call


def parameters(function: ast.FunctionDef) -> list[str]:
    return [it.arg for it in function.args.args]


def passed(function: ast.FunctionDef, call: ast.Call) -> list[tuple[str, ast.expr]]:
    """Each of the function's parameters, with what the call gives it."""
    names = [name for name in parameters(function) if name != "self"]
    return [*zip(names, call.args), *((it.arg, it.value) for it in call.keywords if it.arg)]


def counted_down(function: ast.FunctionDef) -> list[str]:
    """The parameters that its calls of itself subtract from, as in `n - 1`."""
    return [
        name
        for callee, call in calls_in(function)
        if callee == function.name
        for name, value in passed(function, call)
        if isinstance(value, ast.BinOp)
        and isinstance(value.op, ast.Sub)
        and isinstance(value.left, ast.Name)
        and value.left.id == name
    ]


def is_recursive(function: ast.FunctionDef) -> bool:
    return any(callee == function.name for callee, _ in calls_in(function))


def constants(tree: ast.Module) -> set[str]:
    """The names that are assigned only once, and outside any loop."""

    def assigned(node: ast.AST) -> list[str]:
        names = (it for it in ast.walk(node) if isinstance(it, ast.Name))
        return [it.id for it in names if isinstance(it.ctx, ast.Store)]

    loops = (it for it in ast.walk(tree) if isinstance(it, (ast.For, ast.While)))
    once = {name for name, times in Counter(assigned(tree)).items() if times == 1}
    return once.difference(*map(assigned, loops))


def numbers(tree: ast.Module, functions: dict[str, ast.FunctionDef]) -> Iterator[object]:
    """The whole numbers that are given a name outside any recursion. One may be the size."""
    named: list[tuple[str, ast.expr, bool]] = []
    for callee, call in calls_in(tree):
        if function := functions.get(callee):
            named += [
                (n, value, n in counted_down(function)) for n, value in passed(function, call)
            ]
    sizes = {value.id for _, value, is_size in named if is_size and isinstance(value, ast.Name)}
    settings = sizes | constants(tree)
    for node in ast.walk(tree):
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if isinstance(target, ast.Name) and target.id in settings:
                named.append((target.id, node.value, target.id in sizes))
    inner = {node for it in functions.values() if is_recursive(it) for node in ast.walk(it)}
    for name, value, is_size in named:
        if isinstance(value, ast.Constant) and type(value.value) is int and value not in inner:
            place = {"line": value.lineno, "start": value.col_offset, "end": value.end_col_offset}
            yield {
                "name": name,
                "value": min(value.value, 2**31),
                "isCountedDown": is_size,
                **place,
            }


def is_run_again(name: str, script: list[ast.stmt]) -> bool:
    """Whether the script calls a function more than once, as one does to show several sizes."""
    nodes = [node for statement in script for node in ast.walk(statement)]
    uses = sum(isinstance(it, ast.Name) and it.id == name for it in nodes)
    return uses > 1 or any(
        isinstance(it, ast.For) and name in names_in(it.body[-1]) for it in nodes
    )


def survey(tree: ast.Module) -> dict[str, object]:
    functions = {it.name: it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)}
    own = {it.name for it in tree.body if isinstance(it, (ast.FunctionDef, ast.ClassDef))}
    script = [it for it in tree.body if not isinstance(it, (ast.FunctionDef, ast.ClassDef))]
    described = [
        {
            "name": name,
            "parameters": parameters(function),
            "required": len(function.args.args) - len(function.args.defaults),
            "countedDown": counted_down(function),
            "isRecursive": is_recursive(function),
            "callsOthers": any(callee != name for callee, _ in calls_in(function)),
            "isTopLevel": function in tree.body,
            "isUsedByScript": any(name in names_in(it) for it in script),
            "isRunAgain": is_run_again(name, script),
            "isUsed": any(name in names_in(it) for it in tree.body if it is not function),
        }
        for name, function in functions.items()
    ]
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            for method in node.body:
                if isinstance(method, ast.FunctionDef) and method.name == "__init__":
                    functions[node.name] = method
    attributes = {it.attr for it in ast.walk(tree) if isinstance(it, ast.Attribute)}
    return {
        "functions": described,
        "numbers": list(numbers(tree, functions)),
        "outsideNames": sorted(names_in(tree) - own | attributes & {"stdin", "split"}),
        "isScript": any(own & names_in(it) for it in script),
    }


def answer(request: str) -> str:
    source = json.loads(request)["source"]
    try:
        compile(source, "program", "exec", dont_inherit=True)
        return json.dumps(survey(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        failure = {
            "kind": type(error).__name__,
            "message": f"{type(error).__name__}: {getattr(error, 'msg', error)}",
            "line": getattr(error, "lineno", None),
        }
        return json.dumps({"failure": failure})
