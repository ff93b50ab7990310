"""The data directory, versions, commands, codes and errors."""
