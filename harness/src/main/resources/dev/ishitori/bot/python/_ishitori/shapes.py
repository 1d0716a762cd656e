"""Names for annotations, without the time that importing `typing` takes."""

from collections.abc import Callable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as Any
else:
    Any = object

Message = dict[str, Any]
"""A request, a plan or a result, as it passes to or from the harness."""

Scope = dict[str, Any]
"""A module's globals."""

Take = Callable[[int, int], Any]
"""A bot's move, from the pile and the limit."""
