"""A relay between a phone and the server, which can lag or silently drop what it carries."""

import contextlib
import socket
import threading
import time


class BadNetwork:
    def __init__(self, server_port):
        self.server_port, self.lag, self.out_of_range = server_port, 0, False
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://station.test:{self._listener.getsockname()[1]}"
        self._sockets, self._dead = [self._listener], set()
        threading.Thread(target=self._accept, daemon=True).start()

    def forget_connections(self):
        """As a router does while a phone sleeps: neither end is told."""
        self._dead.update(self._sockets)

    def close_connections(self):
        self._shut(self._sockets[1:])

    def close(self):
        self._shut(self._sockets)

    def _shut(self, sockets):
        for each in sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                phone = self._listener.accept()[0]
                if self.out_of_range:
                    phone.close()
                    continue
                server = socket.create_connection(("127.0.0.1", self.server_port))
                self._sockets += [phone, server]
                for ends in ((phone, server), (server, phone)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, to):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.lag)
                if source not in self._dead:
                    to.sendall(data)
            if source not in self._dead:
                to.shutdown(socket.SHUT_WR)
