"""Tags that name a file with all its imports, so that a browser need not find them one by one."""

from django.template import Library
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from waystation.web.assets.versions import static_files

register = Library()


def _with_imports(name: str, tag: str, preload: str) -> SafeString:
    imports = ([static(imported)] for imported in static_files().imports_of(name))
    return format_html(tag, static(name)) + format_html_join("", preload, imports)


@register.simple_tag
def module(folder: str, name: str) -> SafeString:
    return _with_imports(
        f"{folder}/{name}",
        '<script type="module" src="{}"></script>',
        '<link rel="modulepreload" href="{}">',
    )


@register.simple_tag
def stylesheet(folder: str, name: str) -> SafeString:
    return _with_imports(
        f"{folder}/{name}",
        '<link rel="stylesheet" href="{}">',
        '<link rel="preload" as="style" href="{}">',
    )
