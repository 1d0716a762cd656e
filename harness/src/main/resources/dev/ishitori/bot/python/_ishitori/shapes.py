"""Names for annotations. Only a type checker reads this file."""
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]
"""A request, a plan or a result, as it passes to or from the harness."""

Scope = dict[str, Any]
"""A module's globals."""

Take = Callable[[int, int], Any]
"""A bot's move, from the pile and the limit."""
