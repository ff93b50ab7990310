from waystation.sets.management.base import CharactersCommand, ExportCommand


class Command(CharactersCommand, ExportCommand):
    help = "Write the list of characters to a CSV, TSV or XLSX file."
