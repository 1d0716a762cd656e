def take(stones: int, max_take: int) -> int:
    """Returns how many stones to take: 1 to max_take, and no more than there are."""
    return 1
