"""Taking a saved table from one format to the next."""

from typing import Any


def bids_in_lanes(world: dict[str, Any]) -> dict[str, Any]:
    """In format 1 an auction asked its rivals in turn, and its leader came with the payment."""
    top, parties = (world["stack"] or [{}])[-1], world["parties"]
    if top.get("step") == "auction":
        seats = [party["seat"] for party in parties if not party.get("leader")]
        rivals = [seat for seat in seats if seat not in (top["bidder"], *top.get("passed", []))]
        asked = min(rivals, key=lambda seat: seat < top["bidder"])
        answer = {"step": "answer_bid", "seat": asked, "bid": top["bid"]}
        answer["question_number"] = top.pop("question_number", 0)
        world["lanes"] = [{"owner": asked, "stack": [answer]}]
    elif top.get("step") == "pay":
        world["face_up"].remove(top["leader"])
        (buyer,) = (party for party in parties if party["seat"] == top["seat"])
        buyer |= {"leader": top["leader"], "leader_known": True}
    return world


def first_rulings(setup: dict[str, Any]) -> dict[str, Any]:
    """Until format 3 no resources came in pairs (EXP-1), and a capture allowed fame (EXP-36)."""
    setup["settings"] |= {"start_in_pairs": False, "trade_after_capture": True}
    return setup
