"""The column that names a card's picture."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _

from waystation.files.cells import Cell
from waystation.sets import pictures
from waystation.sets.models import ContentSet, Picture, PictureName
from waystation.sets.spreadsheets.columns import Column, quoted, unknown_value
from waystation.sets.words import Vocabulary
from waystation.tables.fields import pictures as icons
from waystation.treasury.names import name_key


class Icon(Column):
    """One of the icons, or an uploaded picture by its file's name or its id."""

    def __init__(self, model: type[Model], name: str, also: str, content_set: ContentSet) -> None:
        super().__init__(model, name, also)
        self._set = content_set

    @cached_property
    def _files(self) -> list[PictureName]:
        """The set's own first, then those of the game's other sets, the newest first."""
        files = PictureName.objects.filter(set__game=self._set.game).order_by("-pk")
        return sorted(files, key=lambda file: file.set_id != self._set.pk)

    @cached_property
    def _by_file(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for file in self._files:
            found[name_key(file.name)].append(pictures.PREFIX + file.picture_id)
        return found

    @cached_property
    def _file_of(self) -> dict[str, str]:
        names = ((pictures.PREFIX + file.picture_id, file.name) for file in reversed(self._files))
        return {icon: name for icon, name in names if self._by_file[name_key(name)][0] == icon}

    @cached_property
    def _words(self) -> Vocabulary[str]:
        words = Vocabulary[str]()
        ids = (pictures.PREFIX + digest for digest in Picture.objects.values_list("pk", flat=True))
        words.add([*((icon, icon) for icon in ids), *icons()])
        return words

    def read(self, cell: str, present: Any) -> Any:
        is_as_it_was = present in self._by_file.get(name_key(PureWindowsPath(cell).name), ())
        return present if is_as_it_was else super().read(cell, present)

    def show(self, value: str) -> Cell:
        return self._file_of.get(value, value)

    def parse(self, cell: str) -> str:
        if uploads := self._by_file.get(name_key(PureWindowsPath(cell).name)):
            return uploads[0]
        if icon := self._words.meaning(cell):
            return icon
        # A file's name is most likely one that has not been uploaded, however like an icon's it is.
        if not PureWindowsPath(cell).suffix and (nearest := self._words.nearest(cell)):
            raise unknown_value(cell, nearest, ())
        message = _("There is no picture called “%(cell)s”. Upload it on the set’s page first.")
        raise ValidationError(message % {"cell": quoted(cell)})

    def menu(self) -> Sequence[str]:
        return [name for name, _label in icons()]

    def takes(self) -> str:
        return _("The name of an icon, or of a picture’s file that you have uploaded")
