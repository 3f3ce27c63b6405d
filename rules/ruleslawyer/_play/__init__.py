"""Playing whole games: the one loop, the policies that choose its moves, and `fuzz`."""
