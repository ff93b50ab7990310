from waystation.sets.spreadsheets.commands import CharactersCommand, ExportCommand


class Command(CharactersCommand, ExportCommand):
    help = "Write the list of characters to a CSV, TSV or XLSX file."
