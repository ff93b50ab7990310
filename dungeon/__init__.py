"""The Underdark: a standing, drop-in dungeon crawl."""
