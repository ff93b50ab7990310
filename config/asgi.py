import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from waystation.web.assets.serving import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", f"{__package__}.settings")
pages = with_static_files(get_asgi_application())

from waystation.tables.realtime.consumer import sockets  # noqa: E402 (it needs the apps to be loaded)

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
