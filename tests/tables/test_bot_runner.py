import asyncio
import gc

from tests.support.setups.mid_game import open_game
from waystation.engine.refusals import Stale
from waystation.engine.text import _
from waystation.tables.models import Table
from waystation.tables.realtime.bot_runner import BotRunner
from waystation.tables.realtime.states import read_state
from waystation.tables.uptime import uptime


def test_a_bots_move_that_is_overtaken_and_refused_logs_nothing(
    content, settings, monkeypatch, caplog
):
    settings.BOT_PACE = 0
    state = read_state(Table.objects.get(code=open_game("duel", bots=2)).pk)
    monkeypatch.setattr(uptime, "now", lambda: 1)
    refused = asyncio.Event()

    async def overtaken(_request, _prompt):
        runner.stop()
        await asyncio.sleep(0.01)
        refused.set()
        raise Stale(_("The table has moved on since you tapped. Look again."))

    async def run():
        runner.schedule(state)
        await asyncio.wait_for(refused.wait(), 30)

    runner = BotRunner(overtaken)
    asyncio.run(run())
    runner = None
    gc.collect()
    assert caplog.text == ""
