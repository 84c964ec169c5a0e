"""Prints every command's arguments, read from the parser at the moment that the program would use it."""

import argparse
import json
import runpy


def described(parser, command="critical-path"):
    flags, positionals, found = {}, [], {}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, child in action.choices.items():
                found |= described(child, f"{command} {name}")
            continue
        facts = {
            "takes": action.nargs,
            "required": action.required,
            "default": str(action.default),
            "choices": dict.fromkeys(map(str, action.choices or ()), True),
        }
        flags |= dict.fromkeys(action.option_strings, facts)
        if not action.option_strings:
            positionals.append(facts)
    return {command: flags | {f"argument {place}": facts for place, facts in enumerate(positionals, 1)}, **found}


def report(parser, *_):
    print(json.dumps(described(parser)))
    raise SystemExit


argparse.ArgumentParser.parse_known_args = report
runpy.run_module("critical_path", run_name="__main__")
