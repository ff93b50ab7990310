"""The pages of tables: joining, the console, the overview, replays and builders."""
