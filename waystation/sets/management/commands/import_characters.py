from waystation.sets.management.base import CharactersCommand, ImportCommand


class Command(CharactersCommand, ImportCommand):
    help = "Add and change characters from a text file or a workbook."
