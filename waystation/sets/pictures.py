"""Uploaded pictures. A card names one where it would name an icon."""

import hashlib
from io import BytesIO
from typing import Any, NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from waystation.core.problems import Problem
from waystation.sets.models import ContentSet, Picture, PictureName
from waystation.sets.picture_modes import PNG_DEPTH_AT, shrunk_to_srgb

PREFIX = "upload-"
LARGEST_MB = 10
MOST_MEGAPIXELS = 50
# Enough for a printed card, and light for a dozen phones on one router.
LONGEST_SIDE = 640
FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP"]


def _shrunk(upload: "UploadedFile[Any]") -> Image.Image:
    names = {"file": upload.name, "mb": LARGEST_MB, "pixels": MOST_MEGAPIXELS}
    too_large = _(
        "%(file)s is too large. A picture has at most %(mb)s MB and %(pixels)s megapixels."
    )
    if (upload.size or 0) > LARGEST_MB * 1024 * 1024:
        raise Problem(too_large % names)
    try:
        upload.seek(0)
        header = upload.read(PNG_DEPTH_AT + 1)
        opened = Image.open(upload, formats=FORMATS)
        if opened.width * opened.height > MOST_MEGAPIXELS * 1_000_000:
            raise Problem(too_large % names)
        opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        png_depth = header[PNG_DEPTH_AT] if opened.format == "PNG" else 0
        image = shrunk_to_srgb(ImageOps.exif_transpose(opened), LONGEST_SIDE, png_depth)
    except Image.DecompressionBombError as error:
        raise Problem(too_large % names) from error
    except (OSError, ValueError, SyntaxError) as error:
        message = _("%(file)s cannot be read as a picture. Use PNG, JPEG, WebP, GIF or BMP.")
        raise Problem(message % names) from error
    # Such as where a photograph was taken.
    image.info.clear()
    return image


class Uploaded(NamedTuple):
    """A picture that has been read and shrunk, but not saved."""

    picture: Picture
    file_name: str

    @property
    def icon(self) -> str:
        return PREFIX + self.picture.digest

    def save_in(self, content_set: ContentSet) -> None:
        self.picture.save()
        self.name_in(content_set)

    def name_in(self, content_set: ContentSet) -> None:
        PictureName.objects.filter(set=content_set, name=self.file_name).delete()
        PictureName.objects.create(set=content_set, name=self.file_name, picture=self.picture)


def read_picture(upload: "UploadedFile[Any]") -> Uploaded:
    image, written = _shrunk(upload), BytesIO()
    if image.getchannel("A").getextrema() == (255, 255):
        content_type = "image/jpeg"
        image.convert("RGB").save(written, "JPEG", quality=82, optimize=True)
    else:
        content_type = "image/png"
        image.save(written, "PNG", optimize=True)
    data = written.getvalue()
    digest = hashlib.sha256(data).hexdigest()[:24]
    return Uploaded(Picture(digest, content_type, data), upload.name or "")


def picture_bytes(icon: str) -> bytes | None:
    if icon.startswith(PREFIX) and (row := Picture.objects.filter(pk=icon[len(PREFIX) :]).first()):
        return bytes(row.data)
    return None
