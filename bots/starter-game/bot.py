def take(stones: int, max_take: int) -> int:
    """Returns how many stones to take.

    {rules}
    """
    return 1
