"""An import-linter contract of layers in which GAMES stands for every game among the roots."""

from typing import Any

from importlinter.contracts.layers import LayersContract


class GameLayers(LayersContract):
    def __init__(
        self, name: str, session_options: dict[str, Any], contract_options: dict[str, Any]
    ) -> None:
        games = sorted({*session_options["root_packages"]} - {"waystation", "config"})
        layers = [one.replace("GAMES", " | ".join(games)) for one in contract_options["layers"]]
        containers = {"containers": games} if "containers" in contract_options else {}
        super().__init__(name, session_options, contract_options | containers | {"layers": layers})
