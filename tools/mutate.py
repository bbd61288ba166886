"""Measures the strength of the cases: how many mechanical mutants of the Python references fail.

Usage: python3 tools/mutate.py KATA_BINARY KATA_ID...

Prints the change made in each mutant that passes, for someone to judge whether it is equivalent.
"""

import ast
import copy
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

MUTANTS_PER_KATA = 12
KATAS = Path(__file__).parent.parent / "katas"

SWAPS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue, ast.If, ast.While, ast.Delete)


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """Flipped comparisons and operators, off-by-ones, and dropped statements."""
    if isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for swap in SWAPS.get(type(operator), []):
                flipped = copy.deepcopy(node)
                flipped.ops[index] = swap()
                yield flipped
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        for swap in SWAPS.get(type(node.op), []):
            changed = copy.deepcopy(node)
            changed.op = swap()
            yield changed
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        values = [not node.value] if isinstance(node.value, bool) else [node.value + 1, node.value - 1]
        yield from map(ast.Constant, values)
    if isinstance(node, DROPPABLE):
        yield ast.Pass()


class Replace(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self.old, self.new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self.new if node is self.old else self.generic_visit(node)


def mutants(source: str) -> Iterator[tuple[str, str]]:
    for position, node in enumerate(ast.walk(ast.parse(source))):
        for new in replacements(node):
            tree = ast.parse(source)
            Replace(list(ast.walk(tree))[position], new).visit(tree)
            before = ast.unparse(node).split("\n")[0]
            place = f"{getattr(node, 'lineno')}:{getattr(node, 'col_offset') + 1}"
            yield f"{place} `{before}` -> `{ast.unparse(new)}`", ast.unparse(tree)


def passes(binary: str, kata: str, source: str) -> bool:
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        file.write(source)
        file.flush()
        check = subprocess.run([binary, "check", kata, file.name, "--json", "--no-record"], capture_output=True)
    return bool(json.loads(check.stdout)["verdict"] == "accepted")


def main(binary: str, katas: list[str]) -> None:
    for kata in katas:
        source = (KATAS / kata / "reference.py").read_text()
        assert passes(binary, kata, source), kata
        every = list(mutants(source))
        chosen = random.Random(kata).sample(every, min(len(every), MUTANTS_PER_KATA))
        passing = [change for change, mutant in chosen if passes(binary, kata, mutant)]
        print(f"{kata}\t{len(chosen)} mutants\t{len(passing)} pass", flush=True)
        for change in passing:
            print(f"\t{change}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
