"""Starts the driver: `main.py survey -` finds a bot, and `main.py serve PLAN` plays it.

`main.py console PLAN` plays a whole program.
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

import _ishitori

del sys.path[0]
job, argument = sys.argv[1:]
sys.argv = ["bot"]
sys.path += [path for path in os.environ["ISHITORI_LIBRARIES"].split(os.pathsep) if path]
if job == "serve":
    from _ishitori import serving

    gc.enable()
    serving.serve(eval(argument, {}), questions, answers)
elif job == "console":
    from _ishitori import console

    gc.enable()
    console.serve(eval(argument, {}), questions, answers)
else:
    from _ishitori import survey

    gc.freeze()
    gc.enable()
    survey.answer(questions, answers)
