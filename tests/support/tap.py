"""Runs a script's test_* functions and reports in TAP."""

import sys
import traceback


class Skip(Exception):
    pass


def main(namespace):
    """Arguments choose tests by a part of their name."""
    names = [name for name in namespace if name.startswith("test_")]
    names = [name for name in names if not sys.argv[1:] or any(w in name for w in sys.argv[1:])]
    print(f"1..{len(names)}", flush=True)
    failed = False
    for number, name in enumerate(names, 1):
        try:
            namespace[name]()
            print(f"ok {number} {name}", flush=True)
        except Skip as reason:
            print(f"ok {number} {name} # SKIP {reason}", flush=True)
        except Exception:
            failed = True
            traceback.print_exc()
            print(f"not ok {number} {name}", flush=True)
    sys.exit(failed)
