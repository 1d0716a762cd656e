"""Starts the driver, as `main.py JOB PLAN`. The job is a module, and the plan a Python literal.

`survey` lists and builds, `serving` plays a function, and `console` plays a whole program.
"""

import gc
import os
import sys

# Importing makes no garbage, so looking for it would only slow each start.
gc.disable()

# The line to the harness moves to private descriptors, so that printing is harmless.
questions, answers = os.dup(0), os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
sys.stdout = sys.stderr = open(1, "w", encoding="utf-8", errors="backslashreplace", closefd=False)


# A bot must not see this folder. The package finds its own modules once it is imported.
__import__("_ishitori")
del sys.path[0]
sys.path += [path for path in os.environ["ISHITORI_LIBRARIES"].split(os.pathsep) if path]
job, plan = sys.argv[1:]
sys.argv = ["bot"]
driver = __import__("_ishitori." + job, fromlist=["serve"])
gc.freeze()
gc.enable()
driver.serve(eval(plan, {}), questions, answers)
