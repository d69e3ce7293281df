"""Molmo, the first generation: it points, in percent. Molmo2 counts otherwise and is not this dialect."""

from mma.agents.dialects.dialect import Dialect

_SYNTAX = """To click, point at the one place to click next:
<point x="X" y="Y" alt="what it is">what it is</point>
For anything else, reply with one JSON object:
{"action": "type", "text": "..."}
{"action": "scroll", "direction": "up" | "down"}
{"action": "key", "keys": "enter"}
{"action": "back"}  (or home, or finish when the task is done)
{"action": "open_app", "text": "its name"}
{"action": "answer", "text": "..."}
{"action": "give_up", "text": "the reason"}"""

MOLMO = Dialect(name="molmo", syntax=_SYNTAX, whole=100, models=r"^molmoe?-\d+b")
