"""Questions asked of the rules. Nothing here changes a battle."""
