"""Answers to taps and inline queries."""

from bot.sandbox.api.params import Params, read_text
from bot.sandbox.errors import bad_request
from bot.sandbox.formatting import length
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.links import parse_link
from bot.sandbox.model import Answer
from bot.sandbox.queries import InlineResult
from bot.sandbox.world import World

MAX_TOAST = 200
MAX_RESULTS = 50
MAX_RESULT_ID_BYTES = 64


def answer_callback_query(world: World, params: Params) -> bool:
    tap = world.taps.find(params.text("callback_query_id"))
    answer = Answer(params.text("text"), params.text("url") or None, params.flag("show_alert"))
    if length(answer.text) > MAX_TOAST:
        raise bad_request("MESSAGE_TOO_LONG")
    if answer.url:
        link = parse_link(answer.url, world.bot_username)
        if link is None or link.action != "start":
            raise bad_request("URL_INVALID")
    world.taps.close(tap)
    tap.answered = answer
    if answer.text:
        world.append(tap.user.toasts, answer)
    return True


def answer_inline_query(world: World, params: Params) -> bool:
    query = world.inline_queries.find(params.text("inline_query_id"))
    results = [_result(result) for result in params.items("results")]
    if len(results) > MAX_RESULTS:
        raise bad_request("RESULTS_TOO_MUCH")
    if len({result.id for result in results}) < len(results):
        raise bad_request("RESULT_ID_DUPLICATE")
    world.inline_queries.close(query)
    query.answered = results
    return True


def _result(result: Params) -> InlineResult:
    if result.text("type") != "article":
        raise bad_request("the sandbox has no inline results but articles")
    if not 1 <= len(result.text("id").encode()) <= MAX_RESULT_ID_BYTES:
        raise bad_request("RESULT_ID_INVALID")
    if not result.text("title"):
        raise bad_request("ARTICLE_TITLE_EMPTY")
    return InlineResult(
        result.text("id"),
        result.text("title"),
        read_text(result.fields("input_message_content"), "message_text"),
        parse_keyboard(result.nested("reply_markup"), private=False),
    )
