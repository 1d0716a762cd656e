"""A perfect bot in Python. Run it as: ./ishitori audit "exec:python3 formula.py" """

import os
import sys

spare = 0 if os.environ.get("ISHITORI_RULES") == "normal" else 1

for line in sys.stdin:
    # Later versions may add fields, so ignore all but the ones that are needed.
    stones, max_take = map(int, line.split()[:2])
    # Without the flush the answer would wait in a buffer until the clock ran out.
    print((stones - spare) % (max_take + 1) or 1, flush=True)
