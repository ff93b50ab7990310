#!/usr/bin/env python3
from waystation.core.cli import main

if __name__ == "__main__":
    main()
