"""Two kinds of contract for `lint-imports`, which pyproject.toml names, where its own kinds fall short."""

import sys

from importlinter import Contract, ContractCheck, fields, output


def within(module, packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


class Faults(Contract):
    def check(self, graph, verbose):
        faults = sorted(self.faults(graph))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)


class ImportsOnly(Faults):
    """A package imports only itself, the standard library and `allowed`. `forbidden` would have to list all else."""

    package = fields.StringField()
    allowed = fields.ListField(subfield=fields.StringField())

    def faults(self, graph):
        allowed = [self.package, *self.allowed, *sys.stdlib_module_names]
        for module in {self.package, *graph.find_descendants(self.package)}:
            imported = graph.find_modules_directly_imported_by(module)
            yield from (f"{module} -> {each}" for each in imported if not within(each, allowed))


class NoCircleThroughInit(Faults):
    """`acyclic_siblings` doesn't see a file that imports from the `__init__.py` that imports it."""

    def faults(self, graph):
        for package in (module for module in graph.modules if not graph.is_module_squashed(module)):
            for below in graph.find_descendants(package) & graph.find_modules_that_directly_import(package):
                if chain := graph.find_shortest_chain(package, below):
                    yield " -> ".join([*chain, package])
