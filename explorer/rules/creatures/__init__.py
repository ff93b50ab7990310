"""How creatures move and attack, and who controls them."""
