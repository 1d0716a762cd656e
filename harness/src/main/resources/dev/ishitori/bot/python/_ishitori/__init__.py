"""The driver of Python bots. Its name is one that no submission has.

Each module sets its own TYPE_CHECKING, as importing `typing` would slow every start. Code is
compiled with `dont_inherit`, so that our `__future__` import does not pass to a student's.
"""
