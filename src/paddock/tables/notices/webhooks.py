"""A letter as a post to a webhook. Names stay text: they mention nobody, and become no link or header."""

import re
from importlib.metadata import version
from typing import Final

import httpx

from paddock.support.errors import BadInput
from paddock.support.words import quote, suggest
from paddock.tables.notices.channels import Channel
from paddock.tables.notices.deliveries import Letter

STYLES: Final = {"ntfy": "ntfy, or plain text", "discord": "Discord", "slack": "Slack"}
# Answers after which a webhook isn't tried again. Discord bans a server that keeps getting them.
GONE: Final = frozenset({401, 403, 404, 410})


def check_style(style: str) -> None:
    if style not in STYLES:
        raise BadInput(f"There is no kind of webhook called {quote(style)}. {suggest(style, STYLES)}")


def request(channel: Channel, letter: Letter) -> httpx.Request:
    link = channel.site + letter.path
    if channel.style == "discord":
        return _to_discord(channel, letter.text, link)
    headers = {"User-Agent": f"Paddock/{version('paddock-games')}"}
    if channel.style == "slack":
        plain = letter.text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        message = {"text": f"{plain} {link}", "mrkdwn": False, "unfurl_links": False}
        return httpx.Request("POST", channel.url, json=message, headers=headers)
    # ntfy shows two messages with one sequence id as one.
    headers |= {"Title": "Paddock", "Click": link, "X-Sequence-ID": letter.id}
    headers["Content-Type"] = "text/plain; charset=utf-8"
    return httpx.Request("POST", channel.url, content=letter.text.encode(), headers=headers)


def _to_discord(channel: Channel, text: str, link: str) -> httpx.Request:
    plain = re.sub(r"([\\*_~`|<>#\[\]()@:-])", r"\\\1", text)
    message = {"content": f"{plain} <{link}>", "allowed_mentions": {"parse": []}}
    # Without `wait`, Discord reports success even for a message that it doesn't keep.
    url = httpx.URL(channel.url).copy_set_param("wait", "true")
    agent = f"DiscordBot ({channel.site}, {version('paddock-games')})"
    return httpx.Request("POST", url, json=message, headers={"User-Agent": agent})
