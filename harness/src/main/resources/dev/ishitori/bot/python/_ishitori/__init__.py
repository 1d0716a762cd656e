"""The driver of Python bots. Its name is one that no submission has.

It starts several times for each bot, so what plays imports neither `typing`, `ast` nor `re`. Code
is compiled with `dont_inherit`, so that our `__future__` import does not pass to a student's.
"""
